/* What a draw costs on a modelled card. */
#include "modelled_card.h"
#include "work/pattern.h"

/* The part of the screen that is worked through. Every pattern repeats within it. */
enum {
    WIDTH = 768,
    HEIGHT = 192,
    QUAD = 4
};

/* The waves of a draw, as they are filled with lanes. */
struct waves {
    unsigned size;
    unsigned lanes;  /* of the open one */
    uint32_t phases; /* in which any of its pixels is heavy */
    double passes;   /* through the heavy path, of all those that are closed */
};

static void close_wave(struct waves *waves)
{
    waves->passes += (waves->phases & 1) + (waves->phases >> 1);
    waves->lanes = waves->phases = 0;
}

static void add_lanes(struct waves *waves, unsigned lanes, uint32_t phases)
{
    waves->phases |= phases;
    waves->lanes += lanes;
    if (waves->lanes == waves->size) {
        close_wave(waves);
    }
}

static uint32_t phases_at(const struct workload *workload, size_t x, size_t y)
{
    return workload->input[(y * workload->draw->width + x) % workload->input_words] >>
           DIVERGENCE_PATH_BIT;
}

/* Half of a square cell, or with a side of 0 the whole screen. */
struct triangle {
    unsigned left;
    unsigned top;
    unsigned side;
    bool is_upper;
};

static bool covers(struct triangle triangle, unsigned x, unsigned y)
{
    unsigned across = x - triangle.left;
    unsigned down = y - triangle.top;
    return !triangle.side || (across < triangle.side && down < triangle.side &&
                              (across + down < triangle.side) == triangle.is_upper);
}

static void shade_block(const struct card_design *design, const struct workload *workload,
                        struct triangle triangle, const unsigned corner[2], struct waves *waves)
{
    unsigned across = design->footprint_width / 2;
    for (unsigned quad = 0; quad < design->wave / QUAD; quad++) {
        uint32_t phases = 0;
        for (unsigned pixel = 0; pixel < QUAD; pixel++) {
            unsigned x = corner[0] + quad % across * 2 + pixel % 2;
            unsigned y = corner[1] + quad / across * 2 + pixel / 2;
            phases |= covers(triangle, x, y) ? phases_at(workload, x, y) : 0;
        }
        if (phases || !design->packs_triangles) {
            add_lanes(waves, QUAD, phases);
        }
    }
}

static void shade(const struct card_design *design, const struct workload *workload,
                  struct triangle triangle, struct waves *waves)
{
    unsigned width = design->footprint_width;
    unsigned height = design->wave / width;
    unsigned right = triangle.left + (triangle.side ? triangle.side : WIDTH);
    unsigned bottom = triangle.top + (triangle.side ? triangle.side : HEIGHT);
    for (unsigned y = triangle.top / height * height; y < bottom; y += height) {
        for (unsigned x = triangle.left / width * width; x < right; x += width) {
            shade_block(design, workload, triangle, (unsigned[]){x, y}, waves);
        }
    }
}

/* The lanes that run the heavy path in one iteration, for each pixel or vertex. */
static double lane_passes(const struct card_design *design, const struct workload *workload)
{
    const struct pattern *pattern = workload->params;
    struct waves waves = {.size = pattern->of_vertices && design->vertex_wave ? design->vertex_wave
                                                                              : design->wave};
    if (pattern->of_vertices) {
        for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
            add_lanes(&waves, 1, phases_at(workload, i, 0));
        }
    } else if (!pattern->cell) {
        shade(design, workload, (struct triangle){0}, &waves);
    }
    /* The cells start at an odd place, as those of a moving mesh mostly do. */
    for (unsigned y = 0; pattern->cell && y < HEIGHT; y += pattern->cell) {
        for (unsigned x = 0; x < 2 * WIDTH; x += pattern->cell) {
            shade(design, workload,
                  (struct triangle){x / 2 / pattern->cell * pattern->cell + 3, y + 2, pattern->cell,
                                    x / pattern->cell % 2},
                  &waves);
        }
    }
    return waves.passes * waves.size / (WIDTH * HEIGHT);
}

struct card_cost card_draw_of(const struct card_design *design, const struct workload *workload)
{
    const struct draw *draw = workload->draw;
    double clocks = 0; /* of a unit, for each item */
    if (draw && text_has_word("pixels vertices", workload->program.file)) {
        double pass_issues =
            workload->content.in_body * workload->arguments.items[3] / fmin(4, design->slots);
        clocks = (lane_passes(design, workload) * pass_issues + 4) / design->items_per_clock;
    } else if (draw && draw->has_layers && draw->shape == DRAW_COVER) {
        /* Wide formats are slower, blending floats is slower still, and depth alone is faster. */
        double slowness = draw->format == DRAW_DEPTH
                              ? 0.25
                              : draw_pixel_words(draw->format) *
                                    (draw->blends && draw->format != DRAW_RGBA8 ? 2 : 1);
        clocks = slowness * design->units / design->pixels_per_clock;
    } else if (draw && draw->has_layers) {
        /* A patch costs two triangles' time beside its own. */
        double slowness =
            draw->shape == DRAW_PATCHES ? 1 + 1.0 / (draw->band_rows * draw->band_rows) : 1;
        clocks = slowness * design->units / design->triangles_per_clock;
    }
    return (struct card_cost){clocks * design->wave, design->waves_to_fill, 0};
}
