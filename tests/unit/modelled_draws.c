/* The OpenGL probes on modelled cards, which may pack the quads of several triangles into a wave.
 */
#include "modelled_card.h"
#include "probe/role_lookup.h"
#include "reduce/derive.h"
#include "reduce/spells.h"
#include "results/wave_model.h"

static const struct card_design *const cards[] = {&like_hd_5870, &like_hd_7970, &like_rx_7900_xtx,
                                                  &like_rtx_4090};

static struct modelled_run run_on(const struct card_design *design, const char *probe, size_t trial)
{
    struct modelled_run run = modelled_card_run(design, probe_find(probe, NULL),
                                                trial % 2 ? EFFORT_QUICK : EFFORT_DEFAULT);
    assert_null(run.fatal);
    assert_true(run.longest_launch_ns < 100e6);
    return run;
}

TEST(pixels_finds_the_footprint_whether_or_not_triangles_share_waves)
{
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        double small_costs[2];
        for (size_t packs = 0; packs < 2; packs++) {
            struct card_design design = *cards[i];
            design.packs_triangles = packs;
            struct modelled_run run = run_on(&design, "pixels", i + packs);
            assert_found(&run, "wave_size", design.wave, 0);
            assert_found(&run, "wave_width", design.footprint_width, 0);
            assert_found(&run, "divergent_overhead", 1, 0.15);
            small_costs[packs] = modelled_finding(&run, "small_triangle_cost").value.value;
            double saving = modelled_finding(&run, "saving_at_8").value.value;
            assert_true(packs ? saving < 35 : saving > 45 && saving < 52);
            arena_free(&scratch);
        }
        assert_true(small_costs[1] > 1.4 && small_costs[1] < 2.2 &&
                    small_costs[0] > 1.5 * small_costs[1]);
    }
}

TEST(vertices_may_branch_in_smaller_groups_than_pixels)
{
    struct card_design design = like_rtx_4090;
    design.vertex_wave = 16;
    struct modelled_run run = run_on(&design, "vertices", 0);
    assert_found(&run, "granularity", 16, 0);
    run = run_on(&like_hd_5870, "vertices", 1);
    assert_found(&run, "granularity", 64, 0);
}

/* An H100 draws with four of its units, and takes 5 ns to capture each vertex. */
TEST(slow_capture_does_not_hide_the_saving_of_vertices)
{
    struct card_design design = like_rtx_4090;
    design.capture_ns = 5;
    design.claimed_units = 132;
    for (design.units = 2; design.units <= 128; design.units *= 4) {
        struct modelled_run run = run_on(&design, "vertices", 0);
        assert_found(&run, "granularity", 32, 0);
        assert_near(curves_at(&run.curves, "runs", 64)->y.value, 0.5, 0.05);
    }
}

TEST(pixel_vliw_finds_each_width)
{
    static const double widths[] = {5, 1, 2, 1};
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        struct modelled_run run = run_on(cards[i], "pixel_vliw", i);
        assert_found(&run, "width", widths[i], 0);
        assert_found(&run, "fp32_rate",
                     2 * cards[i]->units * cards[i]->items_per_clock * widths[i] *
                         cards[i]->full_mhz / 1000,
                     0.04);
    }
}

TEST(fill_and_geometry_count_the_units_behind_them)
{
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        double ghz = cards[i]->full_mhz / 1000;
        struct modelled_run run = run_on(cards[i], "fill", i);
        assert_found(&run, "rgba8", cards[i]->pixels_per_clock * ghz, 0.03);
        assert_found(&run, "rgba16f_blended", cards[i]->pixels_per_clock * ghz / 4, 0.03);
        assert_found(&run, "depth_only", cards[i]->pixels_per_clock * ghz * 4, 0.03);
        assert_near(modelled_finding(&run, "rgba8").per_clock, cards[i]->pixels_per_clock, 0.03);
        assert_string_equal(modelled_finding(&run, "rgba8").per_clock_unit, "pixels/clock");
        run = run_on(cards[i], "geometry", i);
        assert_found(&run, "drawn", cards[i]->triangles_per_clock * ghz, 0.03);
        assert_found(&run, "tessellated", cards[i]->triangles_per_clock * ghz, 0.03);
    }
}

/* A GeForce 8400 GS at nouveau's lowest clock: a thousandth of a large card. */
TEST(the_slowest_card_stays_far_below_a_watchdog)
{
    struct card_design design = like_rtx_4090;
    design.units = 1;
    design.claimed_units = 64;
    design.items_per_clock = 8;
    design.idle_mhz = design.full_mhz = 400;
    design.pixels_per_clock = 2;
    design.triangles_per_clock = 0.1;
    for (size_t p = 0; p < probe_count; p++) {
        if (probes[p]->api == API_OPENGL) {
            assert_true(modelled_card_run(&design, probes[p], EFFORT_QUICK).longest_launch_ns <
                        500e6);
        }
    }
}

/* The shaders of OpenGL's reference kernel take another time than OpenCL's kernels. */
TEST(one_api_s_reference_kernel_does_not_make_the_other_s_look_busy)
{
    struct samples samples = {0};
    for (size_t i = 0; i < 20; i++) {
        struct sample *sample = ARENA_APPEND(&scratch, &samples);
        *sample = sample_without_timings(i < 10 ? "fp64" : "fill", NULL, STATUS_OK, "");
        sample->reference_ns = i < 10 ? 2e6 : 5e6;
    }
    assert_near(spells_usual(&samples, API_OPENGL).ns, 5e6, 0);
    assert_true(spells_slow_share(&samples) == 0);
    samples.items[19].reference_ns = 9e6;
    assert_near(spells_slow_share(&samples), 0.05, 1e-9);
}

static void add_point(struct curves *curves, const char *series, double x, double y,
                      const char *unit)
{
    *ARENA_APPEND(&scratch, curves) = (struct curve_point){
        series, x, "", estimate_exact(y), unit, .note = "", .group_items = NAN};
}

static const struct finding *findings_of(const char *probe, struct curves curves,
                                         const struct properties *run)
{
    curves_sort(&curves);
    return derive_findings(&scratch, probe_find(probe, NULL), &curves, run);
}

/* Modelled curves of a wave of two blocks of 4 by 4, which lie that far apart; 0 for one block. */
static struct curves two_blocks(unsigned gap)
{
    struct curves curves = {0};
    static const unsigned sides[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        double mixed = 0;
        for (unsigned left = 0; left < 384 * 2; left += 4) {
            unsigned other = left ^ gap;
            mixed += left / sides[i] != (left + 3) / sides[i] ||
                     other / sides[i] != (other + 3) / sides[i] ||
                     (left / sides[i] + other / sides[i]) % 2;
        }
        add_point(&curves, "columns", sides[i], 0.5 + mixed / 384, "x");
        add_point(&curves, "rows", sides[i], wave_model_time(4, sides[i]), "x");
    }
    return curves;
}

TEST(a_wave_that_is_not_one_block_has_no_footprint)
{
    assert_near(findings_of("pixels", two_blocks(0), &(struct properties){0})[2].value.value, 16,
                0);
    for (unsigned gap = 8; gap <= 64; gap *= 2) {
        assert_int_equal(findings_of("pixels", two_blocks(gap), &(struct properties){0})[2].status,
                         STATUS_INCONCLUSIVE);
    }
    /* Two waves that share a block, quad by quad, each take one colour of a fine checkerboard. */
    struct curves shared = two_blocks(0);
    add_point(&shared, "checkers", 2, 0.5, "x");
    assert_int_equal(findings_of("pixels", shared, &(struct properties){0})[2].status,
                     STATUS_INCONCLUSIVE);
}

TEST(fill_gives_no_figure_that_hidden_layers_or_a_shader_clock_would_falsify)
{
    struct curves curves = {0};
    struct properties fermi = traits_capable_gpu(&scratch);
    properties_set(&scratch, &fermi, "compute_capability_major", "2");
    properties_set(&scratch, &fermi, "compute_capability_minor", "0");
    properties_set(&scratch, &fermi, "clock_mhz", "1400");
    add_point(&curves, "rgba8", 4, 300, "Gpixel/s");
    add_point(&curves, "rgba8_blended", 4, 20, "Gpixel/s");
    const struct finding *found = findings_of("fill", curves, &fermi);
    assert_string_equal(found[0].reason, REASON_HIDDEN);
    assert_true(found[1].status == STATUS_OK && isnan(found[1].per_clock));
}

TEST(a_shader_s_finding_stands_in_only_where_opencl_gave_none)
{
    struct finding both[] = {{"pixels", "wave_size", .status = STATUS_OK},
                             {"wavefront", "size", .status = STATUS_INCONCLUSIVE}};
    assert_null(role_find(&(struct findings){both, 1}, ROLE_WAVE_SIZE));
    assert_string_equal(role_answer(&(struct findings){both, 1}, ROLE_WAVE_SIZE, 0).stage,
                        "pixel shaders");
    assert_ptr_equal(role_answer(&(struct findings){both, 2}, ROLE_WAVE_SIZE, 0).finding, &both[1]);
    both[1].status = STATUS_UNSUPPORTED;
    assert_ptr_equal(role_answer(&(struct findings){both, 2}, ROLE_WAVE_SIZE, 0).finding, &both[0]);
}

RUN_TESTS(ENTRY(pixels_finds_the_footprint_whether_or_not_triangles_share_waves),
          ENTRY(vertices_may_branch_in_smaller_groups_than_pixels),
          ENTRY(slow_capture_does_not_hide_the_saving_of_vertices),
          ENTRY(pixel_vliw_finds_each_width), ENTRY(fill_and_geometry_count_the_units_behind_them),
          ENTRY(the_slowest_card_stays_far_below_a_watchdog),
          ENTRY(one_api_s_reference_kernel_does_not_make_the_other_s_look_busy),
          ENTRY(a_wave_that_is_not_one_block_has_no_footprint),
          ENTRY(fill_gives_no_figure_that_hidden_layers_or_a_shader_clock_would_falsify),
          ENTRY(a_shader_s_finding_stands_in_only_where_opencl_gave_none))
