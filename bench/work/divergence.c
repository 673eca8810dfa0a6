#include "work/divergence.h"

#include "work/chains.h"
#include "work/screen.h"

enum {
    /* llvmpipe runs one iteration of a loop that no lane wants, so the light path costs it an
     * eighth. */
    HEAVY_ITERATIONS = 8,
    FIRST_PHASE = 1U << DIVERGENCE_PATH_BIT,
    SECOND_PHASE = 2U << DIVERGENCE_PATH_BIT,
};

/* 512 multiply-adds in one pass: a costly shader, beside which a branch's cost still shows. With
 * fewer than 64 in an iteration, the loop's own instructions pass 10% on TeraScale. */
static const struct chain_shape heavy_path = {.count = 4, .lanes = 1, .madds_per_iteration = 64};

/* Widths between the powers of two leave some waves mixed, which the model must predict too. */
static const struct {
    unsigned pixels;
    bool among_few;
} widths[] = {
    {1, true},   {2, false},   {3, false},   {4, true},   {6, false},  {8, true},
    {12, true},  {16, false},  {24, false},  {32, true},  {48, false}, {64, false},
    {96, false}, {128, false}, {192, false}, {256, true},
};

struct column_params {
    enum divergence_paths paths;
    struct pixel_order order;
    unsigned width;
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    uint32_t iterations = launch->iterations;
    for (size_t i = 0; i < workload->expected.period; i++) {
        uint32_t pixel = workload->input[i];
        bool first = pixel & FIRST_PHASE;
        bool second = pixel & SECOND_PHASE;
        uint32_t passes = (first ? iterations : 0) + (second ? iterations : 0);
        /* Light phases add their own number: 1, 3, 5... or 2, 4, 6... */
        uint32_t skipped =
            (first ? 0 : iterations * iterations) + (second ? 0 : iterations * (iterations + 1));
        words[i] =
            chains_result(&heavy_path, pixel % CHAINS_SEEDS, passes * HEAVY_ITERATIONS) + skipped;
    }
}

uint32_t divergence_phases(enum divergence_paths paths, uint32_t column)
{
    if (paths == PATHS_COLUMNS) {
        return column % 2 ? SECOND_PHASE : FIRST_PHASE;
    }
    return paths == PATHS_ALL_LIGHT ? 0 : FIRST_PHASE | SECOND_PHASE;
}

void divergence_configure(struct arena *arena, enum divergence_paths paths, size_t pixels,
                          struct rng *rng, struct workload *workload)
{
    chains_configure(arena, &heavy_path, workload);
    workload_add_uint(arena, workload, HEAVY_ITERATIONS);
    if (workload->program.api == API_OPENCL) {
        workload_define_number(arena, workload, "PIXELS", pixels);
    }
    workload_define_number(arena, workload, "PATH_BIT", DIVERGENCE_PATH_BIT);
    workload_define_number(arena, workload, "BRANCHING", paths != PATHS_NO_BRANCH);
    workload_random_input(arena, workload, pixels, CHAINS_SEEDS - 1, rng);

    uint32_t phases = divergence_phases(paths, 0);
    workload->content.per_iteration *=
        HEAVY_ITERATIONS * (!!(phases & FIRST_PHASE) + !!(phases & SECOND_PHASE));
    workload->limits.max_iterations = WORKLOAD_MAX_LOOP_ITERATIONS / (2 * (HEAVY_ITERATIONS + 2));
    workload->work_per_iteration = 1;
    workload->expected.period = pixels;
    workload->expected.fill = expect;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct column_params *columns = params;
    divergence_configure(arena, columns->paths, SCREEN_PIXELS, rng, workload);
    workload->program.file = "branch";
    workload->limits.item_multiple = SCREEN_PIXELS;

    uint32_t *x = arena_alloc(arena, SCREEN_PIXELS, sizeof(*x));
    if (columns->order.tile_width) {
        screen_tiles(columns->order.tile_width, columns->order.tile_height, x);
    } else {
        screen_triangles(x);
    }
    for (size_t i = 0; i < SCREEN_PIXELS; i++) {
        workload->input[i] |= divergence_phases(columns->paths, x[i] / columns->width);
    }
}

static struct point *add(struct plan *plan, const char *series, double x,
                         const struct column_params *params)
{
    struct point *point = plan_add(plan, label_relative(series, x, "items", DIVERGENCE_BASELINE, 0),
                                   params, sizeof(*params));
    point->prepare = prepare;
    point->reuses_launch_size = params->paths == PATHS_COLUMNS || params->paths == PATHS_NO_BRANCH;
    return point;
}

void divergence_add_baseline(struct plan *plan, const char *series, enum divergence_paths paths)
{
    add(plan, series, 0, &(struct column_params){paths, {1, 1}, 1})->kernel =
        "baseline: no columns";
}

void divergence_add_sweep(struct plan *plan, const char *series, struct pixel_order order,
                          bool few_widths)
{
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        if (widths[i].among_few || !few_widths) {
            add(plan, series, widths[i].pixels,
                &(struct column_params){PATHS_COLUMNS, order, widths[i].pixels});
        }
    }
}
