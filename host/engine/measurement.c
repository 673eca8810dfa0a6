#include "engine/measurement.h"

#include <math.h>

/* A report of progress wakes the supervisor, which on a CPU device takes time from the kernels. */
#define PROGRESS_INTERVAL_NS 100e6

int64_t measurement_now_ns(const struct measurement *measurement)
{
    return measurement->executor->operations->now_ns(measurement->executor->context);
}

void measurement_announce(struct measurement *measurement, const char *activity)
{
    const struct measure_listener *listener = measurement->listener;
    measurement->activity = activity;
    listener->progress(listener->context, activity, measurement->fraction);
    measurement->reported_ns = measurement_now_ns(measurement);
}

void measurement_keep_alive(struct measurement *measurement)
{
    if ((double)(measurement_now_ns(measurement) - measurement->reported_ns) >
        PROGRESS_INTERVAL_NS) {
        measurement_announce(measurement, measurement->activity);
    }
}

/* Nobody knows how many points a probe will add, so the bar waits while those are measured. */
void measurement_advance(struct measurement *measurement, double from, double to, double share)
{
    if (!measurement->is_refining) {
        measurement->fraction = from + (to - from) * fmin(share, 1);
    }
}

void measurement_record(struct measurement *measurement, struct sample sample)
{
    *ARENA_APPEND(measurement->arena, &measurement->samples) = sample;
    if (!measurement->holds_samples) {
        measurement_pass_on_samples(measurement);
    }
}

void measurement_pass_on_samples(struct measurement *measurement)
{
    const struct measure_listener *listener = measurement->listener;
    while (measurement->samples_passed_on < measurement->samples.count) {
        listener->sample(listener->context,
                         &measurement->samples.items[measurement->samples_passed_on++]);
    }
}

void measurement_record_reading(struct measurement *measurement, struct point_label label,
                                unsigned round, double reading)
{
    struct sample sample =
        sample_without_timings(measurement->request->probe->id, &label, STATUS_OK, "");
    sample.round = round + 1;
    sample.reading = reading;
    if (reading > 0) {
        measurement_record(measurement, sample);
    }
}

void measurement_record_property(struct measurement *measurement, const char *key, size_t value)
{
    measurement->listener->property(measurement->listener->context, key,
                                    text_format(measurement->arena, "%zu", value));
}
