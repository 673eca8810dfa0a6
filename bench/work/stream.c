#include "work/stream.h"

enum {
    GPU_WIDTH = 64,
    /* The widest stream. Each of its accesses then starts a run of 16 pages. A prefetcher needs
     * several lines to pick up a run, so runs of one page leave it idle for much of the time. */
    ACROSS_WIDTH = 1024,
    MIN_ACCESSES = 8,
    /* The source repeats after this many words, with a constant added. That is longer than any
     * block that hardware compresses, and lets the host add up a tile without reading it. */
    PATTERN_WORDS = 128,
    /* In a single pass: enough loads to dwarf a GPU item's one store, and a CPU group's start. */
    GPU_PASS_WORDS = 256,
    CPU_PASS_BYTES = 1 << 18,
};

#define SCATTER 0x9e3779b9U

static unsigned accesses_of(const struct stream_params *params)
{
    unsigned least = PATTERN_WORDS / (params->width * params->lanes * params->stride);
    return least > MIN_ACCESSES ? least : MIN_ACCESSES;
}

size_t stream_tile_bytes(const struct stream_params *params)
{
    return sizeof(uint32_t) * params->lanes * params->stride * params->width * accesses_of(params);
}

size_t stream_set_bytes(const struct stream_params *params)
{
    return stream_tile_bytes(params) * params->tiles * (params->streams ? params->streams : 1);
}

/* A CPU driver may run each work-item's whole loop before the next one's, so neighbouring items
 * must not share cache lines. llvmpipe, which reports no cache, runs waves as a GPU does. */
struct stream_params stream_for(const struct properties *device, size_t buffer_bytes)
{
    bool is_cpu = traits_is_cpu(device) && properties_number(device, "cache_bytes") > 0;
    return (struct stream_params){.width = is_cpu ? 1 : GPU_WIDTH,
                                  .lanes = is_cpu ? 16 : 4,
                                  .stride = 1,
                                  .buffer_bytes = buffer_bytes,
                                  .tiles = 1};
}

static void fit_tiles(struct stream_params *params, size_t size_bytes)
{
    for (params->tiles = 1; 2 * stream_set_bytes(params) <= size_bytes;) {
        params->tiles *= 2;
    }
}

void stream_share(struct stream_params *params, size_t size_bytes)
{
    params->streams = 0;
    fit_tiles(params, size_bytes);
}

void stream_divide(struct stream_params *params, size_t groups)
{
    params->streams = groups * WORKLOAD_GROUP_ITEMS / params->width;
    fit_tiles(params, params->buffer_bytes);
}

void stream_single_pass(struct stream_params *params)
{
    params->tiles = params->width == 1 ? CPU_PASS_BYTES / stream_tile_bytes(params)
                                       : GPU_PASS_WORDS / (params->lanes * MIN_ACCESSES);
    size_t in_group = params->width == 1 ? 1 : WORKLOAD_GROUP_ITEMS / params->width;
    while (params->tiles > 1 &&
           in_group * params->tiles * stream_tile_bytes(params) > params->buffer_bytes) {
        params->tiles /= 2;
    }
    params->streams =
        params->buffer_bytes / (params->tiles * stream_tile_bytes(params)) / in_group * in_group;
    params->kind = WORK_QUEUED_LAUNCHES;
}

void stream_across_pages(struct stream_params *params)
{
    params->width = ACROSS_WIDTH;
    params->tiles = 1;
    params->streams = params->buffer_bytes / stream_tile_bytes(params);
    params->kind = WORK_QUEUED_LAUNCHES;
}

/* SCATTER is 2^32 over the golden ratio, and only the product's high bits are evenly spaced. */
uint32_t stream_first_tile(uint32_t stream, uint32_t tiles)
{
    return (uint32_t)((uint64_t)(stream * SCATTER) * tiles >> 32);
}

/* A CPU's prefetchers need steps of one tile. */
static uint32_t spread_of(const struct stream_params *params)
{
    return params->width > 1 && params->kind == WORK_LOOP && !params->writes ? 2 : 0;
}

struct stream_walk stream_walk_of(const struct stream_params *params, uint32_t stream)
{
    uint32_t spread = spread_of(params);
    return (struct stream_walk){
        params->streams && !spread ? 0 : stream_first_tile(stream, (uint32_t)params->tiles),
        1 + stream * spread};
}

static uint32_t source_word(size_t index)
{
    return rng_hash((uint32_t)(index % PATTERN_WORDS)) +
           (uint32_t)(index / PATTERN_WORDS) * SCATTER;
}

static void fill(const void *params, size_t first, size_t count, uint32_t *words)
{
    (void)params;
    for (size_t i = 0; i < count; i++) {
        words[i] = i < PATTERN_WORDS ? source_word(first + i) : words[i - PATTERN_WORDS] + SCATTER;
    }
}

/* The sum of (first + i * step) / divisor, rounded down, for each i below `count`. That counts the
 * points of a grid under a line, and Euclid's algorithm turns the grid until none are left. */
static uint64_t sum_of_quotients(uint64_t first, uint64_t step, uint64_t count, uint64_t divisor)
{
    uint64_t sum = 0;
    while (count > 0) {
        sum += first / divisor * count + step / divisor * (count * (count - 1) / 2);
        uint64_t slope = step % divisor;
        uint64_t top = first % divisor + slope * count;
        count = top / divisor;
        first = top % divisor;
        step = divisor;
        divisor = slope;
    }
    return sum;
}

uint32_t stream_sum_of_tiles(struct stream_walk walk, uint32_t count, uint32_t tiles)
{
    uint64_t first = walk.first % tiles;
    uint64_t step = walk.step % tiles;
    return (uint32_t)(first * count + step * ((uint64_t)count * (count - 1) / 2) -
                      tiles * sum_of_quotients(first, step, count, tiles));
}

uint32_t stream_gain_per_tile(const struct stream_params *params)
{
    return accesses_of(params) * params->lanes *
           (uint32_t)(stream_tile_bytes(params) / sizeof(uint32_t) / PATTERN_WORDS) * SCATTER;
}

uint32_t stream_lane_sum(const struct stream_params *params, const uint32_t *input, size_t lane)
{
    uint32_t sum = 0;
    for (uint32_t access = 0; access < accesses_of(params); access++) {
        uint32_t offset = access * params->width * params->stride;
        for (size_t word = 0; word < params->lanes; word++) {
            sum += params->reads
                       ? source_word((offset + lane * params->stride) * params->lanes + word)
                       : offset * SCATTER;
            sum += params->writes ? input[lane * params->lanes + word] : 0;
        }
    }
    return sum;
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct stream_params *params = workload->params;
    uint32_t tiles = (uint32_t)params->tiles;
    uint32_t words_moved = accesses_of(params) * params->lanes;
    uint32_t gain = params->reads ? stream_gain_per_tile(params) : 0;

    /* The iterations that show in the output: all reads, but only the last write to each tile. */
    bool passes = params->kind != WORK_LOOP;
    uint32_t iterations = passes ? tiles : launch->iterations;
    uint32_t shown = params->writes && iterations > tiles ? tiles : iterations;
    uint32_t launches = passes && !params->writes ? launch->iterations : 1;
    uint32_t first = launch->cursor + (passes ? launch->iterations - 1 : 0) + iterations - shown;

    uint32_t sums[ACROSS_WIDTH];
    for (size_t lane = 0; lane < params->width; lane++) {
        sums[lane] = shown * stream_lane_sum(params, workload->input, lane);
    }
    size_t items = launch->groups * launch->group_items;
    for (size_t item = 0; item < items; item += params->width) {
        uint32_t stream = (uint32_t)(item / params->width);
        struct stream_walk walk = stream_walk_of(params, stream);
        walk.first += first * walk.step;
        uint32_t places = stream_sum_of_tiles(walk, shown, tiles) +
                          (params->streams ? shown * stream * tiles : 0);
        uint32_t values = shown * walk.first + (uint32_t)((uint64_t)shown * (shown - 1) / 2);
        uint32_t added = places * gain + (params->writes ? words_moved * values : 0);
        for (size_t lane = 0; lane < params->width && item + lane < items; lane++) {
            words[item + lane] = launches * (sums[lane] + added);
        }
    }
}

void stream_configure(struct arena *arena, const struct stream_params *own,
                      struct workload *workload)
{
    size_t words = own->buffer_bytes / sizeof(uint32_t);
    if (own->reads) {
        workload_define_number(arena, workload, "READS", 1);
        workload_add_buffer(arena, workload,
                            (struct shared_buffer){text_format(arena, "source %zu", words),
                                                   own->place, words, fill, NULL});
    }
    if (own->writes) {
        workload_define_number(arena, workload, "WRITES", 1);
        workload_add_buffer(arena, workload,
                            (struct shared_buffer){"target", own->place, words, fill, NULL});
    }
    workload_define(arena, workload, "ELEMENT",
                    own->lanes > 1 ? text_format(arena, "uint%u", own->lanes) : "uint");
    workload_define(arena, workload, "SCATTER", text_format(arena, "%#xu", SCATTER));
    workload_define_number(arena, workload, "LANES", own->lanes);
    workload_define_number(arena, workload, "WIDTH", own->width);
    workload_define_number(arena, workload, "STRIDE", own->stride);
    workload_define_number(arena, workload, "TILE",
                           stream_tile_bytes(own) / sizeof(uint32_t) / own->lanes);
    workload_define_series(arena, workload, "ACCESSES", accesses_of(own), own->width * own->stride);
    workload->takes_cursor = true;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct stream_params *own = params;
    stream_configure(arena, own, workload);
    workload_random_input(arena, workload, (size_t)own->width * own->lanes, UINT32_MAX, rng);
    workload_add_uint(arena, workload, (uint32_t)own->tiles);
    workload_add_uint(arena, workload, own->streams ? (uint32_t)own->tiles : 0);
    workload_add_uint(arena, workload, spread_of(own));
    workload->program.file = "bandwidth";
    workload->untimed.has_after = own->writes;
    workload->kind = own->kind;
    workload->inner_iterations = own->kind == WORK_LOOP ? 0 : (uint32_t)own->tiles;
    workload->limits.fixed_items = own->streams * own->width;
    if (own->width == 1 || workload->limits.fixed_items % WORKLOAD_GROUP_ITEMS) {
        workload->limits.group_items = own->width;
    }
    if (own->groups) {
        workload_fix_groups(workload, own->groups, workload->limits.group_items);
    }
    double bytes = (double)sizeof(uint32_t) * own->lanes * accesses_of(own);
    workload_declare(workload, own->writes ? "global_store_byte" : "global_load_byte", bytes);
    workload->work_per_iteration = bytes * (double)workload->buffers.count *
                                   (workload->inner_iterations ? workload->inner_iterations : 1);
    workload->expected.fill = expect;
}

struct point *stream_add(struct plan *plan, struct point_label label,
                         const struct stream_params *params)
{
    struct point *point = plan_add(plan, label, params, sizeof(*params));
    point->kernel = text_format(plan->arena, "%zu-byte accesses", params->lanes * sizeof(uint32_t));
    point->prepare = prepare;
    return point;
}
