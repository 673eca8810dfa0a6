#include "model.h"

struct core {
    double slots;
    bool dips;            /* the scheduler never mixes two steps in a bundle */
    bool accumulate_only; /* as on RDNA 3 */
    double integer_speed; /* over a multiply-add's; above 1 where latency is exposed */
};

static double packed_rate(const struct core *core, double chains)
{
    return 100 * (core->dips ? chains / ceil(chains / core->slots) : fmin(chains, core->slots));
}

static double rate_on(const struct point *point, const void *device)
{
    const struct core *core = device;
    double chains = point->label.x;
    if (text_is(point->label.series, "integer")) {
        return 50 * core->integer_speed;
    }
    if (text_is(point->label.series, "transcendental")) {
        /* VLIW5's fifth slot takes the root. Elsewhere it takes three slots. */
        double slots = chains + (core->slots == 5 ? 0 : 3);
        return (core->accumulate_only ? 100 : packed_rate(core, chains)) * chains / slots;
    }
    if (core->accumulate_only && !text_is(point->label.series, "accumulate")) {
        return 100;
    }
    return packed_rate(core, chains);
}

static struct curves curves_of(struct core core)
{
    return model_curves("vliw", EFFORT_DEFAULT, rate_on, &core);
}

static void assert_width(struct core core, const char *kind)
{
    struct curves curves = curves_of(core);
    assert_inferred("vliw", &curves, 0.03, "width", core.slots);
    assert_contains(model_finding("vliw", &curves, "width").note, kind);
}

TEST(finds_vliw_with_and_without_the_dip)
{
    for (int dips = 0; dips < 2; dips++) {
        assert_width((struct core){5, dips, false, 1}, "VLIW5");
        assert_width((struct core){4, dips, false, 1}, "VLIW4");
    }
}

TEST(finds_dual_issue_and_scalar)
{
    assert_width((struct core){2, true, false, 1}, "dual issue");
    assert_width((struct core){2, false, false, 1}, "dual issue");
    assert_width((struct core){2, false, true, 1}, "accumulating");
    assert_width((struct core){1, false, false, 1}, "scalar");
}

TEST(pipeline_depth_is_not_vliw)
{
    static const double depths[] = {4, 5, 8, 16};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        struct curves curves = curves_of((struct core){depths[i], false, false, 4});
        assert_declined("vliw", &curves, 0.03, "width");
        assert_contains(model_finding("vliw", &curves, "width").note, "pipeline depth");
    }
}

TEST(partial_dual_issue_is_a_width_of_2)
{
    static const double gains[] = {1.35, 1.5};
    for (size_t i = 0; i < COUNT_OF(gains); i++) {
        struct curves curves = curves_of((struct core){gains[i], false, false, 1});
        assert_inferred("vliw", &curves, 0.02, "width", 2);
        assert_contains(model_finding("vliw", &curves, "width").note, "partial dual issue");
        assert_near(model_finding("vliw", &curves, "utilisation_4d").value.value, 100, 1e-9);
        assert_near(model_finding("vliw", &curves, "ilp_gain").value.value, gains[i], 1e-9);

        /* The same gain is no dual issue where the integer chain shows exposed latency. */
        curves = curves_of((struct core){gains[i], false, false, 2});
        assert_declined("vliw", &curves, 0.02, "width");
    }
}

TEST(gives_the_utilisation_of_each_mix)
{
    struct curves curves = curves_of((struct core){5, true, false, 1});
    assert_near(model_finding("vliw", &curves, "utilisation_1d").value.value, 20, 1e-9);
    assert_near(model_finding("vliw", &curves, "utilisation_4d").value.value, 80, 1e-9);
    assert_near(model_finding("vliw", &curves, "utilisation_2d_3d").value.value, 100, 1e-9);
    assert_near(model_finding("vliw", &curves, "chains_to_saturate").value.value, 5, 0);
}

TEST(tells_what_a_transcendental_costs)
{
    struct curves vliw5 = curves_of((struct core){5, true, false, 1});
    struct curves vliw4 = curves_of((struct core){4, true, false, 1});
    assert_contains(model_finding("vliw", &vliw5, "transcendental_cost").note, "next to free");
    assert_near(model_finding("vliw", &vliw4, "transcendental_cost").value.value, 3, 1e-9);
}

TEST(declines_noise)
{
    assert_declines_pure_noise("vliw", "width");
}

RUN_TESTS(ENTRY(finds_vliw_with_and_without_the_dip), ENTRY(finds_dual_issue_and_scalar),
          ENTRY(pipeline_depth_is_not_vliw), ENTRY(partial_dual_issue_is_a_width_of_2),
          ENTRY(gives_the_utilisation_of_each_mix), ENTRY(tells_what_a_transcendental_costs),
          ENTRY(declines_noise))
