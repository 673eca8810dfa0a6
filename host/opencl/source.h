/* A workload's program as OpenCL C. */
#ifndef WAVEPROBE_OPENCL_SOURCE_H
#define WAVEPROBE_OPENCL_SOURCE_H

#include "probe/workload.h"

/* Its `defines`, then kernels/common.h, and then kernels/<file>.cl, with all that those include. */
const char *source_of(struct arena *arena, const struct program *program);

#endif
