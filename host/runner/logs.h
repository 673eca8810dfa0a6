/* What a driver prints during a run. Drivers chatter, so a log is kept only to explain a failure.
 */
#ifndef WAVEPROBE_RUNNER_LOGS_H
#define WAVEPROBE_RUNNER_LOGS_H

#include "runner/run_state.h"

const char *logs_path(const struct run *run, const char *name);

/* Takes the paths and hosts out of the log of a worker that had those settings and options. A log
 * that can't be rewritten is removed. */
void logs_redact(const char *path, const struct text_list *settings, const char *build_options);

/* For the log of a worker that measured this one probe, from that sample on. */
void logs_keep_if_needed(const struct run *run, const char *probe, size_t first_sample);

/* For the log of that name, from a worker that measured several probes. It is added to the log of
 * each probe that has failed from that sample on, and is then removed. */
void logs_share_out(const struct run *run, const char *name, size_t first_sample);

#endif
