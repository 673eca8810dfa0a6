#include "model.h"

/* Only the third shape reaches the peak. */
static double rate_on(const struct point *point, const void *device)
{
    double rate = point->label.x == 3 ? 4000 : 3000;
    return text_is(point->label.series, "fp64") ? rate / *(const double *)device : rate;
}

TEST(names_each_usual_ratio)
{
    static const double ratios[] = {2, 3, 4, 5, 8, 12, 16, 24, 32, 64};
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        struct curves curves = model_curves("fp64", EFFORT_DEFAULT, rate_on, &ratios[i]);
        for (int trial = 0; trial < MODEL_TRIALS; trial++) {
            struct curves blurred = model_blur(&curves, 0.015);
            struct finding ratio = model_finding("fp64", &blurred, "ratio");
            assert_near(ratio.value.value, ratios[i], 0.1);
            assert_string_equal(
                ratio.note,
                text_format(&scratch, "FP64 runs at close to 1:%g of the FP32 rate", ratios[i]));
            assert_near(model_finding("fp64", &blurred, "fp32_rate").value.value, 4000, 0.05);
        }
    }
}

TEST(names_no_ratio_between_two)
{
    struct curves curves = model_curves("fp64", EFFORT_DEFAULT, rate_on, &(double){2.45});
    struct finding ratio = model_finding("fp64", &curves, "ratio");
    assert_near(ratio.value.value, 2.45, 1e-9);
    assert_string_equal(ratio.note, "this is not close to any usual ratio");
    for (size_t i = 0; i < curves.count; i++) {
        curves.items[i].y.low = curves.items[i].y.value / 1.17;
        curves.items[i].y.high = curves.items[i].y.value * 1.17;
    }
    assert_contains(model_finding("fp64", &curves, "ratio").note, "too noisy to name");
}

TEST(declines_rates_that_are_noise)
{
    struct curves curves = model_curves("fp64", EFFORT_DEFAULT, rate_on, &(double){2});
    for (size_t i = 0; i < curves.count; i++) {
        curves.items[i].y.low /= 1.5;
        curves.items[i].y.high *= 1.5;
    }
    assert_declined("fp64", &curves, 0.3, "ratio");
}

static const struct point *last_point(const char *extensions)
{
    struct error error;
    struct properties device = traits_capable_gpu(&scratch);
    properties_set(&scratch, &device, "extensions", extensions);
    struct plan plan = probe_plan(&scratch, probe_find("fp64", &error), &device, EFFORT_QUICK);
    return &plan.items[plan.count - 1];
}

TEST(uses_whichever_extension_there_is)
{
    assert_contains(point_workload(&scratch, last_point("cl_amd_fp64"), &dice).program.defines,
                    "cl_amd_fp64 : enable");
    assert_contains(
        point_workload(&scratch, last_point("cl_amd_fp64 cl_khr_fp64"), &dice).program.defines,
        "cl_khr_fp64 : enable");
    assert_contains(last_point("cl_khr_fp16")->unsupported, "neither");
}

RUN_TESTS(ENTRY(names_each_usual_ratio), ENTRY(names_no_ratio_between_two),
          ENTRY(declines_rates_that_are_noise), ENTRY(uses_whichever_extension_there_is))
