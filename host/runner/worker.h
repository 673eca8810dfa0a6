/* `waveprobe worker`: the only process that loads a driver. It is not for users.
 *
 *   worker list PLATFORM DEVICE   the entries from that one on
 *   worker load                   fails unless the driver loads, and offers a platform
 *   worker try PLATFORM DEVICE NAME
 *                                 fails unless the device has that name, and builds a kernel
 *   worker probe PLATFORM DEVICE NAME ID EFFORT SEED WAVE SECONDS ITERATIONS USUAL IDLE
 *                POINTS OPTIONS SOURCES
 *                                 one probe, if the device has that name; the last six are
 *                                 `struct earlier_probes` and `struct experiment`
 *   worker compile PLATFORM DEVICE NAME ID EFFORT DIGEST FILE POINTS OPTIONS SOURCES
 *                                 builds those points, and saves in FILE what became of the
 *                                 source with that digest
 *   worker build PLATFORM DEVICE NAME EFFORT CLAIMS ID...
 *                                 those probes' kernels that no other builder has claimed
 *
 * Any NAME=value words after `worker` are set in its environment first. Among them,
 * --driver=LIBRARY has it load that driver in place of the loader.
 */
#ifndef WAVEPROBE_RUNNER_WORKER_H
#define WAVEPROBE_RUNNER_WORKER_H

#include "base/error.h"

#define WORKER_DRIVER "--driver="

enum exit_status worker_main(int count, char **arguments);

#endif
