/* Phrases that the terminal, HTML and Markdown have in common. All are plain text. */
#ifndef WAVEPROBE_FORMAT_WORDING_H
#define WAVEPROBE_FORMAT_WORDING_H

#include "runs/saved_run.h"

/* When and how a run was made, and whether it was of a CPU, on a battery or stopped early. */
const char *wording_circumstances(struct arena *arena, const struct properties *run);

/* That the machine was busy, and what to do; empty where it wasn't. */
const char *wording_busy(struct arena *arena, const struct saved_run *run);

/* "1.2 to 1.4, noisy"; empty for an exact answer. */
const char *wording_certainty(struct arena *arena, const struct finding *finding);

/* A size or a count that the curve places only roughly is no better known than its interval. */
bool wording_is_rough(const struct finding *finding);

/* The finding's interval, as "24 to 48 MiB" or "256 KiB to 1.5 MiB" where `between` is " to ". */
const char *wording_range(struct arena *arena, const struct finding *finding, const char *between);

/* "128 operations per unit and clock" or "4 cycles"; empty where the finding has no such figure. */
const char *wording_per_clock(struct arena *arena, const struct finding *finding);

/* The text, with words in place of the units "op/clock/unit" and "B/clock/unit". */
const char *wording_spelt_out(struct arena *arena, const char *text);

/* "32 or 64" or "96 KiB". */
const char *wording_expected(struct arena *arena, const struct finding *finding);

/* "documented 32 or 64", or for a rate "documented limit 2720"; empty where nothing is documented.
 */
const char *wording_documented(struct arena *arena, const struct finding *finding);

/* The same, after "driver says 128" where it does. */
const char *wording_claims(struct arena *arena, const struct finding *finding);

/* The class in report.css for a finding's value. The finding may be NULL. */
const char *wording_style(const struct finding *finding);

/* "clpeak on Tesla T4, driver 560.35.03". */
const char *wording_credit(struct arena *arena, const struct published *published);

/* What failed in one probe of a run, and why: `most` lines, and then a count of the rest. */
struct text_list wording_failures(struct arena *arena, const struct saved_run *run, size_t probe,
                                  size_t most);

#endif
