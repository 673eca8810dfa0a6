/* `run --point`, on modelled cards. */
#include "modelled_card.h"
#include "results/point_name.h"

static struct point_choice choice_of(const char *text)
{
    struct point_choice choice = {0};
    assert_true(point_choice_parse(&scratch, text, &choice, &(struct error){0}));
    return choice;
}

static struct point_choice choice_at(const struct probe *probe, const char *series, double x)
{
    return choice_of(text_join(&scratch, probe->id, ".", point_key(&scratch, series, x)));
}

TEST(points_are_read_as_people_type_them)
{
    struct point_choice choice = choice_of("Latency.GLOBAL:32MiB fp64.fp32:5.0 fp64.fp32:5");
    assert_string_equal(point_choice_text(&scratch, &choice),
                        "fp64.fp32:5 latency.global:33554432");
    static const char *const wrong[] = {"fp64",         "fp64.fp32",     "fp64.fp32:", "fp64.:5",
                                        "fp64.fp32:5x", "fp64.fp32:nan", "fp65.fp32:5"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        struct error error = {0};
        assert_false(point_choice_parse(&scratch, wrong[i], &choice, &error));
        assert_int_equal(error.status, EXIT_BAD_INPUT);
    }
}

static void assert_all_can_be_named(const struct probe *probe, const struct properties *device,
                                    enum effort effort)
{
    struct plan plan = probe_plan(&scratch, probe, device, effort);
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        struct point_choice choice = choice_at(probe, point->label.series, point->label.x);
        struct error error = {0};
        if (!point->is_helper && !point->is_template &&
            !point_choice_check(choice.items, device, effort, &error)) {
            fail_msg("%s", error.message);
        }
    }
}

TEST(every_planned_point_can_be_named)
{
    struct properties device = traits_capable_gpu(&scratch);
    for (size_t i = 0; i < 2 * probe_count; i++) {
        properties_set(&scratch, &device, "device_type", i % 2 ? "CPU" : "GPU");
        if (!probes[i / 2]->is_time_series) {
            assert_all_can_be_named(probes[i / 2], &device, EFFORT_DEFAULT);
        }
    }
}

/* Gives the count of the points that can't be measured alone. */
static size_t assert_points_match_their_sweep(const char *id)
{
    const struct probe *probe = probe_find(id, NULL);
    struct modelled_run whole = modelled_card_run(&like_rtx_4090, probe, EFFORT_QUICK);
    size_t dependent = 0;
    for (size_t i = 0; i < whole.curves.count; i++) {
        const struct curve_point *point = &whole.curves.items[i];
        struct experiment experiment = {.points = choice_at(probe, point->series, point->x)};
        if (!point_choice_check(experiment.points.items, &whole.device, EFFORT_QUICK,
                                &(struct error){0})) {
            dependent++;
            continue;
        }
        struct modelled_run part =
            modelled_card_try(&like_rtx_4090, probe, EFFORT_QUICK, &experiment);
        const struct curve_point *alone = curves_find(&part.curves, point);
        assert_non_null(alone);
        assert_int_equal(status_has_value(alone->status), status_has_value(point->status));
        /* The times of overlapping tasks depend on the lengths that each run gives them. */
        if (status_has_value(point->status) && !text_is(id, "async")) {
            assert_near(alone->y.value, point->y.value, 0.1);
            assert_true(part.curves.count <= 2);
        }
        for (size_t f = 0; f < probe->finding_count; f++) {
            assert_false(status_has_value(part.findings[f].status));
        }
    }
    return dependent;
}

TEST(a_point_alone_has_the_value_that_it_has_in_its_sweep)
{
    static const char *const ids[] = {"vliw", "branch", "wavefront", "lds",
                                      "fp64", "icache", "async"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(assert_points_match_their_sweep(ids[i]), 0);
    }
}

TEST(points_that_rest_on_a_search_are_refused)
{
    assert_true(assert_points_match_their_sweep("lines") > 0);
    assert_true(assert_points_match_their_sweep("occupancy") > 0);
}

RUN_TESTS(ENTRY(points_are_read_as_people_type_them), ENTRY(every_planned_point_can_be_named),
          ENTRY(a_point_alone_has_the_value_that_it_has_in_its_sweep),
          ENTRY(points_that_rest_on_a_search_are_refused))
