/* What a plan must do on a large GPU, and no CPU driver can show. */
#include "testing.h"
#include "work/stream.h"

static struct plan plan_on(const struct properties *device, const char *probe)
{
    return probe_plan(&scratch, probe_find(probe, NULL), device, EFFORT_DEFAULT);
}

static struct workload work_on(const struct properties *device, const char *probe,
                               const char *series, double x)
{
    struct plan plan = plan_on(device, probe);
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        if (text_is(point->label.series, series) && point->label.x == x) {
            return point_workload(&scratch, point, &dice);
        }
    }
    fail_msg("%s has no point %s at %g", probe, series, x);
    return workload_default();
}

/* An H100 holds 4,224 streams at once, and a 512 MiB set has 65,536 tiles. */
TEST(streams_that_run_together_start_far_apart)
{
    static const uint32_t counts[] = {640, 4224, 9728};
    for (size_t c = 0; c < COUNT_OF(counts); c++) {
        for (uint32_t tiles = 1 << 15; tiles <= 1 << 17; tiles *= 2) {
            double *places = arena_alloc(&scratch, counts[c], sizeof(*places));
            for (uint32_t stream = 0; stream < counts[c]; stream++) {
                places[stream] = stream_first_tile(stream, tiles);
            }
            stats_median(places, counts[c]); /* sorts them */
            for (size_t i = 1; i < counts[c]; i++) {
                assert_true(places[i] - places[i - 1] >= floor(0.44 * tiles / counts[c]));
            }
        }
    }
}

/* For a normal, positive half. */
static double half_value(uint32_t bits)
{
    assert_int_equal(bits & 0x8000, 0);
    return ldexp(1024 + (bits & 0x3ff), (int)(bits >> 10 & 0x1f) - 25);
}

TEST(fp16_matrix_factors_are_positive_and_their_sums_exact)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct workload workload = work_on(&gpu, "matrix", "fp16", 1);
    uint32_t a = workload.arguments.items[0];
    uint32_t b = workload.arguments.items[1];
    double product =
        half_value(a & 0xffff) * half_value(b & 0xffff) + half_value(a >> 16) * half_value(b >> 16);

    /* An iteration is 32 steps, and a row is 8 words. A work-item has 8 sums in each of 4
     * accumulators.
     */
    double growth = workload.limits.max_iterations * 32.0 * 8 * product;
    uint32_t *words = arena_alloc(&scratch, workload.reference.period, sizeof(*words));
    workload.reference.expect(
        &workload, &(struct launch){.iterations = workload.limits.max_iterations}, words);
    assert_near(words[0], 8 * (4 * (workload.input[0] + growth) + 6), 0);
    assert_true(growth < 1 << 22);
}

TEST(a_set_that_fits_a_radeon_s_l2_is_warmed_within_the_launch)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct workload small = work_on(&gpu, "latency", "global", 8 * MIB);
    assert_contains(small.program.defines, "WARMS_ITSELF");
    assert_near(small.work_per_iteration * (double)small.limits.fixed_items, 64, 0);
    assert_int_equal(work_on(&gpu, "latency", "global", 96 * MIB).untimed.before_items / 1024,
                     96 * 16 - 1);
    assert_true(work_on(&gpu, "latency", "awake", 1024 * MIB).untimed.before_ns >= 30e6);
}

TEST(only_a_cpu_gets_llvmpipe_s_limit_on_atomics)
{
    struct properties device = traits_capable_gpu(&scratch);
    assert_int_equal(work_on(&device, "atomics", "local_spread", 4).limits.max_iterations,
                     WORKLOAD_MAX_LOOP_ITERATIONS);
    properties_set(&scratch, &device, "device_type", "CPU");
    assert_true(work_on(&device, "atomics", "local_spread", 4).limits.max_iterations <
                65535 / (4 * 32));
}

TEST(amd_s_builtins_are_told_the_chip)
{
    struct properties device = traits_capable_gpu(&scratch);
    properties_set(&scratch, &device, "device_name", "gfx1010:xnack-");
    assert_contains(work_on(&device, "ray", "hardware_box", 1).program.defines,
                    "#define GFX_ID 1010\n");
    assert_contains(work_on(&device, "matrix", "int8", 1).program.defines, "#define GFX_ID 1010\n");
    properties_set(&scratch, &device, "device_name", "gfx90a");
    assert_null(strstr(work_on(&device, "ray", "hardware_box", 1).program.defines, "GFX_ID"));
}

RUN_TESTS(ENTRY(streams_that_run_together_start_far_apart),
          ENTRY(fp16_matrix_factors_are_positive_and_their_sums_exact),
          ENTRY(a_set_that_fits_a_radeon_s_l2_is_warmed_within_the_launch),
          ENTRY(only_a_cpu_gets_llvmpipe_s_limit_on_atomics),
          ENTRY(amd_s_builtins_are_told_the_chip))
