#include "runner/run.h"

#include "base/file.h"
#include "base/platform.h"
#include "base/version.h"
#include "catalogue/chip.h"
#include "engine/time_series.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"
#include "reduce/spells.h"
#include "results/folder.h"
#include "runner/builders.h"
#include "runner/driver_settings.h"
#include "runner/environment.h"
#include "runner/supervisor.h"
#include "runs/store.h"

#define EDITS_FOLDER "kernels"

/* For the progress bar: how time goes with the number of points. */
#define POINTS_TO_START 10
#define POINTS_PER_SECOND 4

struct run {
    struct arena *arena;
    const struct run_request *request;
    struct properties properties;
    struct samples samples;
    struct analysis analysis;  /* of the probes so far, each by itself */
    struct text_list settings; /* for each worker's environment */
    const char *edits_folder;  /* where the workers read edited sources; empty for none */

    const struct probe *probe; /* the one that is running */
    double start_fraction;     /* its place on the progress bar */
    double share;
    double fraction;
};

static void set(struct run *run, const char *key, const char *value)
{
    properties_set(run->arena, &run->properties, key, value);
}

static void describe(struct run *run)
{
    const struct run_request *request = run->request;
    const struct properties *device = &request->device->properties;
    set(run, "format_version", text_format(run->arena, "%d", RESULT_FORMAT_VERSION));
    set(run, "tool_version", WAVEPROBE_VERSION);
    set(run, "tool_commit", version_commit());
    set(run, "label", request->label);
    set(run, "seed", text_number(run->arena, request->seed, 1));
    set(run, "effort", effort_name(request->effort));
    set(run, "started_utc", request->started_utc);
    set(run, "outcome", "unfinished");
    set(run, "timer", "");
    if (request->wave_mode) {
        set(run, "wave_mode", text_format(run->arena, "%u", request->wave_mode));
    }
    experiment_record(run->arena, &request->experiment, &run->properties);
    for (size_t i = 0; i < device->count; i++) {
        set(run, device->items[i].key, device->items[i].value);
    }
    struct properties chip = chip_identify(run->arena, device);
    set(run, "architecture", properties_get(&chip, "architecture"));
    set(run, "os", platform_description(run->arena));
    environment_record(run->arena, platform_environment(run->arena), &run->settings,
                       &run->properties);
}

static void listen(void *context, const struct message *message)
{
    struct run *run = context;
    if (message && message->kind == MESSAGE_SAMPLE) {
        *ARENA_APPEND(run->arena, &run->samples) = message->sample;
    } else if (message && message->kind == MESSAGE_PROPERTY) {
        set(run, message->key, message->text);
    } else {
        if (message && message->kind == MESSAGE_PROGRESS) {
            run->fraction = message->fraction;
        }
        run->request->show_progress(run->request->context, run->probe->id,
                                    run->start_fraction + run->share * run->fraction);
    }
}

static void record_timer(struct run *run, const char *timer)
{
    if (timer) {
        const char *so_far = properties_get(&run->properties, "timer");
        set(run, "timer", !*so_far || text_is(so_far, timer) ? timer : "mixed");
        set(run, text_format(run->arena, "timer.%s", run->probe->id), timer);
    }
}

/* Drivers chatter, with paths from this machine, so a log is kept only to explain a failure. */
static void keep_log_if_needed(const struct run *run, size_t first_sample, const char *log_path)
{
    bool failed = false;
    for (size_t i = first_sample; i < run->samples.count; i++) {
        failed |= run->samples.items[i].status == STATUS_FAILED;
    }
    FILE *log = platform_open_file(log_path);
    bool empty = !log || fgetc(log) == EOF;
    if (log) {
        fclose(log);
    }
    if (!failed || empty) {
        platform_remove_file(log_path);
    }
}

static struct driver_view view_of(const struct run *run)
{
    return (struct driver_view){run->settings, run->request->device->view.only_driver};
}

static struct worker_order order_for(const struct run *run)
{
    const struct run_request *request = run->request;
    const struct properties *so_far = &run->properties;
    struct worker_order order = inventory_order(request->device, TASK_PROBE);
    order.probes = run->probe->id;
    order.effort = request->effort;
    order.points = properties_get(so_far, PROPERTY_POINTS);
    order.build_options = request->experiment.build_options;
    order.edits_folder = run->edits_folder;
    order.seed = request->seed;
    order.wave_mode = request->wave_mode;
    order.duration_s = request->duration_s;
    order.reference_iterations = (unsigned)properties_number(so_far, MEASURE_REFERENCE_ITERATIONS);
    order.usual_reference_ns = spells_usual(&run->samples).ns;
    order.device_was_idle = properties_number(so_far, MEASURE_DEVICE_WAS_IDLE) > 0;
    return order;
}

static void run_worker(struct run *run)
{
    struct arena *arena = run->arena;
    const struct run_request *request = run->request;
    const char *id = run->probe->id;
    const char *log_path = file_path(arena, request->folder, text_format(arena, "%s.log", id));
    struct supervision supervision = {order_for(run),     view_of(run), log_path,
                                      request->timeout_s, listen,       run};
    size_t first_sample = run->samples.count;
    struct error failure;

    set(run, text_format(arena, "revision.%s", id), text_format(arena, "%u", run->probe->revision));
    run->fraction = 0;
    listen(run, NULL);
    if (run->probe->api != request->device->api) {
        *ARENA_APPEND(arena, &run->samples) = sample_without_timings(
            id, NULL, STATUS_UNSUPPORTED, "the device lacks the API that this probe needs");
    } else if (supervise(arena, &supervision, &failure) == WORKER_FAILED) {
        *ARENA_APPEND(arena, &run->samples) =
            sample_without_timings(id, NULL, STATUS_FAILED, text_copy(arena, failure.message));
    }
    struct reduction reduction = reduce_samples(arena, &run->samples, id);
    record_timer(run, reduction.timer);
    if (reduction.curves.count > 0) {
        *ARENA_APPEND(arena, &run->analysis) = (struct probe_result){
            run->probe, reduction.curves,
            derive_findings(arena, run->probe, &reduction.curves, &run->properties), true};
    }
    set(run, text_format(arena, "samples.%s", id),
        text_format(arena, "%zu", run->samples.count - first_sample));
    set(run, SPELLS_SLOW_PERCENT,
        text_format(arena, "%.0f", 100 * spells_slow_share(&run->samples)));
    double throttled = spells_throttled_share(&run->samples);
    if (throttled > 0 || *properties_get(&run->properties, SPELLS_THROTTLED_PERCENT)) {
        set(run, SPELLS_THROTTLED_PERCENT, text_format(arena, "%.0f", 100 * throttled));
    }
    keep_log_if_needed(run, first_sample, log_path);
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

bool run_probes(struct arena *arena, const struct run_request *request, struct error *error)
{
    struct run run = {.arena = arena,
                      .request = request,
                      .analysis = {request->folder, .ledger = ledger_open(arena, request->folder)}};
    double total_weight = 0;
    for (size_t i = 0; i < request->probes.count; i++) {
        total_weight += weight_of(&run, request->probes.items[i]);
    }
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
        builders_run(arena, request, view_of(&run));
    }
    for (size_t i = 0; i < request->probes.count && !platform_interrupted(); i++) {
        if (i > 0 && !save(&run, error)) {
            return false;
        }
        run.probe = request->probes.items[i];
        run.start_fraction += run.share;
        run.share = weight_of(&run, run.probe) / total_weight;
        run_worker(&run);
    }
    set(&run, "outcome", platform_interrupted() ? "interrupted" : "finished");
    return save(&run, error);
}
