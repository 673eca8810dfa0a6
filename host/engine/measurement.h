/* The state that a probe's points share while they are measured. */
#ifndef WAVEPROBE_ENGINE_MEASUREMENT_H
#define WAVEPROBE_ENGINE_MEASUREMENT_H

#include "engine/calibrate.h"
#include "engine/request.h"

/* On the progress bar. */
#define SAMPLING_START 0.45

struct point_runs {
    struct point_run **items;
    size_t count;
};

struct measurement {
    struct arena *arena;
    struct executor *executor;
    const struct measure_request *request;
    const struct measure_listener *listener;
    struct rng rng;

    struct point_runs runs; /* one for each point of the plan so far, in its order */
    size_t first_added;     /* the place of the first point that `refine` added */
    bool is_refining;       /* the first plan has been measured */
    struct samples samples;
    size_t samples_passed_on; /* to the listener */
    bool holds_samples;       /* until the watch has noted what went on around them */
    struct load_watch *watch;
    const char *fatal; /* why the device can measure nothing more */
    const char *logged_source;

    struct calibration calibration; /* it remembers how large a launch may be */
    bool is_warm;

    uint64_t turn;  /* the place of its latest turn, if it has a rival */
    double rival_s; /* the processor time that the rival has used */

    const char *activity;
    double fraction;
    int64_t reported_ns;
};

int64_t measurement_now_ns(const struct measurement *measurement);

void measurement_announce(struct measurement *measurement, const char *activity);

/* Tells the listener of the progress, unless it was told a moment ago. */
void measurement_keep_alive(struct measurement *measurement);

/* Moves the progress bar to that share of the way between two of its places. */
void measurement_advance(struct measurement *measurement, double from, double to, double share);

void measurement_record(struct measurement *measurement, struct sample sample);
void measurement_pass_on_samples(struct measurement *measurement);

/* Does nothing where there is no reading: NaN, or 0. */
void measurement_record_reading(struct measurement *measurement, struct point_label label,
                                unsigned round, double reading);

void measurement_record_property(struct measurement *measurement, const char *key, size_t value);

#endif
