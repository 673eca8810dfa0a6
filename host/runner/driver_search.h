/* Where OpenCL drivers lie on Linux, for loading each by itself. Other systems have none here. */
#ifndef WAVEPROBE_RUNNER_DRIVER_SEARCH_H
#define WAVEPROBE_RUNNER_DRIVER_SEARCH_H

#include "base/text.h"

struct driver {
    const char *title;   /* its .icd file, or else its library */
    const char *library; /* a path, or a name for the system to search for */
    const char *folder; /* of the libraries that it loads by name; NULL where the system knows it */

    /* There is no need to try it if a platform of this name has a device, or for NULL, if there is
     * a GPU. Only the drivers with no .icd file have this. */
    const char *platform;
};

struct drivers {
    struct driver *items;
    size_t count;
};

/* Those that the .icd files name, or that OCL_ICD_VENDORS does: a folder, a file or a library. */
struct drivers driver_search_registered(struct arena *arena);

/* Those that may be there with no .icd file. There are none where the user has chosen the drivers.
 */
struct drivers driver_search_unregistered(struct arena *arena);

/* Whether a driver may stand in for a missing loader, which it may not if the user named that. */
bool driver_search_replaces_loader(void);

#endif
