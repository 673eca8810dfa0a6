/* Finds the size of a point's launches: short enough for any watchdog, and filling the device. */
#ifndef WAVEPROBE_ENGINE_CALIBRATE_H
#define WAVEPROBE_ENGINE_CALIBRATE_H

#include "probe/workload.h"

/* A sample's full launch has this many times the iterations of its brief one. Against twice the
 * iterations, their difference has 0.6 times the noise, and costs less. */
#define CALIBRATE_ITERATION_RATIO 4

enum trial_result {
    TRIAL_TIMED,
    TRIAL_TOO_LARGE, /* the device has no memory for it */
    TRIAL_FAILED,
};

struct calibration {
    const struct workload *workload;
    double target_ns;
    size_t units;
    bool is_cpu;
    size_t max_items; /* lowered when a launch proves too large */

    enum trial_result (*try_launch)(void *context, const struct launch *launch, double *time_ns);
    void *context;
};

enum calibration_result {
    CALIBRATED,
    CALIBRATION_CRAMPED, /* no launch that fits in memory fills the device */
    CALIBRATION_FAILED,
};

/* `launch` comes with its group size, and leaves as the full launch. */
enum calibration_result calibrate(struct calibration *calibration, struct launch *launch);

#endif
