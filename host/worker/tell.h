/* Listeners that pass on to the supervisor what a worker learns. */
#ifndef WAVEPROBE_WORKER_TELL_H
#define WAVEPROBE_WORKER_TELL_H

#include "engine/request.h"
#include "worker/message.h"

struct device_listener tell_devices(FILE *messages);
struct measure_listener tell_measurements(FILE *messages);

void tell_activity(void *messages, const char *activity);
void tell_properties(void *messages, const struct properties *properties);

void tell_opened(FILE *messages);
void tell_probe(FILE *messages, const char *id);

/* The last message. `failure` is NULL or empty where the task is done. */
void tell_end(FILE *messages, const char *failure, const char *hint);

#endif
