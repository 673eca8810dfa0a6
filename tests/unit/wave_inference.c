/* The modelled GPU runs the probes' real input tables, wave by wave. */
#include "model.h"
#include "work/divergence.h"

struct gpu {
    unsigned wave;
    unsigned schedulers; /* wave n runs only on scheduler n mod this */
    unsigned staircase_wave;
    unsigned scalar_wave;
};

static double column_time(const struct point *point, const struct gpu *gpu)
{
    struct workload workload = point_workload(&scratch, point, &dice);
    double passes[4] = {0};
    size_t waves = workload.input_words / gpu->wave;
    for (size_t wave = 0; wave < waves; wave++) {
        uint32_t phases = 0;
        for (size_t lane = 0; lane < gpu->wave; lane++) {
            phases |= workload.input[wave * gpu->wave + lane] >> DIVERGENCE_PATH_BIT;
        }
        passes[wave % gpu->schedulers] += 0.04 + (phases & 1) + (phases >> 1 & 1);
    }
    double busiest = fmax(fmax(passes[0], passes[1]), fmax(passes[2], passes[3]));
    return busiest * gpu->schedulers / (2.04 * (double)waves);
}

static double time_on(const struct point *point, const void *device)
{
    const struct gpu *gpu = device;
    if (text_is(point->label.series, "scalar")) {
        return ceil(point->label.x / gpu->scalar_wave);
    }
    return text_is(point->label.series, "staircase") ? ceil(point->label.x / gpu->staircase_wave)
                                                     : column_time(point, gpu);
}

static void assert_waves_found(unsigned schedulers)
{
    for (unsigned wave = 1; wave <= 64; wave *= 2) {
        for (enum effort effort = EFFORT_QUICK; effort <= EFFORT_DEFAULT; effort++) {
            struct gpu gpu = {wave, schedulers, wave, wave};
            struct curves curves = model_curves("wavefront", effort, time_on, &gpu);
            assert_inferred("wavefront", &curves, 0.04, "size", wave);
            assert_inferred("wavefront", &curves, 0.04, "size_by_divergence", wave);
            assert_inferred("wavefront", &curves, 0.04, "size_by_staircase", wave);
            curves = model_curves("branch", effort, time_on, &gpu);
            assert_inferred("branch", &curves, 0.04, "granularity", wave);
        }
    }
}

TEST(finds_each_wave_size)
{
    assert_waves_found(1);
}

TEST(finds_waves_that_are_tied_to_four_schedulers)
{
    assert_waves_found(4);
}

TEST(says_when_the_methods_disagree)
{
    struct curves curves =
        model_curves("wavefront", EFFORT_DEFAULT, time_on, &(struct gpu){32, 1, 64, 32});
    assert_declined("wavefront", &curves, 0.02, "size");
    assert_contains(model_finding("wavefront", &curves, "size").note,
                    "divergent branches give 32, and partly filled groups give 64");
}

TEST(finds_a_wave_of_64_that_skips_its_idle_half)
{
    for (unsigned staircase = 32; staircase <= 64; staircase *= 2) {
        struct curves curves =
            model_curves("wavefront", EFFORT_QUICK, time_on, &(struct gpu){32, 1, staircase, 64});
        assert_inferred("wavefront", &curves, 0.04, "size", 64);
        assert_inferred("wavefront", &curves, 0.04, "size_by_divergence", 32);
    }
}

TEST(gives_no_32_that_scalar_work_leaves_in_doubt)
{
    /* The first has no step at all, and the second has one at 16. */
    static const struct gpu gpus[] = {{32, 1, 32, 256}, {32, 1, 32, 16}};
    for (size_t i = 0; i < COUNT_OF(gpus); i++) {
        struct curves curves = model_curves("wavefront", EFFORT_QUICK, time_on, &gpus[i]);
        assert_declined("wavefront", &curves, 0.04, "size");
    }
}

TEST(square_tiles_gain_from_narrower_columns)
{
    struct curves curves =
        model_curves("branch", EFFORT_DEFAULT, time_on, &(struct gpu){64, 1, 64, 64});
    assert_near(curves_at(&curves, "linear", 8)->y.value, 1, 0.01);
    assert_near(curves_at(&curves, "tile_8x8", 8)->y.value, 0.51, 0.01);
    assert_true(curves_at(&curves, "triangles", 8)->y.value > 0.6);
    assert_true(curves_at(&curves, "triangles", 256)->y.value < 0.6);
}

TEST(gives_the_cost_of_a_branch)
{
    struct curves curves = {0};
    model_add(&curves, "all_heavy", 0, 1);
    model_add(&curves, "branch_free", 0, 0.8);
    assert_near(model_finding("branch", &curves, "overhead").value.value, 1.25, 1e-9);
}

TEST(declines_a_wave_that_a_small_group_could_hide)
{
    struct curves curves =
        model_curves("branch", EFFORT_QUICK, time_on, &(struct gpu){32, 1, 32, 32});
    for (size_t i = 0; i < curves.count; i++) {
        curves.items[i].group_items = 32;
    }
    assert_declined("branch", &curves, 0.02, "granularity");
}

static double predicated(const struct point *point, const void *device)
{
    (void)point;
    (void)device;
    return 1;
}

TEST(declines_noise_and_flat_curves)
{
    assert_declines_pure_noise("branch", "granularity");
    assert_declines_pure_noise("wavefront", "size");
    struct curves curves = model_curves("wavefront", EFFORT_DEFAULT, predicated, NULL);
    assert_declined("wavefront", &curves, 0.1, "size");
}

RUN_TESTS(ENTRY(finds_each_wave_size), ENTRY(finds_waves_that_are_tied_to_four_schedulers),
          ENTRY(says_when_the_methods_disagree), ENTRY(finds_a_wave_of_64_that_skips_its_idle_half),
          ENTRY(gives_no_32_that_scalar_work_leaves_in_doubt),
          ENTRY(square_tiles_gain_from_narrower_columns), ENTRY(gives_the_cost_of_a_branch),
          ENTRY(declines_a_wave_that_a_small_group_could_hide),
          ENTRY(declines_noise_and_flat_curves))
