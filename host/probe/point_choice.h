/* `--point`: a plan that is narrowed to a few points, and to what those need. */
#ifndef WAVEPROBE_PROBE_POINT_CHOICE_H
#define WAVEPROBE_PROBE_POINT_CHOICE_H

#include "probe/probe.h"

struct chosen_point {
    const struct probe *probe;
    const char *series;
    double x;
};

struct point_choice {
    struct chosen_point *items;
    size_t count;
};

/* Adds the points of a text such as "fp64.fp32:5" or "latency.global:32MiB peak.cos:1". */
bool point_choice_parse(struct arena *arena, const char *text, struct point_choice *choice,
                        struct error *error);

/* The same text back. */
const char *point_choice_text(struct arena *arena, const struct point_choice *choice);

bool point_choice_names(const struct point_choice *choice, const struct probe *probe);

/* Whether the point can be measured without the rest of its probe. If not, the error says why. */
bool point_choice_check(const struct chosen_point *chosen, const struct properties *device,
                        enum effort effort, struct error *error);

/* The point's place in the plan, or the plan's count. A point that a search might have put between
 * two others is added. */
size_t point_choice_place(struct plan *plan, const struct chosen_point *chosen);

/* The probe's plan. Where the choice names the probe, the points that it doesn't need are left out,
 * and a chosen point that the plan lacks is unsupported. */
struct plan point_choice_plan(struct arena *arena, const struct point_choice *choice,
                              const struct probe *probe, const struct properties *device,
                              enum effort effort);

/* Whether the choice leaves that point in: it names the point, or none of its probe's. */
bool point_choice_keeps(const struct point_choice *choice, const struct chosen_point *point);

#endif
