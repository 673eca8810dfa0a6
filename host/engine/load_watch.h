/* Watches for other work while a probe is sampled, and notes it on each sample.
 *
 * It has two signs to go by. The reference kernel shows any slow spell within a run, whatever its
 * cause. The system's own figures show load that lasts for the whole run. */
#ifndef WAVEPROBE_ENGINE_LOAD_WATCH_H
#define WAVEPROBE_ENGINE_LOAD_WATCH_H

#include "engine/measurement.h"
#include "reduce/spells.h"

/* Called before the probe has run anything, while the device should be idle. */
void load_watch_open(struct measurement *measurement);

/* Called with the probe's own builds, since compiling lets a GPU's clock fall. */
void load_watch_prepare(struct measurement *measurement);
void load_watch_close(struct measurement *measurement);

/* Samples are held back from `begin` on, in windows of time. `check` is called after each sample,
 * and passes them on once a window is long enough to judge. `flush` and `end` pass on the rest. */
void load_watch_begin(struct measurement *measurement);
void load_watch_check(struct measurement *measurement);
void load_watch_flush(struct measurement *measurement);
void load_watch_end(struct measurement *measurement);

/* Whether sampling has gone on for long enough for the system's figures to show other load. */
bool load_watch_can_judge(const struct measurement *measurement);

/* The reference kernel's time when nothing holds it up, as far as the run has shown. */
struct usual_reference load_watch_usual(const struct measurement *measurement);

/* Whether other programs have been running in every window so far. */
bool load_watch_sees_no_lull(const struct measurement *measurement);

#endif
