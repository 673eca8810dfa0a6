/* A sample that is the card's own reading of its clock, just after a spell of the point's work. */
#include "engine/point_run.h"
#include "engine/sensors.h"

/* A governor, and then the sensor, take tens of milliseconds to follow a new load. */
#define SETTLING_NS 100e6

static void open_sensor(struct point_run *run)
{
    struct measurement *measurement = run->measurement;
    const struct executor *executor = measurement->executor;
    struct sensors *sensors = arena_alloc(measurement->arena, 1, sizeof(*sensors));
    *sensors =
        sensors_open(measurement->arena, executor->operations->pci_address(executor->context));
    run->kind_state = sensors;
    /* An idle Radeon turns its clock off, and reads 0. */
    if (sensors_read(sensors, SENSOR_CLOCK) >= 0) {
        point_run_build(run);
    } else {
        point_run_drop(run, STATUS_UNSUPPORTED, "no sensor gives this card's clock");
    }
}

static void close_sensor(struct point_run *run)
{
    if (run->kind_state) {
        sensors_close(run->kind_state);
    }
}

static void size(struct point_run *run)
{
    launch_pair_sample.size(run);
}

static void sample(struct point_run *run, const struct point_label *label, unsigned round)
{
    int64_t start_ns = measurement_now_ns(run->measurement);
    while ((double)(measurement_now_ns(run->measurement) - start_ns) < SETTLING_NS) {
        struct timing timing;
        if (!point_run_survives(run, point_run_launch(run, &run->launch, &timing))) {
            return;
        }
    }
    measurement_record_reading(run->measurement, *label, round,
                               sensors_read(run->kind_state, SENSOR_CLOCK));
}

const struct sample_operations sensed_clock_sample = {open_sensor, size, sample, close_sensor};
