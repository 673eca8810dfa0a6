#include "engine/stopping_rule.h"

#include <math.h>

/* A point whose launches were all stalled would look steady, and be wrong. Sampling goes into
 * overtime while the probability that there is such a point is above this. */
#define MAX_PROBABILITY_ALL_STALLED 0.05

/* Both in multiples of the least number of rounds. */
#define OVERTIME 2
#define OVERTIME_FOR_AN_ANSWER 8

#define ROUNDS_TO_CONFIRM 3

/* Overtime for stalls, or for an answer in doubt, also ends after this many times the effort's
 * time. */
#define MAX_TIME_USED 2

bool stopping_rule_is_met(const struct sampling_state *state)
{
    unsigned rounds = state->rounds;
    if (rounds < state->min_rounds) {
        return false;
    }
    /* More samples can't bring an answer out of curves that are already clean. */
    if (state->lacks_required_answer && !state->is_settled) {
        return rounds >= OVERTIME_FOR_AN_ANSWER * state->min_rounds;
    }
    /* Noise may look like an answer for a round, so one that came late must last. */
    if (state->answer_came_late && state->rounds_unchanged < ROUNDS_TO_CONFIRM &&
        !state->is_settled) {
        return rounds >= OVERTIME_FOR_AN_ANSWER * state->min_rounds + ROUNDS_TO_CONFIRM;
    }
    /* Each point has one launch that the others are judged against, and that one can't count as a
     * stall. So the share is taken among the rest. */
    double share = state->stalled_share * rounds / (rounds - 1);
    /* With six samples, one stall widens an interval. From nine on, it no longer does. */
    if ((double)state->points * pow(share, rounds) > MAX_PROBABILITY_ALL_STALLED ||
        (state->is_unconfirmed && !state->is_settled)) {
        return state->time_used >= MAX_TIME_USED ||
               (state->time_used >= 1 && rounds >= OVERTIME * state->min_rounds);
    }
    return state->is_settled || state->time_used >= 1;
}
