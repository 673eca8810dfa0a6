#include "picture/graphics_part.h"

#include <math.h>

#define HEIGHT 96.0
#define LINE 21.0
#define FOOTPRINT_SIDE (HEIGHT - 2 * INSET)
#define LARGEST_PIXEL 19.0

/* A larger footprint is drawn as one block. */
#define MAX_PIXELS_ACROSS 32

static const struct {
    const char *name;
    enum role role;
} rates[] = {{"Fill", ROLE_FILL_RATE},
             {"Triangles", ROLE_TRIANGLE_RATE},
             {"Tessellation", ROLE_TESSELLATION_RATE}};

static bool was_tried(struct fact fact)
{
    return fact.finding && fact.finding->status != STATUS_UNSUPPORTED;
}

double graphics_part_height(const struct canvas *canvas)
{
    bool has_any = was_tried(canvas_fact(canvas, ROLE_FOOTPRINT_WIDTH));
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        has_any |= was_tried(canvas_fact(canvas, rates[i].role));
    }
    return has_any ? HEIGHT + GAP : 0;
}

static void draw_footprint(const struct canvas *canvas, double width, double height)
{
    double left = LEFT + INSET;
    double top = canvas->y + INSET;
    if (fmin(width, height) < 1) {
        canvas_outline(canvas, left, top, FOOTPRINT_SIDE, FOOTPRINT_SIDE, GREY, true);
        return;
    }
    if (fmax(width, height) > MAX_PIXELS_ACROSS) {
        canvas_box(canvas, left, top, FOOTPRINT_SIDE, FOOTPRINT_SIDE, BLUE, 1);
        return;
    }
    double pitch = fmin(FOOTPRINT_SIDE / fmax(width, height), LARGEST_PIXEL);
    left += (FOOTPRINT_SIDE - pitch * width) / 2;
    top += (FOOTPRINT_SIDE - pitch * height) / 2;
    for (unsigned y = 0; y < (unsigned)height; y++) {
        for (unsigned x = 0; x < (unsigned)width; x++) {
            canvas_box(canvas, left + x * pitch, top + y * pitch, 0.84 * pitch, 0.84 * pitch, BLUE,
                       1);
        }
    }
}

static void draw_line(const struct canvas *canvas, size_t line, const char *name,
                      const char *figure, const char *lack)
{
    double left = LEFT + 2 * INSET + FOOTPRINT_SIDE + 4;
    double y = canvas->y + 22 + (double)line * LINE;
    canvas_line(canvas, left, RIGHT - INSET, y, *figure, name, *figure ? figure : lack,
                *figure ? SOFT : GREY);
}

void graphics_part_draw(struct canvas *canvas)
{
    if (graphics_part_height(canvas) == 0) {
        return;
    }
    struct arena *arena = canvas->arena;
    struct fact width = canvas_fact(canvas, ROLE_FOOTPRINT_WIDTH);
    struct fact height = canvas_fact(canvas, ROLE_FOOTPRINT_HEIGHT);
    canvas_box(canvas, LEFT, canvas->y, RIGHT - LEFT, HEIGHT, PANEL, 5);
    draw_footprint(canvas, width.value, height.value);
    draw_line(canvas, 0, "A wave shades",
              *width.text && *height.text
                  ? text_format(arena, "%g × %g pixels", width.value, height.value)
                  : "",
              *width.text ? height.lack : width.lack);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        struct fact rate = canvas_fact(canvas, rates[i].role);
        bool has_clock = *rate.text && rate.finding->per_clock > 0;
        draw_line(canvas, i + 1, rates[i].name,
                  canvas_both(canvas, rate.text,
                              has_clock
                                  ? text_format(arena, "%s a clock",
                                                text_number(arena, rate.finding->per_clock, 2))
                                  : ""),
                  rate.lack);
    }
    canvas->y += HEIGHT + GAP;
}
