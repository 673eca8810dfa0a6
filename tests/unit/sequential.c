/* Seeded simulations of pairs of runs that are added until every point is settled. */
#include "testing.h"

#include "compare/sequential.h"
#include "compare/significance.h"

enum {
    MOST_POINTS = 16,
    MOST_PAIRS = 40
};

struct scenario {
    size_t points;
    int trials;
    double noise;  /* of one pair's ratio */
    double strays; /* the share of processes that are 30% slower */
    double factor; /* on the first point's new side */
    double threshold_percent;
};

/* Shares of the trials. */
struct outcome {
    double first_moved;
    double first_level;
    double any_moved;
    double pairs; /* their mean number */
};

/* The machine's own speed wanders far more than any change that is looked for. */
static void add_pair(struct arena *arena, const struct scenario *scenario, double factor,
                     struct change *change)
{
    double machine = exp(0.2 * testing_normal());
    for (int side = OLD; side <= NEW; side++) {
        double value = machine * exp(scenario->noise / sqrt(2) * testing_normal());
        value *= rng_between(&dice, 0, 1) < scenario->strays ? 0.7 : 1;
        *ARENA_APPEND(arena, &change->sides[side]) =
            estimate_exact(value * (side == NEW ? factor : 1));
    }
    change->is_paired = true;
}

static struct outcome simulate(struct scenario scenario)
{
    struct outcome outcome = {0};
    for (int trial = 0; trial < scenario.trials; trial++) {
        struct arena arena = {0};
        struct change changes[MOST_POINTS] = {0};
        bool is_open = true;
        for (int pair = 0; pair < MOST_PAIRS && is_open; pair++) {
            for (size_t p = 0; p < scenario.points; p++) {
                if (!changes[p].is_settled) {
                    add_pair(&arena, &scenario, p ? 1 : scenario.factor, &changes[p]);
                }
            }
            significance_test(changes, scenario.points, scenario.threshold_percent);
            is_open = false;
            for (size_t p = 0; p < scenario.points; p++) {
                is_open |= !changes[p].is_settled;
            }
            outcome.pairs += 1.0 / scenario.trials;
        }
        bool any_moved = false;
        for (size_t p = 0; p < scenario.points; p++) {
            any_moved |= changes[p].direction >= DIRECTION_UP;
        }
        outcome.first_moved += (double)(changes[0].direction == DIRECTION_DOWN) / scenario.trials;
        outcome.first_level += (double)(changes[0].direction == DIRECTION_LEVEL) / scenario.trials;
        outcome.any_moved += (double)any_moved / scenario.trials;
        arena_free(&arena);
    }
    print_message("first moved %.4f, first level %.4f, any moved %.4f, %.1f pairs\n",
                  outcome.first_moved, outcome.first_level, outcome.any_moved, outcome.pairs);
    return outcome;
}

/* With a threshold of 0 nothing is ever level, so every trial has all its chances to go wrong. */
TEST(stopping_early_raises_no_more_alarms)
{
    assert_true(simulate((struct scenario){1, 4000, 0.02, 0, 1, 0}).any_moved <= 0.03);
    assert_true(simulate((struct scenario){1, 4000, 0.02, 0.05, 1, 0}).any_moved <= 0.03);
    assert_true(simulate((struct scenario){16, 600, 0.02, 0, 1, 0}).any_moved <= 0.03);
}

TEST(a_small_loss_is_found_in_few_pairs)
{
    struct outcome outcome = simulate((struct scenario){1, 1000, 0.005, 0, 0.97, 1.5});
    assert_true(outcome.first_moved >= 0.99 && outcome.pairs < 7);
    assert_true(simulate((struct scenario){16, 200, 0.005, 0.03, 0.97, 1.5}).first_moved >= 0.95);
}

TEST(equals_are_level_in_few_pairs)
{
    struct outcome outcome = simulate((struct scenario){1, 1000, 0.005, 0, 1, 1.5});
    assert_true(outcome.first_level >= 0.99 && outcome.pairs < 7);
}

TEST(a_lucky_moment_does_not_decide_a_change_near_the_threshold)
{
    assert_true(simulate((struct scenario){1, 1000, 0.02, 0, 0.91, 10}).first_moved <= 0.02);
    assert_true(simulate((struct scenario){1, 1000, 0.02, 0, 0.899, 10}).first_level <= 0.03);
}

TEST(two_differences_give_no_interval_and_one_stray_is_left_out)
{
    double two[] = {0.1, 0.1};
    struct sequential_result result = sequential_test(two, COUNT_OF(two), 0.002);
    assert_true(isnan(result.centre.low) && result.p_value > 0.05);

    double seven[] = {0.1, 0.101, -3, 0.099, 0.1, 0.102, 0.1};
    result = sequential_test(seven, COUNT_OF(seven), 0.002);
    assert_near(result.centre.value, 0.1, 0.001);
    assert_true(result.centre.low > 0.09 && result.p_value < 0.001);
}

RUN_TESTS(ENTRY(stopping_early_raises_no_more_alarms), ENTRY(a_small_loss_is_found_in_few_pairs),
          ENTRY(equals_are_level_in_few_pairs),
          ENTRY(a_lucky_moment_does_not_decide_a_change_near_the_threshold),
          ENTRY(two_differences_give_no_interval_and_one_stray_is_left_out))
