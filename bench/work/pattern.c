#include "work/pattern.h"

enum {
    /* Every side up to 32 meets every place in a wave's footprint equally often in this many
     * pixels, or up to 24 in half as many. */
    GPU_ROWS = 96,

    /* This lies within one of llvmpipe's tiles, so one thread draws it, and its timings are steady.
     */
    CPU_SIDE = 48,

    /* An H100 takes 5 ns to capture a vertex, and shades meanwhile. That would hide the work of a
     * brief launch, so a GPU gets only this many rows of vertices, and long launches. */
    VERTEX_ROWS = 64,
    VERTEX_LAUNCH_NS = 10000000,

    SPARE_CELLS = 3, /* two before the screen and one after it, as in pixels.glsl */
};

static struct draw draw_of(const struct pattern *pattern)
{
    struct draw draw = {pattern->of_vertices ? DRAW_POINTS : DRAW_COVER,
                        .width = pattern->screen_width};
    if (pattern->cell) {
        draw.shape = DRAW_STRIPS;
        draw.band_rows = pattern->cell;
        draw.band_vertices =
            2 * ((draw.width + pattern->cell - 1) / pattern->cell + SPARE_CELLS + 1);
        draw.spare_bands = SPARE_CELLS;
    }
    return draw;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct pattern *pattern = params;
    unsigned width = pattern->screen_width;
    unsigned rows = pattern->row_height ? 2 * pattern->row_height : 1;
    divergence_configure(arena, pattern->paths, (size_t)width * rows, rng, workload);
    for (unsigned y = 0; y < rows; y++) {
        for (unsigned x = 0; x < width; x++) {
            unsigned place = (pattern->column_width ? x / pattern->column_width : 0) +
                             (pattern->row_height ? y / pattern->row_height : 0);
            workload->input[y * width + x] |= divergence_phases(pattern->paths, place);
        }
    }
    workload_add_uint(arena, workload, pattern->cell);
    draw_attach(arena, workload, draw_of(pattern), pattern->row_multiple);
    if (pattern->of_vertices && pattern->row_multiple == VERTEX_ROWS) {
        workload->limits.fixed_items = workload->limits.item_multiple;
        workload->limits.least_ns = VERTEX_LAUNCH_NS;
    }
}

struct point *pattern_add(struct plan *plan, struct point_label label, struct pattern pattern)
{
    bool is_cpu = traits_is_cpu(plan->device);
    pattern.screen_width = is_cpu && !pattern.of_vertices ? CPU_SIDE : DRAW_MAX_SIDE;
    pattern.row_multiple =
        pattern.of_vertices ? (is_cpu ? 1 : VERTEX_ROWS) : (is_cpu ? CPU_SIDE : GPU_ROWS);
    struct point *point = plan_add(plan, label, &pattern, sizeof(pattern));
    point->prepare = prepare;
    point->reuses_launch_size = pattern.paths == PATHS_COLUMNS || pattern.paths == PATHS_NO_BRANCH;
    return point;
}

unsigned pattern_next_side(unsigned side)
{
    return side == 1 ? 2 : side % 3 ? side / 2 * 3 : side / 3 * 4;
}
