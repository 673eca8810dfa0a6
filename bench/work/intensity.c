#include "work/intensity.h"

#include <math.h>

enum {
    /* In the kernel's long loop. */
    RUN_PAIRS = 8,

    /* These dwarf the start of a work-item and its one store. */
    GPU_ITERATIONS = 8,

    /* Fewer iterations keep a work-item within this many pairs, so that launches stay short. */
    GPU_MOST_PAIRS = 1024,
    CPU_MOST_PAIRS = 65536,

    /* A CPU takes long to start a launch, so it gets few large ones. */
    CPU_LAUNCHES = 4,
    CPU_LEAST_NS = 12000000,
    QUICK_CPU_LEAST_NS = 6000000,
};

/* What a work-item writes after one launch, had it read from the buffer's start. */
static void fill_unmoved(const struct workload *workload, size_t count, uint32_t *words)
{
    const struct intensity_params *params = workload->params;
    /* chains_result() counts whole iterations of its shape. */
    struct chain_shape one_pair = params->chains;
    one_pair.madds_per_iteration = 1;
    uint32_t lone_sum = 0;
    for (size_t lane = 0; params->is_alone && lane < params->iterations; lane++) {
        lone_sum += stream_lane_sum(&params->stream, NULL, lane);
    }
    for (size_t i = 0; i < count; i++) {
        words[i] =
            chains_result(&one_pair, workload->input[i], params->iterations * params->pairs) +
            (params->is_alone ? lone_sum
                              : params->iterations * stream_lane_sum(&params->stream, NULL,
                                                                     i % params->stream.width));
    }
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct intensity_params *params = workload->params;
    size_t items = launch->groups * launch->group_items;
    size_t width = params->is_alone ? 1 : params->stream.width;
    uint32_t own_tiles = params->is_alone ? 1 : params->iterations;
    uint32_t streams = (uint32_t)(items / width);
    uint32_t launches = launch->iterations;
    uint32_t gain = stream_gain_per_tile(&params->stream);
    uint32_t unmoved[CHAINS_SEEDS];
    fill_unmoved(workload, items < CHAINS_SEEDS ? items : CHAINS_SEEDS, unmoved);
    for (size_t item = 0; item < items; item += width) {
        struct stream_walk walk = {
            (launch->cursor * streams + (uint32_t)(item / width)) * own_tiles, streams * own_tiles};
        uint32_t places = params->iterations *
                              stream_sum_of_tiles(walk, launches, (uint32_t)params->stream.tiles) +
                          launches * (own_tiles * (own_tiles - 1) / 2);
        for (size_t at = item; at < item + width && at < items; at++) {
            words[at] = launches * unmoved[at % CHAINS_SEEDS] + places * gain;
        }
    }
}

static double madds_per_pair(const struct chain_shape *chains)
{
    return 2.0 * chains->count * chains->lanes;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct intensity_params *own = params;
    double madds = own->pairs * madds_per_pair(&own->chains);
    chains_configure(arena, &own->chains, workload);
    stream_configure(arena, &own->stream, workload);
    workload_random_input(arena, workload, CHAINS_SEEDS, CHAINS_SEEDS - 1, rng);
    workload_add_uint(arena, workload, own->pairs / RUN_PAIRS);
    workload_add_uint(arena, workload, own->pairs % RUN_PAIRS);
    workload_add_uint(arena, workload, (uint32_t)own->stream.tiles);
    workload->kind = WORK_QUEUED_LAUNCHES;
    workload->inner_iterations = own->iterations;
    if (own->is_alone) {
        workload_define_number(arena, workload, "ALONE", 1);
        workload->limits.group_items = 1;
    } else {
        workload->limits.item_multiple = own->item_multiple;
    }
    if (own->is_cpu) {
        workload->limits.max_iterations = CPU_LAUNCHES;
        workload->limits.least_ns = own->is_quick ? QUICK_CPU_LEAST_NS : CPU_LEAST_NS;
    }
    workload->content.per_iteration = madds;
    workload->work_per_iteration = 2 * madds * own->iterations;
    workload->expected.fill = expect;
}

/* Twenty chains fill the bundles of VLIW5 and VLIW4 alike, and RDNA 3 dual-issues only those that
 * accumulate. Ten vectors cover a CPU's pipeline, and leave it registers for the reads. */
static struct chain_shape chains_for(const struct properties *device, bool is_alone)
{
    struct chain_shape chains = {.count = 20, .lanes = 1, .accumulate = true};
    /* Mesa's LLVM back end copies them between the loops, and twenty then outgrow the registers. */
    if (traits_is_gpu(device) && traits_is_rusticl(device) &&
        !traits_is_rusticl_terascale(device)) {
        chains.count = 10;
    } else if (is_alone) {
        chains =
            (struct chain_shape){.count = 10,
                                 .lanes = properties_number(device, "float_lanes") >= 16 ? 16 : 8,
                                 .operation = CHAIN_PLAIN};
    }
    chains.madds_per_iteration = RUN_PAIRS * (unsigned)madds_per_pair(&chains);
    return chains;
}

void intensity_add(struct plan *plan, const char *series, unsigned steps)
{
    size_t buffer_bytes = traits_large_bytes(plan->device, 1, plan->effort == EFFORT_QUICK);
    struct intensity_params params = {stream_for(plan->device, buffer_bytes),
                                      .is_cpu = traits_is_cpu(plan->device),
                                      .is_quick = plan->effort == EFFORT_QUICK};
    struct stream_params *stream = &params.stream;
    params.is_alone = stream->width == 1;
    if (params.is_alone) {
        stream_across_pages(stream);
    }
    stream->reads = true;
    stream_share(stream, buffer_bytes);
    stream->buffer_bytes = stream_set_bytes(stream);
    params.chains = chains_for(plan->device, params.is_alone);

    /* With much arithmetic, a GPU gets so few groups that its units must have equal shares. */
    params.item_multiple =
        params.is_cpu ? stream->width : traits_units(plan->device) * WORKLOAD_GROUP_ITEMS;

    double item_bytes = (double)stream_tile_bytes(stream) / stream->width;
    double pair_intensity = 2 * madds_per_pair(&params.chains) / item_bytes;
    params.pairs = (unsigned)ceil(steps * INTENSITY_STEP / pair_intensity);
    params.iterations = params.is_alone ? stream->width : GPU_ITERATIONS;
    while (params.iterations > 1 &&
           params.iterations * params.pairs > (params.is_alone ? CPU_MOST_PAIRS : GPU_MOST_PAIRS)) {
        params.iterations /= 2;
    }
    double x = params.pairs * pair_intensity;
    for (size_t i = 0; i < plan->count; i++) {
        if (plan->items[i].label.x == x) {
            return;
        }
    }
    struct point *point =
        plan_add(plan, label_absolute(series, x, "FLOP/B", "GFLOP/s"), &params, sizeof(params));
    point->note = traits_cache_caveat(plan->arena, plan->device, stream->buffer_bytes);
    point->prepare = prepare;
}
