/* How large is each cache, and how long does a load take from it?
 *
 * One work-item follows a random cycle through a working set. Latency is level while the set fits
 * a cache, and steps up where it no longer does. Each load gives the next one's address, and the
 * output is where the chase ended.
 */
#include "chase.h"
#include "level_fit.h"
#include "probe.h"

#include <math.h>

#define LEVELS 4
#define MAX_UNIFORM_BYTES (16 * MIB)
#define MAX_CONSTANT_BYTES (64 * KIB)

/* No smaller set is past the caches of any recent device. */
#define MIN_MEMORY_BYTES (16 * MIB)

/* A set still hits a cache often until it is this many times as large. */
#define PAST_CACHE_FACTOR 4

/* No first level is larger. Some devices pass it by for such loads, and a slow driver can hide it.
 */
#define MAX_FIRST_BYTES (320 * KIB)

/* Past the second level, no cache is this many times as slow as the one before it. */
#define MAX_OUTER_STEP 15

#define LEVEL(n, may_be_absent)                                                                    \
    {"level" #n "_size", "Level " #n " size", "B", .series = "global", .optional = may_be_absent}, \
    {                                                                                              \
        "level" #n "_latency", "Level " #n " latency", "ns",                                       \
            .series = "global", .scaling = SCALING_LATENCY, .optional = may_be_absent              \
    }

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
    [MEMORY] = {"memory_latency", "Memory latency", "ns", .series = "global",
                .scaling = SCALING_LATENCY},
    [UNIFORM] = {"scalar_latency", "Scalar path, first level", "ns", .series = "scalar",
                 .scaling = SCALING_LATENCY},
    [CONSTANT] = {"constant_latency", "Constant path, first level", "ns", .series = "constant",
                  .scaling = SCALING_LATENCY},
};

/* Powers of two from 1 KiB, with the sizes half-way between them if `fine`. */
static void add_sweep(struct plan *plan, const char *series, enum chase_path path,
                      size_t most_bytes, bool fine)
{
    struct chase_table *table = NULL;
    unsigned slot = 0;
    for (unsigned step = 2 * 30; step >= 2 * 10; step -= fine ? 1 : 2) {
        size_t size_bytes = ((size_t)2 + step % 2) << (step / 2 - 1);
        if (size_bytes > most_bytes) {
            continue;
        }
        if (slot == 0) {
            table = arena_alloc(plan->arena, 1, sizeof(*table));
            table->name = text_format(plan->arena, "%s %zu", series, size_bytes);
        }
        table->nodes[slot] = chase_nodes_in(size_bytes);
        struct chase_shape shape = {table, slot, path,
                                    .cache_bytes = traits_large_bytes(plan->device, 1, true) / 4,
                                    .on_gpu = !traits_is_cpu(plan->device)};
        plan_add(plan, label_absolute(series, (double)size_bytes, "B", "ns"), &shape, sizeof(shape))
            ->prepare = chase_prepare;
        slot = (slot + 1) % CHASE_NODE_WORDS;
    }
}

/* The largest set again, just after a spell of hard reading. */
static void add_awake(struct plan *plan, struct point largest)
{
    struct chase_shape shape = *(const struct chase_shape *)largest.shape;
    shape.wakes_memory = true;
    plan_add(plan, label_absolute("awake", largest.label.x, "B", "ns"), &shape, sizeof(shape))
        ->prepare = chase_prepare;
}

static void plan(struct plan *plan)
{
    bool quick = plan->effort == EFFORT_QUICK;
    size_t most_bytes = traits_large_bytes(plan->device, 1, quick);
    size_t constant_bytes =
        (size_t)fmin(properties_number(plan->device, "constant_memory_bytes"), MAX_CONSTANT_BYTES);
    size_t uniform_bytes = quick ? MAX_CONSTANT_BYTES : MAX_UNIFORM_BYTES;
    add_sweep(plan, "global", CHASE_GLOBAL, most_bytes, true);
    plan->items[0].note = traits_cache_caveat(plan->arena, plan->device, most_bytes);
    if (!traits_is_cpu(plan->device)) {
        add_awake(plan, plan->items[0]);
    }
    add_sweep(plan, "scalar", CHASE_UNIFORM,
              uniform_bytes < most_bytes / 16 ? uniform_bytes : most_bytes / 16, false);
    add_sweep(plan, "constant", CHASE_CONSTANT,
              constant_bytes ? constant_bytes : MAX_CONSTANT_BYTES, false);
}

static void infer_first_level(struct arena *arena, const struct curves *curves, const char *name,
                              struct finding *finding)
{
    struct curves series = curves_series(arena, curves, name);
    struct levels levels = level_fit(arena, &series, false);
    if (levels.count > 0) {
        finding_from_point(finding, &series.items[levels.items[0].typical], "");
    } else if (series.count > 0) {
        finding->note = "the curve has no plateau";
    }
}

/* Page walks can double the time of a load from memory, above all in a virtual machine. Memory's
 * plateau then has a step after it, as a cache's has. Returns whether such a step was dropped. */
static bool end_at_memory(const struct curves *series, size_t hidden, struct levels *levels)
{
    for (size_t i = 2 - hidden; i < levels->count && levels->items[i].is_cache; i++) {
        double before = series->items[levels->items[i - 1].typical].y.value;
        if (series->items[levels->items[i].typical].y.value > MAX_OUTER_STEP * before) {
            levels->items[i].is_cache = false;
            levels->count = i + 1;
            return true;
        }
    }
    return false;
}

static void infer_memory(const struct curves *series, const struct levels *levels, const char *note,
                         struct finding *finding)
{
    const struct level *last = &levels->items[levels->count - 1];
    const struct curve_point *largest = &series->items[series->count - 1];
    if (largest->x < (double)MIN_MEMORY_BYTES) {
        finding->note = "the sweep may not reach past the caches";
    } else if (last->is_cache) {
        finding_from_point(finding, largest, "at the largest set, where the curve still rises");
    } else {
        double cached_bytes = levels->count > 1 ? series->items[last[-1].last].x : 0;
        const struct curve_point *point = &series->items[last->typical];
        while (point < largest && point->x < PAST_CACHE_FACTOR * cached_bytes) {
            point++;
        }
        finding_from_point(finding, point, note);
    }
}

/* The size's interval ends at the first set that is known to be slower than the `last` to fit. */
static void infer_size(const struct curves *series, const struct curve_point *last,
                       struct finding *finding)
{
    const struct curve_point *largest = &series->items[series->count - 1];
    const struct curve_point *slower = last + 1;
    finding_answer(finding, last->x, "");
    while (slower < largest && slower->status == STATUS_NOISY && !(slower->y.low > last->y.value)) {
        finding->status = STATUS_NOISY;
        slower++;
    }
    finding->value.high = slower->x;
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    struct curves series = curves_series(arena, curves, "global");
    struct levels levels = level_fit(arena, &series, false);
    infer_first_level(arena, curves, "scalar", &findings[UNIFORM]);
    infer_first_level(arena, curves, "constant", &findings[CONSTANT]);
    for (size_t i = 0; series.count > 0 && i < 4; i++) {
        findings[i].note =
            levels.count ? "the curve shows no such level" : "the curve has no plateau";
    }
    size_t hidden = levels.count > 0 && levels.items[0].is_cache &&
                    series.items[levels.items[0].last].x > (double)MAX_FIRST_BYTES;
    const char *memory_note = end_at_memory(&series, hidden, &levels)
                                  ? "the later rise is taken for address translation"
                                  : "";
    for (size_t i = 0; i < levels.count && i + hidden < LEVELS && levels.items[i].is_cache; i++) {
        struct finding *size = &findings[2 * (i + hidden)];
        infer_size(&series, &series.items[levels.items[i].last], size);
        finding_from_point(size + 1, &series.items[levels.items[i].typical], "");
    }
    if (levels.count > 0) {
        infer_memory(&series, &levels, memory_note, &findings[MEMORY]);
    } else {
        findings[MEMORY].note = findings[0].note;
    }
}

static const struct chart charts[] = {
    {"A random pointer chase", "global scalar constant", "Working set", "Latency",
     .marks = "level1_size level2_size level3_size level4_size", .log_x = true, .log_y = true},
    {0},
};

const struct probe latency_probe = {
    .id = "latency",
    .revision = 2,
    .question = "How large is each cache, and how long does a load take?",
    .method = "One work-item follows a random cycle of 64-byte nodes, in working sets from 1 KiB "
              "to past the last cache. Each launch goes on from where the last one stopped, after "
              "the set has been read again in its order. A level is a plateau at least an octave "
              "long, and its size is the last set before the curve leaves it. Further series use "
              "an address that is the same for a whole wave (the scalar path) and constant memory.",
    .reading =
        "Each step up is a cache running out. A gentle rise within a level is address translation. "
        "Where the scalar or constant curve lies lower, that path has a cache of its own.",
    .limits = "A size is what one work-item can use: half of a split L2, or an L1 less its local "
              "memory. A level that is under 1.5 times as slow as the one before, or under twice "
              "as large, is missed. A step in address translation can pass for a last level. Times "
              "include turning an index into an address. One work-item may leave a card at a low "
              "clock.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .charts = charts,
    .plan = plan,
    .infer = infer,
};
