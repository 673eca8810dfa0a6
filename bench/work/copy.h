/* Copies between the host and the device. */
#ifndef WAVEPROBE_WORK_COPY_H
#define WAVEPROBE_WORK_COPY_H

#include "probe/probe.h"

struct transfer_params {
    size_t bytes;
    size_t buffer_bytes; /* the same for all of a probe's transfers */
    bool to_device;
    bool to_host;
    bool pinned;
};

struct point *copy_add(struct plan *plan, struct point_label label,
                       const struct transfer_params *params);

#endif
