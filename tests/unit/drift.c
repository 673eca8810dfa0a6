/* Seeded simulations of runs whose points all drift together, as on a shared machine. */
#include "testing.h"

#include "compare/rows.h"

enum {
    TRIALS = 200,
    RUNS = 5,
    POINTS = 16,
};

struct scenario {
    double drift;   /* of a whole run */
    double noise;   /* of each point by itself */
    double first;   /* the factor on the new side's first point */
    double others;  /* and on the rest */
    bool stalls[2]; /* in that side's first run, every third point has half its speed */
};

struct outcome {
    double first_is_worse;
    double first_percent;  /* its mean change, as shown */
    double other_is_worse; /* the share of comparisons with any */
};

static struct saved_run model_run(struct arena *arena, struct scenario scenario, int turn)
{
    int side = turn % 2;
    struct saved_run run = {"", .curves = arena_alloc(arena, probe_count, sizeof(*run.curves))};
    double share = scenario.drift * testing_normal();
    for (size_t i = 0; i < POINTS; i++) {
        double factor = side == OLD ? 1 : i ? scenario.others : scenario.first;
        factor /= turn == side && scenario.stalls[side] && i % 3 == 0 ? 2 : 1;
        double y = factor * exp(share * (i % 2 ? 0.8 : 1.2) + scenario.noise * testing_normal());
        *ARENA_APPEND(arena, &run.curves[0]) = (struct curve_point){
            "rate", (double)i, "", {y, y * 0.99, y * 1.01}, "GB/s", .note = ""};
    }
    return run;
}

static struct outcome simulate(struct scenario scenario)
{
    struct outcome outcome = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct arena arena = {0};
        struct pairing pairing = {0};
        for (int r = 0; r < 2 * RUNS; r++) {
            struct saved_run run = model_run(&arena, scenario, r);
            *ARENA_APPEND(&arena, &pairing.sides[r % 2]) = run;
        }
        struct verdict_rows rows =
            rows_for_points(&arena, &pairing, &(struct compare_scope){{0}, NAN});
        bool alarm = false;
        for (const struct verdict_row *row = rows.items; row < rows.items + rows.count; row++) {
            bool is_worse = row->verdict == VERDICT_WORSE;
            outcome.first_is_worse += (is_worse && row->point->x == 0) / (double)TRIALS;
            outcome.first_percent += row->point->x == 0 ? row->percent.value / TRIALS : 0;
            alarm |= is_worse && row->point->x > 0;
        }
        outcome.other_is_worse += alarm / (double)TRIALS;
        arena_free(&arena);
    }
    print_message("first point %.3f, any other %.3f\n", outcome.first_is_worse,
                  outcome.other_is_worse);
    return outcome;
}

TEST(a_loss_in_one_point_shows_through_drift)
{
    struct outcome outcome = simulate((struct scenario){0.04, 0.01, .first = 0.9, .others = 1});
    assert_true(outcome.first_is_worse >= 0.95);
    assert_true(outcome.other_is_worse <= 0.05);
}

TEST(a_stall_on_the_old_side_hides_no_loss)
{
    struct outcome outcome =
        simulate((struct scenario){0.02, 0.01, .first = 0.9, .others = 1, .stalls[OLD] = true});
    assert_true(outcome.first_is_worse >= 0.95);
    assert_true(fabs(outcome.first_percent + 10) < 1);
    assert_true(outcome.other_is_worse <= 0.05);
}

TEST(a_stall_on_the_new_side_is_no_loss)
{
    struct outcome outcome =
        simulate((struct scenario){0.02, 0.01, .first = 1, .others = 1, .stalls[NEW] = true});
    assert_true(outcome.first_is_worse + outcome.other_is_worse <= 0.05);
}

TEST(like_runs_raise_few_alarms)
{
    assert_true(simulate((struct scenario){0.08, 0.01, .first = 1, .others = 1}).other_is_worse <=
                0.05);
    assert_true(simulate((struct scenario){0.04, 0.04, .first = 1, .others = 1}).other_is_worse <=
                0.05);
    assert_true(simulate((struct scenario){0, 0.05, .first = 1, .others = 1}).other_is_worse <=
                0.05);
}

TEST(a_point_that_misses_a_general_gain_is_not_worse)
{
    assert_true(
        simulate((struct scenario){0.04, 0.01, .first = 1, .others = 1.15}).first_is_worse <= 0.05);
    assert_true(
        simulate((struct scenario){0.04, 0.01, .first = 1, .others = 1.05}).first_is_worse <= 0.1);
}

TEST(a_general_loss_is_not_taken_for_drift)
{
    assert_true(
        simulate((struct scenario){0.01, 0.01, .first = 0.9, .others = 0.9}).first_is_worse >=
        0.95);
}

RUN_TESTS(ENTRY(a_loss_in_one_point_shows_through_drift),
          ENTRY(a_stall_on_the_old_side_hides_no_loss), ENTRY(a_stall_on_the_new_side_is_no_loss),
          ENTRY(like_runs_raise_few_alarms), ENTRY(a_point_that_misses_a_general_gain_is_not_worse),
          ENTRY(a_general_loss_is_not_taken_for_drift))
