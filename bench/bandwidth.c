/* How fast are the caches and the memory?
 *
 * Streams of work-items read, write or copy a working set, which grows from 8 KiB to past the last
 * cache. For memory itself each launch moves a large buffer just once. All that is read reaches the
 * output, and all that is written is read back by a second kernel.
 */
#include "fit/read_fit.h"
#include "fit/stability.h"
#include "fit/step_fit.h"
#include "probe/role_lookup.h"
#include "results/units.h"
#include "work/stream.h"

#include <math.h>

/* Writers need a set of their own each, and must all be running at once to make one working set. */
#define GPU_LEAST_WRITERS_PER_UNIT 2
#define GPU_WRITERS_PER_UNIT 16

/* Past a cache line, a wider stride would leave most of the buffer untouched. */
#define MAX_STRIDE_WORDS 32

/* Memory counts as saturated at this share of the best rate. */
#define SATURATED_SHARE 0.9

/* A GPU runs about this many at once. Further groups would wait, and leave the others so small a
 * part of the buffer that a cache could hold it. */
#define GPU_MOST_GROUPS_PER_UNIT 8
#define GPU_LOOP_GROUPS_PER_UNIT 4
#define CPU_MOST_GROUPS_PER_UNIT 4
#define SEARCH_PARTS 4

/* Groups that read this many times as fast as a single pass over memory were served by a cache. */
#define CACHED_FACTOR 1.25

enum {
    READ,
    WRITE,
    COPY,
    CACHE_WRITE,
    CACHE_COPY,
    STRIDE_PENALTY,
    SATURATION,
    FIRST_LEVEL
};

static const struct finding_kind kinds[] = {
    [READ] =
        {"read", "Memory read", "GB/s", .series = "memory_read memory_read_pages memory_read_loop",
         .role = ROLE_MEMORY_READ,
         .meaning =
             "The rate at which the whole device reads a buffer that is too large for its caches. "
             "Set it against the memory bandwidth on the card's data sheet, which it can't pass."},
    [WRITE] = {"write", "Memory write", "GB/s", .series = "memory_write", .role = ROLE_MEMORY_WRITE,
               .meaning = "The rate at which the whole device writes a buffer that is too large "
                          "for its caches. It is often below the read rate, above all on a CPU, "
                          "which reads each line before it writes to it."},
    [COPY] = {"copy", "Memory copy", "GB/s", .series = "memory_copy",
              .meaning = "The rate at which a kernel copies one large buffer to another in the "
                         "device's memory. Bytes read and bytes written both count, so the data "
                         "moves at half this rate."},
    [CACHE_WRITE] = {"cache_write", "Fastest write to a cache", "GB/s", .series = "write",
                     .meaning =
                         "The highest write rate at any size of working set. Where it is far above "
                         "the rate of writing to memory, a cache absorbs the writes."},
    [CACHE_COPY] = {"cache_copy", "Fastest copy within a cache", "GB/s", .series = "copy",
                    .meaning = "The highest copy rate at any size of working set, counting bytes "
                               "read and bytes written. Where it is far above the rate of copying "
                               "in memory, a cache holds both buffers."},
    [STRIDE_PENALTY] = {"stride_penalty", "Slowdown of reads at the widest stride", "x",
                        .series = "stride",
                        .meaning =
                            "How many times as slow it is to read 4-byte words that lie far apart "
                            "as to read neighbouring ones. It shows how much is fetched and not "
                            "used: 8 suggests 32-byte fetches, and 16 suggests 64-byte ones."},
    [SATURATION] = {"groups_to_saturate", "Work-groups needed to saturate memory", "groups",
                    .series = "groups", .precision = PRECISION_COARSE,
                    .meaning = "The fewest work-groups that read memory at 90% of the best rate. A "
                               "launch with fewer groups can't use all of the memory's bandwidth."},
    [FIRST_LEVEL] =
        {"level1_read", "Level 1 cache read", "GB/s", .series = "read", .role = ROLE_CACHE_READ,
         .level = 1, .scaling = SCALING_RATE,
         .meaning =
             "The rate at which the whole device reads a working set that fits its first cache. "
             "The levels are those of `latency`, where the run has its sizes."},
    {"level2_read", "Level 2 cache read", "GB/s", .series = "read", .role = ROLE_CACHE_READ,
     .level = 2, .optional = true,
     .meaning =
         "The rate at which the whole device reads a working set that is too large for the first "
         "cache, but fits the second. It is listed only where the run shows such a level."},
    {"level3_read", "Level 3 cache read", "GB/s", .series = "read", .role = ROLE_CACHE_READ,
     .level = 3, .optional = true,
     .meaning =
         "The rate at which the whole device reads a working set that is too large for the second "
         "cache, but fits the third. It is listed only where the run shows such a level."},
};

static const struct direction {
    const char *series;
    const char *memory_series;
    bool reads;
    bool writes;
} directions[] = {
    {"read", "memory_read", true, false},
    {"write", "memory_write", false, true},
    {"copy", "memory_copy", true, true},
};

static void add_sweep(struct plan *plan, const char *series, struct stream_params params)
{
    size_t units = traits_units(plan->device);
    size_t most_writers = units * (params.width == 1 ? 1 : GPU_WRITERS_PER_UNIT);
    if (params.writes) {
        params.streams = units * (params.width == 1 ? 1 : GPU_LEAST_WRITERS_PER_UNIT);
    }
    for (unsigned step = 0; stream_set_bytes(&params) <= params.buffer_bytes; step++) {
        size_t set_bytes = stream_set_bytes(&params) * (params.reads && params.writes ? 2 : 1);
        bool skipped = plan->effort == EFFORT_QUICK && params.writes && step % 3 != 0;
        if (set_bytes >= READ_FIT_LEAST_BYTES && !skipped) {
            stream_add(plan, label_absolute(series, (double)set_bytes, "B", "GB/s"), &params);
        }
        *(params.writes && params.streams < most_writers ? &params.streams : &params.tiles) *= 2;
    }
}

static void add_rival(struct plan *plan, const char *series, const struct stream_params *params,
                      const char *manner)
{
    struct arena *arena = plan->arena;
    struct point *point =
        stream_add(plan, label_absolute(series, 4.0 * params->lanes, "B", "GB/s"), params);
    point->competes = true;
    point->kernel = text_join(arena, point->kernel, ", ", manner);
    point->note = traits_cache_caveat(arena, plan->device, params->buffer_bytes);
}

static void add_memory(struct plan *plan, const char *series, struct stream_params params)
{
    unsigned least_lanes = traits_is_cpu(plan->device) ? params.lanes : 1;
    for (; params.lanes >= least_lanes; params.lanes /= 2) {
        stream_single_pass(&params);
        add_rival(plan, series, &params, "");
    }
}

/* A core's prefetchers reach memory's limit only with several runs of pages to follow at once. */
static void add_pages(struct plan *plan, struct stream_params params)
{
    stream_across_pages(&params);
    add_rival(plan, "memory_read_pages", &params, "to eight pages in turn");
}

/* A GPU's memory idles as each pass begins and ends, which costs an H100 4%. So a few groups also
 * go round the whole buffer in one launch. They all run at once, so no cache can hold their parts.
 */
static void add_loop(struct plan *plan, struct stream_params params)
{
    stream_divide(&params, GPU_LOOP_GROUPS_PER_UNIT * traits_units(plan->device));
    params.tiles *= 2;
    size_t group_streams = WORKLOAD_GROUP_ITEMS / params.width;
    params.groups =
        params.buffer_bytes / (group_streams * params.tiles * stream_tile_bytes(&params));
    params.streams = params.groups * group_streams;
    if (params.groups > 0) {
        add_rival(plan, "memory_read_loop", &params, "round the buffer in one launch");
    }
}

static struct stream_params large_stream(const struct plan *plan)
{
    return stream_for(plan->device,
                      traits_large_bytes(plan->device, 2, plan->effort == EFFORT_QUICK));
}

/* Memory's rates are headline figures, so reads get a buffer of twice the cache even in a quick
 * run. */
static struct stream_params past_every_cache(const struct plan *plan, struct stream_params params)
{
    size_t full_bytes = traits_large_bytes(plan->device, 2, false);
    if (!params.writes && 2 * params.buffer_bytes <= full_bytes &&
        *traits_cache_caveat(plan->arena, plan->device, params.buffer_bytes)) {
        double cache_mib = ceil(properties_number(plan->device, "cache_bytes") / (double)MIB);
        params.buffer_bytes = (size_t)fmin(
            (double)full_bytes, fmax(2 * cache_mib * (double)MIB, (double)params.buffer_bytes));
    }
    return params;
}

static void add_groups(struct plan *plan, size_t groups)
{
    struct stream_params params = large_stream(plan);
    params.reads = true;
    params.groups = groups;
    if (traits_is_cpu(plan->device)) {
        stream_share(&params, params.buffer_bytes);
    } else {
        stream_divide(&params, groups);
    }
    if (groups * WORKLOAD_GROUP_ITEMS * sizeof(uint32_t) <= traits_output_bytes(plan->device) &&
        stream_set_bytes(&params) <= params.buffer_bytes) {
        stream_add(plan, label_absolute("groups", (double)groups, "groups", "GB/s"), &params);
    }
}

static void plan(struct plan *plan)
{
    bool quick = plan->effort == EFFORT_QUICK;
    struct stream_params params = large_stream(plan);
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        params.reads = directions[i].reads;
        params.writes = directions[i].writes;
        add_memory(plan, directions[i].memory_series, past_every_cache(plan, params));
        add_sweep(plan, directions[i].series, params);
    }
    params.writes = false;
    if (params.width == 1) {
        add_pages(plan, past_every_cache(plan, params));
    } else if (!traits_is_cpu(plan->device)) {
        add_loop(plan, params);
    }
    size_t most_groups =
        traits_units(plan->device) *
        (traits_is_cpu(plan->device) ? CPU_MOST_GROUPS_PER_UNIT : GPU_MOST_GROUPS_PER_UNIT);
    for (size_t groups = 1; groups <= most_groups; groups *= 2) {
        add_groups(plan, groups);
    }
    params.lanes = 1;
    for (; params.stride <= MAX_STRIDE_WORDS; params.stride *= quick ? MAX_STRIDE_WORDS : 2) {
        stream_single_pass(&params);
        stream_add(plan, label_absolute("stride", 4.0 * params.stride, "B", "GB/s"), &params);
    }
}

/* Where the rate first comes near its best. `before` is NULL if one group is enough. */
static struct step saturation_in(const struct curves *series)
{
    struct step step = {0};
    const struct curve_point *best = curves_highest(series, NULL);
    for (size_t i = 0; best && !step.after; i++) {
        bool is_near = series->items[i].y.value >= SATURATED_SHARE * best->y.value;
        *(is_near || &series->items[i] == best ? &step.after : &step.before) = &series->items[i];
    }
    return step;
}

static void add_between(struct plan *plan, const char *series, double x)
{
    if (text_is(series, "groups")) {
        add_groups(plan, (size_t)x);
    }
}

static void refine(struct plan *plan, const struct curves *so_far)
{
    struct curves series = curves_series(plan->arena, so_far, "groups");
    struct places places =
        step_search(plan->arena, so_far, saturation_in(&series), 1, SEARCH_PARTS);
    for (size_t i = 0; plan->refinements == 0 && i < places.count; i++) {
        add_groups(plan, (size_t)places.items[i]);
    }
}

static double saturating_groups(struct arena *arena, const struct curves *series,
                                const void *context)
{
    (void)arena;
    (void)context;
    return saturation_in(series).after->x;
}

static void infer_saturation(struct arena *arena, const struct curves *curves,
                             const struct finding *memory, struct finding *finding)
{
    struct curves series = curves_series(arena, curves, "groups");
    struct step step = saturation_in(&series);
    if (!step.after) {
        return;
    }
    if (curves_highest(&series, NULL)->y.value > CACHED_FACTOR * memory->value.high) {
        finding_decline(finding, REASON_HIDDEN,
                        "some groups read faster than memory can, so a cache served them");
    } else if (step.after == &series.items[series.count - 1]) {
        finding->note = "the rate was still rising at the largest number of groups that was tried";
    } else if (stability_confirm(&series, saturating_groups, NULL, 2, finding)) {
        finding_answer(finding, step.after->x,
                       text_format(arena, "that many groups read %s",
                                   unit_in_words(arena, step.after->y.value, step.after->y_unit)));
        finding->value = stability_range(&series, saturating_groups, NULL, step.after->x);
        finding->value.low = fmin(finding->value.low, step.before ? step.before->x + 1 : 1);
        finding->status = step.after->is_busy ? STATUS_NOISY : STATUS_OK;
    }
}

/* NULL unless the run has found that cache's size. */
static const struct finding *cache_size(const struct findings *earlier, unsigned level)
{
    const struct finding *size = role_find_level(earlier, ROLE_CACHE_SIZE, level);
    return size && status_has_value(size->status) ? size : NULL;
}

/* Caches differ far more in latency than in rate. So where a run has their sizes, those say which
 * part of the read curve belongs to each level. */
static void reconcile(struct arena *arena, const struct curves *curves,
                      const struct findings *earlier, struct finding *findings)
{
    struct curves reads = curves_series(arena, curves, "read");
    bool has_sizes = false;
    for (unsigned level = 1; level <= READ_FIT_LEVELS; level++) {
        has_sizes |= cache_size(earlier, level) != NULL;
    }
    double before_bytes = 0;
    for (unsigned level = 1; has_sizes && reads.count > 0 && level <= READ_FIT_LEVELS; level++) {
        struct finding *finding = &findings[FIRST_LEVEL + level - 1];
        const struct finding *size = cache_size(earlier, level);
        const struct finding *listed = role_find_level(earlier, ROLE_CACHE_SIZE, level);
        if (size) {
            read_fit_sized_level(arena, &reads, before_bytes,
                                 fmin(size->value.low, size->value.value), &findings[READ],
                                 finding);
        } else if (level == 1 || (listed && !finding_is_absent(listed))) {
            finding_decline(finding, REASON_HIDDEN,
                            "the run has no size for this cache, so no part of the curve can be "
                            "put down to it");
        } else {
            finding_withhold(finding, STATUS_INCONCLUSIVE, "");
        }
        before_bytes = size ? size->value.value : NAN;
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, STRIDE_PENALTY, curves, findings);
    infer_wrap_notes(arena, findings, STRIDE_PENALTY, "the fastest kernel made ", "");

    struct curves strides = curves_series(arena, curves, "stride");
    const struct curve_point *widest = curves_last(curves, "stride");
    if (strides.count > 0 && widest->x > strides.items->x) {
        finding_from_ratio(
            &findings[STRIDE_PENALTY], strides.items, widest,
            text_format(
                arena,
                "this compares reading words that lie %g bytes apart with words %g bytes apart",
                widest->x, strides.items->x));
    }

    infer_saturation(arena, curves, &findings[READ], &findings[SATURATION]);
    struct curves reads = curves_series(arena, curves, "read");
    read_fit_levels(arena, &reads, &findings[READ], &findings[FIRST_LEVEL]);
}

const struct probe bandwidth_probe = {
    .id = "bandwidth",
    .revision = 5,
    .question = "How fast are the caches and the memory?",
    .method = "The whole device reads, writes or copies a working set that doubles from 8 KiB. "
              "Readers share the set, and writers each have a part of it. For memory itself, each "
              "launch moves a buffer far larger than any cache just once, in accesses of several "
              "sizes. A GPU also goes round it in one long launch. A copy counts both the bytes "
              "read and those written. The stride series reads "
              "single words that lie 4 to 128 bytes apart, and counts only those words. "
              "The groups series reads the large buffer with more and more work-groups, of 256 "
              "work-items on a GPU and of one on a CPU. Memory counts as saturated at 90% of that "
              "series' best rate. A cache's rate is that of the sets that fit it, by the sizes "
              "that `latency` finds in the same run.",
    .plot_guide =
        "Each flat part of a curve is a cache, and the lowest one, on the right, is memory. "
        "The slowdown at the widest stride tells how many words are fetched for each one "
        "that is wanted: 8 for 32-byte sectors, and 16 for 64-byte lines.",
    .limits = "Without sizes from `latency`, levels are counted from the flat parts of the read "
              "curve. Two caches of the same rate then show as one, and a first level of 8 KiB is "
              "too small to show. Where that curve leaves room for a level that it doesn't show, "
              "the later ones are inconclusive. On a large GPU the write curves start at a few "
              "MiB, since fewer writers can't fill it. Readers that share a set find some of it in "
              "a cache that is too small for all of it, so the read curve falls gradually. A CPU "
              "reads each line before it writes to "
              "it, and that read is not counted.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .refine = refine,
    .add_between = add_between,
    .infer = infer,
    .reconcile = reconcile,
};
