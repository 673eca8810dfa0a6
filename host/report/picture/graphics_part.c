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

static bool was_any_tried(const struct canvas *canvas)
{
    bool has_any = was_tried(canvas_fact(canvas, ROLE_FOOTPRINT_WIDTH));
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        has_any |= was_tried(canvas_fact(canvas, rates[i].role));
    }
    return has_any;
}

static void draw_footprint(struct canvas *canvas, double width, double height)
{
    double left = LEFT + INSET;
    double top = canvas->y + INSET;
    if (fmin(width, height) < 1) {
        canvas_frame(canvas, SHAPE_DASHED_OUTLINE, PAINT_GREY, left, top, FOOTPRINT_SIDE,
                     FOOTPRINT_SIDE);
        return;
    }
    if (fmax(width, height) > MAX_PIXELS_ACROSS) {
        canvas_frame(canvas, SHAPE_BOX, PAINT_BLUE, left, top, FOOTPRINT_SIDE, FOOTPRINT_SIDE);
        return;
    }
    double pitch = fmin(FOOTPRINT_SIDE / fmax(width, height), LARGEST_PIXEL);
    left += (FOOTPRINT_SIDE - pitch * width) / 2;
    top += (FOOTPRINT_SIDE - pitch * height) / 2;
    for (unsigned y = 0; y < (unsigned)height; y++) {
        canvas_add(canvas,
                   (struct shape){SHAPE_CELLS, PAINT_BLUE, left, top + y * pitch, 0.84 * pitch,
                                  0.84 * pitch, .pitch = pitch, .count = (unsigned)width});
    }
}

static void draw_line(struct canvas *canvas, size_t line, const char *name, struct fact fact,
                      const char *after)
{
    struct arena *arena = canvas->arena;
    double left = LEFT + 2 * INSET + FOOTPRINT_SIDE + 4;
    double y = canvas->y + 22 + (double)line * LINE;
    canvas_line(canvas, left, RIGHT - INSET, y, *fact.text, phrase_about(arena, name, fact),
                *fact.text ? phrase_of(arena, "", fact, after) : phrase_lacking(arena, "", fact),
                *fact.text ? PAINT_SOFT : PAINT_GREY);
}

/* "4 × 8", or why one of its sides is missing. */
static struct fact footprint_of(struct arena *arena, struct fact width, struct fact height)
{
    if (!*width.text || !*height.text) {
        return *width.text ? height : width;
    }
    width.text = text_format(arena, "%g × %g", width.value, height.value);
    width.marks |= height.marks;
    return width;
}

void graphics_part_draw(struct canvas *canvas)
{
    if (!was_any_tried(canvas)) {
        return;
    }
    struct arena *arena = canvas->arena;
    struct fact width = canvas_fact(canvas, ROLE_FOOTPRINT_WIDTH);
    struct fact height = canvas_fact(canvas, ROLE_FOOTPRINT_HEIGHT);
    canvas_frame(canvas, SHAPE_BOX, PAINT_PANEL, LEFT, canvas->y, RIGHT - LEFT, HEIGHT);
    draw_footprint(canvas, width.value, height.value);
    draw_line(canvas, 0, "A wave shades", footprint_of(arena, width, height), " pixels");
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        struct fact rate = canvas_fact(canvas, rates[i].role);
        bool has_clock = *rate.text && rate.finding->per_clock > 0;
        draw_line(canvas, i + 1, rates[i].name, rate,
                  has_clock ? text_format(arena, " · %s a clock",
                                          text_number(arena, rate.finding->per_clock, 2))
                            : "");
    }
    canvas->y += HEIGHT + GAP;
}
