/* A fixed piece of work that is timed all through a run. When it slows, so has the device. */
#ifndef WAVEPROBE_ENGINE_REFERENCE_KERNEL_H
#define WAVEPROBE_ENGINE_REFERENCE_KERNEL_H

#include "engine/measurement.h"

/* Builds the kernel. A device that can't run it is measured without. */
struct point_run *reference_kernel_open(struct measurement *measurement);

/* NaN where the kernel doesn't work. A launch that is slower than `usual_ns` is tried again, so
 * that one stall doesn't count as a slow spell. The first call of a run also sizes the kernel. */
double reference_kernel_time_ns(struct point_run *run, double usual_ns);

#endif
