#include "probe/point_choice.h"

#include "probe/schedule.h"
#include "probe/series.h"
#include "results/point_name.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FORM_HINT                                                                                  \
    "a point is PROBE.SERIES:X, as in fp64.fp32:5 or latency.global:32MiB; each row of a run's "   \
    "<probe>.csv gives a series and an x"

static bool parse_one(struct arena *arena, const char *word, struct chosen_point *chosen,
                      struct error *error)
{
    const char *dot = strchr(word, '.');
    const char *colon = dot ? strchr(dot, ':') : NULL;
    char *unit = NULL;
    double x = colon ? strtod(colon + 1, &unit) : NAN;
    x *= unit && *unit ? unit_factor(unit, "B") : 1;
    if (!isfinite(x) || unit == colon + 1 || colon == dot + 1) {
        error_set(error, EXIT_BAD_INPUT, "\"%s\" doesn't name a point", word);
        return error_hint(error, FORM_HINT);
    }
    *chosen = (struct chosen_point){
        probe_find(text_one_line(arena, word, (size_t)(dot - word)), error),
        text_lower(arena, text_one_line(arena, dot + 1, (size_t)(colon - dot - 1))), x};
    return chosen->probe != NULL;
}

bool point_choice_parse(struct arena *arena, const char *text, struct point_choice *choice,
                        struct error *error)
{
    struct text_list words = text_words(arena, text);
    for (size_t i = 0; i < words.count; i++) {
        if (!parse_one(arena, words.items[i], ARENA_APPEND(arena, choice), error)) {
            return false;
        }
    }
    return true;
}

static const char *word_for(struct arena *arena, const struct chosen_point *chosen)
{
    return text_join(arena, chosen->probe->id, ".", point_key(arena, chosen->series, chosen->x));
}

const char *point_choice_text(struct arena *arena, const struct point_choice *choice)
{
    struct text_list words = {0};
    for (size_t i = 0; i < choice->count; i++) {
        const char *word = word_for(arena, &choice->items[i]);
        if (!text_list_has(&words, word)) {
            *ARENA_APPEND(arena, &words) = word;
        }
    }
    text_list_sort(&words);
    return text_join_list(arena, &words, " ");
}

bool point_choice_names(const struct point_choice *choice, const struct probe *probe)
{
    for (size_t i = 0; i < choice->count; i++) {
        if (choice->items[i].probe == probe) {
            return true;
        }
    }
    return false;
}

static const struct schedule *schedule_of(const struct point *point)
{
    return point->sample_kind == SAMPLE_SCHEDULE ? point->params : NULL;
}

/* A schedule also gives the points of its timeline. */
static bool gives(struct arena *arena, const struct point *point, const char *series, double x)
{
    const struct schedule *schedule = schedule_of(point);
    for (size_t i = 0; schedule && schedule->timeline && i < schedule->count; i++) {
        const char *name = schedule->timeline;
        if (schedule->tasks[i].number == x &&
            text_has_word(text_format(arena, "%s_end %s_length", name, name), series)) {
            return true;
        }
    }
    return text_is(point->label.series, series) && point->label.x == x;
}

/* The point's place in the plan, or the plan's count. */
static size_t place_of(const struct plan *plan, const char *series, double x)
{
    size_t place = 0;
    while (place < plan->count && !gives(plan->arena, &plan->items[place], series, x)) {
        place++;
    }
    return place;
}

size_t point_choice_place(struct plan *plan, const struct chosen_point *chosen)
{
    bool has_lower = false;
    bool has_higher = false;
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        has_lower |= text_is(point->label.series, chosen->series) && point->label.x < chosen->x;
        has_higher |= text_is(point->label.series, chosen->series) && point->label.x > chosen->x;
    }
    if (place_of(plan, chosen->series, chosen->x) == plan->count && chosen->probe->add_between &&
        has_lower && has_higher && chosen->x == floor(chosen->x)) {
        chosen->probe->add_between(plan, chosen->series, chosen->x);
    }
    return place_of(plan, chosen->series, chosen->x);
}

static bool is_timed(const struct point *point)
{
    return !point->is_helper && !point->is_template;
}

/* Where a device can't run a series at all, one point stands for the whole of it. */
static const char *refusal_of(const struct plan *plan, const char *series)
{
    const char *reason = NULL;
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (text_is(point->label.series, series) && !point->unsupported) {
            return NULL;
        }
        reason = text_is(point->label.series, series) ? point->unsupported : reason;
    }
    return reason;
}

static bool stands_alone(struct plan *plan, const struct chosen_point *chosen)
{
    size_t place = point_choice_place(plan, chosen);
    return place < plan->count ? is_timed(&plan->items[place])
                               : refusal_of(plan, chosen->series) != NULL;
}

static void explain_absence(const struct plan *plan, const struct chosen_point *chosen,
                            struct error *error)
{
    static const char *const flags[] = {"--quick", "neither --quick nor --thorough", "--thorough"};
    struct arena *arena = plan->arena;
    const char *id = chosen->probe->id;
    struct text_list series = probe_series(arena, chosen->probe);
    const char *places = "";
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (text_is(point->label.series, chosen->series) && is_timed(point)) {
            places = text_join(arena, places, ", ", text_number(arena, point->label.x, 6));
        }
    }
    error_set(error, EXIT_BAD_INPUT, "%s is not a point that this device can measure by itself",
              word_for(arena, chosen));
    if (!text_list_has(&series, chosen->series)) {
        error_set(error, EXIT_BAD_INPUT, "%s has no series \"%s\"", id, chosen->series);
        error_hint(error, "its series are %s", text_enumerate(arena, &series));
    } else if (*places) {
        error_hint(error, "the series has x = %s", places);
    } else if (chosen->probe->refine) {
        error_hint(error, "that series rests on the probe's other results, so run the whole of %s",
                   id);
    } else {
        error_hint(error, "this device doesn't run that series");
    }
    for (unsigned effort = EFFORT_THOROUGH + 1; effort-- > 0;) {
        struct plan other = probe_plan(arena, chosen->probe, plan->device, (enum effort)effort);
        if (stands_alone(&other, chosen)) {
            error_hint(error, "it is measured with %s", flags[effort]);
        }
    }
}

bool point_choice_check(const struct chosen_point *chosen, const struct properties *device,
                        enum effort effort, struct error *error)
{
    if (chosen->probe->is_time_series) {
        error_set(error, EXIT_BAD_INPUT, "the points of %s are moments of one long measurement",
                  chosen->probe->id);
        return error_hint(error, "run the whole probe; --duration makes it shorter");
    }
    struct arena arena = {0};
    struct plan plan = probe_plan(&arena, chosen->probe, device, effort);
    bool is_there = stands_alone(&plan, chosen);
    if (!is_there) {
        explain_absence(&plan, chosen, error);
    }
    arena_free(&arena);
    return is_there;
}

static void keep_as_helper(struct point *point)
{
    point->is_helper |= point->is_left_out;
    point->is_left_out = false;
}

/* With it stay the point whose launch size it takes, and those that it runs as tasks. */
static void keep(struct plan *plan, size_t place)
{
    struct point *point = &plan->items[place];
    const struct schedule *schedule = schedule_of(point);
    point->is_left_out = point->is_helper = point->is_template = point->competes = false;
    for (size_t i = 0; schedule && i < schedule->count; i++) {
        keep_as_helper(&plan->items[schedule->tasks[i].point]);
    }
    while (place > 0 && plan->items[place].reuses_launch_size) {
        place--;
    }
    keep_as_helper(&plan->items[place]);
}

struct plan point_choice_plan(struct arena *arena, const struct point_choice *choice,
                              const struct probe *probe, const struct properties *device,
                              enum effort effort)
{
    struct plan plan = probe_plan(arena, probe, device, effort);
    for (size_t i = 0; point_choice_names(choice, probe) && i < plan.count; i++) {
        plan.items[i].is_left_out = true;
    }
    for (size_t i = 0; i < choice->count; i++) {
        const struct chosen_point *chosen = &choice->items[i];
        if (chosen->probe != probe) {
            continue;
        }
        size_t place = point_choice_place(&plan, chosen);
        if (place == plan.count) {
            const char *reason = refusal_of(&plan, chosen->series);
            plan_refuse(&plan, label_absolute(chosen->series, chosen->x, "", ""),
                        reason ? reason : "too little of the device's memory is free");
        }
        keep(&plan, place);
        const struct point_label *label = &plan.items[place].label;
        size_t baseline = place_of(&plan, label->baseline, label->baseline_x);
        if (baseline < plan.count) {
            keep(&plan, baseline);
        }
    }
    return plan;
}

bool point_choice_keeps(const struct point_choice *choice, const struct chosen_point *point)
{
    for (const struct chosen_point *one = choice->items; one < choice->items + choice->count;
         one++) {
        if (one->probe == point->probe && text_is(one->series, point->series) &&
            one->x == point->x) {
            return true;
        }
    }
    return !point_choice_names(choice, point->probe);
}
