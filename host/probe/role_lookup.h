/* Finds findings by their roles. */
#ifndef WAVEPROBE_PROBE_ROLE_LOOKUP_H
#define WAVEPROBE_PROBE_ROLE_LOOKUP_H

#include "probe/probe.h"

struct role_holder {
    const struct probe *probe;
    const struct finding_kind *kind;
};

/* The finding that has the role, and is no fallback. Both members are NULL where there is none. */
struct role_holder role_holder(enum role role, unsigned level);

/* A run's finding in that role; NULL where it has none. */
const struct finding *role_find(const struct findings *findings, enum role role);
const struct finding *role_find_level(const struct findings *findings, enum role role,
                                      unsigned level);

#endif
