#include "engine/time_series.h"

#include "engine/load_watch.h"
#include "engine/point_run.h"
#include "engine/sensors.h"

#include <math.h>

#define MAX_STRETCHES 40
#define MIN_STRETCH_S 0.5

double time_series_duration_s(enum effort effort, double duration_s)
{
    static const double usual_s[] = {
        [EFFORT_QUICK] = 30, [EFFORT_DEFAULT] = 180, [EFFORT_THOROUGH] = 600};
    return duration_s > 0 ? duration_s : usual_s[effort];
}

void time_series_sample(struct measurement *measurement)
{
    const struct executor *executor = measurement->executor;
    struct point_run *run = measurement->runs.items[0];
    struct sensors sensors =
        sensors_open(measurement->arena, executor->operations->pci_address(executor->context));
    double total_s =
        time_series_duration_s(measurement->request->effort, measurement->request->duration_s);
    int stretches = (int)fmax(1, fmin(MAX_STRETCHES, total_s / MIN_STRETCH_S));
    int64_t start_ns = measurement_now_ns(measurement);
    measurement_announce(measurement, "timing the kernels");
    for (int stretch = 1; stretch <= stretches; stretch++) {
        struct point_label label = run->point->label;
        label.x = round(1000 * total_s * stretch / stretches) / 1000;
        double elapsed_s = 0;
        for (unsigned round = 0; elapsed_s < label.x && point_run_is_live(run); round++) {
            run->operations->sample(run, &label, round);
            for (size_t i = 0; i < SENSOR_COUNT && round < 2 * STATS_MIN_COUNT; i++) {
                measurement_record_reading(measurement,
                                           label_absolute(sensor_kinds[i].name, label.x,
                                                          label.x_unit, sensor_kinds[i].unit),
                                           round, sensors_read(&sensors, i));
            }
            load_watch_check(measurement);
            elapsed_s = (double)(measurement_now_ns(measurement) - start_ns) / 1e9;
            measurement_advance(measurement, 0, 1, elapsed_s / total_s);
        }
    }
    sensors_close(&sensors);
}
