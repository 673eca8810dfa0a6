/* How large is each cache, and how long does a load take from it?
 *
 * One work-item follows a random cycle through a working set. Latency is level while the set fits
 * a cache, and steps up where it no longer does. Each load gives the next one's address, and the
 * output is where the chase ended.
 */
#include "fit/level_finding.h"
#include "fit/memory_fit.h"
#include "fit/translation_fit.h"
#include "probe/probe.h"
#include "work/chase.h"

#include <math.h>

#define LEVELS 4
#define LISTED_LEVELS ((size_t)2) /* even where the curve shows none */
#define MAX_UNIFORM_BYTES (16 * MIB)
#define MAX_CONSTANT_BYTES (64 * KIB)
/* NVIDIA's first constant cache has 2 KiB, and a flat part needs several sets within it. */
#define LEAST_CONSTANT_BYTES 512
#define FINE_CONSTANT_BYTES (2 * KIB)
#define BUDGET_OVER_SEARCHED_SET 16

/* A CPU is slow to warm large sets, and has no cache of its own for the other paths. So a quick run
 * there takes fewer of both. */
#define BRIEF_FINE_BYTES (16 * MIB)
#define BRIEF_SEARCHED_BYTES (4 * MIB)
#define BRIEF_PATH_BYTES (8 * KIB)

#define LEVEL_SIZE(n, may_be_absent)                                                               \
    {                                                                                              \
        "level" #n "_size", "Level " #n " cache size", "B",                                        \
            .series = "global spread", .precision = PRECISION_COARSE, .role = ROLE_CACHE_SIZE,     \
            .level = n, .optional = may_be_absent,                                                 \
            .meaning =                                                                             \
                "The largest working set that one work-item can load from at the speed of cache "  \
                "level " #n                                                                        \
                ". It can be below the data sheet's size, where the cache is split or shared."     \
    }
#define LEVEL_LATENCY(n, may_be_absent)                                                            \
    {                                                                                              \
        "level" #n "_latency", "Level " #n " cache latency", "ns",                                 \
            .series = "global", .role = ROLE_CACHE_LATENCY, .level = n,                            \
            .scaling = SCALING_LATENCY, .optional = may_be_absent,                                 \
            .meaning = "The time that one work-item waits for a load that cache level " #n         \
                       " serves. Levels are counted from the curve, so two caches of similar "     \
                       "speed show as one."                                                        \
    }
#define LEVEL(n, may_be_absent) LEVEL_SIZE(n, may_be_absent), LEVEL_LATENCY(n, may_be_absent)

enum {
    MEMORY = 2 * LEVELS,
    UNIFORM,
    CONSTANT
};

static const struct finding_kind kinds[] = {
    LEVEL(1, false),
    LEVEL(2, false),
    LEVEL(3, true),
    LEVEL(4, true),
    [MEMORY] = {"memory_latency", "Memory latency", "ns", .series = "global awake",
                .role = ROLE_MEMORY_LATENCY, .scaling = SCALING_LATENCY,
                .meaning =
                    "The time that one work-item waits for a load that misses every cache. The "
                    "longer it is, the more other work a device needs to hide the wait."},
    [UNIFORM] =
        {"scalar_latency", "Latency of a cached scalar load", "ns", .series = "scalar",
         .scaling = SCALING_LATENCY,
         .meaning =
             "The time of a cached load whose address is the same for a whole wave. If it is below "
             "the level 1 latency, such loads have a cache of their own, as on Radeons."},
    [CONSTANT] = {"constant_latency", "Latency of a cached constant load", "ns",
                  .series = "constant", .scaling = SCALING_LATENCY,
                  .meaning = "The time of a cached load from OpenCL's constant memory. If it is "
                             "below the level 1 latency, constant memory has a cache of its own."},
};

/* Gives the set the next free slot of `*table`, and starts a table where that is NULL or full. A
 * table is as large as its largest set, so sets of similar size should come together. */
static void add_set(struct plan *plan, const char *series, enum chase_path path, double span_bytes,
                    struct chase_table **table)
{
    if (!*table || (*table)->sets[CHASE_NODE_WORDS - 1].pairs) {
        *table = arena_alloc(plan->arena, 1, sizeof(**table));
        (*table)->name = text_format(plan->arena, "%s %.0f", series, span_bytes);
    }
    unsigned slot = 0;
    while ((*table)->sets[slot].pairs) {
        slot++;
    }
    (*table)->sets[slot] =
        chase_set_in((size_t)span_bytes, text_is(series, "spread") ? TRANSLATION_FIT_SPACING : 1);
    struct chase_params params = {
        *table, slot, path,
        .cache_bytes = traits_largest_cache_bytes(plan->device, plan->effort == EFFORT_QUICK),
        .on_gpu = !traits_is_cpu(plan->device)};
    plan_add(plan, label_absolute(series, span_bytes, "B", "ns"), &params, sizeof(params))
        ->prepare = chase_prepare;
}

/* Powers of two from 1 KiB or less, with the sizes half-way between them up to `fine_bytes`. */
static void add_sweep(struct plan *plan, const char *series, enum chase_path path,
                      size_t most_bytes, size_t fine_bytes)
{
    struct chase_table *table = NULL;
    size_t least_bytes = path == CHASE_CONSTANT ? LEAST_CONSTANT_BYTES : KIB;
    for (unsigned step = 2 * 30; (size_t)1 << step / 2 >= least_bytes; step--) {
        size_t size_bytes = ((size_t)2 + step % 2) << (step / 2 - 1);
        if (size_bytes <= most_bytes && (step % 2 == 0 || size_bytes <= fine_bytes)) {
            add_set(plan, series, path, (double)size_bytes, &table);
        }
    }
}

/* The largest set again, just after a spell of hard reading. */
static void add_awake(struct plan *plan, struct point largest)
{
    struct chase_params params = *(const struct chase_params *)largest.params;
    params.wakes_memory = true;
    plan_add(plan, label_absolute("awake", largest.label.x, "B", "ns"), &params, sizeof(params))
        ->prepare = chase_prepare;
}

static void plan(struct plan *plan)
{
    bool quick = plan->effort == EFFORT_QUICK;
    size_t most_bytes = traits_large_bytes(plan->device, 1, quick);
    size_t least_bytes = plan_is_quick_on_cpu(plan) ? BRIEF_PATH_BYTES : MAX_CONSTANT_BYTES;
    size_t constant_bytes =
        (size_t)fmin(properties_number(plan->device, "constant_memory_bytes"), (double)least_bytes);
    size_t uniform_bytes = quick ? least_bytes : MAX_UNIFORM_BYTES;
    add_sweep(plan, "global", CHASE_GLOBAL, most_bytes,
              plan_is_quick_on_cpu(plan) ? BRIEF_FINE_BYTES : most_bytes);
    plan->items[0].note = traits_cache_caveat(plan->arena, plan->device, most_bytes);
    if (!traits_is_cpu(plan->device)) {
        add_awake(plan, plan->items[0]);
    }
    add_sweep(plan, "scalar", CHASE_UNIFORM,
              uniform_bytes < most_bytes / 16 ? uniform_bytes : most_bytes / 16, 0);
    add_sweep(plan, "constant", CHASE_CONSTANT, constant_bytes ? constant_bytes : least_bytes,
              FINE_CONSTANT_BYTES);
}

/* The new sets' table must fit beside the first one. */
static void add_between(struct plan *plan, const char *series, double x)
{
    if (text_is(series, "global") && (size_t)x % KIB == 0) {
        add_set(plan, "global", CHASE_GLOBAL, x, &(struct chase_table *){NULL});
    }
}

/* Each step gets a spread set that tests it for address translation, and a finer sweep. */
static void refine(struct plan *plan, const struct curves *so_far)
{
    if (plan->refinements > 0) {
        return;
    }
    struct arena *arena = plan->arena;
    double most_bytes = plan_is_quick_on_cpu(plan)
                            ? BRIEF_SEARCHED_BYTES
                            : (double)traits_budget_bytes(plan->device) / BUDGET_OVER_SEARCHED_SET;
    struct chase_table *table = NULL;

    struct curves series = curves_series(arena, so_far, "global");
    struct levels levels = level_fit(arena, &series, false);
    struct places spans = level_fit_spans(arena, &series, &levels);
    for (size_t i = spans.count; i-- > 0;) {
        if (spans.items[i] <= most_bytes) {
            add_set(plan, "spread", CHASE_GLOBAL, spans.items[i], &table);
        }
    }
    struct places sizes = level_fit_search(arena, so_far, "global", false, KIB);
    for (size_t i = sizes.count; i-- > 0;) {
        if (sizes.items[i] <= most_bytes) {
            add_set(plan, "global", CHASE_GLOBAL, sizes.items[i], &table);
        }
    }
}

static void infer_first_level(struct arena *arena, const struct curves *curves, const char *name,
                              struct finding *finding)
{
    struct curves series = curves_series(arena, curves, name);
    struct levels levels = level_fit(arena, &series, false);
    if (levels.count > 0) {
        finding_from_point(finding, &series.items[levels.fastest], "");
    } else if (series.count > 0) {
        finding->note = "the curve has no flat part, which is how a cache shows";
    }
}

/* `pair` is the level's size, and then its latency. */
static void infer_level(const struct curves *series, const struct levels *levels, size_t place,
                        struct finding *pair)
{
    const struct level *level = &levels->items[place];
    if (place >= levels->numbered) {
        finding_decline(&pair[1], REASON_HIDDEN, LEVEL_UNNUMBERED);
    } else if (level_confirm_cost(series, levels, place + levels->hidden, &pair[1])) {
        finding_from_point(&pair[1], &series->items[level->typical], "");
    }
    if (!status_has_value(pair[1].status)) {
        finding_decline(pair, pair[1].reason, pair[1].note);
        return;
    }
    level_answer_size(series, levels, place, pair);
    if (level->may_go_on && place + 1 < levels->count && level[1].is_cache) {
        pair->status = STATUS_NOISY;
        pair->value.high = fmax(pair->value.high, series->items[level[1].step_end].x);
        pair->note = "this step may come from address translation, and not from a cache";
    }
}

/* A level is absent only from a clean curve that goes on to a plateau for memory. */
static void explain_missing_level(const struct curves *series, const struct levels *levels,
                                  size_t number, struct finding *pair)
{
    const struct level *last = &levels->items[levels->count - 1];
    if (number < levels->hidden) {
        finding_decline(
            pair, REASON_HIDDEN,
            "the first cache level has no flat part of its own that ends in a clear step");
    } else if (number - levels->hidden < levels->count - !last->is_cache) {
        return;
    } else if (last->is_cache || series->items[series->count - 1].x < MEMORY_FIT_LEAST_BYTES) {
        pair->note = "the curve ends before it shows this cache level";
    } else if (level_confirm_cost(series, levels, number, pair)) {
        finding_decline(pair, REASON_ABSENT,
                        "the curve reaches memory without showing this cache level");
    }
    finding_decline(&pair[1], pair->reason, pair->note);
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves series = curves_series(arena, curves, "global");
    struct levels levels =
        level_fit_latencies(arena, &series, curves_series(arena, curves, "spread"));
    infer_first_level(arena, curves, "scalar", &findings[UNIFORM]);
    infer_first_level(arena, curves, "constant", &findings[CONSTANT]);
    struct finding *memory = &findings[MEMORY];
    if (levels.count == 0) {
        for (size_t i = 0; series.count > 0 && i < 2 * LISTED_LEVELS; i++) {
            memory->note = findings[i].note =
                "the curve has no flat part, which is how a cache shows";
        }
        return;
    }
    bool has_page_walks = memory_fit_end_levels(&series, &levels);
    for (size_t number = 0; number < LISTED_LEVELS; number++) {
        explain_missing_level(&series, &levels, number, &findings[2 * number]);
    }
    const struct curve_point *last_cache = NULL;
    for (size_t i = 0; i < levels.count && levels.items[i].is_cache; i++) {
        size_t level = i + levels.hidden;
        /* Memory may rightly be far slower than a first level, on a card that has no second. */
        last_cache = level > 0 ? &series.items[levels.items[i].typical] : NULL;
        if (level < LEVELS) {
            infer_level(&series, &levels, i, &findings[2 * level]);
        }
    }
    memory_fit_latency(&series, &levels, has_page_walks, memory);
    memory_fit_allow_for_idling(arena, curves_highest(curves, "awake"), last_cache, memory);
    if (status_has_value(memory->status)) {
        memory->note = text_join(arena, memory->note, "; ", series.items[series.count - 1].note);
    }
}

const struct probe latency_probe = {
    .id = "latency",
    .revision = 5,
    .question = "How large is each cache, and how long does a load take?",
    .method =
        "One work-item follows a chain of pointers in random order, in working sets from 1 KiB to "
        "past the last cache. It takes the first half of each 128 bytes, and then the second "
        "halves "
        "in the same order. So it comes to each line once in a lap, whether a cache's lines have "
        "64 "
        "bytes or 128. Each launch goes on from where the last "
        "one stopped, after the set has been read again in its order. On a GPU, sets of up to 16 "
        "MiB are read within the launch, since a Radeon's L2 is emptied between launches. A cache "
        "level is a flat part of the curve over which the set at least doubles. Its size is the "
        "last set before the latency rises, which a finer sweep around each step finds. The size's "
        "interval spans the whole step. A step is also tested with a set that fits the cache, but "
        "is spread over eleven times as many pages. Whatever that adds is address translation, and "
        "doesn't count towards the step. Further series use an address that is the same for a "
        "whole "
        "wave (the scalar path) and constant memory. On a GPU the largest set is also timed just "
        "after 40 ms of heavy reading, which brings the memory out of its idle clock.",
    .plot_guide =
        "Each step up is a cache running out. A gentle rise within a level is address translation, "
        "and so is a step that the spread set climbs too. "
        "Where the scalar or constant curve lies lower, that path has a cache of its own.",
    .limits =
        "A size is what one work-item can use: half of a split L2, or an L1 less its local "
        "memory. A level is missed if it is under twice as large as the one before, or under "
        "1.3 times as slow (1.5 times where a step past 128 KiB is gentle). Where the curve "
        "leaves room for such a level, the later ones are inconclusive. Spread sets reach 128 "
        "MiB at most, so only its shape tells whether a step past 32 MiB is a cache's. "
        "Times include turning an index into an "
        "address. A memory latency that looks like that of an idle clock is inconclusive. "
        "Mesa 25.0's rusticl doesn't use the scalar path for these loads.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .refine = refine,
    .add_between = add_between,
    .infer = infer,
};
