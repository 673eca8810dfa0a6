/* Puts set-ups in the order of one finding, as `--sort` asks. */
#ifndef WAVEPROBE_RUNS_RANKING_H
#define WAVEPROBE_RUNS_RANKING_H

#include "runs/setups.h"

/* Every finding that this version knows, as PROBE.FINDING. */
struct text_list ranking_finding_names(struct arena *arena);

/* Reads PROBE.FINDING in any letter case, or a finding's own name where only one probe has it. The
 * error of any other name suggests what was meant. A NULL name gives a key that sorts nothing. */
bool ranking_find_key(const char *name, struct role_holder *key, struct error *error);

/* What a run is ranked by; NULL where it has nothing. As in the summary, a finding that has the
 * same role serves where the key's own is missing: fp64.fp32_rate for peak.fp32. */
const struct finding *ranking_finding(const struct saved_run *run, struct role_holder key);

/* The best value comes first, or the largest where neither way is better. Set-ups without a value
 * come last, and ties keep their order. Call it before anything points into the set-ups. */
void ranking_sort(struct arena *arena, struct setups *setups, struct role_holder key);

/* "by peak.fp32, the highest first"; empty where they are not sorted. */
const char *ranking_in_words(struct arena *arena, const struct setups *setups);

#endif
