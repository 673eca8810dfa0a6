/* What the engine is to measure, and who takes the results. */
#ifndef WAVEPROBE_ENGINE_REQUEST_H
#define WAVEPROBE_ENGINE_REQUEST_H

#include "probe/executor.h"
#include "probe/experiment.h"
#include "probe/visit_list.h"

/* The properties in which one probe leaves what the next ones need to know. */
const char *measure_iterations_key(struct arena *arena, enum api api); /* of its reference kernel */
#define MEASURE_DEVICE_WAS_IDLE "load.device_was_idle"

/* What the earlier probes of a run have shown. All is 0 for the first. */
struct earlier_probes {
    uint32_t reference_iterations;
    double usual_reference_ns;
    bool device_was_idle;
    const char *lenders; /* the ids of those whose points stand in for the same ones here */
};

struct measure_request {
    const struct probe *probe;
    enum effort effort;
    uint64_t seed;
    unsigned wave_mode; /* the wave size that a kernel must confirm; 0 for any */
    double duration_s;  /* of a time series; 0 for the effort's own */
    struct earlier_probes earlier;
    struct experiment experiment;
    struct visit_list revisit; /* for a later visit, the only points that are timed */
    unsigned rounds_in_turn;   /* where it takes turns with a rival, how many; else 0 */
    bool only_builds; /* the driver compiles each kernel as for a timing, and none is timed */
};

/* Takes the results as they come. `progress` is called several times a second, and before anything
 * that a driver might crash in. */
struct measure_listener {
    void (*progress)(void *context, const char *activity, double fraction);
    void (*property)(void *context, const char *key, const char *value);
    void (*sample)(void *context, const struct sample *sample);
    void *context;

    /* Only for a request that takes turns. It returns once the rival is waiting at that place or a
     * later one, or has gone. It takes and gives the processor time that each has used. */
    double (*await_turn)(void *context, uint64_t place, double own_s);
};

#endif
