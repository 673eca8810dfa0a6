/* When sampling stops: the rule alone, and in the engine on a modelled card. */
#include "engine/stopping_rule.h"

#include "modelled_card.h"

/* The first round after which the rule is met, where each takes that share of the effort's time. */
static unsigned rounds_taken(struct sampling_state state, double time_per_round)
{
    state.min_rounds = 6;
    state.points = 30;
    for (state.rounds = 1; state.rounds < 1000; state.rounds++) {
        state.time_used = state.rounds * time_per_round;
        if (stopping_rule_is_met(&state)) {
            break;
        }
    }
    return state.rounds;
}

TEST(clean_curves_stop_at_the_least_rounds_and_never_sooner)
{
    assert_int_equal(rounds_taken((struct sampling_state){.is_settled = true}, 0.01), 6);
    assert_int_equal(rounds_taken((struct sampling_state){.is_settled = true}, 5), 6);
}

TEST(noisy_curves_go_on_until_the_time_is_up)
{
    assert_int_equal(rounds_taken((struct sampling_state){0}, 1 / 16.0), 16);
}

TEST(a_missing_answer_gets_overtime_only_while_the_curves_are_noisy)
{
    assert_int_equal(rounds_taken((struct sampling_state){.lacks_required_answer = true}, 1), 48);
    assert_int_equal(
        rounds_taken((struct sampling_state){.lacks_required_answer = true, .is_settled = true}, 1),
        6);
}

TEST(an_answer_that_came_late_must_last_for_three_rounds)
{
    struct sampling_state late = {.answer_came_late = true, .rounds_unchanged = 2};
    assert_int_equal(rounds_taken(late, 1), 51);
    late.rounds_unchanged = 3;
    assert_int_equal(rounds_taken(late, 1), 6);
}

TEST(an_answer_in_doubt_gets_twice_the_rounds)
{
    assert_int_equal(rounds_taken((struct sampling_state){0}, 1 / 6.0), 6);
    assert_int_equal(rounds_taken((struct sampling_state){.is_unconfirmed = true}, 1 / 6.0), 12);
}

TEST(stalls_get_overtime_though_the_curves_look_clean)
{
    struct sampling_state stalled = {.is_settled = true, .stalled_share = 0.5};

    /* The chance that one of 30 points was always stalled first falls below 5% after 11 rounds. */
    assert_int_equal(rounds_taken(stalled, 0.01), 11);

    stalled.stalled_share = 0.9;
    assert_int_equal(rounds_taken(stalled, 1 / 32.0), 32);
    assert_int_equal(rounds_taken(stalled, 1 / 8.0), 12);
    assert_int_equal(rounds_taken(stalled, 1 / 4.0), 8);
}

static size_t rounds_on_a_card(double stall_share)
{
    struct card_design design = like_hd_7970;
    design.stall_share = stall_share;
    struct modelled_run run = modelled_card_run(&design, probe_find("fp64", NULL), EFFORT_DEFAULT);
    return modelled_sample_count(&run, "fp32", 1);
}

TEST(the_engine_keeps_to_the_rule)
{
    assert_int_equal(rounds_on_a_card(0), 9);
    assert_in_range(rounds_on_a_card(0.6), 10, 99);
}

RUN_TESTS(ENTRY(clean_curves_stop_at_the_least_rounds_and_never_sooner),
          ENTRY(noisy_curves_go_on_until_the_time_is_up),
          ENTRY(a_missing_answer_gets_overtime_only_while_the_curves_are_noisy),
          ENTRY(an_answer_that_came_late_must_last_for_three_rounds),
          ENTRY(an_answer_in_doubt_gets_twice_the_rounds),
          ENTRY(stalls_get_overtime_though_the_curves_look_clean),
          ENTRY(the_engine_keeps_to_the_rule))
