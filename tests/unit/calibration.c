/* Calibration against modelled devices, from a 2008 card in FP64 to the largest of today's. */
#include "engine/calibrate.h"
#include "testing.h"

struct device {
    double resident_items; /* any fewer take as long */
    double iteration_ns;   /* one iteration of that many */
    double overhead_ns;
    size_t claimed_units;
    size_t memory_items;
    double longest_ns;
};

static double time_on(const struct device *device, const struct launch *launch)
{
    double batches = ceil((double)(launch->groups * launch->group_items) / device->resident_items);
    return device->overhead_ns + batches * launch->iterations * device->iteration_ns;
}

static enum trial_result try_launch(void *context, const struct launch *launch, double *time_ns)
{
    struct device *device = context;
    if (launch->groups * launch->group_items > device->memory_items) {
        return TRIAL_TOO_LARGE;
    }
    *time_ns = time_on(device, launch) * rng_between(&dice, 1, 1.01);
    device->longest_ns = fmax(device->longest_ns, *time_ns);
    return TRIAL_TIMED;
}

static enum calibration_result size_for(struct device *device, struct launch *launch)
{
    struct workload workload = workload_default();
    struct calibration calibration = {.workload = &workload,
                                      .target_ns = 6e6,
                                      .units = device->claimed_units,
                                      .max_items = 1 << 24,
                                      .try_launch = try_launch,
                                      .context = device};
    *launch = (struct launch){1, 256, .iterations = 1};
    return calibrate(&calibration, launch);
}

TEST(fills_each_device_with_short_launches)
{
    struct device devices[] = {
        {132 * 2048, 2200, 8e3, 132, SIZE_MAX, 0},  /* 132 large units */
        {132 * 2048, 140e3, 8e3, 132, SIZE_MAX, 0}, /* and 64 times slower */
        {304 * 2048, 4000, 30e3, 304, SIZE_MAX, 0}, /* the most units */
        {128 * 1536, 1500, 8e3, 1, SIZE_MAX, 0},    /* a driver that claims one unit */
        {2 * 1024, 400e3, 500e3, 2, SIZE_MAX, 0},   /* a tiny old card with a slow driver */
    };
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        struct device *device = &devices[i];
        struct launch launch;
        assert_int_equal(size_for(device, &launch), CALIBRATED);
        double time_ns = time_on(device, &launch);
        double busy_ns = (double)(launch.groups * launch.group_items) / device->resident_items *
                         launch.iterations * device->iteration_ns;
        assert_near(busy_ns, time_ns - device->overhead_ns, 0.03);
        assert_in_range(time_ns, 4e6, launch.iterations > CALIBRATE_ITERATION_RATIO ? 20e6 : 50e6);
        assert_true(device->longest_ns < 100e6);
    }
}

TEST(adds_items_once_the_iterations_are_at_their_limit)
{
    struct device device = {4096, 10, 5e3, 1, SIZE_MAX, 0};
    struct launch launch;
    assert_int_equal(size_for(&device, &launch), CALIBRATED);
    assert_true(launch.iterations <= WORKLOAD_MAX_LOOP_ITERATIONS);
    assert_in_range(time_on(&device, &launch), 4e6, 20e6);
}

TEST(refuses_a_launch_that_leaves_the_device_idle)
{
    struct device device = {132 * 2048, 2200, 8e3, 132, 20000, 0};
    struct launch launch;
    assert_int_equal(size_for(&device, &launch), CALIBRATION_CRAMPED);
}

/* Two cores. */
struct processor {
    double item_iterations; /* starting an item costs as much as this many iterations of it */
    size_t claimed_units;
    bool is_busy; /* and so half as fast, until calibration first tries a brief launch */
    struct launch before;
};

static enum trial_result try_on_processor(void *context, const struct launch *launch,
                                          double *time_ns)
{
    struct processor *processor = context;
    processor->is_busy &= launch->groups > processor->before.groups ||
                          launch->iterations >= processor->before.iterations;
    processor->before = *launch;
    double items = ceil((double)launch->groups / 2) * (double)launch->group_items;
    *time_ns = 100e3 + items * 25 * (processor->item_iterations + launch->iterations) *
                           (processor->is_busy ? 2 : 1);
    return TRIAL_TIMED;
}

static size_t groups_once_work_dwarfs_items(struct processor processor, double target_ns)
{
    struct workload workload = workload_default();
    struct calibration calibration = {.workload = &workload,
                                      .target_ns = target_ns,
                                      .units = processor.claimed_units,
                                      .is_cpu = true,
                                      .max_items = 1 << 24,
                                      .try_launch = try_on_processor,
                                      .context = &processor};
    struct launch launch = {1, 256, .iterations = 1};
    assert_int_equal(calibrate(&calibration, &launch), CALIBRATED);
    assert_true(launch.iterations > 2 * processor.item_iterations);
    return launch.groups;
}

TEST(trades_items_for_iterations_on_a_cpu_that_claims_too_many_units)
{
    static const double costs[] = {1, 8, 30, 100};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        struct processor processor = {.item_iterations = costs[i], .claimed_units = 1024};
        assert_true(groups_once_work_dwarfs_items(processor, 30e6) >= 16);
    }
}

/* As in 32-bit PoCL, where starting 16 groups of the widest shape takes 28 ms. */
TEST(gives_each_core_two_groups_where_items_are_very_slow_to_start)
{
    for (size_t units = 2; units <= 3; units++) {
        struct processor processor = {.item_iterations = 550, .claimed_units = units};
        assert_int_equal(groups_once_work_dwarfs_items(processor, 5e6), 2 * units);
    }
}

TEST(a_busy_spell_does_not_hide_a_fixed_cost)
{
    struct processor processor = {.item_iterations = 16, .claimed_units = 2, .is_busy = true};
    assert_true(groups_once_work_dwarfs_items(processor, 5e6) >= 16);
}

RUN_TESTS(ENTRY(fills_each_device_with_short_launches),
          ENTRY(adds_items_once_the_iterations_are_at_their_limit),
          ENTRY(refuses_a_launch_that_leaves_the_device_idle),
          ENTRY(trades_items_for_iterations_on_a_cpu_that_claims_too_many_units),
          ENTRY(gives_each_core_two_groups_where_items_are_very_slow_to_start),
          ENTRY(a_busy_spell_does_not_hide_a_fixed_cost))
