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
    IDENTITY_SETTINGS = 1 << 4,   /* the label, and what the driver was set to */
    IDENTITY_REVISIONS = 1 << 5,  /* a probe that only one run has makes no difference */
    IDENTITY_START = 1 << 6, /* the time, the seed, the device's index, and any turn in `versus` */
    IDENTITY_OUTCOME = 1 << 7, /* what the run came to record of its timers, load and samples */
    IDENTITY_CARD = 1 << 8,    /* which of several like cards; see identity_same_card() */
    IDENTITY_POINTS = 1 << 9,  /* those that the user chose, and not those that `versus` did */

    /* Under one version of a driver, different names mean different devices. */
    IDENTITY_REPORTED_DEVICE = IDENTITY_NAMES | IDENTITY_PLATFORM,
    IDENTITY_RUN = IDENTITY_REPORTED_DEVICE | IDENTITY_CARD | IDENTITY_START,
};

/* 0 for a key that only describes the device or the machine. */
unsigned identity_part_of(const char *key);

/* Whether a run that lacks this key may still repeat one that has it. */
bool identity_may_be_missing(const char *key);

/* The first key of those parts in which the runs differ, or NULL. */
const char *identity_difference(const struct properties *a, const struct properties *b,
                                unsigned parts);

/* The device's name, without what changes with the driver's version. */
const char *identity_device_name(struct arena *arena, const struct properties *run);

/* A text that two runs share if they are of the same device on the same platform, even where a
 * newer driver has renamed it. It is for matching and sorting, and not for showing. */
const char *identity_device(struct arena *arena, const struct properties *run);

/* Of two runs of one device, whether they are of the same physical card, as far as they say. It
 * goes by the PCI address where both have one, and else by the place among the machine's like
 * cards. It holds across any change of driver, system or index. Runs don't record their machine,
 * so only their labels tell machines apart, and those are not looked at here. */
bool identity_same_card(const struct properties *a, const struct properties *b);

/* Of two runs of one device, whether the driver reports the same clock and memory size, apart from
 * what wanders from run to run. Ask it only of one version of a driver, since an update may change
 * both. */
bool identity_same_variant(const struct properties *a, const struct properties *b);

/* Whether the system and its release are the same, where both runs record them. */
bool identity_same_system(const struct properties *a, const struct properties *b);

/* Whether the driver's version and variables, the system and the source of power are the same. */
bool identity_same_conditions(const struct properties *a, const struct properties *b);

/* Whether one run repeats the other. Runs that name no device never do. */
bool identity_same_set_up(const struct properties *a, const struct properties *b);

/* Whether they are copies of one measured run. Typed runs have no time, and never are. Nor are
 * those of different cards or labels, which may well start in one second with one seed. */
bool identity_same_run(const struct properties *a, const struct properties *b);

#endif
