/* The host's side of kernels/lines.cl. */
#ifndef WAVEPROBE_WORK_SPACED_CHASE_H
#define WAVEPROBE_WORK_SPACED_CHASE_H

#include "probe/probe.h"

struct spaced_chase {
    uint32_t nodes;
    size_t stride_bytes;
    size_t second_bytes; /* from a node's first link to its second; 0 for a single link */
    bool scatters;       /* each node lies anywhere within its stride */

    /* spaced_chase_add() sets these. */
    size_t table_bytes;
    bool on_gpu;
};

/* The size of the table that all of a plan's points share. */
size_t spaced_chase_table_bytes(const struct plan *plan);

/* Adds a point whose y is the time for each node, if its nodes fit the table. Their count is
 * lowered to a prime, so that where the chase ends depends on how long it ran. */
void spaced_chase_add(struct plan *plan, const char *series, double x, const char *x_unit,
                      struct spaced_chase chase);

#endif
