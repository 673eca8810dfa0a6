/* Reads a run's files, and checks them against the probes that this version knows. */
#ifndef WAVEPROBE_RUNS_RUN_FILES_H
#define WAVEPROBE_RUNS_RUN_FILES_H

#include "probe/probe.h"

/* "latency.csv". */
const char *run_files_curve_name(struct arena *arena, const struct probe *probe);

/* No samples where the folder has no such file. One that is cut short is refused. */
bool run_files_read_samples(struct arena *arena, const char *folder, const struct properties *run,
                            struct samples *samples, struct error *error);

/* Reads a curve file in its probe's units. `notices` names any series that the probe lacks. */
bool run_files_read_curves(struct arena *arena, const struct probe *probe, struct csv_input input,
                           struct curves *curves, struct text_list *notices, struct error *error);

/* Refuses an unknown probe's findings, and gives the others in their usual units. */
bool run_files_check_findings(const char *path, struct findings *findings, struct error *error);

/* The key in the ledger for the curve file that a probe's stored findings rest on. */
const char *run_files_findings_key(struct arena *arena, const struct probe *probe);

/* Whether a later waveprobe measured this probe in a way that this one doesn't know. */
bool run_files_are_newer(struct arena *arena, const struct properties *run,
                         const struct probe *probe);

#endif
