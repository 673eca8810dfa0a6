/* Brings a row that an earlier release wrote, or that a person typed, up to today's columns.
 *
 * A file without the column `kernel` has its facts only in the words of its notes. They are moved
 * into fields here, as the file is read, and no other code looks into a note. */
#ifndef WAVEPROBE_RESULTS_MIGRATE_H
#define WAVEPROBE_RESULTS_MIGRATE_H

#include "base/text.h"
#include "results/kernel_facts.h"

struct kernel_facts migrate_kernel_facts(struct arena *arena, const char *note, bool has_value);
bool migrate_has_too_few_samples(const char *note);

#endif
