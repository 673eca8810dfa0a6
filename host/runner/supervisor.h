/* Runs a worker process and listens to it. No driver code ever runs in the supervisor. */
#ifndef WAVEPROBE_RUNNER_SUPERVISOR_H
#define WAVEPROBE_RUNNER_SUPERVISOR_H

#include "worker/message.h"
#include "worker/order.h"

/* How a worker sees the drivers. */
struct driver_view {
    struct text_list settings;        /* NAME=value, for the worker alone */
    const struct driver *only_driver; /* it is loaded in place of the loader; NULL for all */

    /* The same as `settings`, but these are there as it starts, which LD_LIBRARY_PATH needs. */
    struct text_list variables;
};

struct supervision {
    struct worker_order order; /* its settings and its driver are taken from the view */
    struct driver_view view;
    const char *log_path; /* for what the driver prints; NULL discards that */
    double timeout_s;     /* how long the worker may be silent */

    /* Gets each message, and NULL a few times a second while there is none. May itself be NULL. */
    void (*listen)(void *context, const struct message *message);
    void *context;
};

enum worker_ending {
    WORKER_FINISHED,
    WORKER_FAILED, /* it gave up, crashed or hung: the error says which */
    WORKER_INTERRUPTED,
};

/* The worker has gone by the time this returns. Messages' text lives in the arena. */
enum worker_ending supervise(struct arena *arena, const struct supervision *supervision,
                             struct error *error);

/* The same for that many like workers at once. Gives the worst ending. */
enum worker_ending supervise_together(struct arena *arena, const struct supervision *supervision,
                                      size_t count, struct error *error);

/* How one of two rivals has ended. */
struct rival_ending {
    enum worker_ending ending;
    struct error error;
    bool was_refused; /* the driver didn't grant it the device */
};

/* Runs two workers whose orders have `rounds_in_turn`. They build side by side, and from then on
 * only one runs at a time (engine/turns.h). Where both wait at one place, chance picks the first.
 * If one fails, the other goes on alone. */
void supervise_in_turns(struct arena *arena, const struct supervision *supervisions,
                        struct rng *rng, struct rival_ending *endings);

#endif
