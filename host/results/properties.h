/* Keys and values: what a driver says of a device, and run.csv. */
#ifndef WAVEPROBE_RESULTS_PROPERTIES_H
#define WAVEPROBE_RESULTS_PROPERTIES_H

#include "base/error.h"
#include "results/csv_input.h"

#define RESULT_FORMAT_VERSION 1
/* A run has under a hundred. */
#define PROPERTIES_MAX 5000

/* The keys that record `run --point`, `--build-options` and `--kernels`. */
#define PROPERTY_POINTS "points"
#define PROPERTY_BUILD_OPTIONS "build_options"
#define PROPERTY_KERNELS "kernels"

/* The version of the OpenGL driver, on a device that has one. */
#define PROPERTY_OPENGL_DRIVER "opengl.driver_version"

/* The two runs that `versus` made together have the same pair, and the sides "old" and "new". */
#define PROPERTY_VERSUS_PAIR "versus.pair"
#define PROPERTY_VERSUS_SIDE "versus.side"

/* The findings, each as probe.finding, whose points are all among those that `versus` chose. */
#define PROPERTY_VERSUS_FINDINGS "versus.findings"

struct property {
    const char *key;
    const char *value;
};

struct properties {
    struct property *items;
    size_t count;
};

/* Copies both strings. A key that is there already keeps its place. */
void properties_set(struct arena *arena, struct properties *properties, const char *key,
                    const char *value);

/* Empty where the key is missing. */
const char *properties_get(const struct properties *properties, const char *key);

/* 0 where the value is missing or no number. */
double properties_number(const struct properties *properties, const char *key);

/* The product's name where the driver gives one, else the device's. */
const char *properties_device_title(const struct properties *properties);

/* The platform, and the version of its driver. */
const char *properties_driver_title(struct arena *arena, const struct properties *properties);

/* The version of the OpenGL driver, where that is another than the device's own; else empty. */
const char *properties_second_driver(const struct properties *properties);

/* The present time, as `started_utc` has it. */
const char *properties_time_now(struct arena *arena);

/* Whether `run --point` chose some of that probe's points, so that the rest were not measured. */
bool properties_chose_points(const struct properties *run, const char *probe);

/* Whether `versus` made the run. */
bool properties_took_turns(const struct properties *run);

/* False where the run chose points, and so has left out some that the finding rests on. */
bool properties_cover_finding(const struct properties *run, const char *probe, const char *name);

/* What the run did to its kernels, such as "built with -cl-opt-disable"; empty for most runs. */
const char *properties_experiment(struct arena *arena, const struct properties *run);

/* Whether the run was stopped, or killed, before its last probe had ended. */
bool properties_stopped_early(const struct properties *run);

/* Whether this is the probe that was running when the run was interrupted. */
bool properties_cut_off(const struct properties *run, const char *probe);

/* Refuses a newer result format, and hides any path or host that the run was stored with. */
bool properties_read(struct arena *arena, const char *path, struct properties *properties,
                     struct error *error);
bool properties_read_from(struct arena *arena, struct csv_input input,
                          struct properties *properties, struct error *error);

/* It has its own text, and nothing can be appended to it. */
struct properties properties_copy(struct arena *arena, const struct properties *properties);

const char *properties_text(struct arena *arena, const struct properties *properties);
bool properties_write(const struct properties *properties, const char *path, struct error *error);

#endif
