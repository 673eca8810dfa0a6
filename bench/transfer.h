/* The transfer probe's work, for probes that run it beside something else. */
#ifndef WAVEPROBE_BENCH_TRANSFER_H
#define WAVEPROBE_BENCH_TRANSFER_H

#include "probe.h"

struct transfer_shape {
    size_t bytes;
    size_t buffer_bytes; /* the same for all of a probe's transfers */
    bool to_device;
    bool to_host;
    bool pinned;
};

struct point *transfer_add(struct plan *plan, struct point_label label,
                           const struct transfer_shape *shape);

#endif
