#include "runner/run.h"

#include "base/file.h"
#include "base/platform.h"
#include "base/version.h"
#include "catalogue/chip.h"
#include "engine/time_series.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"
#include "results/folder.h"
#include "results/power_source.h"
#include "runner/builders.h"
#include "runner/driver_settings.h"
#include "runner/environment.h"
#include "runner/logs.h"
#include "runner/revisits.h"
#include "runs/store.h"

#define EDITS_FOLDER "kernels"

/* For the progress bar: how time goes with the number of points. */
#define POINTS_TO_START 10
#define POINTS_PER_SECOND 4
#define REVISITS_SHARE 0.2

static void describe(struct run *run)
{
    const struct run_request *request = run->request;
    const struct properties *device = &request->device->properties;
    run_set(run, "format_version", text_format(run->arena, "%d", RESULT_FORMAT_VERSION));
    run_set(run, "tool_version", WAVEPROBE_VERSION);
    run_set(run, "tool_commit", version_commit());
    run_set(run, "label", request->label);
    run_set(run, "seed", text_number(run->arena, request->seed, 1));
    run_set(run, "effort", effort_name(request->effort));
    run_set(run, "started_utc", request->started_utc);
    run_set(run, "outcome", "unfinished");
    run_set(run, "timer", "");
    if (request->wave_mode) {
        run_set(run, "wave_mode", text_format(run->arena, "%u", request->wave_mode));
    }
    experiment_record(run->arena, &request->experiment, &run->properties);
    for (size_t i = 0; i < device->count; i++) {
        run_set(run, device->items[i].key, device->items[i].value);
    }
    struct properties chip = chip_identify(run->arena, device);
    run_set(run, "architecture", properties_get(&chip, "architecture"));
    run_set(run, "os", platform_description(run->arena));
    environment_record(run->arena, platform_environment(run->arena), &run->settings,
                       &run->properties);
}

static void record_timer(struct run *run, const char *probe, const char *timer)
{
    if (timer) {
        const char *so_far = properties_get(&run->properties, "timer");
        run_set(run, "timer", !*so_far || text_is(so_far, timer) ? timer : "mixed");
        run_set(run, text_format(run->arena, "timer.%s", probe), timer);
    }
}

static void measure_first(struct run *run, const struct probe *probe)
{
    struct arena *arena = run->arena;
    const char *id = probe->id;
    const char *log_path = logs_path(run, id);
    struct worker_order order = run_order(run, TASK_PROBE);
    size_t first_sample = run->samples.count;
    struct error failure;

    order.probes = run->activity = id;
    run->visits[probe_place(id)] = 1;
    run_set(run, text_format(arena, "revision.%s", id), text_format(arena, "%u", probe->revision));
    if (probe->api != run->request->device->api) {
        *ARENA_APPEND(arena, &run->samples) = sample_without_timings(
            id, NULL, STATUS_UNSUPPORTED, "the device lacks the API that this probe needs");
    } else if (run_supervise(run, order, log_path, &failure) == WORKER_FAILED) {
        run_fail_probe(run, id, failure.message);
    } else if (run->request->experiment.points.count + run->request->experiment.edits.count == 0) {
        run->lenders = text_join(arena, run->lenders, " ", id);
    }
    struct reduction reduction = reduce_samples(arena, &run->samples, id);
    record_timer(run, id, reduction.timer);
    if (reduction.curves.count > 0) {
        struct findings earlier = analysis_findings(arena, &run->analysis);
        *ARENA_APPEND(arena, &run->analysis) =
            (struct probe_result){probe, reduction.curves,
                                  derive_in_run(arena, probe, &reduction.curves, &run->properties,
                                                &earlier, &(struct measured_scale){0}),
                                  true};
    }
    if (!power_source_is_battery(&run->properties)) {
        power_source_record(arena, &run->properties);
    }
    run_count_samples(run);
    logs_keep_if_needed(run, id, first_sample);
}

/* A run that is killed keeps what is saved here. One that ends is analysed whole, since a later
 * probe may give the clock, or show that an earlier one met a slow spell. */
static bool save(struct run *run, struct error *error)
{
    struct arena arena = {0};
    const char *folder = run->request->folder;
    bool saved = samples_write(&run->samples, file_path(&arena, folder, SAMPLES_FILE), error) &&
                 properties_write(&run->properties, file_path(&arena, folder, RUN_FILE), error) &&
                 store_analysis(&run->analysis, error);
    for (size_t i = 0; i < run->analysis.count; i++) {
        run->analysis.items[i].is_to_be_written = false;
    }
    arena_free(&arena);
    return saved;
}

/* The run keeps its own copy of edited sources, and the workers build that copy. */
static bool save_edits(struct run *run, struct error *error)
{
    const struct kernel_list *edits = &run->request->experiment.edits;
    run->edits_folder =
        edits->count ? file_path(run->arena, run->request->folder, EDITS_FOLDER) : "";
    return edits->count == 0 || (folder_make(run->edits_folder, error) &&
                                 kernel_list_write(edits, run->edits_folder, error));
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
        if (!save(run, error)) {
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
    struct run run = {.arena = arena,
                      .request = request,
                      .analysis = {request->folder, .ledger = ledger_open(arena, request->folder)},
                      .lenders = "",
                      .visits = arena_alloc(arena, probe_count, sizeof(*run.visits))};
    for (size_t i = 0; i < request->device->view.settings.count; i++) {
        *ARENA_APPEND(arena, &run.settings) = request->device->view.settings.items[i];
    }
    driver_settings_add_pinning(arena, &request->device->properties, &run.settings);
    if (request->wave_mode) {
        driver_settings_add_wave(arena, request->wave_mode, &run.settings);
    } else {
        driver_settings_add_one_wave(arena, &request->device->properties, &run.settings);
    }
    describe(&run);
    if (!save(&run, error) || !save_edits(&run, error)) {
        return false;
    }
    if (experiment_is_empty(&request->experiment)) {
        builders_run(arena, request, run_view(&run));
    }
    if (!visit_all(&run, error)) {
        return false;
    }
    run_set(&run, "outcome", platform_interrupted() ? "interrupted" : "finished");
    return save(&run, error);
}
