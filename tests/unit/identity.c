/* When two runs are of one device, have one set-up, or are one run. */
#include "runs/identity.h"

#include "compare/matching.h"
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
        {"timer.lds=host|load.slow_percent=9|os=Linux", true, true, true},
        {"power_source=mains", true, true, true},
        {"power_source=battery", true, false, true},
        {"device_address=0000:03:00.0", true, true, false},
        {"device_index=1", true, true, false},
        {"like_card=1 of 2", true, false, false},
        {"versus.side=new", true, true, false},
        {"clock_mhz=1500|global_memory_bytes=1000", true, true, true},
        {"seed=2", true, true, false},
        {"started_utc=night", true, true, false},
        {"revision.fp64=7", true, true, true},
        {"revision.lds=2", true, false, true},
        {"driver_version=2", true, false, true},
        {"LABEL=overclocked", true, false, false},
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

TEST(cards_variants_and_systems_are_told_apart)
{
    static const struct {
        const char *first;
        const char *second;
        bool same_card;
        bool same_set_up;
    } cases[] = {
        {"device_index=0", "device_index=2", true, true},
        {"device_address=a", "device_address=b", false, false},
        {"device_address=a|like_card=4 of 8", "device_address=a|device_index=0", true, true},
        {"device_address=a|like_card=1 of 2", "device_address=b|like_card=1 of 2", false, false},
        {"like_card=1 of 2|device_index=0", "like_card=1 of 2|device_index=1", true, true},
        {"like_card=1 of 2|device_index=1", "like_card=2 of 2|device_index=1", false, false},
        {"like_card=4 of 8", "like_card=4 of 7", false, false},
        {"like_card=1 of 2", "like_card=1 of 2|device_address=a", true, true},
        {"clock_mhz=1379", "clock_mhz=1468", true, false},
        {"clock_mhz=1379", "clock_mhz=0", true, true},
        {"global_memory_bytes=10737418240", "global_memory_bytes=12884901888", true, false},
        {"global_memory_bytes=8589934592", "global_memory_bytes=8021000192", true, true},
        {"device_type=CPU|clock_mhz=1500|global_memory_bytes=9000",
         "device_type=CPU|clock_mhz=3600|global_memory_bytes=4000", true, true},
        {"os=Linux 6.1", "os=Linux 6.12", true, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct properties a = run_of(text_join(&scratch, CARD, "|", cases[i].first));
        struct properties b = run_of(text_join(&scratch, CARD, "|", cases[i].second));
        if (identity_same_card(&a, &b) != cases[i].same_card ||
            identity_same_card(&b, &a) != cases[i].same_card ||
            identity_same_set_up(&a, &b) != cases[i].same_set_up ||
            identity_same_set_up(&b, &a) != cases[i].same_set_up) {
            fail_msg("%s against %s is misjudged", cases[i].first, cases[i].second);
        }
    }
}

static struct saved_runs runs_of(const char *const *rows, size_t count)
{
    struct saved_runs runs = {0};
    for (size_t i = 0; i < count; i++) {
        *ARENA_APPEND(&scratch, &runs) =
            (struct saved_run){text_format(&scratch, "%zu", i),
                               run_of(text_join(&scratch, "device_name=X", "|", rows[i])),
                               .curves = arena_alloc(&scratch, probe_count, sizeof(struct curves))};
    }
    return runs;
}

#define RUNS(...) runs_of((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

/* Each list's device, and then its versions. */
static const char *history_of(struct saved_runs runs)
{
    struct version_lists lists = version_lists_of(&scratch, &runs);
    const char *text = "";
    for (const struct version_list *list = lists.items; list < lists.items + lists.count; list++) {
        text = text_join(&scratch, text, " | ", list->device);
        for (size_t i = 0; i < list->count; i++) {
            text = text_join(&scratch, text, "; ", list->items[i].name);
        }
    }
    return text;
}

TEST(history_follows_each_of_like_cards)
{
    assert_string_equal(
        history_of(RUNS("driver_version=1|like_card=2 of 2|device_index=10",
                        "driver_version=1|like_card=1 of 2|device_index=9",
                        "driver_version=2|like_card=2 of 2|device_index=11",
                        "driver_version=2|like_card=1 of 2|device_index=10", "driver_version=0")),
        "X; 0 | X, card 9; 1; 2 | X, card 10; 1; 2");
    assert_string_equal(
        history_of(RUNS("driver_version=1|device_address=a", "driver_version=1|device_address=b",
                        "driver_version=2|device_address=b")),
        "X, card a; 1 | X, card b; 1; 2");
}

TEST(history_keeps_a_lone_card_in_one_list)
{
    assert_string_equal(
        history_of(
            RUNS("driver_version=1|clock_mhz=2015",
                 "driver_version=2|clock_mhz=2660|device_index=0|device_address=a|os=Linux 6",
                 "driver_version=2|clock_mhz=2660|device_index=1|device_address=a|os=Linux 7",
                 "driver_version=3|device_index=0|device_address=b")),
        "X; 1; 2; 2 (set-up 2, on Linux 7); 3");
}

TEST(compare_pairs_a_card_whose_driver_reports_it_anew)
{
    struct saved_runs sides[2] = {
        RUNS("driver_version=1|clock_mhz=2015|global_memory_bytes=100|os=Linux 6", "device_name=Y"),
        RUNS("device_name=Y", "driver_version=2|clock_mhz=2660|global_memory_bytes=200|os=Linux 7|"
                              "device_index=1|device_address=a")};
    struct pairings pairings;
    assert_true(matching_pair_up(&scratch, sides, &pairings, &(struct error){0}));
    assert_int_equal(pairings.count, 2);
    assert_int_equal(pairing_fewest_runs(&pairings.items[0]), 1);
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
    assert_true(matching_pair_up(&scratch, sides, &pairings, &(struct error){0}));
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
    assert_false(matching_pair_up(&scratch, sides, &pairings, &(struct error){0}));
}

RUN_TESTS(ENTRY(each_key_counts_for_the_right_questions),
          ENTRY(cards_variants_and_systems_are_told_apart),
          ENTRY(history_follows_each_of_like_cards), ENTRY(history_keeps_a_lone_card_in_one_list),
          ENTRY(compare_pairs_a_card_whose_driver_reports_it_anew),
          ENTRY(runs_that_record_nothing_are_never_alike),
          ENTRY(compare_and_history_both_follow_renamed_cards),
          ENTRY(a_renamed_device_with_two_candidates_is_not_paired))
