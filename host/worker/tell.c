#include "worker/tell.h"

#include <stdlib.h>

/* Flushed at once, so that the supervisor knows how far a driver got before it crashed. */
static void tell(FILE *messages, struct message message)
{
    message_send(messages, &message);
    fflush(messages);
}

static void tell_progress(void *messages, const char *activity, double fraction)
{
    tell(messages,
         (struct message){.kind = MESSAGE_PROGRESS, .fraction = fraction, .text = activity});
}

/* A sample waits in the stream's buffer until the next report of progress. */
static void tell_sample(void *messages, const struct sample *sample)
{
    message_send(messages, &(struct message){.kind = MESSAGE_SAMPLE, .sample = *sample});
}

void tell_activity(void *messages, const char *activity)
{
    tell_progress(messages, activity, 0);
}

static void tell_property(void *messages, const char *key, const char *value)
{
    tell(messages, (struct message){.kind = MESSAGE_PROPERTY, .key = key, .text = value});
}

void tell_properties(void *messages, const struct properties *properties)
{
    for (size_t i = 0; i < properties->count; i++) {
        tell_property(messages, properties->items[i].key, properties->items[i].value);
    }
}

static void tell_entry(void *messages, struct device_place place)
{
    tell(messages, (struct message){.kind = MESSAGE_ENTRY, .place = place});
}

static void tell_problem(void *messages, const char *problem)
{
    tell(messages, (struct message){.kind = MESSAGE_PROBLEM, .text = problem});
}

void tell_opened(FILE *messages)
{
    tell(messages, (struct message){.kind = MESSAGE_OPENED});
}

void tell_probe(FILE *messages, const char *id)
{
    tell(messages, (struct message){.kind = MESSAGE_PROBE, .text = id});
}

void tell_end(FILE *messages, const char *failure, const char *hint)
{
    tell(messages, (struct message){.kind = MESSAGE_END, .text = failure, .key = hint});
}

struct device_listener tell_devices(FILE *messages)
{
    return (struct device_listener){tell_entry, tell_activity, tell_properties, tell_problem,
                                    messages};
}

static double await_turn(void *messages, uint64_t place, double own_s)
{
    char line[32];
    tell(messages, (struct message){.kind = MESSAGE_TURN, .turn = place, .processor_s = own_s});
    return fgets(line, sizeof(line), stdin) ? strtod(line, NULL) / 1e6 : 0;
}

struct measure_listener tell_measurements(FILE *messages)
{
    return (struct measure_listener){tell_progress, tell_property, tell_sample, messages,
                                     await_turn};
}
