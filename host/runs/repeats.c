#include "runs/repeats.h"

#include "results/units.h"
#include "runs/identity.h"

#include <math.h>
#include <stdlib.h>

struct group {
    struct saved_runs runs;
    struct properties set_up; /* the first run's, with what only its other runs record */
};

/* What a run doesn't record matches any value. So the group takes such a value from the first run
 * that has it, or else two different cards could both join one old run. */
static void join(struct arena *arena, struct group *group, const struct saved_run *run)
{
    for (const struct property *own = run->properties.items;
         own < run->properties.items + run->properties.count; own++) {
        if (group->runs.count == 0) {
            *ARENA_APPEND(arena, &group->set_up) = *own;
        } else if (identity_may_be_missing(own->key) &&
                   !*properties_get(&group->set_up, own->key)) {
            properties_set(arena, &group->set_up, own->key, own->value);
        }
    }
    *ARENA_APPEND(arena, &group->runs) = *run;
}

static int compare_values(const void *left, const void *right)
{
    double a = ((const struct finding *)left)->value.value;
    double b = ((const struct finding *)right)->value.value;
    return (a > b) - (a < b);
}

/* Those that count and have a value, in rising order. */
static struct findings usable(struct arena *arena, const struct findings *all)
{
    struct findings counted = findings_that_count(arena, all);
    struct findings kept = {0};
    for (size_t i = 0; i < counted.count; i++) {
        if (status_has_value(counted.items[i].status)) {
            *ARENA_APPEND(arena, &kept) = counted.items[i];
        }
    }
    if (kept.count > 1) {
        qsort(kept.items, kept.count, sizeof(*kept.items), compare_values);
    }
    return kept;
}

static struct finding middle_of(struct arena *arena, const struct findings *values)
{
    const struct finding *least = values->items;
    const struct finding *most = least + values->count - 1;
    const struct finding *upper = least + values->count / 2;
    struct finding merged = least[(values->count - 1) / 2];
    enum precision precision = probe_finding_precision(&merged);
    for (const struct finding *one = least; one <= most; one++) {
        if (!text_is_any_case(one->unit, merged.unit)) {
            finding_decline(&merged, REASON_NO_FIT, "the repeats give it in different units");
        }
    }
    if (least->value.value == most->value.value || !status_has_value(merged.status)) {
        return merged;
    }
    /* The highest value holds if the others are only bounds below it. */
    const struct finding *first_exact = least;
    while (first_exact < most && finding_is_lower_bound(first_exact)) {
        first_exact++;
    }
    if (first_exact == most) {
        return *most;
    }
    if (precision == PRECISION_EXACT) {
        finding_decline(&merged, REASON_NOISE,
                        text_format(arena, "the repeats disagree: one gives %s, and another %s",
                                    finding_in_words(arena, least), finding_in_words(arena, most)));
        return merged;
    }
    if (precision == PRECISION_CONTINUOUS) {
        double median = (merged.value.value + upper->value.value) / 2;
        merged.per_clock *= median / merged.value.value;
        merged.value.value = median;
    }
    bool is_open =
        merged.status == STATUS_NOISY && isnan(merged.value.low) != isnan(merged.value.high);
    merged.value.low =
        is_open && isnan(merged.value.low) ? NAN : fmin(merged.value.low, least->value.value);
    merged.value.high =
        is_open && isnan(merged.value.high) ? NAN : fmax(merged.value.high, most->value.value);
    if (most->value.value - least->value.value >
        2 * STATUS_OK_SPREAD * fmax(merged.value.value, unit_find(merged.unit)->full_scale)) {
        merged.status = STATUS_NOISY;
    }
    return merged;
}

/* `all` holds what each repeat says of one thing. */
static struct finding merge_alike(struct arena *arena, const struct findings *all)
{
    struct findings values = usable(arena, all);
    struct finding merged = values.count ? middle_of(arena, &values) : all->items[0];
    size_t failed = 0;
    size_t absent = 0;
    for (const struct finding *one = all->items; one < all->items + all->count; one++) {
        failed += one->status == STATUS_FAILED;
        absent += finding_is_absent(one);
        if (!values.count && (one->status > merged.status ||
                              (one->status == merged.status && finding_is_absent(one)))) {
            merged = *one;
        }
    }
    if (values.count && absent) {
        finding_decline(&merged, REASON_NOISE,
                        "the repeats disagree: some give a value, and others find no such thing");
    } else if (status_has_value(merged.status) && failed) {
        merged.status = STATUS_NOISY;
        merged.note = text_join(
            arena, merged.note, "; ",
            text_format(arena, "it failed in %zu of the %zu repeats", failed, all->count));
    }
    if (!status_has_value(merged.status)) {
        merged.check = "";
        merged.per_clock = NAN;
    }
    return merged;
}

static struct findings merge_findings(struct arena *arena, const struct saved_runs *group)
{
    struct findings merged = saved_runs_findings(arena, group);
    for (struct finding *kind = merged.items; kind < merged.items + merged.count; kind++) {
        struct findings all = {0};
        for (size_t r = 0; r < group->count; r++) {
            const struct finding *one =
                findings_find(&group->items[r].findings, kind->probe, kind->name);
            if (one) {
                *ARENA_APPEND(arena, &all) = *one;
            }
        }
        *kind = all.count ? merge_alike(arena, &all) : *kind;
    }
    return merged;
}

/* A point is merged as a finding is. */
static void merge_point(struct arena *arena, const struct saved_runs *group, size_t probe,
                        struct curve_point *place)
{
    struct arena scratch = {0};
    struct findings all = {0};
    for (size_t r = 0; r < group->count; r++) {
        const struct curve_point *point = curves_find(&group->items[r].curves[probe], place);
        if (point) {
            struct finding *one = ARENA_APPEND(&scratch, &all);
            *one = (struct finding){"", "", .unit = ""};
            finding_from_point(one, point, point->note);
            place->kernel = status_has_value(point->status) ? point->kernel : place->kernel;
        }
    }
    if (all.count > 0) {
        struct finding merged = merge_alike(&scratch, &all);
        place->y = merged.value;
        place->y_unit = merged.unit;
        place->status = merged.status;
        place->is_busy = merged.is_busy;
        place->note = text_copy(arena, merged.note);
    }
    arena_free(&scratch);
}

static struct curves merge_curves(struct arena *arena, const struct saved_runs *group, size_t probe)
{
    struct curves merged = {0};
    for (size_t r = 0; r < group->count; r++) {
        curves_add_new(arena, &merged, &group->items[r].curves[probe]);
    }
    for (size_t i = 0; i < merged.count; i++) {
        merge_point(arena, group, probe, &merged.items[i]);
    }
    return merged;
}

static struct saved_run merge_group(struct arena *arena, const struct saved_runs *group)
{
    struct saved_run merged = group->items[0];
    merged.repeats = group->items;
    merged.repeat_count = group->count;
    if (group->count > 1) {
        merged.findings = merge_findings(arena, group);
        merged.curves = arena_alloc(arena, probe_count, sizeof(*merged.curves));
        for (size_t p = 0; p < probe_count; p++) {
            merged.curves[p] = merge_curves(arena, group, p);
        }
    }
    return merged;
}

struct saved_runs repeats_merge(struct arena *arena, const struct saved_runs *runs)
{
    struct {
        struct group *items;
        size_t count;
    } groups = {0};
    for (const struct saved_run *run = runs->items; run < runs->items + runs->count; run++) {
        size_t g = 0;
        while (g < groups.count &&
               !identity_same_set_up(&groups.items[g].set_up, &run->properties)) {
            g++;
        }
        if (g == groups.count) {
            *ARENA_APPEND(arena, &groups) = (struct group){0};
        }
        join(arena, &groups.items[g], run);
    }
    struct saved_runs merged = {0};
    for (size_t g = 0; g < groups.count; g++) {
        *ARENA_APPEND(arena, &merged) = merge_group(arena, &groups.items[g].runs);
        merged.items[g].set_up = groups.items[g].set_up;
    }
    return merged;
}
