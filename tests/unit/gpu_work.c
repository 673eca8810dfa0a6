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

TEST(streams_that_share_tiles_do_not_follow_each_other)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    const struct stream_params *params = work_on(&gpu, "bandwidth", "read", 128 * MIB).params;
    bool *is_taken = arena_alloc(&scratch, params->tiles, sizeof(*is_taken));
    for (uint32_t stream = 0; stream < 4224; stream++) {
        size_t step = stream_walk_of(params, stream).step % params->tiles;
        assert_true(step % 2 && !is_taken[step]);
        is_taken[step] = true;
    }
}

TEST(the_sum_of_a_walk_is_that_of_its_tiles)
{
    for (int trial = 0; trial < 300; trial++) {
        struct stream_walk walk = {rng_next(&dice), trial % 5 ? rng_next(&dice) : 0};
        uint32_t tiles = 1U << trial % 22;
        uint32_t count = rng_next(&dice) % (trial % 2 ? 10 : WORKLOAD_MAX_LOOP_ITERATIONS);
        uint32_t sum = 0;
        for (uint32_t i = 0; i < count; i++) {
            sum += (walk.first + i * walk.step) % tiles;
        }
        assert_int_equal(stream_sum_of_tiles(walk, count, tiles), sum);
    }
}

/* No two streams read the same data, and even a unit that holds only four groups has most at work.
 */
TEST(groups_that_read_memory_have_their_own_parts_of_a_large_set)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = plan_on(&gpu, "bandwidth");
    size_t checked = 0;
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        if (text_has_word("groups memory_read_loop", point->label.series)) {
            const struct stream_params *params = point->params;
            assert_int_equal(params->streams * params->width,
                             params->groups * WORKLOAD_GROUP_ITEMS);
            assert_in_range(stream_set_bytes(params), 448 * MIB, params->buffer_bytes);
            assert_true(params->groups <= 8 * traits_units(&gpu));
            checked++;
        }
    }
    assert_int_equal(checked, 12);
}

TEST(a_partly_filled_gpu_has_idle_units)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = plan_on(&gpu, "async");
    size_t half_full = 0;
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        half_full +=
            point->is_helper && point_workload(&scratch, point, &dice).limits.fixed_items ==
                                    traits_units(&gpu) / 2 * WORKLOAD_GROUP_ITEMS;
    }
    assert_int_equal(half_full, 3);
}

struct float_format {
    int bits, fraction_bits, bias;
    int sum_bits; /* how many bits of a sum every chip keeps */
};

/* The number in the low bits of a word, which must be zero, or normal and positive. */
static double value_in(const struct float_format *format, uint32_t word)
{
    uint32_t bits = word & ((1U << format->bits) - 1);
    uint32_t one = 1U << format->fraction_bits;
    assert_int_equal(bits >> (format->bits - 1), 0);
    int exponent = (int)(bits >> format->fraction_bits) - format->bias - format->fraction_bits;
    return bits ? ldexp(one + bits % one, exponent) : 0;
}

TEST(matrix_factors_are_never_negative_and_their_sums_are_exact)
{
    static const struct float_format fp16 = {16, 10, 15, 22};
    static const struct float_format bf16 = {16, 7, 127, 22};
    static const struct float_format ocp = {8, 3, 7, 14};
    static const struct float_format fnuz = {8, 3, 8, 14};
    /* Each instruction's M, N and K are those in its name. */
    static const struct {
        const char *series;
        const struct float_format *format;
        int x, wave, m, n, k;
    } rows[] = {
        {"fp16", &fp16, 1, 32, 16, 16, 16}, {"bf16", &bf16, 1, 32, 16, 16, 16},
        {"fp16", &fp16, 2, 32, 16, 16, 16}, {"bf16", &bf16, 2, 32, 16, 16, 16},
        {"fp8", &ocp, 2, 32, 16, 16, 16},   {"fp16", &fp16, 3, 32, 16, 8, 8},
        {"fp16", &fp16, 4, 32, 16, 8, 16},  {"bf16", &bf16, 4, 32, 16, 8, 16},
        {"fp8", &ocp, 5, 32, 16, 8, 32},    {"fp16", &fp16, 6, 64, 16, 16, 16},
        {"bf16", &bf16, 6, 64, 16, 16, 8},  {"fp16", &fp16, 7, 64, 16, 16, 16},
        {"bf16", &bf16, 7, 64, 16, 16, 16}, {"fp16", &fp16, 8, 64, 16, 16, 16},
        {"bf16", &bf16, 8, 64, 16, 16, 16}, {"fp8", &fnuz, 8, 64, 16, 16, 32},
        {"fp16", &fp16, 9, 64, 16, 16, 32}, {"bf16", &bf16, 9, 64, 16, 16, 32},
        {"fp8", &ocp, 9, 64, 16, 16, 128},
    };
    struct properties gpu = traits_capable_gpu(&scratch);
    for (size_t r = 0; r < COUNT_OF(rows); r++) {
        const struct float_format *format = rows[r].format;
        struct workload workload = work_on(&gpu, "matrix", rows[r].series, rows[r].x);
        double product = 0;
        for (int k = 0; k < rows[r].k; k++) {
            int shift = k * format->bits % 32;
            product += value_in(format, workload.arguments.items[0] >> shift) *
                       value_in(format, workload.arguments.items[1] >> shift);
        }

        /* An iteration is 32 steps on each of 4 accumulators. */
        double sums = (double)rows[r].m * rows[r].n / rows[r].wave;
        uint32_t iterations = workload.limits.max_iterations;
        double growth = iterations * 32.0 * product;
        uint32_t *words = arena_alloc(&scratch, workload.expected.period, sizeof(*words));
        workload.expected.fill(&workload, &(struct launch){.iterations = iterations}, words);
        for (size_t i = 0; i < workload.expected.period; i++) {
            assert_near(words[i], sums * (4 * (workload.input[i] + growth) + 6), 0);
            assert_true(workload.input[i] + 3 + growth < ldexp(1, format->sum_bits));
        }
        assert_true(iterations >= 12);
        assert_near(workload.work_per_iteration, 2 * 32 * 4 * sums * rows[r].k, 0);
        assert_int_equal(workload.limits.min_group_items, rows[r].wave);
    }
}

/* The kernel of NVIDIA's FP8 point, or "none". */
static const char *fp8_kernel(const char *major, const char *minor)
{
    struct properties device = traits_capable_gpu(&scratch);
    properties_set(&scratch, &device, "compute_capability_major", major);
    properties_set(&scratch, &device, "compute_capability_minor", minor);
    struct plan plan = plan_on(&device, "matrix");
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        if (text_is(point->label.series, "fp8") && point->label.x == 5) {
            return point->kernel;
        }
    }
    return "none";
}

TEST(emulated_fp8_says_so)
{
    assert_string_equal(fp8_kernel("8", "6"), "none");
    assert_string_equal(fp8_kernel("8", "9"), "Ada mma.sync");
    assert_contains(fp8_kernel("9", "0"), "emulated");
    assert_contains(fp8_kernel("10", "3"), "emulated");
    assert_string_equal(fp8_kernel("12", "0"), "Ada mma.sync");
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

TEST(only_llvmpipe_gets_its_limit_on_atomics)
{
    struct properties device = traits_capable_gpu(&scratch);
    assert_int_equal(work_on(&device, "atomics", "local_spread", 4).limits.max_iterations,
                     WORKLOAD_MAX_LOOP_ITERATIONS);
    properties_set(&scratch, &device, "device_type", "CPU");
    properties_set(&scratch, &device, "platform_name", "rusticl");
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

    static const struct {
        const char *name;
        unsigned id;
    } rows[] = {{"gfx908", 908},      {"gfx90a:sramecc+:xnack-", 910},
                {"gfx90c", 912},      {"gfx942", 942},
                {"gfx950", 950},      {"gfx9-4-generic", 0},
                {"gfx11-generic", 0}, {"gfx12000", 0},
                {"gfx", 0},           {"Tahiti", 0}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        properties_set(&scratch, &device, "device_name", rows[i].name);
        assert_int_equal(traits_gfx_id(&device), rows[i].id);
    }
    assert_null(strstr(work_on(&device, "ray", "hardware_box", 1).program.defines, "GFX_ID"));
}

RUN_TESTS(ENTRY(streams_that_run_together_start_far_apart),
          ENTRY(streams_that_share_tiles_do_not_follow_each_other),
          ENTRY(the_sum_of_a_walk_is_that_of_its_tiles),
          ENTRY(groups_that_read_memory_have_their_own_parts_of_a_large_set),
          ENTRY(a_partly_filled_gpu_has_idle_units),
          ENTRY(matrix_factors_are_never_negative_and_their_sums_are_exact),
          ENTRY(emulated_fp8_says_so),
          ENTRY(a_set_that_fits_a_radeon_s_l2_is_warmed_within_the_launch),
          ENTRY(only_llvmpipe_gets_its_limit_on_atomics), ENTRY(amd_s_builtins_are_told_the_chip))
