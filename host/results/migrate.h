/* Brings a row that an earlier release wrote, or that a person typed, up to today's columns.
 *
 * A file without the column `kernel` has its facts only in the words of its notes. They are moved
 * into fields here, as the file is read, and no other code looks into a note. */
#ifndef WAVEPROBE_RESULTS_MIGRATE_H
#define WAVEPROBE_RESULTS_MIGRATE_H

#include "results/curves.h"
#include "results/samples.h"

void migrate_sample(struct arena *arena, struct sample *sample);
void migrate_curve_point(struct arena *arena, struct curve_point *point);

#endif
