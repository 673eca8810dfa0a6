/* The host's side of kernels/roofline.cl: reads from memory, with arithmetic between them. */
#ifndef WAVEPROBE_WORK_INTENSITY_H
#define WAVEPROBE_WORK_INTENSITY_H

#include "work/chains.h"
#include "work/stream.h"

/* The operations for each byte from one step of a sweep to the next, at the least. */
#define INTENSITY_STEP 0.625

struct intensity_params {
    struct stream_params stream;
    struct chain_shape chains;
    unsigned pairs;      /* in each iteration of the kernel */
    unsigned iterations; /* in each launch; a power of two */
    size_t item_multiple;
    bool is_cpu;
    bool is_quick;
    bool is_alone; /* a work-item reads a tile by itself, along eight runs of pages */
};

/* Adds a point whose x is that many steps, or the nearest that the device's kernel can give. It
 * adds nothing where the plan has that x. */
void intensity_add(struct plan *plan, const char *series, unsigned steps);

#endif
