/* `waveprobe worker`: the only process that loads a driver. It is not for users. */
#ifndef WAVEPROBE_WORKER_WORKER_H
#define WAVEPROBE_WORKER_WORKER_H

#include "base/error.h"

/* The arguments are those of order_write(). */
enum exit_status worker_main(int count, char **arguments);

#endif
