#include "model.h"

#include "fit/translation_fit.h"
#include "reduce/derive.h"
#include "results/curve_file.h"

struct hierarchy {
    double bytes[3];
    double ns[4];
};

/* With random eviction, a cache holds the share of the set that fits it. */
static double latency_on(const struct point *point, const void *device)
{
    const struct hierarchy *levels = device;
    double ns = levels->ns[0];
    for (size_t i = 0; i < COUNT_OF(levels->bytes) && levels->bytes[i] > 0; i++) {
        ns += (levels->ns[i + 1] - levels->ns[i]) *
              fmax(0, 1 - pow(levels->bytes[i] / point->label.x, 2));
    }
    return ns;
}

static void assert_level(const struct curves *curves, size_t level, double bytes, const char *of)
{
    struct finding size =
        model_finding("latency", curves, text_format(&scratch, "level%zu_size", level));
    if (!stats_within(size.value.value, bytes, 1.5)) {
        fail_msg("%s: level %zu is %g bytes, not about %g", of, level, size.value.value, bytes);
    }
}

TEST(finds_modelled_levels)
{
    static const struct hierarchy devices[] = {
        {{8 * KIB, 512 * KIB}, {150, 300, 600}},
        {{16 * KIB, 768 * KIB}, {110, 200, 380}},
        {{128 * KIB, 64 * MIB}, {15, 100, 250}},
        {{32 * KIB, 1 * MIB, 32 * MIB}, {1.2, 4, 14, 100}},
    };
    for (const struct hierarchy *device = devices; device < devices + COUNT_OF(devices); device++) {
        struct curves clean = model_curves("latency", EFFORT_DEFAULT, latency_on, device);
        for (int trial = 0; trial < MODEL_TRIALS; trial++) {
            struct curves curves = model_blur(&clean, 0.02);
            size_t level = 0;
            for (; level < COUNT_OF(device->bytes) && device->bytes[level] > 0; level++) {
                assert_level(&curves, level + 1, device->bytes[level], "a model");
            }
            assert_near(model_finding("latency", &curves, "memory_latency").value.value,
                        device->ns[level], 0.12);
        }
    }
}

TEST(takes_no_page_walks_for_a_cache)
{
    struct hierarchy guest = {{48 * KIB, 1 * MIB, 64 * MIB}, {1.8, 5, 125, 250}};
    struct curves clean = model_curves("latency", EFFORT_DEFAULT, latency_on, &guest);
    for (int trial = 0; trial < MODEL_TRIALS; trial++) {
        struct curves curves = model_blur(&clean, 0.02);
        assert_level(&curves, 2, guest.bytes[1], "a model");
        assert_near(model_finding("latency", &curves, "memory_latency").value.value, 125, 0.12);
    }
}

TEST(widens_a_size_across_doubtful_points)
{
    struct hierarchy device = {{32 * KIB, 1 * MIB}, {2, 8, 100}};
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_on, &device);
    assert_true(model_finding("latency", &curves, "level2_size").value.high < 4.0 * MIB);
    for (struct curve_point *point = curves.items; point < curves.items + curves.count; point++) {
        if (point->x > (double)MIB && point->x < 4.0 * MIB) {
            point->status = STATUS_NOISY;
            point->y.low = 1;
        }
    }
    struct finding size = model_finding("latency", &curves, "level2_size");
    assert_int_equal(size.status, STATUS_NOISY);
    assert_near(size.value.high, 4.0 * MIB, 0);
}

static void assert_holds(const struct curves *curves, size_t level, double kib, const char *of)
{
    struct estimate size =
        model_finding("latency", curves, text_format(&scratch, "level%zu_size", level)).value;
    if (!(size.low <= kib * 1024 && kib * 1024 <= size.high)) {
        fail_msg("%s: level %zu is %g to %g bytes, not %g KiB", of, level, size.low, size.high,
                 kib);
    }
}

/* The curves are gpu-benches', and the sizes those of the vendors' documents. */
TEST(finds_the_levels_of_the_real_gpus_in_shared_data)
{
    static const struct {
        const char *name;
        double kib[4];
        bool has_split_l2; /* the size is that of one half, and its interval holds the whole */
        bool has_idle_memory;
    } cards[] = {
        {"a100_80", {192, 20 * 1024}, .has_split_l2 = true},
        {"a40", .kib = {128, 6 * 1024}},
        {"h100_pcie", {256, 25 * 1024}, .has_split_l2 = true},
        {"mi100", .kib = {16, 8 * 1024}},
        {"mi300x", .kib = {32, 4 * 1024, 256 * 1024}},
        {"rx6900xt", {16, 128, 4 * 1024, 128 * 1024}, .has_idle_memory = true},
    };
    const char *folder = testing_shared_path("latency-curves");
    for (size_t c = 0; c < COUNT_OF(cards); c++) {
        struct curves curves;
        struct error error;
        assert_true(curves_read(
            &scratch,
            (struct csv_input){text_format(&scratch, "%s/%s.csv", folder, cards[c].name), NULL},
            NULL, &curves, &error));
        for (size_t i = 0; i < COUNT_OF(cards[c].kib) && cards[c].kib[i] > 0; i++) {
            assert_level(&curves, i + 1, cards[c].kib[i] * 1024, cards[c].name);
            assert_holds(&curves, i + 1, cards[c].kib[i], cards[c].name);
        }
        if (cards[c].has_split_l2) {
            assert_holds(&curves, 2, 2 * cards[c].kib[1], cards[c].name);
        }
        assert_string_equal(model_finding("latency", &curves, "level1_latency").unit, "cycles");
        assert_int_equal(model_finding("latency", &curves, "memory_latency").status,
                         cards[c].has_idle_memory ? STATUS_INCONCLUSIVE : STATUS_OK);
    }
}

static struct curve_point *point_of(const struct curves *curves, const char *series, double x)
{
    return curves->items + (curves_at(curves, series, x) - curves->items);
}

TEST(one_outlier_changes_no_level)
{
    static const double factors[] = {0.001, 0.2, 5, 1000};
    static const double places[] = {KIB, 4 * KIB, 4 * MIB, 768 * MIB, 1024 * MIB};
    struct hierarchy device = {{128 * KIB, 32 * MIB}, {15, 100, 250}};
    for (size_t i = 0; i < COUNT_OF(factors) * COUNT_OF(places); i++) {
        struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_on, &device);
        struct curve_point *outlier = point_of(&curves, "global", places[i / COUNT_OF(factors)]);
        outlier->y = estimate_scaled(outlier->y, factors[i % COUNT_OF(factors)]);
        assert_level(&curves, 1, device.bytes[0], "an outlier");
        assert_level(&curves, 2, device.bytes[1], "an outlier");
        assert_near(model_finding("latency", &curves, "memory_latency").value.value, 250, 0.05);
    }
}

/* Misses in address translation come on with the share of the set that is out of reach. */
static double with_translation(const struct point *point, const void *device)
{
    return latency_on(point, device) + 100 * fmax(0, 1 - 64.0 * MIB / point->label.x);
}

TEST(a_small_step_is_a_level_only_if_it_is_steep)
{
    struct hierarchy last_cache = {{32 * KIB, 4 * MIB, 64 * MIB}, {30, 85, 200, 290}};
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_on, &last_cache);
    assert_level(&curves, 3, 64 * MIB, "a last cache");

    struct hierarchy none = {{32 * KIB, 4 * MIB}, {30, 85, 250}};
    curves = model_curves("latency", EFFORT_DEFAULT, with_translation, &none);
    const struct finding *findings =
        derive_findings(&scratch, probe_find("latency", NULL), &curves, &(struct properties){0});
    assert_null(findings[4].name); /* level3_size */
    struct estimate memory = model_finding("latency", &curves, "memory_latency").value;
    assert_true(memory.low <= 260 && memory.high >= 250);
}

TEST(a_small_step_before_another_cache_is_doubtful)
{
    struct hierarchy tlb = {{48 * KIB, 384 * KIB, 2 * MIB}, {1.7, 5.4, 7.8, 120}};
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_on, &tlb);
    assert_level(&curves, 1, 48 * KIB, "a first cache");
    assert_int_equal(model_finding("latency", &curves, "level2_size").status, STATUS_NOISY);
    assert_holds(&curves, 2, 2048, "a cache that outgrows the TLB");
}

/* Caches that evict the oldest line, behind a driver's fixed cost and one TLB. */
struct machine {
    struct hierarchy caches;
    double driver_ns;
    double reach_bytes;
    double tlb_miss_ns;
};

static double latency_of_machine(const struct point *point, const void *device)
{
    const struct machine *machine = device;
    double span = point->label.x;
    double lines = span / (text_is(point->label.series, "spread") ? TRANSLATION_FIT_SPACING : 1);
    size_t level = 0;
    while (level < COUNT_OF(machine->caches.bytes) && machine->caches.bytes[level] > 0 &&
           lines > machine->caches.bytes[level]) {
        level++;
    }
    return machine->driver_ns + machine->caches.ns[level] +
           machine->tlb_miss_ns * fmax(0, 1 - machine->reach_bytes / span);
}

/* With the points that the probe adds after its first sweep. */
static struct curves refined_curves(const struct machine *machine)
{
    const struct probe *probe = probe_find("latency", NULL);
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = probe_plan(&scratch, probe, &gpu, EFFORT_DEFAULT);
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_of_machine, machine);
    curves_sort(&curves);
    size_t first = plan.count;
    probe->refine(&plan, &curves);
    for (const struct point *point = plan.items + first; point < plan.items + plan.count; point++) {
        model_add(&curves, point->label.series, point->label.x, latency_of_machine(point, machine));
    }
    curves_sort(&curves);
    return curves;
}

static void assert_exact_levels(const struct machine *machine, size_t first_level)
{
    struct curves curves = refined_curves(machine);
    for (size_t level = first_level; level <= COUNT_OF(machine->caches.bytes); level++) {
        struct finding size =
            model_finding("latency", &curves, text_format(&scratch, "level%zu_size", level));
        assert_near(size.value.value, machine->caches.bytes[level - 1], 0);
    }
}

TEST(a_tlb_s_rise_is_no_cache_however_high)
{
    for (int miss_ns = 0; miss_ns <= 8; miss_ns++) {
        assert_exact_levels(&(struct machine){{{48 * KIB, 4 * MIB, 32 * MIB}, {1.7, 5, 30, 120}},
                                              .reach_bytes = 256 * KIB,
                                              .tlb_miss_ns = miss_ns},
                            1);
    }
}

TEST(a_small_step_is_a_cache_only_if_a_spread_set_lacks_it)
{
    struct machine machine = {.caches = {{32 * KIB, 2 * MIB, 32 * MIB}, {30, 100, 145, 300}}};
    assert_exact_levels(&machine, 1);

    struct curves untested = model_curves("latency", EFFORT_DEFAULT, latency_of_machine, &machine);
    assert_holds(&untested, 2, 32 * 1024, "a step that may be a TLB's");
    assert_string_equal(model_finding("latency", &untested, "level3_size").reason, REASON_HIDDEN);
}

TEST(a_spread_set_that_misses_the_cache_joins_no_levels)
{
    struct curves curves =
        refined_curves(&(struct machine){.caches = {{128 * KIB, 32 * MIB}, {15, 100, 250}}});
    point_of(&curves, "spread", 512 * KIB)->y = estimate_exact(100);
    assert_level(&curves, 1, 128 * KIB, "a spread set that misses");
    assert_int_equal(model_finding("latency", &curves, "level2_latency").status,
                     STATUS_INCONCLUSIVE);
}

TEST(a_first_level_that_a_slow_driver_hides_keeps_its_number)
{
    struct machine slow = {{{32 * KIB, 256 * KIB, 16 * MIB}, {1.5, 4, 16, 130}}, .driver_ns = 10};
    struct curves curves = refined_curves(&slow);
    assert_string_equal(model_finding("latency", &curves, "level1_size").reason, REASON_HIDDEN);
    assert_near(model_finding("latency", &curves, "level2_latency").value.value, 14, 0);
    assert_exact_levels(&slow, 2);
}

TEST(stray_points_make_no_faint_first_level)
{
    struct machine machine = {.caches = {{128 * KIB, 4 * MIB, 64 * MIB}, {15, 60, 120, 300}}};
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_of_machine, &machine);
    point_of(&curves, "global", 6 * KIB)->y = point_of(&curves, "global", 8 * KIB)->y =
        estimate_exact(13);
    assert_level(&curves, 1, 128 * KIB, "two stray points");
}

TEST(a_size_is_ok_only_at_a_sharp_step)
{
    struct machine sharp = {.caches = {{32 * KIB, 1 * MIB}, {2, 8, 100}}};
    struct curves curves = refined_curves(&sharp);
    assert_int_equal(model_finding("latency", &curves, "level2_size").status, STATUS_OK);

    curves = model_curves("latency", EFFORT_DEFAULT, latency_on, &sharp.caches);
    assert_int_equal(model_finding("latency", &curves, "level2_size").status, STATUS_NOISY);
    assert_holds(&curves, 2, 1024, "a gradual step");
}

TEST(gives_no_idle_memory_s_latency)
{
    struct hierarchy idle = {{16 * KIB, 4 * MIB, 128 * MIB}, {28, 86, 165, 780}};
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, latency_on, &idle);
    assert_declined("latency", &curves, 0.02, "memory_latency");
    assert_contains(model_finding("latency", &curves, "memory_latency").note, "idle clock");

    point_of(&curves, "awake", 1024 * MIB)->y = estimate_exact(260);
    assert_near(model_finding("latency", &curves, "memory_latency").value.value, 260, 0);
}

TEST(finds_a_first_level_that_ends_at_the_last_point)
{
    struct curves curves = model_curves("latency", EFFORT_QUICK, latency_on,
                                        &(struct hierarchy){{32 * KIB}, {1.4, 6}});
    assert_near(model_finding("latency", &curves, "constant_latency").value.value, 1.4, 1e-9);
}

TEST(declines_noise_and_a_flat_curve)
{
    struct curves flat =
        model_curves("latency", EFFORT_DEFAULT, latency_on, &(struct hierarchy){.ns = {100}});
    assert_declined("latency", &flat, 0.05, "level1_size");
    assert_declines_pure_noise("latency", "level1_size");
}

/* As on a GeForce: 2 KiB, of which the kernel's arguments take a part, and then a slower level. */
static double on_small_constant_cache(const struct point *point, const void *device)
{
    (void)device;
    return point->label.x < 2048 ? 15 : point->label.x < 32768 ? 55 : 130;
}

TEST(finds_a_constant_cache_of_two_kib)
{
    struct curves curves = model_curves("latency", EFFORT_DEFAULT, on_small_constant_cache, NULL);
    assert_near(model_finding("latency", &curves, "constant_latency").value.value, 15, 0.02);
}

RUN_TESTS(ENTRY(a_spread_set_that_misses_the_cache_joins_no_levels),
          ENTRY(stray_points_make_no_faint_first_level),
          ENTRY(a_tlb_s_rise_is_no_cache_however_high),
          ENTRY(a_small_step_is_a_cache_only_if_a_spread_set_lacks_it),
          ENTRY(a_first_level_that_a_slow_driver_hides_keeps_its_number),
          ENTRY(a_size_is_ok_only_at_a_sharp_step), ENTRY(finds_a_constant_cache_of_two_kib),
          ENTRY(finds_modelled_levels), ENTRY(takes_no_page_walks_for_a_cache),
          ENTRY(widens_a_size_across_doubtful_points),
          ENTRY(finds_the_levels_of_the_real_gpus_in_shared_data),
          ENTRY(one_outlier_changes_no_level), ENTRY(a_small_step_is_a_level_only_if_it_is_steep),
          ENTRY(a_small_step_before_another_cache_is_doubtful),
          ENTRY(gives_no_idle_memory_s_latency),
          ENTRY(finds_a_first_level_that_ends_at_the_last_point),
          ENTRY(declines_noise_and_a_flat_curve))
