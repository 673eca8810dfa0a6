/* The numbers that read rates get, with the sizes from latency and without. */
#include "model.h"

#include "reduce/derive.h"

struct hierarchy {
    double bytes[3];
    double rates[4];
};

static double rate_on(const struct point *point, const void *device)
{
    const struct hierarchy *levels = device;
    size_t level = 0;
    while (level < COUNT_OF(levels->bytes) && point->label.x > levels->bytes[level]) {
        level++;
    }
    return text_is(point->label.series, "read") ? levels->rates[level] : NAN;
}

/* The rate of a level, or 0 for none. In `sizes`, 0 is a size that is inconclusive. */
static double rate_of(const struct curves *curves, const double *sizes, unsigned level)
{
    struct findings earlier = {0};
    for (size_t i = 0; sizes && i < 3; i++) {
        struct finding size = {"latency", .name = text_format(&scratch, "level%zu_size", i + 1)};
        finding_answer(&size, sizes[i], "");
        size.status = sizes[i] > 0 ? STATUS_OK : STATUS_INCONCLUSIVE;
        findings_add_if_new(&scratch, &earlier, &size);
    }
    const struct probe *probe = probe_find("bandwidth", NULL);
    const struct finding *findings = derive_in_run(&scratch, probe, curves, &(struct properties){0},
                                                   &earlier, &(struct measured_scale){0});
    for (size_t i = 0; i < probe->finding_count; i++) {
        if (probe->findings[i].level == level && status_has_value(findings[i].status)) {
            return findings[i].value.value;
        }
    }
    return 0;
}

TEST(caches_of_one_rate_keep_the_numbers_that_latency_gives_them)
{
    struct hierarchy device = {{16 * KIB, 128 * KIB, 4 * MIB}, {9000, 9000, 4000, 500}};
    struct curves curves = model_curves("bandwidth", EFFORT_DEFAULT, rate_on, &device);
    for (unsigned level = 1; level <= 3; level++) {
        assert_near(rate_of(&curves, device.bytes, level), device.rates[level - 1], 0);
    }
}

TEST(a_cache_with_no_size_has_no_rate_and_keeps_its_number)
{
    struct hierarchy device = {{32 * KIB, 1 * MIB, 32 * MIB}, {400, 200, 100, 30}};
    struct curves curves = model_curves("bandwidth", EFFORT_DEFAULT, rate_on, &device);
    const double sizes[] = {0, device.bytes[1], 0};
    assert_near(rate_of(&curves, sizes, 1), 0, 0);
    assert_near(rate_of(&curves, sizes, 2), 200, 0);
    assert_near(rate_of(&curves, sizes, 3), 0, 0);
    assert_near(rate_of(&curves, (const double[]){0, 0, 0}, 3), 100, 0);
}

static struct curves doubling(const double *rates, size_t count)
{
    struct curves curves = {0};
    for (size_t i = 0; i < count; i++) {
        model_add(&curves, "read", ldexp(8 * KIB, (int)i), rates[i]);
    }
    return curves;
}

/* This was measured on a Zen 3, whose second cache reads 200 GB/s and whose third reads 138. */
TEST(a_long_third_level_does_not_pass_for_the_second)
{
    static const double rates[] = {403, 401, 385, 203, 199,  200,  163,  146,
                                   129, 137, 139, 138, 64.8, 35.6, 34.6, 33.4};
    struct curves curves = doubling(rates, COUNT_OF(rates));
    assert_near(rate_of(&curves, NULL, 2), 200, 0.02);
    assert_near(rate_of(&curves, NULL, 3), 0, 0);
    assert_near(rate_of(&curves, (const double[]){32 * KIB, 512 * KIB, 16 * MIB}, 3), 138, 0.02);
}

TEST(a_long_slope_may_hide_a_level)
{
    static const double rates[] = {900, 900, 900, 600, 450, 300, 200, 200, 200, 200, 50, 50, 50};
    struct curves curves = doubling(rates, COUNT_OF(rates));
    assert_near(rate_of(&curves, NULL, 1), 900, 0);
    assert_near(rate_of(&curves, NULL, 2), 0, 0);
}

TEST(a_large_first_cache_that_fades_out_is_level_1)
{
    static const double rates[] = {900, 900, 900, 900, 900, 900, 600, 250, 250, 250, 70, 70, 70};
    struct curves curves = doubling(rates, COUNT_OF(rates));
    assert_near(rate_of(&curves, NULL, 1), 900, 0);
    assert_near(rate_of(&curves, NULL, 2), 250, 0);
}

/* This was measured on an H100, whose first cache still serves much of a set of 1 MiB. */
TEST(a_level_s_rate_is_read_far_from_the_cache_before)
{
    static const double rates[] = {33151, 33239, 33178, 33229, 33245, 32144, 24444, 14336, 10600,
                                   9028,  8547,  8255,  8090,  6050,  4151,  3524,  3295};
    struct curves curves = doubling(rates, COUNT_OF(rates));
    assert_near(rate_of(&curves, (const double[]){208 * KIB, 24 * MIB, 0}, 2), 8547, 0);
}

/* So was this, with streams that could follow each other. Its bus carries 3,352 GB/s. */
TEST(groups_that_outrun_memory_saturate_nothing)
{
    static const double rates[] = {32, 63, 127, 255, 508, 969, 1772, 2661, 3091, 5940, 3264, 3189};
    struct curves curves = {0};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        model_add(&curves, "groups", ldexp(1, (int)i), rates[i]);
    }
    model_add(&curves, "memory_read", 16, 2981);
    assert_string_equal(model_finding("bandwidth", &curves, "groups_to_saturate").reason,
                        REASON_HIDDEN);
    curves.items[9].y = estimate_exact(3100);
    assert_near(model_finding("bandwidth", &curves, "groups_to_saturate").value.value, 256, 0);
}

RUN_TESTS(ENTRY(a_level_s_rate_is_read_far_from_the_cache_before),
          ENTRY(groups_that_outrun_memory_saturate_nothing),
          ENTRY(caches_of_one_rate_keep_the_numbers_that_latency_gives_them),
          ENTRY(a_cache_with_no_size_has_no_rate_and_keeps_its_number),
          ENTRY(a_long_third_level_does_not_pass_for_the_second),
          ENTRY(a_long_slope_may_hide_a_level),
          ENTRY(a_large_first_cache_that_fades_out_is_level_1))
