/* The report's timetables of when each task ran. Tasks that ran at once are in different rows. */
#include "report/page.h"

#include "results/units.h"

#include <math.h>
#include <stdlib.h>

/* Each end and each length is a median by itself, so tasks that took turns can seem to overlap by
 * this share of a task. scripts/chart_timeline.gp allows the same. */
#define APPARENT_OVERLAP 0.3

struct task {
    double number;
    double start;
    double end;
    size_t row;
};

static int compare_starts(const void *left, const void *right)
{
    const struct task *a = left;
    const struct task *b = right;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start)
                                : (a->number > b->number) - (a->number < b->number);
}

/* Each task takes the first row that is free at its start. Gives the count of rows. */
static size_t place_tasks(struct arena *arena, struct task *tasks, size_t count)
{
    double *free_from = arena_alloc(arena, count, sizeof(*free_from));
    size_t rows = 0;
    qsort(tasks, count, sizeof(*tasks), compare_starts);
    for (struct task *task = tasks; task < tasks + count; task++) {
        while (task->row < rows &&
               free_from[task->row] > task->start + APPARENT_OVERLAP * (task->end - task->start)) {
            task->row++;
        }
        free_from[task->row] = task->end;
        rows += task->row == rows;
    }
    return rows;
}

static void print_schedule(const struct page *page, const struct figure_line *line, double latest)
{
    size_t count = line->points.count;
    struct task *tasks = arena_alloc(page->arena, count, sizeof(*tasks));
    for (size_t i = 0; i < count; i++) {
        const struct curve_point *end = &line->points.items[i];
        const struct curve_point *length = curves_at(&line->lengths, NULL, end->x);
        tasks[i] = (struct task){end->x, fmax(0, end->y.value - (length ? length->y.value : 0)),
                                 end->y.value, 0};
    }
    size_t rows = place_tasks(page->arena, tasks, count);
    const struct curve_point *last = curves_highest(&line->points, NULL);
    double in_ms = unit_factor(last->y_unit, "ms");
    markup_html(page->stream, "<p><span>%s</span><b>%s</b></p>\n", line->name,
                isnan(in_ms) ? unit_in_words(page->arena, last->y.value, last->y_unit)
                             : unit_in_words(page->arena, last->y.value * in_ms, "ms"));
    for (size_t row = 0; row < rows; row++) {
        fputs("<div class=\"track\">", page->stream);
        for (const struct task *task = tasks; task < tasks + count; task++) {
            if (task->row == row) {
                markup_html(
                    page->stream,
                    "<i class=\"c%zu\" style=\"left:%.1f%%;width:%.1f%%\"><small>%s</small></i>",
                    line->style % PAGE_COLOURS, task->start / latest * 100,
                    (task->end - task->start) / latest * 100,
                    text_number(page->arena, task->number, 3));
            }
        }
        fputs("</div>\n", page->stream);
    }
}

void page_timetable(const struct page *page, const struct figure *figure)
{
    const struct figure_line *end = figure->lines.items + figure->lines.count;
    double latest = 0;
    for (const struct figure_line *line = figure->lines.items; line < end; line++) {
        latest =
            line->is_drawn ? fmax(latest, curves_highest(&line->points, NULL)->y.value) : latest;
    }
    markup_html(page->stream,
                "<figure class=\"timeline\"><figcaption>%s <small>time runs to the right, and "
                "shorter is better</small></figcaption>\n",
                figure->title);
    for (const struct figure_line *line = figure->lines.items; line < end; line++) {
        if (line->is_drawn) {
            print_schedule(page, line, latest);
        }
    }
    fputs("</figure>\n", page->stream);
}
