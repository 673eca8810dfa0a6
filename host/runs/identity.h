/* When two runs are of the same device, have the same set-up, or are the same run. Every command
 * asks here. */
#ifndef WAVEPROBE_RUNS_IDENTITY_H
#define WAVEPROBE_RUNS_IDENTITY_H

#include "results/properties.h"

/* The keys of run.csv fall into these parts, which may be combined with |. */
enum identity_part {
    IDENTITY_NAMES = 1 << 0,      /* the device's, exactly as its driver gives them */
    IDENTITY_PLATFORM = 1 << 1,   /* the kind of driver, and the wave mode that it is in */
    IDENTITY_VERSION = 1 << 2,    /* of the driver */
    IDENTITY_EXPERIMENT = 1 << 3, /* build options and edited kernels */
    IDENTITY_SETTINGS = 1 << 4,   /* the label, chosen points, and what the driver was set to */
    IDENTITY_REVISIONS = 1 << 5,  /* a probe that only one run has makes no difference */
    IDENTITY_START = 1 << 6,      /* the time and the seed */
    IDENTITY_OUTCOME = 1 << 7,    /* what the run came to record of its timers, load and samples */

    /* Under one version of a driver, different names mean different devices. */
    IDENTITY_REPORTED_DEVICE = IDENTITY_NAMES | IDENTITY_PLATFORM,
    IDENTITY_RUN = IDENTITY_REPORTED_DEVICE | IDENTITY_START,
};

/* 0 for a key that only describes the device or the machine. */
unsigned identity_part_of(const char *key);

/* The first key of those parts in which the runs differ, or NULL. */
const char *identity_difference(const struct properties *a, const struct properties *b,
                                unsigned parts);

/* The device's name, without what changes with the driver's version. */
const char *identity_device_name(struct arena *arena, const struct properties *run);

/* A text that two runs share if they are of the same device on the same platform, even where a
 * newer driver has renamed it. It is for matching and sorting, and not for showing. */
const char *identity_device(struct arena *arena, const struct properties *run);

/* Whether one run repeats the other. Runs that name no device never do. */
bool identity_same_set_up(const struct properties *a, const struct properties *b);

/* Whether they are copies of one measured run. Typed runs have no time, and never are. */
bool identity_same_run(const struct properties *a, const struct properties *b);

#endif
