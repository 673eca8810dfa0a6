/* Where OpenCL drivers lie on Linux, for loading each by itself. Other systems have none here. */
#ifndef WAVEPROBE_OPENCL_DRIVER_SEARCH_H
#define WAVEPROBE_OPENCL_DRIVER_SEARCH_H

#include "probe/backend.h"

/* Those that the .icd files name, or that OCL_ICD_VENDORS does: a folder, a file or a library. */
struct drivers driver_search_registered(struct arena *arena);

/* Those that may be there with no .icd file. There are none where the user has chosen the drivers.
 */
struct drivers driver_search_unregistered(struct arena *arena);

/* Whether a driver may stand in for a missing loader, which it may not if the user named that. */
bool driver_search_replaces_loader(void);

#endif
