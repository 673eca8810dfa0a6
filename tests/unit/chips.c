#include "base/embedded.h"
#include "base/file.h"
#include "catalogue/documented.h"
#include "model.h"
#include "reduce/derive.h"
#include "results/grid.h"

#include <stdlib.h>

/* From "key=value|key=value". */
static struct properties device_of(const char *text)
{
    struct properties device = {0};
    for (char *pair = strtok(text_copy(&scratch, text), "|"); pair; pair = strtok(NULL, "|")) {
        char *value = strchr(pair, '=');
        *value++ = '\0';
        properties_set(&scratch, &device, pair, value);
    }
    return device;
}

static const char *architecture_of(const struct properties *device)
{
    struct properties chip = chip_identify(&scratch, device);
    return properties_get(&chip, "architecture");
}

TEST(identifies_each_form_of_name)
{
    static const char *const cases[][2] = {
        {"device_name=ATI RV770", "TeraScale 1"},
        {"device_name=ATI Radeon HD 3870", "TeraScale 1"},
        {"device_name=ATI Radeon HD 3800 Series", "TeraScale 1"},
        {"device_name=AMD RV670 (DRM 2.50.0 / 6.1.0, LLVM 15.0.6)", "TeraScale 1"},
        {"device_name=GeForce 8800 GTS 512/PCIe/SSE2", "Tesla"},
        {"device_name=GeForce 9800 GTX/9800 GTX+/PCIe/SSE2", "Tesla"},
        {"device_name=GeForce 9650M GT/PCIe/SSE2", "Tesla"},
        {"device_name=NV92", "Tesla"},
        {"device_name=NVIDIA H100 80GB HBM3/PCIe/SSE2", "Hopper"},
        {"device_name=gfx906:sramecc+:xnack-", "GCN 5.1"},
        {"device_name=gfx90a", "CDNA 2"},
        {"device_name=gfx90c", "GCN 5"},
        {"device_name=AMD Radeon Graphics (radeonsi, gfx1201, ACO, DRM 3.61)", "RDNA 4"},
        {"device_name=gfx803|board_name=AMD Radeon (TM) R9 Fury Series", "GCN 3"},
        {"device_name=gfx803", "GCN 3 or GCN 4"},
        {"device_name=GeForce GT 630|compute_capability_major=3|compute_capability_minor=5",
         "Kepler"},
        {"device_name=GeForce GT 630", ""},
        {"device_name=gfx1300", ""},
        {"device_name=AMD Radeon Graphics (radeonsi, strix1, ACO, DRM 3.64)", "RDNA 3"},
        {"device_name=AMD Radeon Graphics (radeonsi, strix_halo, ACO, DRM 3.64)", "RDNA 3"},
        {"device_name=AMD Radeon Graphics (radeonsi, krackan1, ACO, DRM 3.64)", "RDNA 3"},
        {"device_name=AMD Radeon R9 M370X Compute Engine", "GCN 1"},
        {"device_name=AMD Radeon Pro W6800X Compute Engine", "RDNA 2"},
        {"device_name=Intel(R) Iris(R) Xe Graphics", "Intel Xe-LP"},
        {"device_name=Apple M3 Max", "Apple M3"},
        {"device_name=gfx1030|board_name=AMD Radeon RX 5700 XT", "RDNA 1"},
        {"device_name=gfx1100|board_name=AMD Radeon Graphics|env.HSA_OVERRIDE_GFX_VERSION=11.0.0",
         ""},
        {"device_name=AMD Ryzen 5 2400G with Radeon Vega Graphics|device_type=CPU", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct properties device = device_of(cases[i][0]);
        assert_string_equal(architecture_of(&device), cases[i][1]);
    }
}

static struct properties row_of(const struct grid *grid, size_t r)
{
    struct properties row = {0};
    for (size_t c = 0; c < grid->items[0].cells.count; c++) {
        properties_set(&scratch, &row, grid_cell(&grid->items[0], c),
                       grid_cell(&grid->items[r], c));
    }
    return row;
}

/* Two chips were sold as the GT 630, and a pre-release driver names no card at all. */
static bool holds_too_little(const struct properties *row)
{
    const char *name = properties_get(row, "device_name");
    return text_is(name, "GeForce GT 630") || text_is(name, "Graphics Device") ||
           (!*name && !*properties_get(row, "board_name") &&
            !*properties_get(row, "driver_version"));
}

TEST(identifies_the_real_drivers_in_shared_data)
{
    char *text;
    size_t size_bytes;
    struct error error;
    assert_true(
        file_read(&scratch, testing_shared_path("devices.csv"), &text, &size_bytes, &error));
    struct grid grid = grid_parse(&scratch, text, ',');
    size_t identified = 0;
    for (size_t r = 1; r < grid.count; r++) {
        struct properties row = row_of(&grid, r);
        const char *capability = properties_get(&row, "compute_capability");
        properties_set(&scratch, &row, "compute_capability_major", capability);
        const char *truth = properties_get(&row, "architecture");
        const char *found = architecture_of(&row);
        bool other_vendor = strstr(truth, "Moore");
        if (!text_is(found, other_vendor ? "" : truth) && (*found || !holds_too_little(&row))) {
            fail_msg("row %zu is \"%s\", not \"%s\"", r + 1, found, truth);
        }
        assert_string_equal(chip_warning(&scratch, &row), "");
        struct properties chip = chip_identify(&scratch, &row);
        double mhz = properties_number(&row, "clock_mhz");
        if (mhz > 555 && mhz < properties_number(&chip, "least_mhz")) {
            fail_msg("row %zu's real clock is taken for an idle one", r + 1);
        }
        identified += *found != '\0';
    }
    print_message("%zu of %zu devices identified\n", identified, grid.count - 1);
    assert_true(identified > 100);
}

static bool has_row(const char *table, const char *key)
{
    return strstr(embedded_text(table), text_format(&scratch, "\n%s,", key)) != NULL;
}

TEST(the_tables_hold_together)
{
    static const char *const tables[] = {"chips.csv", "chip_names.csv"};
    for (size_t t = 0; t < COUNT_OF(tables); t++) {
        struct grid grid = grid_parse(&scratch, embedded_text(tables[t]), ',');
        for (size_t r = 1; r < grid.count; r++) {
            struct properties row = row_of(&grid, r);
            assert_int_equal(grid.items[r].cells.count, row.count);
            assert_true(has_row(tables[1 - t], properties_get(&row, "chip")));
            char *source = strtok(text_copy(&scratch, properties_get(&row, "sources")), " ");
            assert_non_null(source);
            for (; source; source = strtok(NULL, " ")) {
                assert_true(has_row("sources.csv", source));
            }
        }
    }
}

static const struct finding *fp64_findings(const char *device, double fp32, double fp64)
{
    struct error error;
    struct curves curves = {0};
    struct properties run = device_of(device);
    model_add(&curves, "fp32", 1, fp32);
    model_add(&curves, "fp64", 1, fp64);
    return derive_findings(&scratch, probe_find("fp64", &error), &curves, &run);
}

TEST(expects_every_right_value_and_flags_any_other)
{
    static const char hawaii[] = "device_name=Hawaii|compute_units=44|clock_mhz=1000";
    assert_string_equal(fp64_findings(hawaii, 5600, 700)[2].expected, "2 8");
    assert_string_equal(fp64_findings(hawaii, 5600, 700)[2].check, "agrees");
    assert_string_equal(fp64_findings(hawaii, 5600, 2750)[2].check, "agrees");
    assert_string_equal(fp64_findings(hawaii, 5600, 1400)[2].check, "differs");
    assert_near(fp64_findings(hawaii, 5600, 1400)[2].value.value, 4, 0);

    assert_string_equal(fp64_findings(hawaii, 5600, 700)[0].expected, "5632");
    assert_string_equal(fp64_findings(hawaii, 5600, 700)[0].check, "");
    assert_string_equal(fp64_findings(hawaii, 6200, 700)[0].check, "above clock");
    assert_true(isnan(fp64_findings(hawaii, 6200, 700)[0].per_clock));
    assert_string_equal(fp64_findings(hawaii, 11000, 700)[0].check, "above limit");
}

TEST(counts_cus_whatever_the_driver_counts)
{
    static const char *const views[] = {
        "device_name=gfx1030|driver_version=3513.0 (HSA1.1,LC)|compute_units=40|clock_mhz=2660",
        ("device_name=gfx1030|driver_version=3513.0 (HSA1.1,LC)|compute_units=80|clock_mhz=2660|"
         "env.GPU_ENABLE_WGP_MODE=0"),
        "device_name=AMD Radeon (navi21, LLVM 15.0.7)|compute_units=80|clock_mhz=2660",
    };
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        assert_near(fp64_findings(views[i], 25000, 1500)[0].per_clock, 25000 / 80.0 / 2.66, 1e-9);
    }
}

TEST(gives_no_figure_for_a_doubtful_clock)
{
    static const char *const views[] = {
        "device_name=gfx1030|driver_version=3516.0 (PAL,LC)|compute_units=40|clock_mhz=2015",
        "device_name=gfx1030|compute_units=80|clock_mhz=0",
        "device_name=gfx1030|compute_units=80|clock_mhz=555",
        "device_name=NVIDIA GeForce RTX 5060|compute_units=1|clock_mhz=0",
        "device_name=AMD Radeon RX 7800 XT|compute_units=1|clock_mhz=12",
        "device_name=AMD Radeon RX 6900 XT Compute Engine|compute_units=80|clock_mhz=500",
        "device_name=llvmpipe|compute_units=8|clock_mhz=300",
    };
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        const struct finding *rate = fp64_findings(views[i], 25000, 1500);
        assert_true(isnan(rate->per_clock));
        assert_string_equal(rate->check, "");
        assert_near(rate->value.value, 25000, 0);
    }
    assert_string_equal(fp64_findings(views[0], 90000, 1500)->check, "above limit");
}

RUN_TESTS(ENTRY(identifies_each_form_of_name), ENTRY(identifies_the_real_drivers_in_shared_data),
          ENTRY(the_tables_hold_together), ENTRY(expects_every_right_value_and_flags_any_other),
          ENTRY(counts_cus_whatever_the_driver_counts), ENTRY(gives_no_figure_for_a_doubtful_clock))
