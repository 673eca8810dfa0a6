/* The report's timetables of when each task ran. Tasks that ran at once are in different rows. */
#include "chart/draw.h"
#include "format/markup.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>

/* Each end and each length is a median by itself, so tasks that took turns can seem to overlap by
 * this share of a task. scripts/lib/chart_timeline.gp allows the same. */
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

static const char *time_in_words(struct arena *arena, double time, const char *unit)
{
    double in_ms = unit_factor(unit, "ms");
    return isnan(in_ms) ? unit_in_words(arena, time, unit)
                        : unit_in_words(arena, time * in_ms, "ms");
}

static void print_schedule(struct arena *arena, const struct chart_line *line, double latest,
                           FILE *stream)
{
    size_t count = line->points.count;
    struct task *tasks = arena_alloc(arena, count, sizeof(*tasks));
    for (size_t i = 0; i < count; i++) {
        const struct curve_point *end = &line->points.items[i];
        const struct curve_point *length = curves_at(&line->lengths, NULL, end->x);
        tasks[i] = (struct task){end->x, fmax(0, end->y.value - (length ? length->y.value : 0)),
                                 end->y.value, 0};
    }
    size_t rows = place_tasks(arena, tasks, count);
    const struct curve_point *last = curves_highest(&line->points, NULL);
    markup_html(stream, "<p><span>%s</span><b>%s</b></p>\n", line->name,
                time_in_words(arena, last->y.value, last->y_unit));
    for (size_t row = 0; row < rows; row++) {
        fputs("<div class=\"track\">", stream);
        for (const struct task *task = tasks; task < tasks + count; task++) {
            if (task->row == row) {
                const char *number = text_number(arena, task->number, 3);
                markup_html(stream,
                            "<i class=\"c%zu\" style=\"left:%.1f%%;width:%.1f%%\" title=\"Task %s: "
                            "%s to %s\"><small>%s</small></i>",
                            line->style % DRAW_COLOURS, task->start / latest * 100,
                            (task->end - task->start) / latest * 100, number,
                            time_in_words(arena, task->start, last->y_unit),
                            time_in_words(arena, task->end, last->y_unit), number);
            }
        }
        fputs("</div>\n", stream);
    }
}

void draw_timetable(struct arena *arena, const struct chart *chart, FILE *stream)
{
    const struct chart_line *end = chart->lines.items + chart->lines.count;
    double latest = 0;
    for (const struct chart_line *line = chart->lines.items; line < end; line++) {
        latest =
            line->is_drawn ? fmax(latest, curves_highest(&line->points, NULL)->y.value) : latest;
    }
    markup_html(stream,
                "<figure class=\"timeline\"><figcaption>%s <small>time runs to the right, and "
                "shorter is better</small></figcaption>\n",
                chart->title);
    for (const struct chart_line *line = chart->lines.items; line < end; line++) {
        if (line->is_drawn) {
            print_schedule(arena, line, latest, stream);
        }
    }
    draw_missing(arena, chart, stream);
    fputs("</figure>\n", stream);
}
