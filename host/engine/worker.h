/* `waveprobe worker`: the only process that loads a driver. It is not for users.
 *
 *   worker list PLATFORM DEVICE   the entries from that one on
 *   worker load FILE              fails unless that .icd file's library loads
 *   worker probe PLATFORM DEVICE ID EFFORT SEED WAVE SECONDS NAME
 *                                 one probe, if the device has that name
 *
 * Any NAME=value words after `worker` are set in its environment first.
 */
#ifndef WAVEPROBE_ENGINE_WORKER_H
#define WAVEPROBE_ENGINE_WORKER_H

#include "base/error.h"

enum exit_status worker_main(int count, char **arguments);

#endif
