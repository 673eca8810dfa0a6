/* The parameters and buffers of a WORK_TRANSFER workload. */
#ifndef WAVEPROBE_PROBE_TRANSFER_H
#define WAVEPROBE_PROBE_TRANSFER_H

#include <stdbool.h>
#include <stddef.h>

/* Each copy starts at a new place in its source, which must be this much longer than the copy. */
#define TRANSFER_SLACK_BYTES (1U << 18)

struct transfer_params {
    size_t bytes;
    size_t buffer_bytes; /* the same for all of a probe's transfers */
    bool to_device;
    bool to_host;
    bool pinned;
};

/* The order of the workload's buffers. Both sources hold the same data. */
enum {
    TRANSFER_HOST_SOURCE,
    TRANSFER_DEVICE_TARGET,
    TRANSFER_DEVICE_SOURCE,
    TRANSFER_HOST_TARGET,
    TRANSFER_BUFFERS,
};

#endif
