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

/* The same, for those who can say where a figure came from. Where OpenCL gave none, a shader's
 * finding stands in. That may differ from a kernel's on the same card, so it takes the place of no
 * inconclusive one, and is never set against one. */
struct role_answer {
    const struct finding *finding;
    const char *stage; /* such as "pixel shaders"; NULL where the finding is no stand-in */
};

struct role_answer role_answer(const struct findings *findings, enum role role, unsigned level);

#endif
