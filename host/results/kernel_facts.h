/* What samples and curves record of a point's kernel. */
#ifndef WAVEPROBE_RESULTS_KERNEL_FACTS_H
#define WAVEPROBE_RESULTS_KERNEL_FACTS_H

#include <stdbool.h>

struct kernel_facts {
    const char *description; /* such as "8 x float16, fma"; empty or NULL for none */
    bool is_edited;          /* a person has changed its source */
    bool is_unproven;        /* its output can't show that the edit has kept all of the work */
};

#endif
