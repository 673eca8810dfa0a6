/* What a driver will tell of a kernel that it has built. */
#ifndef WAVEPROBE_OPENCL_INSPECTION_H
#define WAVEPROBE_OPENCL_INSPECTION_H

#include "opencl/session.h"
#include "probe/backend.h"

struct inspection inspection_of(const struct session *session, const struct built_kernel *built);

#endif
