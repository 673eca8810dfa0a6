#include "runner/run_state.h"

#include "engine/request.h"
#include "reduce/spells.h"
#include "runner/environment.h"

void run_set(struct run *run, const char *key, const char *value)
{
    properties_set(run->arena, &run->properties, key, value);
}

void run_next_stage(struct run *run, double share)
{
    run->start_fraction += run->share;
    run->share = share;
    run->fraction = 0;
}

struct driver_view run_view(const struct run *run, enum api api)
{
    struct driver_view view = entry_view(run->request->device, api);
    view.settings = run->settings;
    return view;
}

struct worker_order run_order(const struct run *run, enum api api, enum worker_task task)
{
    const struct run_request *request = run->request;
    const struct properties *so_far = &run->properties;
    struct worker_order order = inventory_order(entry_through(request->device, api), task);
    order.effort = request->effort;
    order.lenders = run->lenders;
    order.points = properties_get(so_far, PROPERTY_POINTS);
    order.build_options = request->experiment.build_options;
    order.edits_folder = run->edits_folder;
    order.seed = request->seed;
    order.wave_mode = request->wave_mode;
    order.duration_s = request->duration_s;
    order.reference_iterations =
        (unsigned)properties_number(so_far, measure_iterations_key(run->arena, api));
    order.usual_reference_ns = spells_usual(&run->samples, api).ns;
    order.device_was_idle = properties_number(so_far, MEASURE_DEVICE_WAS_IDLE) > 0;
    return order;
}

/* Only here is it known which visit a sample is from. */
static void keep_sample(struct run *run, struct sample sample)
{
    sample.visit = run->visits[probe_place(sample.probe)];
    if (sample.status != STATUS_OK) {
        sample.note = environment_redact(run->arena, sample.note, &run->settings,
                                         run->request->experiment.build_options);
    }
    *ARENA_APPEND(run->arena, &run->samples) = sample;
}

static void listen(void *context, const struct message *message)
{
    struct run *run = context;
    if (message && message->kind == MESSAGE_SAMPLE) {
        keep_sample(run, message->sample);
    } else if (message && message->kind == MESSAGE_PROPERTY) {
        run_set(run, message->key, message->text);
    } else if (message && message->kind == MESSAGE_PROBE) {
        run->revisited = message->text;
        run->visits[probe_place(message->text)]++;
    } else {
        if (message && message->kind == MESSAGE_PROGRESS && !run->revisited) {
            run->fraction = message->fraction;
        }
        run->request->show_progress(run->request->context, run->activity,
                                    run->start_fraction + run->share * run->fraction);
    }
}

struct supervision run_supervision(struct run *run, struct worker_order order, const char *log_path)
{
    run->revisited = NULL;
    listen(run, NULL);
    return (struct supervision){
        order, run_view(run, (enum api)order.api), log_path, run->request->timeout_s, listen, run};
}

enum worker_ending run_supervise(struct run *run, struct worker_order order, const char *log_path,
                                 struct error *failure)
{
    struct supervision supervision = run_supervision(run, order, log_path);
    return supervise(run->arena, &supervision, failure);
}

void run_fail_probe(struct run *run, const char *probe, const char *reason)
{
    keep_sample(run,
                sample_without_timings(probe, NULL, STATUS_FAILED, text_copy(run->arena, reason)));
}

bool run_has_failure(const struct run *run, const char *probe, size_t first_sample)
{
    bool failed = false;
    for (size_t i = first_sample; i < run->samples.count; i++) {
        const struct sample *sample = &run->samples.items[i];
        failed |= sample->status == STATUS_FAILED && text_is(sample->probe, probe);
    }
    return failed;
}

void run_count_samples(struct run *run)
{
    struct arena *arena = run->arena;
    for (size_t p = 0; p < probe_count; p++) {
        size_t count = 0;
        for (size_t i = 0; run->visits[p] > 0 && i < run->samples.count; i++) {
            count += text_is(run->samples.items[i].probe, probes[p]->id);
        }
        if (run->visits[p] > 0) {
            run_set(run, text_format(arena, "samples.%s", probes[p]->id),
                    text_format(arena, "%zu", count));
        }
    }
    run_set(run, SPELLS_SLOW_PERCENT,
            text_format(arena, "%.0f", 100 * spells_slow_share(&run->samples)));
    double throttled = spells_throttled_share(&run->samples);
    if (throttled > 0 || *properties_get(&run->properties, SPELLS_THROTTLED_PERCENT)) {
        run_set(run, SPELLS_THROTTLED_PERCENT, text_format(arena, "%.0f", 100 * throttled));
    }
}
