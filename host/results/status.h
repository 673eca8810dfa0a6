/* How far a point or a finding can be trusted. */
#ifndef WAVEPROBE_RESULTS_STATUS_H
#define WAVEPROBE_RESULTS_STATUS_H

#include "base/stats.h"

/* A figure is `ok` while half of its interval is no more than this share of it. */
#define STATUS_OK_SPREAD 0.03

/* From best to worst. */
enum status {
    STATUS_OK,
    STATUS_NOISY,
    STATUS_INCONCLUSIVE,
    STATUS_UNSUPPORTED,
    STATUS_FAILED,
};

const char *status_name(enum status status);

/* An empty name means `ok`. */
bool status_parse(const char *name, enum status *status);

/* `ok` or `noisy`, for a measured value. */
enum status status_of_estimate(struct estimate value, bool is_busy);

bool status_has_value(enum status status);
enum status status_worse(enum status a, enum status b);

#endif
