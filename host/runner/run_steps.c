#include "runner/run_steps.h"

#include "base/file.h"
#include "base/platform.h"
#include "base/version.h"
#include "catalogue/chip.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"
#include "results/folder.h"
#include "results/power_source.h"
#include "runner/driver_settings.h"
#include "runner/environment.h"
#include "runner/logs.h"
#include "runner/twins.h"
#include "runner/variables.h"
#include "runs/store.h"

#define EDITS_FOLDER "kernels"

/* A driver that the run never calls must not set it apart from other runs. */
static bool is_of_unused_twin(const struct run_request *request, const char *key)
{
    for (const struct inventory_entry *twin = request->device->twin; twin; twin = twin->twin) {
        if (twins_give_key(twin->api, key) &&
            !(probe_list_apis(request->probes) & API_BIT(twin->api))) {
            return true;
        }
    }
    return false;
}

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
        if (!is_of_unused_twin(request, device->items[i].key)) {
            run_set(run, device->items[i].key, device->items[i].value);
        }
    }
    for (size_t i = 0; i < request->notes.count; i++) {
        run_set(run, request->notes.items[i].key, request->notes.items[i].value);
    }
    struct properties chip = chip_identify(run->arena, device);
    run_set(run, "architecture", properties_get(&chip, "architecture"));
    run_set(run, "os", platform_description(run->arena));
    for (size_t i = 0; i < request->device->view.variables.count; i++) {
        environment_record_one(run->arena, request->device->view.variables.items[i],
                               &run->properties);
    }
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

bool run_save(struct run *run, struct error *error)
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

bool run_begin(struct arena *arena, const struct run_request *request, struct run *run,
               struct error *error)
{
    const struct inventory_entry *device = request->device;
    *run =
        (struct run){.arena = arena,
                     .request = request,
                     .analysis = {request->folder, .ledger = ledger_open(arena, request->folder)},
                     .lenders = "",
                     .visits = arena_alloc(arena, probe_count, sizeof(*run->visits))};
    /* The variables are among the settings too, so that what they hold is kept out of the logs. */
    const struct text_list *lists[] = {&device->view.variables, &device->view.settings};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            *ARENA_APPEND(arena, &run->settings) = lists[list]->items[i];
        }
    }
    struct text_list before = variables_set(arena, &device->view.variables);
    driver_settings_add_pinning(arena, &device->properties, &run->settings);
    if (request->wave_mode) {
        driver_settings_add_wave(arena, request->wave_mode, &run->settings);
    } else {
        driver_settings_add_one_wave(arena, &device->properties, &run->settings);
    }
    describe(run);
    variables_restore(arena, &before);
    for (; device && request->cache_folder; device = device->twin) {
        driver_settings_add_cache(arena, &device->properties, request->cache_folder,
                                  &run->settings);
    }
    return run_save(run, error) && save_edits(run, error);
}

bool run_begin_probe(struct run *run, const struct probe *probe, struct worker_order *order)
{
    struct arena *arena = run->arena;
    const char *refusal =
        entry_refusal(arena, run->request->device, probe, run->request->experiment.build_options);
    *order = run_order(run, refusal ? run->request->device->api : probe->api, TASK_PROBE);
    order->probes = run->activity = probe->id;
    run->first_sample = run->samples.count;
    run->visits[probe_place(probe->id)] = 1;
    run_set(run, text_format(arena, "revision.%s", probe->id),
            text_format(arena, "%u", probe->revision));
    if (refusal) {
        *ARENA_APPEND(arena, &run->samples) =
            sample_without_timings(probe->id, NULL, STATUS_UNSUPPORTED, refusal);
    }
    return !refusal;
}

void run_end_probe(struct run *run, const struct probe *probe)
{
    struct arena *arena = run->arena;
    const char *id = probe->id;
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
    logs_keep_if_needed(run, id, run->first_sample);
}

bool run_end(struct run *run, struct error *error)
{
    run_set(run, "outcome", platform_interrupted() ? "interrupted" : "finished");
    return run_save(run, error);
}
