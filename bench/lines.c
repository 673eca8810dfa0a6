/* How large are a cache line and a fetch, and how far does the TLB reach?
 *
 * One work-item follows a random cycle, so no prefetcher can help. The series differ in how the
 * nodes are spaced, and each answer is the place where a curve steps up.
 */
#include "fit/step_fit.h"
#include "results/units.h"
#include "work/spaced_chase.h"

#include <math.h>

/* The next level is at least 1.3 times as slow. A second fetch adds less to a first one's miss. */
#define RISE 1.2
#define FETCH_RISE 1.12
#define FETCH_LEVEL 1.04
#define FLAT_RISE 1.1
#define LEAST_FLAT_POINTS 4
#define SEARCH_PARTS 4

#define LEAST_STRIDE_BYTES 8
#define MOST_STRIDE_BYTES 256
#define PAIR_STRIDE_BYTES 512

/* No GPU's line is longer. A cache that hashes addresses may put a wider stride in half its sets.
 */
#define OWN_LINE_BYTES 128
#define LEAST_NODES 16
#define MOST_CPU_NODES 4096
#define MOST_GPU_NODES 32768

/* So many nodes overfill the cache with a line each, and fit in it with two to a line. */
#define OVERFILL 1.45

/* The step at the line's size must make this share of the rise to the stride after it, and the
 * second share of the whole curve's rise. */
#define LEAST_SHARPNESS 0.75
#define LEAST_SHARE_OF_ALL 0.5

/* From the line's size on, more than this share of the loads must miss. Nodes that fit the cache
 * but fall in its sets by chance miss less often, since a set is then no more likely to be overfull
 * than not. Nodes that overfill it by OVERFILL miss more often. Even with random eviction, their
 * share m of misses solves m = 1 - exp(-OVERFILL * m), which gives 0.55. */
#define LEAST_MISS_SHARE 0.5

/* On a GPU these overfill the largest first level twice over. Some of those caches need no address
 * translation. On a CPU, few enough nodes stay in the first level, where a TLB's miss shows best.
 */
#define GPU_SPREAD_NODES 4096
#define CPU_SPREAD_NODES 256
#define GPU_NODE_BYTES 128
#define CPU_NODE_BYTES 64

enum {
    LINE,
    FETCH,
    TLB,
};

static const struct finding_kind kinds[] = {
    [LINE] = {"line_size", "Cache line size", "B", .series = "nodes stride",
              .precision = PRECISION_EXACT, .role = ROLE_CACHE_LINE, .reported = "cache_line_bytes",
              .documented = "line_size",
              .meaning =
                  "The size of the blocks that the first cache keeps track of. Scattered data "
                  "takes a whole line of the cache for each piece, however small the piece is."},
    [FETCH] = {"fetch_size", "Data fetched by one cache miss", "B", .series = "pair",
               .precision = PRECISION_EXACT, .documented = "fetch_size",
               .meaning = "The amount of data that one miss brings into the first cache. If it is "
                          "less than a line, the cache fills its lines in parts, called sectors."},
    [TLB] = {"tlb_reach", "Reach of the TLB", "B", .series = "span", .precision = PRECISION_COARSE,
             .meaning = "The range of addresses that the TLB, the cache of address translations, "
                        "covers at one time. Random accesses over a wider range are slower, even "
                        "if the data itself is cached."},
};

static void add_nodes(struct plan *plan, double nodes)
{
    spaced_chase_add(
        plan, "nodes", nodes, "nodes",
        (struct spaced_chase){(uint32_t)nodes, .stride_bytes = OWN_LINE_BYTES, .scatters = true});
}

static double spread_bytes(const struct plan *plan)
{
    return traits_is_cpu(plan->device) ? CPU_SPREAD_NODES * CPU_NODE_BYTES
                                       : GPU_SPREAD_NODES * GPU_NODE_BYTES;
}

/* The stride is an odd number of lines, so the nodes take the same room in a cache at any span. */
static void add_span(struct plan *plan, double span_bytes)
{
    bool is_cpu = traits_is_cpu(plan->device);
    size_t lines = ((size_t)(span_bytes / spread_bytes(plan)) - 1) | 1;
    spaced_chase_add(
        plan, "span", span_bytes, "B",
        (struct spaced_chase){is_cpu ? CPU_SPREAD_NODES : GPU_SPREAD_NODES,
                              .stride_bytes = lines * (is_cpu ? CPU_NODE_BYTES : GPU_NODE_BYTES)});
}

static void plan(struct plan *plan)
{
    bool is_cpu = traits_is_cpu(plan->device);
    for (unsigned nodes = is_cpu ? 4 * LEAST_NODES : LEAST_NODES;
         nodes <= (is_cpu ? MOST_CPU_NODES : MOST_GPU_NODES); nodes *= 2) {
        add_nodes(plan, nodes);
    }
    for (size_t span = 4 * (size_t)spread_bytes(plan); span <= spaced_chase_table_bytes(plan);
         span *= 2) {
        add_span(plan, (double)span);
    }
    if (is_cpu) {
        plan_refuse(plan, label_absolute("pair", 0, "B", "ns"),
                    "a CPU's prefetchers fetch more than a load asks for");
        return;
    }
    for (size_t gap = sizeof(uint32_t); gap < PAIR_STRIDE_BYTES; gap *= 2) {
        spaced_chase_add(
            plan, "pair", (double)gap, "B",
            (struct spaced_chase){GPU_SPREAD_NODES, PAIR_STRIDE_BYTES, .second_bytes = gap});
    }
}

/* Both steps are narrowed once. The strides follow, since they need the cache's count of lines. */
static void add_between(struct plan *plan, const char *series, double x)
{
    if (text_is(series, "nodes")) {
        add_nodes(plan, x);
    } else if (text_is(series, "span") && fmod(x, 2 * spread_bytes(plan)) == 0) {
        add_span(plan, x);
    }
}

static void refine(struct plan *plan, const struct curves *so_far)
{
    struct arena *arena = plan->arena;
    struct step step = step_fit(arena, so_far, "nodes", RISE);
    if (plan->refinements == 0) {
        struct places places = step_search(arena, so_far, step, 1, SEARCH_PARTS);
        for (size_t i = 0; i < places.count; i++) {
            add_nodes(plan, places.items[i]);
        }
        places = step_search(arena, so_far, step_fit(arena, so_far, "span", RISE),
                             2 * spread_bytes(plan), SEARCH_PARTS);
        for (size_t i = 0; i < places.count; i++) {
            add_span(plan, places.items[i]);
        }
    } else if (step.before && !curves_has_series(so_far, "stride")) {
        uint32_t nodes = (uint32_t)(OVERFILL * sqrt(step.before->x * step.after->x));
        for (size_t stride = LEAST_STRIDE_BYTES; stride <= MOST_STRIDE_BYTES; stride *= 2) {
            spaced_chase_add(
                plan, "stride", (double)stride, "B",
                (struct spaced_chase){nodes, .stride_bytes = stride, .scatters = true});
        }
    }
}

/* A point is past the step once it has risen too far for a sharp step to follow it. A lower limit
 * would let a little noise hide a tall step. */
static double stride_rise(struct arena *arena, const struct curves *curves)
{
    const struct curve_point *highest = curves_highest(curves, "stride");
    double level = step_fit(arena, curves, "stride", RISE).level;
    return highest && level > 0
               ? fmax(RISE, 1 + (1 - LEAST_SHARPNESS) * (highest->y.value / level - 1))
               : RISE;
}

/* Addresses that compete for one place in a cache make it seem full too soon. Too few nodes are
 * then laid out: they still fit with a line each, and such conflicts at a wider stride pass for the
 * line. Only some of those loads miss, which tells the two apart. Typed curves may lack `nodes`. */
static bool misses_as_if_overfull(struct arena *arena, const struct curves *curves,
                                  struct step stride_step)
{
    const struct curve_point *full = step_fit(arena, curves, "nodes", RISE).after;
    if (!full) {
        return true;
    }
    struct curves nodes = curves_series(arena, curves, "nodes");
    const struct curve_point *overfull = nodes.items;
    while (overfull < nodes.items + nodes.count - 1 && overfull->x < 2 * full->x) {
        overfull++;
    }
    double least = stride_step.level + LEAST_MISS_SHARE * (overfull->y.value - stride_step.level);
    struct curves strides = curves_series(arena, curves, "stride");
    bool misses = true;
    for (size_t i = 0; i < strides.count; i++) {
        misses &= strides.items[i].x < stride_step.after->x || strides.items[i].y.value >= least;
    }
    return misses;
}

/* With too many nodes, half a line's stride would miss in part, and pass for the line. */
static void infer_line(struct arena *arena, const struct curves *curves, struct finding *finding)
{
    if (!curves_has_series(curves, "stride")) {
        step_confirm(
            arena, curves, "nodes", RISE, 2,
            "loads never slowed down as more lines were used, so no cache was seen to fill",
            finding);
        return;
    }
    struct step step =
        step_confirm(arena, curves, "stride", stride_rise(arena, curves), 1,
                     "the data fitted the cache at every stride, so no line size shows", finding);
    if (!step.before) {
        return;
    }
    const struct curve_point *next = curves_at(curves, "stride", 2 * step.after->x);
    double rise = step.after->y.value - step.before->y.value;
    if (!next || step.after->x != 2 * step.before->x ||
        rise < LEAST_SHARPNESS * (next->y.value - step.level) ||
        rise < LEAST_SHARE_OF_ALL * (curves_highest(curves, "stride")->y.value - step.level)) {
        finding->note = "the latency doesn't rise in one step from one stride to the next";
    } else if (!misses_as_if_overfull(arena, curves, step)) {
        finding->note = "too few loads missed the cache to show its line size; another run may "
                        "place the data better";
    } else {
        finding_answer(finding, step.after->x, "");
    }
}

/* The curve must have a flat level of two points or more, and never fall. */
static void infer_fetch(struct arena *arena, const struct curves *curves, struct finding *finding)
{
    struct curves series = curves_series(arena, curves, "pair");
    struct step step =
        step_confirm(arena, curves, "pair", FETCH_RISE, 1,
                     "a second load costs the same at every distance from the first", finding);
    if (!step.before) {
        return;
    }
    bool is_orderly = step.before->x > series.items->x && step.after->x == 2 * step.before->x;
    for (size_t i = 1; i < series.count; i++) {
        is_orderly &= sqrt(FETCH_RISE) * series.items[i].y.value >= series.items[i - 1].y.value;
        is_orderly &= series.items[i].x > step.before->x ||
                      stats_within(series.items[i].y.value, series.items->y.value, FETCH_LEVEL);
    }
    if (is_orderly) {
        finding_answer(finding, step.after->x, "");
    } else {
        finding->note = "the time doesn't rise in one step from one distance to the next";
    }
}

/* A curve that stays flat gives a lower bound, with no upper end. One that has risen in part may be
 * past the reach already. */
static void answer_least_reach(struct arena *arena, const struct curves *curves,
                               struct finding *reach)
{
    struct curves series = curves_series(arena, curves, "span");
    const struct curve_point *widest = &series.items[series.count - 1];
    if (series.count >= LEAST_FLAT_POINTS && widest->y.value < FLAT_RISE * series.items->y.value) {
        finding_answer(reach, widest->x,
                       text_format(arena,
                                   "the reach is at least %s, since loads are as fast over that "
                                   "range of addresses as over the narrowest",
                                   unit_in_words(arena, widest->x, "B")));
        reach->value.low = widest->x;
        reach->value.high = NAN;
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_line(arena, curves, &findings[LINE]);
    infer_fetch(arena, curves, &findings[FETCH]);

    struct step step =
        step_confirm(arena, curves, "span", RISE, 1.6,
                     "loads over the widest range of addresses are too little slower to show a TLB",
                     &findings[TLB]);
    if (step.before) {
        finding_answer(&findings[TLB], step.before->x, "");
        /* Past its reach, a TLB still hits in part, so the curve rises late. */
        findings[TLB].value.low = step.before->x / 2;
        findings[TLB].value.high = step.after->x;
    } else if (step.is_flat) {
        answer_least_reach(arena, curves, &findings[TLB]);
    }
}

const struct probe lines_probe = {
    .id = "lines",
    .revision = 1,
    .question = "How large are a cache line and a fetch, and how far does the TLB reach?",
    .method = "One work-item follows chains of pointers, through nodes in random order. The first "
              "series finds how many nodes fill the first cache, with a line each. Nearly half as "
              "many again are then laid ever further apart: they fit while they share lines, and "
              "miss once the stride is a line. For the fetch, each node misses, and a second load "
              "follows at a growing distance: it hits as long as the first one fetched its word "
              "too. For the TLB, which is the cache of address translations, a fixed number of "
              "nodes is spread over a growing range of addresses, until loads are a fifth slower.",
    .plot_guide =
        "A line is what the cache keeps track of, and a fetch is what one miss brings in. "
        "They differ where a line has sectors, as on recent GeForce cards. Random accesses "
        "over more than the TLB's reach pay for address translation.",
    .limits = "The sizes are those of the first cache that a load meets, for lines of 16 to 128 "
              "bytes. A CPU gives no fetch size. The reach depends on the size of the driver's "
              "pages, and a TLB whose miss adds under a fifth to a load is not noticed. Where the "
              "curve stays flat, the reach is a lower bound.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .refine = refine,
    .add_between = add_between,
    .infer = infer,
};
