/* The work of kernels/reference.cl, which the engine times all through a run. */
#ifndef WAVEPROBE_OPENCL_REFERENCE_WORK_H
#define WAVEPROBE_OPENCL_REFERENCE_WORK_H

#include "probe/probe.h"

const struct point *opencl_reference_kernel(bool for_cpu);

#endif
