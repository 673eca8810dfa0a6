/* What each kind of kernel costs on a modelled card, and four such cards. */
#include "modelled_card.h"

#include "work/chains.h"
#include "work/divergence.h"
#include "work/intensity.h"
#include "work/lds_work.h"

/* The counts, memory rates and full clocks are those of bench/data/chips.csv and the products'
 * ratings. The latencies, caches, idle clocks, delays and ramps are plausible guesses. */
const struct card_design like_hd_5870 = {"Cypress",
                                         .units = 20,
                                         .wave = 64,
                                         .items_per_clock = 16,
                                         .slots = 5,
                                         .fp64_madds = 16,
                                         .waves_to_fill = 2,
                                         .banks = 32,
                                         .lanes_served = 16,
                                         .local_bytes = 128,
                                         .local_latency_clocks = 40,
                                         .cache_latency_clocks = 180,
                                         .memory_rate = 153.6,
                                         .resident_items = 2048,
                                         .registers = 65536,
                                         .local_capacity_bytes = 32 << 10,
                                         .cache_bytes = 8 << 10,
                                         .line_bytes = 64,
                                         .fetch_bytes = 64,
                                         .tlb_reach_bytes = 8 << 20,
                                         .cached_instructions = 3072,
                                         .alu_latency_clocks = 8,
                                         .footprint_width = 8,
                                         .packs_triangles = true,
                                         .pixels_per_clock = 32,
                                         .triangles_per_clock = 1,
                                         .idle_mhz = 157,
                                         .full_mhz = 850,
                                         .ramp_ns = 60e6,
                                         .overhead_ns = 225e3,
                                         .jitter_ns = 60e3,
                                         .stall_share = 0.03};

const struct card_design like_hd_7970 = {"Tahiti",
                                         .units = 32,
                                         .wave = 64,
                                         .items_per_clock = 64,
                                         .slots = 1,
                                         .fp64_madds = 16,
                                         .waves_to_fill = 4,
                                         .banks = 32,
                                         .lanes_served = 32,
                                         .local_bytes = 128,
                                         .local_latency_clocks = 64,
                                         .cache_latency_clocks = 130,
                                         .memory_rate = 264,
                                         .resident_items = 2560,
                                         .registers = 65536,
                                         .local_capacity_bytes = 64 << 10,
                                         .cache_bytes = 16 << 10,
                                         .line_bytes = 64,
                                         .fetch_bytes = 64,
                                         .tlb_reach_bytes = 16 << 20,
                                         .cached_instructions = 4096,
                                         .alu_latency_clocks = 4,
                                         .has_cycle_counter = true,
                                         .idle_mhz = 300,
                                         .footprint_width = 8,
                                         .packs_triangles = true,
                                         .pixels_per_clock = 32,
                                         .triangles_per_clock = 2,
                                         .full_mhz = 925,
                                         .ramp_ns = 40e6,
                                         .overhead_ns = 50e3,
                                         .jitter_ns = 30e3,
                                         .stall_share = 0.03};

const struct card_design like_rx_7900_xtx = {"gfx1100",
                                             .units = 96,
                                             .wave = 32,
                                             .items_per_clock = 64,
                                             .slots = 1,
                                             .dual_issues_accumulation = true,
                                             .fp64_madds = 2,
                                             .waves_to_fill = 10,
                                             .banks = 32,
                                             .lanes_served = 32,
                                             .local_bytes = 64,
                                             .local_latency_clocks = 40,
                                             .cache_latency_clocks = 90,
                                             .memory_rate = 960,
                                             .resident_items = 1024,
                                             .registers = 98304,
                                             .local_capacity_bytes = 64 << 10,
                                             .cache_bytes = 32 << 10,
                                             .line_bytes = 128,
                                             .fetch_bytes = 128,
                                             .tlb_reach_bytes = 64 << 20,
                                             .cached_instructions = 4096,
                                             .alu_latency_clocks = 5,
                                             .has_cycle_counter = true,
                                             .idle_mhz = 500,
                                             .footprint_width = 8,
                                             .packs_triangles = true,
                                             .pixels_per_clock = 192,
                                             .triangles_per_clock = 6,
                                             .full_mhz = 2500,
                                             .ramp_ns = 30e6,
                                             .overhead_ns = 15e3,
                                             .jitter_ns = 20e3,
                                             .stall_share = 0.02,
                                             .overlaps_queues = true};

const struct card_design like_rtx_4090 = {"NVIDIA GeForce RTX 4090",
                                          .units = 128,
                                          .wave = 32,
                                          .items_per_clock = 128,
                                          .slots = 1,
                                          .fp64_madds = 2,
                                          .waves_to_fill = 16,
                                          .banks = 32,
                                          .lanes_served = 32,
                                          .local_bytes = 128,
                                          .local_latency_clocks = 29,
                                          .cache_latency_clocks = 43,
                                          .memory_rate = 1008,
                                          .resident_items = 1536,
                                          .registers = 65536,
                                          .local_capacity_bytes = 100 << 10,
                                          .cache_bytes = 128 << 10,
                                          .line_bytes = 128,
                                          .fetch_bytes = 32,
                                          .tlb_reach_bytes = 32 << 20,
                                          .cached_instructions = 8192,
                                          .alu_latency_clocks = 4,
                                          .has_cycle_counter = true,
                                          .idle_mhz = 210,
                                          .footprint_width = 4,
                                          .packs_triangles = true,
                                          .pixels_per_clock = 176,
                                          .triangles_per_clock = 11,
                                          .full_mhz = 2520,
                                          .ramp_ns = 30e6,
                                          .overhead_ns = 8e3,
                                          .jitter_ns = 10e3,
                                          .stall_share = 0.02,
                                          .overlaps_queues = true};

/* The loop's own instructions, for each iteration. */
#define LOOP_ISSUES 2

/* A step of N independent chains takes whole bundles. */
static double chain_issues(const struct card_design *design, const struct workload *workload)
{
    const struct chain_shape *shape = workload->params;
    double chains = shape->count * shape->lanes + shape->extra_scalars;
    double slots = design->dual_issues_accumulation && shape->accumulate ? 2 : design->slots;
    if (shape->with_root) {
        /* VLIW5 has a slot for the root, and the other designs a unit at a quarter of the rate. */
        return workload->content.per_iteration * ceil((chains + (slots == 5 ? 1 : 4)) / slots);
    }
    slots -= slots == 5 && shape->operation == CHAIN_FMA;
    return workload->content.per_iteration / chains * ceil(chains / slots);
}

/* A wave runs the heavy path, of four chains, in each phase where any of its lanes does. */
static double branch_issues(const struct card_design *design, const struct workload *workload)
{
    double passes = 0;
    for (size_t first = 0; first < workload->input_words; first += design->wave) {
        uint32_t phases = 0;
        for (size_t lane = 0; lane < design->wave; lane++) {
            phases |= workload->input[first + lane] >> DIVERGENCE_PATH_BIT;
        }
        passes += (phases & 1) + (phases >> 1);
    }
    double pass_madds =
        workload->content.in_body * workload->arguments.items[workload->arguments.count - 1];
    return passes * design->wave / (double)workload->input_words * pass_madds /
               fmin(4, design->slots) +
           4;
}

/* The lanes that are served at once queue at the bank that most of them want. */
static double conflict_ways(const struct card_design *design, const struct lds_params *params)
{
    unsigned period = design->banks / stats_gcd(params->stride, design->banks);
    return params->stride == 0 ? 1 : ceil((double)design->lanes_served / period);
}

/* One launch of `roofline`, for one wave. */
static double intensity_clocks(const struct card_design *design, const struct workload *workload)
{
    const struct intensity_params *params = workload->params;
    struct workload chains = *workload;
    chains.params = &params->chains;
    double computing = design->wave / design->items_per_clock * chain_issues(design, &chains);
    double bytes = (double)stream_tile_bytes(&params->stream) / params->stream.width * design->wave;
    double reading = bytes * design->units * design->full_mhz / 1000 / design->memory_rate;
    return params->iterations *
           (design->reads_stall ? computing + reading : fmax(computing, reading));
}

struct card_cost card_cost_of(const struct card_design *design, const struct workload *workload)
{
    const char *file = workload->program.file ? workload->program.file : "";
    const char *operation = workload->content.operation ? workload->content.operation : "";
    double count = workload->content.per_iteration;
    double issue_clocks = design->wave / design->items_per_clock;
    double clocks = 0;
    struct card_cost waiting = card_latency_of(design, workload);
    if (waiting.groups_at_once > 0) {
        return waiting;
    }
    struct card_cost drawing = card_draw_of(design, workload);
    if (drawing.wave_clocks > 0) {
        return drawing;
    }
    if (text_is(file, "latency") || strstr(workload->program.defines, "LDS_CHASE 1")) {
        double latency =
            text_is(file, "lds") ? design->local_latency_clocks : design->cache_latency_clocks;
        return (struct card_cost){workload->content.in_body / sizeof(uint32_t) * latency, 1, 0};
    }
    if (text_is(file, "lds")) {
        clocks =
            count * design->wave / design->local_bytes * conflict_ways(design, workload->params);
    } else if (text_is(operation, "fp64_madd")) {
        clocks = count * design->wave / design->fp64_madds;
    } else if (text_is(file, "roofline")) {
        clocks = intensity_clocks(design, workload);
    } else if (text_is(file, "chains") || (text_is(file, "pixel_vliw") && workload->params)) {
        clocks = issue_clocks * chain_issues(design, workload);
    } else if (text_is(file, "branch")) {
        clocks = issue_clocks * branch_issues(design, workload);
    } else if (text_has_word("int_max scalar_max", operation)) {
        clocks = issue_clocks * 2 * count; /* each max comes with an add */
    } else {
        clocks = issue_clocks *
                 (*file ? workload->work_per_iteration : workload->work_per_iteration / 100);
    }
    /* `occupancy` fixes its groups, and gives them so many chains that one fills a unit. */
    bool fills_alone = text_is(file, "chains") && workload->limits.fixed_items;
    return (struct card_cost){clocks + issue_clocks * LOOP_ISSUES,
                              fills_alone ? 1 : design->waves_to_fill, 0};
}
