#include "runner/run.h"

#include "base/platform.h"
#include "engine/time_series.h"
#include "runner/builders.h"
#include "runner/logs.h"
#include "runner/revisits.h"
#include "runner/run_steps.h"

/* For the progress bar: how time goes with the number of points. */
#define POINTS_TO_START 10
#define POINTS_PER_SECOND 4
#define REVISITS_SHARE 0.2

static void measure_first(struct run *run, const struct probe *probe)
{
    const struct experiment *experiment = &run->request->experiment;
    struct worker_order order;
    struct error failure;
    if (run_begin_probe(run, probe, &order)) {
        if (run_supervise(run, order, logs_path(run, probe->id), &failure) == WORKER_FAILED) {
            run_fail_probe(run, probe->id, failure.message);
        } else if (experiment->points.count + experiment->edits.count == 0) {
            run->lenders = text_join(run->arena, run->lenders, " ", probe->id);
        }
    }
    run_end_probe(run, probe);
}

static double weight_of(const struct run *run, const struct probe *probe)
{
    const struct run_request *request = run->request;
    if (probe->is_time_series) {
        return POINTS_PER_SECOND * time_series_duration_s(request->effort, request->duration_s);
    }
    return POINTS_TO_START +
           (double)probe_plan(run->arena, probe, &request->device->properties, request->effort)
               .count;
}

/* Later visits lie as far from the first and from each other as the run allows: one comes halfway,
 * for the probes so far, and the rest at the end. */
static bool visit_all(struct run *run, struct error *error)
{
    const struct probe_list *list = &run->request->probes;
    double total_weight = 0;
    double weight = 0;
    for (size_t i = 0; i < list->count; i++) {
        total_weight += weight_of(run, list->items[i]);
    }
    for (size_t i = 0; i < list->count && !platform_interrupted(); i++) {
        bool is_first_half = 2 * weight < total_weight;
        double own_weight = weight_of(run, list->items[i]);
        weight += own_weight;
        run_next_stage(run, (1 - REVISITS_SHARE) * own_weight / total_weight);
        measure_first(run, list->items[i]);
        if (!run_save(run, error)) {
            return false;
        }
        if (is_first_half && 2 * weight >= total_weight && i + 1 < list->count) {
            run_next_stage(run, 0);
            revisits_make(run, 2);
        }
    }
    for (unsigned visit = 2; visit <= CURVES_MAX_VISITS; visit++) {
        run_next_stage(run, REVISITS_SHARE / (CURVES_MAX_VISITS - 1));
        revisits_make(run, visit);
    }
    return true;
}

bool run_probes(struct arena *arena, const struct run_request *request, struct error *error)
{
    struct run run;
    if (!run_begin(arena, request, &run, error)) {
        return false;
    }
    if (experiment_is_empty(&request->experiment)) {
        builders_run(arena, request, run_view(&run, request->device->api));
    }
    return visit_all(&run, error) && run_end(&run, error);
}
