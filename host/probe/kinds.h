/* The APIs, and the kinds of work and of sample, that a point can ask for.
 *
 * Each kind is one file with a table of operations, and one line here. The first name in a line
 * goes into the enum, and the second is the file's.
 */
#ifndef WAVEPROBE_PROBE_KINDS_H
#define WAVEPROBE_PROBE_KINDS_H

/* Each is a folder of host/ that defines a `struct backend` (backend.h). */
#define EACH_API(X) X(OPENCL, opencl) X(OPENGL, opengl)

/* What one iteration of a workload is. The files are in host/opencl/work_kinds/. A draw
 * (draw.h) counts as a loop. */
#define EACH_WORK_KIND(X)                                                                          \
    X(LOOP, loop) /* one pass through the kernel's loop, within a single launch */                 \
    X(QUEUED_LAUNCHES, queued_launches) /* a launch, with the next queued behind it */             \
    X(ROUND_TRIPS, round_trips)         /* a launch that the host waits for */                     \
    X(IN_PLACE, in_place)               /* the same, after a write to the first buffer */          \
    X(TRANSFER, transfer)               /* a copy between host and device (transfer.h) */

/* What one sample of a point is. The files are in host/engine/sample_kinds/. */
#define EACH_SAMPLE_KIND(X)                                                                        \
    X(LAUNCH_PAIR, launch_pair)   /* a brief and a full run of the point's workload */             \
    X(SCHEDULE, schedule)         /* the same, of several other points' workloads (schedule.h) */  \
    X(COMPILE, compile)           /* the time to build a new source, and to launch it once */      \
    X(SENSED_CLOCK, sensed_clock) /* the card's reading of its clock, under the point's work */

#define API_NAME(name, folder) API_##name,
enum api {
    EACH_API(API_NAME) API_COUNT
};

/* The product's own. The others serve only what it can't reach. */
#define API_FIRST ((enum api)0)

/* Sets of APIs are kept as bits. */
#define API_BIT(api) (1U << (api))

#define WORK_KIND_NAME(name, file) WORK_##name,
enum work_kind {
    EACH_WORK_KIND(WORK_KIND_NAME)
};

#define SAMPLE_KIND_NAME(name, file) SAMPLE_##name,
enum sample_kind {
    EACH_SAMPLE_KIND(SAMPLE_KIND_NAME)
};

/* SAMPLE_COMPILE puts a new number in place of this one, so that no cache holds the source. */
#define COMPILE_UNSEEN_NUMBER "0xc0ffee01u"

#endif
