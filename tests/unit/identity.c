/* When two runs are of one device, have one set-up, or are one run. */
#include "runs/identity.h"

#include "compare/pairing.h"
#include "compare/versions.h"
#include "testing.h"

/* Rows such as "label=a|seed=1". */
static struct properties run_of(const char *rows)
{
    struct properties run = {0};
    for (const char *row = rows; *row;) {
        size_t key = strcspn(row, "=");
        size_t length = strcspn(row, "|");
        properties_set(&scratch, &run, text_one_line(&scratch, row, key),
                       text_one_line(&scratch, row + key + 1, length - key - 1));
        row += length + (row[length] == '|');
    }
    return run;
}

#define CARD                                                                                       \
    "device_name=gfx1100|board_name=AMD Radeon "                                                   \
    "Graphics|platform_name=AMD|driver_version=1|started_utc=noon|seed=1|revision.lds=1"

TEST(each_key_counts_for_the_right_questions)
{
    static const struct {
        const char *change;
        bool same_device;
        bool same_set_up;
        bool same_run;
    } cases[] = {
        {"timer.lds=host|load.slow_percent=9|os=other", true, true, true},
        {"power_source=mains", true, true, true},
        {"power_source=battery", true, false, true},
        {"seed=2", true, true, false},
        {"started_utc=night", true, true, false},
        {"revision.fp64=7", true, true, true},
        {"revision.lds=2", true, false, true},
        {"driver_version=2", true, false, true},
        {"LABEL=overclocked", true, false, true},
        {"env.GPU_ENABLE_WGP_MODE=0", true, false, true},
        {"build_options=-w", true, false, true},
        {"device_name=gfx1100:xnack-", true, false, false},
        {"device_name=gfx1036", false, false, false},
        {"platform_name=rusticl", false, false, false},
        {"wave_mode=64", false, false, false},
    };
    struct properties a = run_of(CARD);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct properties b = run_of(text_join(&scratch, CARD, "|", cases[i].change));
        if (text_is(identity_device(&scratch, &a), identity_device(&scratch, &b)) !=
                cases[i].same_device ||
            identity_same_set_up(&a, &b) != cases[i].same_set_up ||
            identity_same_set_up(&b, &a) != cases[i].same_set_up ||
            identity_same_run(&a, &b) != cases[i].same_run) {
            fail_msg("%s is misjudged", cases[i].change);
        }
    }
}

TEST(runs_that_record_nothing_are_never_alike)
{
    struct properties typed = {0};
    assert_false(identity_same_set_up(&typed, &typed));
    assert_false(identity_same_run(&typed, &typed));
}

static void add_run(struct saved_runs *runs, const char *device, const char *version)
{
    *ARENA_APPEND(&scratch, runs) = (struct saved_run){
        text_format(&scratch, "%s %s", device, version),
        run_of(text_format(&scratch, "device_name=%s|driver_version=%s", device, version)),
        .curves = arena_alloc(&scratch, probe_count, sizeof(struct curves))};
}

TEST(compare_and_history_both_follow_renamed_cards)
{
    struct saved_runs sides[2] = {0};
    add_run(&sides[OLD], "AMD Radeon Graphics (radeonsi, navi31, LLVM 15, DRM 3.49)", "23.1");
    add_run(&sides[OLD], "AMD Radeon Graphics (radeonsi, renoir, LLVM 15, DRM 3.49)", "23.1");
    add_run(&sides[NEW], "AMD Radeon Graphics (radeonsi, renoir, LLVM 19, DRM 3.61)", "25.0");
    add_run(&sides[NEW], "AMD Radeon Graphics (radeonsi, navi31, LLVM 19, DRM 3.61)", "25.0");
    struct pairings pairings;
    assert_true(pairings_make(&scratch, sides, &pairings, &(struct error){0}));
    assert_int_equal(pairings.count, 2);
    assert_non_null(strstr(pairings.items[0].sides[NEW].items->folder, "navi31"));
    assert_non_null(strstr(pairings.items[1].sides[NEW].items->folder, "renoir"));

    struct saved_runs all =
        pairing_runs(&scratch, &(struct pairing){.sides = {sides[OLD], sides[NEW]}});
    struct version_lists lists = version_lists_of(&scratch, &all);
    assert_int_equal(lists.count, 2);
    assert_int_equal(lists.items[0].count, 2);
    assert_int_equal(lists.items[1].count, 2);
}

TEST(a_renamed_device_with_two_candidates_is_not_paired)
{
    struct saved_runs sides[2] = {0};
    add_run(&sides[OLD], "llvmpipe (LLVM 15, 128 bits)", "22.3");
    add_run(&sides[OLD], "llvmpipe (LLVM 15, 256 bits)", "22.3");
    add_run(&sides[NEW], "llvmpipe (LLVM 19, 256 bits)", "25.0");
    struct pairings pairings;
    assert_false(pairings_make(&scratch, sides, &pairings, &(struct error){0}));
}

RUN_TESTS(ENTRY(each_key_counts_for_the_right_questions),
          ENTRY(runs_that_record_nothing_are_never_alike),
          ENTRY(compare_and_history_both_follow_renamed_cards),
          ENTRY(a_renamed_device_with_two_candidates_is_not_paired))
