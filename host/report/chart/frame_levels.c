/* Places the names of the cache levels, clear of each other and, where it can, of the curves.
 *
 * The page's width isn't known here. So a name must be clear both on the narrowest phone, where it
 * is only "L1", and on the narrowest chart that charts.css also shows its size on. */
#include "chart/draw.h"
#include "chart/frame.h"
#include "format/markup.h"

#include <math.h>

/* In pixels. */
#define LETTER_WIDTH 7.6
#define ROW_HEIGHT 14.0
#define CLEARANCE 13.0 /* from a curve to the middle of its name */

enum {
    NARROW,
    WIDE,
    SCREENS
};
static const double chart_widths[SCREENS] = {200, 660};

struct label {
    double x;
    double y;
    double reach[SCREENS]; /* half of its width, in percent of the chart's */
};

struct labels {
    struct label *items;
    size_t count;
};

static bool is_free(const struct labels *placed, const struct label *label)
{
    bool is_clear = label->y >= ROW_HEIGHT / 2 && label->y <= DRAW_LINES_HEIGHT - ROW_HEIGHT / 2;
    for (size_t i = 0; i < placed->count; i++) {
        const struct label *other = &placed->items[i];
        for (int screen = NARROW; screen < SCREENS; screen++) {
            is_clear &= fabs(other->y - label->y) >= ROW_HEIGHT ||
                        fabs(other->x - label->x) >= other->reach[screen] + label->reach[screen];
        }
    }
    return is_clear;
}

static size_t points_under(const struct frame *frame, const struct label *label)
{
    size_t count = 0;
    for (const struct chart_line *line = frame->chart->lines.items;
         line < frame->chart->lines.items + frame->chart->lines.count; line++) {
        for (size_t i = 0; i < line->points.count && line->is_drawn; i++) {
            const struct curve_point *point = &line->points.items[i];
            count += fabs(axis_place(&frame->x, point->x) - label->x) < label->reach[WIDE] &&
                     fabs(axis_place(&frame->y, point->y.value) - label->y) < ROW_HEIGHT * 0.7;
        }
    }
    return count;
}

/* Gives false where every place near the stretch is taken. The legend still lists the level. */
static bool place(const struct frame *frame, const struct labels *placed, struct label *label)
{
    static const struct {
        double shift;
        double cost; /* in hidden points */
    } choices[] = {{-CLEARANCE, 0},
                   {CLEARANCE, 0.5},
                   {-CLEARANCE - ROW_HEIGHT, 3},
                   {CLEARANCE + ROW_HEIGHT, 3.5},
                   {-CLEARANCE - 2 * ROW_HEIGHT, 8},
                   {CLEARANCE + 2 * ROW_HEIGHT, 8.5}};
    struct label start = *label;
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        struct label moved = start;
        moved.y += choices[i].shift;
        double cost = choices[i].cost + (double)points_under(frame, &moved);
        if (cost < least && is_free(placed, &moved)) {
            least = cost;
            *label = moved;
        }
    }
    return isfinite(least);
}

static struct label label_on_curve(const struct frame *frame, const struct chart_level *level)
{
    const char *texts[SCREENS] = {level->name,
                                  text_join(frame->arena, level->name, " ", level->size)};
    struct label label = {axis_place(&frame->x, level->x), .y = axis_place(&frame->y, level->y)};
    for (int screen = NARROW; screen < SCREENS; screen++) {
        double reach = 50 * LETTER_WIDTH * (double)text_width(texts[screen]) / chart_widths[screen];
        label.reach[screen] = reach;
        label.x = fmax(reach, fmin(label.x, 100 - reach));
    }
    return label;
}

void frame_print_levels(const struct frame *frame)
{
    struct labels placed = {0};
    for (const struct chart_line *line = frame->chart->lines.items;
         line < frame->chart->lines.items + frame->chart->lines.count; line++) {
        for (size_t i = 0; i < line->levels.count && line->is_drawn; i++) {
            const struct chart_level *level = &line->levels.items[i];
            struct label label = label_on_curve(frame, level);
            if (place(frame, &placed, &label)) {
                *ARENA_APPEND(frame->arena, &placed) = label;
                markup_html(frame->stream,
                            "<text class=\"level c%zu\" x=\"%.2f%%\" y=\"%.1f\">%s<tspan>%s%s"
                            "</tspan></text>\n",
                            line->style % DRAW_COLOURS, label.x, label.y + 4, level->name,
                            *level->size ? " " : "", level->size);
            }
        }
    }
}
