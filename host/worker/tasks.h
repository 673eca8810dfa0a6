/* What a worker does with a device that it has opened. */
#ifndef WAVEPROBE_WORKER_TASKS_H
#define WAVEPROBE_WORKER_TASKS_H

#include "worker/order.h"

/* Gives NULL, or what failed. */
const char *tasks_do(struct arena *arena, const struct worker_order *order,
                     struct executor *executor, FILE *messages);

#endif
