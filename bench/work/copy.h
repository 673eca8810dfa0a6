/* Copies between the host and the device. */
#ifndef WAVEPROBE_WORK_COPY_H
#define WAVEPROBE_WORK_COPY_H

#include "probe/probe.h"
#include "probe/transfer.h"

struct point *copy_add(struct plan *plan, struct point_label label,
                       const struct transfer_params *params);

#endif
