/* The host's time for a launch is the event's, and a delay. Jitter only ever adds to that delay, so
 * with true events its least is the same for brief launches and for full ones. With events that run
 * fast or slow, it grows or shrinks with the launch. */
#include "reduce/timer.h"

#include "base/stats.h"

#include <math.h>

#define CLOCK_AGREEMENT 0.02

/* A timer may be true for most launches and give next to nothing for some, as llvmpipe's does for a
 * small draw. No true event is under this share of the fastest launch that the host saw. One can be
 * half of it, where a CPU's threads all woke in time and the host's didn't. */
#define LEAST_EVENT_SHARE 0.25

struct delays {
    double least_ns;
    double jitter_ns; /* from the least to the median, which bounds the least's own error */
    double event_ns;  /* the median */
    bool is_possible;
};

static struct delays delays_of(const struct sample *const *samples, size_t count, bool full)
{
    struct arena arena = {0};
    double *delays_ns = arena_alloc(&arena, count, sizeof(*delays_ns));
    double *events_ns = arena_alloc(&arena, count, sizeof(*events_ns));
    struct delays delays = {.is_possible = true};
    double fastest_ns = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const struct timing *timing = full ? &samples[i]->full : &samples[i]->brief;
        fastest_ns = fmin(fastest_ns, timing->host_ns);
        events_ns[i] = timing->event_ns;
        delays_ns[i] = timing->host_ns - timing->event_ns;
        delays.is_possible &=
            timing->event_ns > 0 && timing->event_ns <= timing->host_ns * (1 + CLOCK_AGREEMENT);
    }
    if (delays.is_possible) {
        double median_ns = stats_median(delays_ns, count);
        delays.least_ns = delays_ns[0];
        delays.jitter_ns = median_ns - delays.least_ns;
        delays.event_ns = stats_median(events_ns, count);
        delays.is_possible = events_ns[0] >= LEAST_EVENT_SHARE * (fastest_ns - median_ns);
    }
    arena_free(&arena);
    return delays;
}

void timer_weigh(struct arena *arena, const struct sample *const *samples, size_t count,
                 struct timer_evidence *evidence)
{
    struct delays brief = delays_of(samples, count, false);
    struct delays full = delays_of(samples, count, true);
    double work_ns = full.event_ns - brief.event_ns;
    double gap_ns = full.least_ns - brief.least_ns;
    if (brief.is_possible && full.is_possible && work_ns > 0 &&
        fabs(gap_ns) <= CLOCK_AGREEMENT * work_ns + brief.jitter_ns + full.jitter_ns) {
        *ARENA_APPEND(arena, evidence) = gap_ns / work_ns;
    } else {
        evidence->refuted = true;
    }
}

/* One point may be off by its jitter, but jitter leans neither way, so their median may not. */
bool timer_trusts_events(struct timer_evidence *evidence)
{
    return !evidence->refuted && evidence->count > 0 &&
           fabs(stats_median(evidence->items, evidence->count)) <= CLOCK_AGREEMENT;
}
