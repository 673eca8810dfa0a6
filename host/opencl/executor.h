/* The executor that runs workloads on a real device. */
#ifndef WAVEPROBE_OPENCL_EXECUTOR_H
#define WAVEPROBE_OPENCL_EXECUTOR_H

#include "opencl/session.h"
#include "probe/executor.h"

/* The session must stay open while the executor is in use. */
struct executor opencl_executor(struct session *session);

#endif
