/* Seeded simulations of two sets of runs. */
#include "testing.h"

#include "compare/significance.h"

enum {
    TRIALS = 400,
    FINDINGS = 100
};

struct scenario {
    size_t runs;
    double noise;  /* between runs, for the first finding */
    double spread; /* the others' noise is up to this factor from that */
    double factor; /* on the first finding's new side */
};

struct outcome {
    double caught;
    double level;
    double false_alarms; /* the share of comparisons with any */
};

static struct outcome simulate(struct scenario scenario)
{
    struct outcome outcome = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct arena arena = {0};
        struct change changes[FINDINGS] = {0};
        for (size_t f = 0; f < FINDINGS; f++) {
            double noise =
                scenario.noise * (f ? pow(scenario.spread, rng_between(&dice, -1, 1)) : 1);
            for (size_t r = 0; r < 2 * scenario.runs; r++) {
                double normal = testing_normal();
                double value = exp(noise * normal) * (f == 0 && r % 2 == NEW ? scenario.factor : 1);
                *ARENA_APPEND(&arena, &changes[f].sides[r % 2]) =
                    (struct estimate){value, value * 0.995, value * 1.005};
            }
        }
        significance_test(changes, FINDINGS, NAN);
        bool alarm = false;
        for (size_t f = 1; f < FINDINGS; f++) {
            alarm |= changes[f].direction >= DIRECTION_UP;
        }
        outcome.caught += (changes[0].direction == DIRECTION_DOWN) / (double)TRIALS;
        outcome.level += (changes[0].direction == DIRECTION_LEVEL) / (double)TRIALS;
        outcome.false_alarms += alarm / (double)TRIALS;
        arena_free(&arena);
    }
    print_message("caught %.3f, level %.3f, false alarms %.3f\n", outcome.caught, outcome.level,
                  outcome.false_alarms);
    return outcome;
}

TEST(catches_a_small_loss_among_a_hundred_findings)
{
    struct outcome outcome = simulate((struct scenario){5, 0.01, 1, 0.95});
    assert_true(outcome.caught >= 0.95);
    assert_true(outcome.false_alarms <= 0.05);
}

TEST(like_runs_raise_few_alarms)
{
    assert_true(simulate((struct scenario){3, 0.05, 1, 1}).false_alarms <= 0.05);
    assert_true(simulate((struct scenario){3, 0.03, 4, 1}).false_alarms <= 0.05);
    assert_true(simulate((struct scenario){2, 0.03, 2, 1}).false_alarms <= 0.05);
    assert_true(simulate((struct scenario){5, 0.01, 1, 1}).level >= 0.95);
}

TEST(one_run_a_side_shows_only_gross_changes)
{
    struct outcome outcome = simulate((struct scenario){1, 0.01, 1, 0.8});
    assert_true(outcome.caught == 0 && outcome.level == 0);
    assert_true(simulate((struct scenario){1, 0.01, 1, 0.5}).caught >= 0.99);
}

TEST(students_t_matches_the_tables)
{
    assert_near(stats_t_critical(0.05, 2), 4.303, 0.005);
    assert_near(stats_t_critical(0.05, 20), 2.086, 0.005);
    assert_near(stats_t_p_value(5.041, 8), 0.001, 0.01);
}

RUN_TESTS(ENTRY(catches_a_small_loss_among_a_hundred_findings), ENTRY(like_runs_raise_few_alarms),
          ENTRY(one_run_a_side_shows_only_gross_changes), ENTRY(students_t_matches_the_tables))
