/* Decides when a probe's points have been sampled often enough. */
#ifndef WAVEPROBE_ENGINE_STOPPING_RULE_H
#define WAVEPROBE_ENGINE_STOPPING_RULE_H

#include <stdbool.h>
#include <stddef.h>

/* What the rounds so far have shown. */
struct sampling_state {
    unsigned rounds;
    unsigned min_rounds;
    double time_used; /* 1 once the effort's time is up */
    size_t points;
    double stalled_share; /* of the launches, those that something slowed by far */
    bool is_settled;      /* no point is noisy or inconclusive */
    bool is_unconfirmed;  /* noise leaves some fit's answer in doubt */

    /* These three are about the findings that every device has, such as a wave size. */
    bool lacks_required_answer; /* one of them is inconclusive after this round */
    bool answer_came_late;     /* one was inconclusive after some round, or has changed its value */
    unsigned rounds_unchanged; /* how many rounds in a row have given the present values */
};

bool stopping_rule_is_met(const struct sampling_state *state);

#endif
