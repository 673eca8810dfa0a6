/* Where a run's curves come from: its samples, or a curve file that a person typed or changed. */
#ifndef WAVEPROBE_ANALYSIS_SOURCES_H
#define WAVEPROBE_ANALYSIS_SOURCES_H

#include "analysis/analyze.h"
#include "results/samples.h"

/* No samples where the folder has no such file. One that is cut short is refused. */
bool sources_read_samples(struct arena *arena, const char *folder, const struct properties *run,
                          struct samples *samples, struct error *error);

/* Reads a curve file in its probe's units. `notices` names any series that the probe doesn't have.
 */
bool sources_read_curves(struct arena *arena, const struct probe *probe, struct csv_source source,
                         struct curves *curves, struct text_list *notices, struct error *error);

/* Fills in the curves of the result's probe, and says where they are from. */
bool sources_choose(struct analysis *analysis, const struct samples *samples,
                    struct probe_result *result, struct error *error);

/* Whether an earlier release might have made the file's curves from the same samples. */
bool sources_roughly_agree(const struct curves *from_file, const struct curves *from_samples);

/* The key in the ledger for the curve file that a probe's stored findings rest on. */
const char *sources_key(struct arena *arena, const struct probe *probe);

/* Whether a later waveprobe measured this probe in a way that this one doesn't know. */
bool sources_are_newer(struct arena *arena, const struct properties *run,
                       const struct probe *probe);

#endif
