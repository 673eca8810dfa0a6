/* The steps of any run, whether it is made alone or as one of a pair. Those that take an error give
 * false only where results can't be saved. */
#ifndef WAVEPROBE_RUNNER_RUN_STEPS_H
#define WAVEPROBE_RUNNER_RUN_STEPS_H

#include "runner/run_state.h"

bool run_begin(struct arena *arena, const struct run_request *request, struct run *run,
               struct error *error);

/* Gives the order for the probe's first visit, or false where the device can't run the probe. */
bool run_begin_probe(struct run *run, const struct probe *probe, struct worker_order *order);

/* Derives what it can from that visit. It is called even if there was none. */
void run_end_probe(struct run *run, const struct probe *probe);

/* A run that is killed keeps what is saved here. One that ends is analysed whole, since a later
 * probe may give the clock, or show that an earlier one met a slow spell. */
bool run_save(struct run *run, struct error *error);

bool run_end(struct run *run, struct error *error);

#endif
