/* What a driver will tell of a kernel that it has built. */
#ifndef WAVEPROBE_OPENCL_INSPECTION_H
#define WAVEPROBE_OPENCL_INSPECTION_H

#include "opencl/session.h"

struct inspection {
    const char *binary;  /* in the driver's own format */
    size_t binary_bytes; /* 0 where it gives none */

    /* Those of max_group_items, group_multiple, local_bytes and private_bytes that it reports. */
    struct properties resources;
};

struct inspection inspection_of(const struct session *session, const struct built_kernel *built);

#endif
