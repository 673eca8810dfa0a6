/* What a worker tells its supervisor. Both are the same executable, so structs travel as bytes. */
#ifndef WAVEPROBE_WORKER_MESSAGE_H
#define WAVEPROBE_WORKER_MESSAGE_H

#include "probe/backend.h"

#include <stdio.h>

enum message_kind {
    MESSAGE_PROGRESS, /* `text` is what the worker is doing, `fraction` how far it is */
    MESSAGE_ENTRY,    /* what follows is about the platform or device at `place` */
    MESSAGE_PROPERTY, /* `key` and `text` */
    MESSAGE_PROBLEM,  /* `text` is why that entry can't be used */
    MESSAGE_OPENED,   /* the driver has granted it the device */
    MESSAGE_PROBE,    /* what follows is about the probe whose id is `text` */
    MESSAGE_SAMPLE,
    /* It waits at the place `turn`, having used `processor_s`. The answer is a line on its standard
     * input, with the microseconds that its rival has used. */
    MESSAGE_TURN,
    MESSAGE_END, /* `text` is why the work failed, if it did, and `key` a hint */
};

/* A NULL string arrives empty. */
struct message {
    enum message_kind kind;
    double fraction;
    uint64_t turn;
    double processor_s;
    struct device_place place;
    const char *key;
    const char *text;
    struct sample sample;
};

/* Buffered: the supervisor sees it at the next flush. */
void message_send(FILE *stream, const struct message *message);

/* Takes one message from the front of the bytes. Gives its length, or 0 if it is incomplete. */
size_t message_take(struct arena *arena, const char *bytes, size_t size_bytes,
                    struct message *message);

#endif
