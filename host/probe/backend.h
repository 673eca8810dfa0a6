/* What waveprobe needs of an API, as a table of operations.
 *
 * A back end is a folder of host/ that defines such a table, with a line in kinds.h and one in
 * CMakeLists.txt. No other layer can include its headers. */
#ifndef WAVEPROBE_PROBE_BACKEND_H
#define WAVEPROBE_PROBE_BACKEND_H

#include "probe/executor.h"
#include "probe/probe.h"

enum backend_capability {
    BACKEND_FINDS_DRIVERS = 1 << 0,  /* a driver can be found, and loaded, without the loader */
    BACKEND_BUILDS_AHEAD = 1 << 1,   /* its drivers may keep on disk what they have built */
    BACKEND_GIVES_BINARIES = 1 << 2, /* they may give out what they have built */
    BACKEND_HAS_WAVE_MODES = 1 << 3, /* kernels/wave_mode.cl can confirm wave32 or wave64 */
    BACKEND_TAKES_OPTIONS = 1 << 4,  /* its compiler takes those of --build-options */
};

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

/* An entry that stands for a platform, not for one of its devices. */
#define NO_DEVICE (-1)

/* A listing may give a device this property, in hexadecimal. It is as good as a serial number, so
 * it serves only to know one card under two APIs, and goes into no run. */
#define BACKEND_UUID "uuid"
#define BACKEND_UUID_BYTES 16

struct device_place {
    int platform;
    int device;
};

/* Takes a listing as it comes, so that a driver that crashes costs only its own entry. */
struct device_listener {
    void (*entry)(void *context, struct device_place place);

    /* These are about the latest entry. An activity is told before the driver is called. */
    void (*activity)(void *context, const char *activity);
    void (*properties)(void *context, const struct properties *properties);
    void (*problem)(void *context, const char *problem);
    void *context;
};

struct inspection {
    const char *binary;  /* in the driver's own format */
    size_t binary_bytes; /* 0 where it gives none */

    /* Those of max_group_items, group_multiple, local_bytes and private_bytes that it reports. */
    struct properties resources;
};

/* An operation is required unless it names a capability. One that gives text gives NULL, or what
 * failed. */
struct backend {
    const char *title; /* such as "OpenCL" */
    unsigned capabilities;

    /* These call no driver. */
    const char *source_ending; /* of a source's file, such as ".cl" */
    const char *(*source)(struct arena *arena, const struct program *program);
    const struct point *(*reference_kernel)(bool for_cpu); /* see engine/reference_kernel.h */

    /* With BACKEND_FINDS_DRIVERS: those that the loader knows of, those that it may not, and
     * whether they may stand in for a loader that is missing. */
    struct drivers (*registered_drivers)(struct arena *arena);
    struct drivers (*unregistered_drivers)(struct arena *arena);
    bool (*drivers_replace_loader)(void);

    /* The rest run only in a worker, and `load` comes first. It opens the system's loader or, given
     * a library, that driver alone. A failure has a hint unless a driver itself is at fault. A
     * build without the API's headers has none of these. */
    bool (*load)(const char *driver, struct error *error);

    /* Tells of each platform and device, from that place on. */
    const char *(*list)(struct arena *arena, struct device_place first,
                        const struct device_listener *listener);

    /* `find` fills in the executor, and `open` makes it ready for use. `close` follows `find`,
     * whatever the outcome of either. */
    const char *(*find)(struct arena *arena, struct device_place place, struct executor *executor);
    const char *(*open)(struct executor *executor);
    void (*close)(struct executor *executor);

    /* Builds a small kernel, to show that the device works. */
    const char *(*try_build)(struct executor *executor);

    /* With BACKEND_BUILDS_AHEAD: frees all kernels and buffers, and stays open. */
    void (*forget)(struct executor *executor);

    /* With BACKEND_GIVES_BINARIES: prints the build log of the source with that digest on the
     * standard error, and gives what was built. All is 0 where that source didn't build. */
    struct inspection (*inspect)(struct executor *executor, const char *digest);
};

#define DECLARE_BACKEND(name, folder) extern const struct backend folder##_backend;
EACH_API(DECLARE_BACKEND)

const struct backend *backend_of(enum api api);

/* The name of the API's folder, such as "opencl", which is also its name in files. */
const char *backend_id(enum api api);

/* The value of BACKEND_UUID; empty where all bytes are 0, as from a driver that has none. */
const char *backend_uuid_text(struct arena *arena, const unsigned char uuid[BACKEND_UUID_BYTES]);

bool backend_can(enum api api, enum backend_capability capability);

/* The whole program, exactly as it is built: it needs no other file. NULL for no kernel. */
const char *workload_source(struct arena *arena, const struct workload *workload);

/* Whether a file's name has the ending of some API's sources. */
bool backend_is_source_file(const char *name);

#endif
