#include "runner/run_pair.h"

#include "base/platform.h"
#include "runner/logs.h"
#include "runner/run_steps.h"

#include <math.h>

/* Starting two processes takes as long as about this many samples, so a probe with few points gets
 * more rounds. Beyond the most, a fresh pair of processes says more than further rounds would. */
#define SAMPLES_WORTH_A_START 120
#define MOST_ROUNDS 24

static const unsigned least_rounds[] = {
    [EFFORT_QUICK] = 8, [EFFORT_DEFAULT] = 10, [EFFORT_THOROUGH] = 20};

static unsigned rounds_for(const struct plan *plan)
{
    double points = 0;
    for (size_t i = 0; i < plan->count; i++) {
        points += !plan->items[i].is_left_out && !plan->items[i].is_template;
    }
    return (unsigned)fmax(least_rounds[plan->effort],
                          fmin(SAMPLES_WORTH_A_START / fmax(points, 1), MOST_ROUNDS));
}

/* Whether the earlier probes have measured all that the plan would take from them. */
static bool may_borrow(const struct run *run, const struct plan *plan)
{
    struct point_choice loans = {0};
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (point->label.same_as && !point->is_left_out) {
            point_choice_parse(run->arena, point->label.same_as, &loans, &(struct error){0});
        }
    }
    bool may = true;
    for (size_t i = 0; i < loans.count; i++) {
        may &= point_choice_keeps(&run->request->experiment.points, &loans.items[i]);
    }
    return may;
}

static void note_rivals(struct run *run, const struct run *rival)
{
    const struct sample *end = rival->samples.items + rival->samples.count;
    for (size_t i = run->first_sample; i < run->samples.count; i++) {
        struct sample *own = &run->samples.items[i];
        for (const struct sample *other = rival->samples.items + rival->first_sample; other < end;
             other++) {
            if (other->round == own->round && other->label.x == own->label.x &&
                text_is(other->label.series, own->label.series)) {
                own->rival_brief_ns = other->brief.host_ns;
                own->rival_full_ns = other->full.host_ns;
            }
        }
    }
}

/* A card in exclusive mode serves one process. That is no fault of the side that came second. */
static bool check_both_fit(struct run *runs, enum api api, const struct rival_ending *endings,
                           struct error *error)
{
    for (size_t i = 0; i < 2; i++) {
        if (!endings[i].was_refused || endings[!i].was_refused) {
            continue;
        }
        struct inventory_entry alone = *entry_through(runs[i].request->device, api);
        alone.view = entry_view(runs[i].request->device, api);
        alone.is_tried = false;
        alone.trial_failure = NULL;
        if (inventory_try(runs[i].arena, runs[i].request->timeout_s, &alone)) {
            error_set(error, EXIT_NO_DEVICE,
                      "the device works for one side alone, but not for both at once: %s",
                      endings[i].error.message);
            return error_hint(error, "a card in exclusive mode serves only one process. Measure "
                                     "each side with `waveprobe run --repeat 5`, and then use "
                                     "`waveprobe compare`");
        }
    }
    return true;
}

static bool measure_both(struct run *runs, const struct probe *probe, struct rng *rng,
                         struct error *error)
{
    struct worker_order orders[2];
    struct supervision supervisions[2];
    struct rival_ending endings[2] = {0};
    bool can_run[2];
    struct plan plan = point_choice_plan(runs->arena, &runs->request->experiment.points, probe,
                                         &runs->request->device->properties, runs->request->effort);
    for (size_t i = 0; i < 2; i++) {
        can_run[i] = run_begin_probe(&runs[i], probe, &orders[i]);
        orders[i].lenders = may_borrow(runs, &plan) ? orders[i].lenders : "";
        supervisions[i] = run_supervision(&runs[i], orders[i], logs_path(&runs[i], probe->id));
    }
    if (can_run[0] && can_run[1]) {
        supervisions[0].order.rounds_in_turn = supervisions[1].order.rounds_in_turn =
            rounds_for(&plan);
        supervise_in_turns(runs->arena, supervisions, rng, endings);
    }
    /* A point that only one side borrowed would be timed with no rival. */
    bool may_lend = true;
    for (size_t i = 0; i < 2; i++) {
        if (can_run[i] && !can_run[!i]) {
            endings[i].ending = supervise(runs->arena, &supervisions[i], &endings[i].error);
        }
        may_lend &= can_run[i] && endings[i].ending == WORKER_FINISHED &&
                    runs[i].request->experiment.edits.count == 0;
    }
    if (!check_both_fit(runs, probe->api, endings, error)) {
        return false;
    }
    for (size_t i = 0; i < 2; i++) {
        if (endings[i].ending == WORKER_FAILED) {
            run_fail_probe(&runs[i], probe->id, endings[i].error.message);
        }
        if (may_lend) {
            runs[i].lenders = text_join(runs->arena, runs[i].lenders, " ", probe->id);
        }
        note_rivals(&runs[i], &runs[!i]);
        run_end_probe(&runs[i], probe);
    }
    return run_save(&runs[0], error) && run_save(&runs[1], error);
}

bool run_pair(struct arena *arena, const struct run_request *requests, struct error *error)
{
    const struct probe_list *list = &requests->probes;
    struct rng rng = {requests->seed};
    struct run runs[2];
    bool done = run_begin(arena, &requests[0], &runs[0], error) &&
                run_begin(arena, &requests[1], &runs[1], error);
    for (size_t p = 0; done && p < list->count && !platform_interrupted(); p++) {
        run_next_stage(&runs[0], 1 / (double)list->count);
        run_next_stage(&runs[1], 1 / (double)list->count);
        done = measure_both(runs, list->items[p], &rng, error);
    }
    return done && run_end(&runs[0], error) && run_end(&runs[1], error);
}
