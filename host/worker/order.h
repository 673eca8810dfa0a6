/* What a worker is to do. It travels as the command `waveprobe worker TASK --NAME=VALUE...`. */
#ifndef WAVEPROBE_WORKER_ORDER_H
#define WAVEPROBE_WORKER_ORDER_H

#include "probe/backend.h"

enum worker_task {
    TASK_LOAD,    /* fails unless the driver loads, and offers a platform */
    TASK_LIST,    /* lists the platforms and devices, from the place on */
    TASK_TRY,     /* fails unless the device builds a kernel */
    TASK_PROBE,   /* measures one probe */
    TASK_REVISIT, /* times some points of several probes again */
    TASK_COMPILE, /* builds the chosen points, and saves what became of one source */
    TASK_BUILD,   /* builds those kernels of the probes that no other builder has claimed */
};

/* Text that isn't given is NULL when it is sent, and empty when it arrives. */
struct worker_order {
    enum worker_task task;
    unsigned api;
    struct text_list settings; /* NAME=value, to be set in its environment first */
    const char *driver;        /* a library to load in place of the loader */
    unsigned platform;
    unsigned device;
    const char *device_name; /* a device at that place with another name is refused */

    const char *probes; /* their ids, with spaces between */
    unsigned effort;
    const char *lenders; /* as in `struct earlier_probes` */
    const char *points;  /* these three are the experiment */
    const char *build_options;
    const char *edits_folder;

    /* For TASK_PROBE and TASK_REVISIT, as in `struct measure_request`. */
    unsigned seed;
    unsigned wave_mode;
    double duration_s;
    double usual_reference_ns;
    unsigned reference_iterations;
    unsigned device_was_idle;
    struct text_list revisit;
    unsigned rounds_in_turn;

    /* For TASK_COMPILE. */
    const char *digest;
    const char *binary_path;

    /* For TASK_BUILD. */
    const char *claims_folder;
};

/* Adds the words that follow `waveprobe worker`. */
void order_write(struct arena *arena, const struct worker_order *order, struct text_list *words);

/* False for any words that order_write() would not give. */
bool order_read(struct arena *arena, int count, char **words, struct worker_order *order);

#endif
