#include "reduce/headlines.h"

#include "reduce/derive.h"
#include "reduce/reduce.h"

#include <math.h>

/* A kernel that came within this factor of a peak may hold it in another run. */
#define RIVAL_FACTOR 1.1

/* A quick run visits points with launches longer than this only for the summary's figures. */
#define QUICK_LAUNCH_NS 10e6

/* Where more of a run than this is in slow spells, further visits would only meet the same. */
#define MOST_SLOW_SHARE 0.9

struct chooser {
    const struct probe *probe;
    struct plan plan;
    const struct samples *samples;
    struct curves curves;
    bool *is_chosen; /* for each of the curves' points */
};

/* Visits beyond the least go to probes with a noisy point, until later visits have taken so long.
 */
static const struct budget {
    unsigned least_visits;
    double allowance_s;
} budgets[] = {[EFFORT_QUICK] = {3, 5}, [EFFORT_DEFAULT] = {5, 30}, [EFFORT_THOROUGH] = {6, 120}};

static const struct sample *first_sample(const struct samples *samples, const char *probe,
                                         const struct curve_point *point)
{
    const struct sample *sample = samples->items;
    while (!text_is(sample->probe, probe) || !text_is(sample->label.series, point->series) ||
           sample->label.x != point->x) {
        sample++;
    }
    return sample;
}

static const struct point *planned(struct chooser *chooser, const struct curve_point *point)
{
    size_t place = point_choice_place(
        &chooser->plan, &(struct chosen_point){chooser->probe, point->series, point->x});
    return place < chooser->plan.count ? &chooser->plan.items[place] : NULL;
}

/* A ratio has no use for visits, and a schedule can't be timed without the rest of its probe. */
static bool can_be_visited(struct chooser *chooser, const struct curve_point *point)
{
    const struct point *plan = point->within_low > 0 ? planned(chooser, point) : NULL;
    return plan && plan->sample_kind != SAMPLE_SCHEDULE;
}

static bool competes(struct chooser *chooser, const struct curve_point *point)
{
    return can_be_visited(chooser, point) && planned(chooser, point)->competes;
}

/* With a peak go its nearest rival, and any that a slow spell may have held back. */
static void choose_rivals(struct chooser *chooser, const struct curve_point *peak,
                          const char *series)
{
    const struct curve_point *nearest = NULL;
    for (size_t i = 0; i < chooser->curves.count; i++) {
        const struct curve_point *point = &chooser->curves.items[i];
        if (point == peak || !text_has_word(series, point->series) || !competes(chooser, point)) {
            continue;
        }
        chooser->is_chosen[i] |= point->is_busy;
        if (RIVAL_FACTOR * point->y.value >= peak->y.value &&
            (!nearest || point->y.value > nearest->y.value)) {
            nearest = point;
        }
    }
    if (nearest) {
        chooser->is_chosen[nearest - chooser->curves.items] = true;
    }
}

static void choose_basis(struct chooser *chooser, const struct finding_kind *kind,
                         const struct finding *finding)
{
    for (size_t i = 0; i < COUNT_OF(finding->basis) && finding->basis[i].series; i++) {
        const struct curve_point *point =
            curves_find(&chooser->curves, &(struct curve_point){.series = finding->basis[i].series,
                                                                .x = finding->basis[i].x});
        if (!point || (chooser->plan.effort == EFFORT_QUICK && kind->role == ROLE_NONE &&
                       first_sample(chooser->samples, chooser->probe->id, point)->full.host_ns >
                           QUICK_LAUNCH_NS)) {
            continue;
        }
        chooser->is_chosen[point - chooser->curves.items] = true;
        if (!finding->basis[1].series && competes(chooser, point)) {
            choose_rivals(chooser, point, kind->series);
        }
    }
}

static void choose(struct arena *arena, struct chooser *chooser, const struct properties *run)
{
    const struct probe *probe = chooser->probe;
    const struct finding *findings = derive_findings(arena, probe, &chooser->curves, run);
    chooser->is_chosen = arena_alloc(arena, chooser->curves.count, sizeof(*chooser->is_chosen));
    for (size_t i = 0; i < probe->finding_count; i++) {
        choose_basis(chooser, &probe->findings[i], &findings[i]);
    }
    for (size_t i = 0; i < chooser->curves.count; i++) {
        const struct curve_point *point = &chooser->curves.items[i];
        chooser->is_chosen[i] =
            (chooser->is_chosen[i] || curves_was_revisited(point) ||
             properties_chose_points(run, probe->id)) &&
            !sample_is_borrowed(first_sample(chooser->samples, probe->id, point)) &&
            can_be_visited(chooser, point);
    }
}

struct visit_list headlines_due(struct arena *arena, const struct probe *probe,
                                const struct run_so_far *run, unsigned visit)
{
    const struct budget *budget = &budgets[run->effort];
    struct visit_list list = {0};
    bool is_due = visit <= budget->least_visits;
    if (!is_due && (run->revisits_s >= budget->allowance_s ||
                    spells_slow_share(run->samples) > MOST_SLOW_SHARE)) {
        return list;
    }
    struct arena scratch = {0};
    struct chooser chooser = {probe, probe_plan(&scratch, probe, run->properties, run->effort),
                              run->samples,
                              reduce_samples(&scratch, run->samples, probe->id).curves, NULL};
    choose(&scratch, &chooser, run->properties);
    double free_bytes =
        properties_number(run->properties, text_join(&scratch, TRAITS_FREE_BYTES, ".", probe->id));
    for (size_t i = 0; i < chooser.curves.count; i++) {
        const struct curve_point *point = &chooser.curves.items[i];
        if (chooser.is_chosen[i]) {
            const struct sample *first = first_sample(run->samples, probe->id, point);
            is_due |= point->status == STATUS_NOISY;
            *ARENA_APPEND(arena, &list) =
                (struct visited_point){{probe, first->label.series, point->x},
                                       fmax(first->items, 0),
                                       fmax(first->group_items, 0),
                                       fmax(first->full.work, 0),
                                       free_bytes};
        }
    }
    arena_free(&scratch);
    return is_due ? list : (struct visit_list){0};
}
