#include "engine/load_watch.h"

#include "engine/point_run.h"
#include "engine/reference_kernel.h"
#include "engine/revisit.h"
#include "engine/sensors.h"

#include <math.h>

/* Systems count idle time in steps of 10 to 16 ms, so a window must be several of those long. */
#define WINDOW_NS 100e6

/* Less other work than this, in processors, may be the error of that counting. */
#define LEAST_OTHER_PROCESSORS 0.3

/* A GPU's host needs little of its processors, so only this much load holds it up. */
#define LEAST_LOAD_BESIDE_GPU 0.5

/* A desktop keeps an idle card up to a third busy, at its lowest clock. A driver's figure trails
 * the truth by up to a second, so it may still show our own earlier work. */
#define LEAST_DEVICE_USE 0.6
#define DEVICE_USE_READINGS 15
#define DEVICE_USE_PAUSE_MS 100

struct load_watch {
    struct point_run *reference; /* NULL for a time series, whose very subject is slowing down */
    struct sensors sensors;
    double device_use; /* by other programs; 0 where there is none */
    bool has_seen_lull;
    bool has_whole_window;
    double last_load; /* in the window before */

    /* At the start of the window. */
    int64_t start_ns;
    struct processor_times times;
    double reference_ns;
    double reference_cycles;
};

/* A card's own figure counts our work too, so it is read only before a probe starts. Once it has
 * shown an idle card, the reference kernel shows any load that comes later. */
static double other_use_of_device(struct measurement *measurement)
{
    const struct sensors *sensors = &measurement->watch->sensors;
    double use = sensors_read_use(sensors);
    bool is_stuck = sensors_use_may_be_stuck(sensors, use);
    for (int i = 1; i < DEVICE_USE_READINGS && use >= LEAST_DEVICE_USE; i++) {
        measurement_keep_alive(measurement);
        platform_sleep_ms(DEVICE_USE_PAUSE_MS);
        use = sensors_read_use(sensors);
        is_stuck &= sensors_use_may_be_stuck(sensors, use);
    }
    use = is_stuck ? 0 : use;
    if (!isnan(use)) {
        measurement_record_property(measurement, MEASURE_DEVICE_WAS_IDLE, use < LEAST_DEVICE_USE);
    }
    return use >= LEAST_DEVICE_USE ? use : 0;
}

static void start_counting(struct measurement *measurement)
{
    const struct executor *executor = measurement->executor;
    measurement->watch->times = executor->operations->processor_times(executor->context);
    measurement->watch->times.own_s += measurement->rival_s;
    measurement->watch->start_ns = measurement_now_ns(measurement);
}

void load_watch_open(struct measurement *measurement)
{
    measurement->watch = arena_alloc(measurement->arena, 1, sizeof(*measurement->watch));
    const struct executor *executor = measurement->executor;
    measurement->watch->sensors =
        sensors_open(measurement->arena, executor->operations->pci_address(executor->context));
    if (!measurement->request->earlier.device_was_idle) {
        measurement->watch->device_use = other_use_of_device(measurement);
    }
    start_counting(measurement);
}

void load_watch_prepare(struct measurement *measurement)
{
    if (!measurement->watch->reference && !measurement->request->probe->is_time_series) {
        measurement->watch->reference = reference_kernel_open(measurement);
    }
}

void load_watch_close(struct measurement *measurement)
{
    if (measurement->watch->reference) {
        point_run_close(measurement->watch->reference);
    }
    sensors_close(&measurement->watch->sensors);
}

struct usual_reference load_watch_usual(const struct measurement *measurement)
{
    double earlier_ns = measurement->request->earlier.usual_reference_ns;
    struct usual_reference usual =
        spells_usual(&measurement->samples, measurement->request->probe->api);
    usual.ns = fmin(earlier_ns > 0 ? earlier_ns : NAN, usual.ns);
    return usual;
}

static void time_reference(struct measurement *measurement)
{
    struct load_watch *watch = measurement->watch;
    watch->reference_ns =
        watch->reference
            ? reference_kernel_time_ns(watch->reference, load_watch_usual(measurement).ns)
            : NAN;
    double mhz = sensors_read(&watch->sensors, SENSOR_CLOCK);
    watch->reference_cycles = mhz > 0 ? round(watch->reference_ns * mhz / 1000) : NAN;
}

/* A later visit is too brief to fill a window, so its builds count as part of one. */
void load_watch_begin(struct measurement *measurement)
{
    if (!revisit_is_under_way(measurement)) {
        start_counting(measurement);
    }
    time_reference(measurement);
    measurement->holds_samples = true;
}

/* The share of the processors that was neither idle nor ours, between two starts of a window. A
 * hypervisor's other guests count too. */
static double other_load_between(const struct load_watch *before, const struct load_watch *after)
{
    double length_ns = (double)(after->start_ns - before->start_ns);
    double processors = after->times.processors;
    if (processors == 0 || processors != before->times.processors) {
        return NAN;
    }
    double accounted_s =
        after->times.idle_s - before->times.idle_s + after->times.own_s - before->times.own_s;
    double others_ns = processors * length_ns - 1e9 * accounted_s;
    return others_ns < LEAST_OTHER_PROCESSORS * fmax(length_ns, WINDOW_NS)
               ? 0
               : fmin(1, round(100 * others_ns / length_ns / processors) / 100);
}

/* A kernel that a GPU times by itself doesn't feel the load on its host. */
static double host_load_on(const struct measurement *measurement, const struct sample *sample,
                           double load)
{
    if (traits_is_cpu(&measurement->executor->device) || isnan(load)) {
        return load;
    }
    for (size_t i = 0; load >= LEAST_LOAD_BESIDE_GPU && i < measurement->runs.count; i++) {
        const struct point_run *run = measurement->runs.items[i];
        if (text_is(run->point->label.series, sample->label.series) &&
            (run->point->sample_kind != SAMPLE_LAUNCH_PAIR || run->workload.kind != WORK_LOOP)) {
            return load;
        }
    }
    return 0;
}

static void end_window(struct measurement *measurement)
{
    struct load_watch *watch = measurement->watch;
    struct load_watch before = *watch;
    start_counting(measurement);
    time_reference(measurement);
    double load = other_load_between(&before, watch);
    /* A probe's last window may be too short to show the load that is there. */
    if ((double)(watch->start_ns - before.start_ns) < WINDOW_NS && watch->last_load > load) {
        load = watch->last_load;
    }
    for (size_t i = measurement->samples_passed_on; i < measurement->samples.count; i++) {
        struct sample *sample = &measurement->samples.items[i];
        if (sample->status == STATUS_OK) {
            sample->reference_ns = fmax(before.reference_ns, watch->reference_ns);
            sample->reference_cycles =
                (before.reference_ns > watch->reference_ns ? &before : watch)->reference_cycles;
            sample->other_load = fmax(host_load_on(measurement, sample, load),
                                      watch->device_use > 0 ? watch->device_use : NAN);
            watch->has_seen_lull |= !(sample->other_load > 0);
        }
    }
    watch->last_load = load;
    measurement_pass_on_samples(measurement);
}

void load_watch_check(struct measurement *measurement)
{
    if ((double)(measurement_now_ns(measurement) - measurement->watch->start_ns) >= WINDOW_NS) {
        end_window(measurement);
        measurement->watch->has_whole_window = true;
    }
}

bool load_watch_can_judge(const struct measurement *measurement)
{
    return measurement->watch->has_whole_window;
}

void load_watch_flush(struct measurement *measurement)
{
    if (measurement->samples_passed_on < measurement->samples.count) {
        end_window(measurement);
    }
}

void load_watch_end(struct measurement *measurement)
{
    load_watch_flush(measurement);
    measurement->holds_samples = false;
}

bool load_watch_sees_no_lull(const struct measurement *measurement)
{
    return !measurement->watch->has_seen_lull;
}
