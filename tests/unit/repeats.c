/* Merging the repeats of one set-up, and naming the runs that stand side by side. */
#include "probe/role_lookup.h"
#include "runs/setups.h"
#include "testing.h"

/* `settings` are further keys and values, separated by spaces. */
static struct saved_run *add_run(struct saved_runs *runs, const char *device, const char *settings)
{
    struct saved_run *run = ARENA_APPEND(&scratch, runs);
    *run = (struct saved_run){.curves = arena_alloc(&scratch, probe_count, sizeof(struct curves))};
    properties_set(&scratch, &run->properties, "device_name", device);
    struct text_list words = text_words(&scratch, settings);
    for (size_t i = 0; i < words.count; i += 2) {
        properties_set(&scratch, &run->properties, words.items[i], words.items[i + 1]);
    }
    return run;
}

/* A value of NaN stands for a failure, 0 for "none", and one below 0 for a busy machine. */
static struct finding merged(enum role role, const double *values, size_t count)
{
    struct role_holder holder = role_holder(role, 0);
    const char *unit = holder.kind->unit;
    struct saved_runs runs = {0};
    for (size_t i = 0; i < count; i++) {
        struct finding finding = {holder.probe->id, holder.kind->name, .unit = unit, .check = ""};
        finding_answer(&finding, fabs(values[i]), "");
        finding.is_busy = values[i] < 0;
        if (isnan(values[i])) {
            finding_withhold(&finding, STATUS_FAILED, "wrong output");
        } else if (values[i] == 0) {
            finding_decline(&finding, REASON_ABSENT, "");
        }
        struct saved_run *run = add_run(&runs, "Card", "");
        *ARENA_APPEND(&scratch, &run->findings) = finding;
        *ARENA_APPEND(&scratch, &run->curves[0]) = (struct curve_point){
            "chains", 1, "", finding.value, unit, finding.status, finding.is_busy, .note = ""};
    }
    struct setups setups = setups_of(&scratch, &runs);
    assert_int_equal(setups.count, 1);
    struct finding finding = setups.items->findings.items[0];
    if (status_has_value(finding.status) && holder.kind->precision == PRECISION_CONTINUOUS) {
        assert_near(setups.items->curves[0].items->y.value, finding.value.value, 1e-9);
    }
    return finding;
}

#define MERGED(role, ...) merged(role, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

TEST(a_rate_is_the_median_and_spans_the_repeats)
{
    struct finding rate = MERGED(ROLE_MEMORY_READ, 101, 99, 100, 102);
    assert_near(rate.value.value, 100.5, 1e-9);
    assert_near(rate.value.low, 99, 1e-9);
    assert_near(rate.value.high, 102, 1e-9);
    assert_int_equal(rate.status, STATUS_OK);
    assert_int_equal(MERGED(ROLE_MEMORY_READ, 100, 80, 101).status, STATUS_NOISY);
    assert_near(MERGED(ROLE_MEMORY_READ, -50, -52, 100).value.value, 100, 1e-9);
}

TEST(a_size_is_one_that_a_repeat_found)
{
    assert_near(MERGED(ROLE_LOCAL_SIZE, 32768, 49152).value.value, 32768, 1e-9);
}

TEST(structural_answers_that_disagree_are_inconclusive)
{
    assert_near(MERGED(ROLE_LOCAL_BANKS, 32, 32).value.value, 32, 1e-9);
    assert_int_equal(MERGED(ROLE_LOCAL_BANKS, 32, 32, 64).status, STATUS_INCONCLUSIVE);
    assert_int_equal(MERGED(ROLE_CACHE_LINE, 64, 128).status, STATUS_INCONCLUSIVE);
    assert_int_equal(MERGED(ROLE_LOCAL_BANKS, 32, 0).status, STATUS_INCONCLUSIVE);
    assert_string_equal(MERGED(ROLE_LOCAL_BANKS, 0, 0).reason, REASON_ABSENT);
}

TEST(a_failure_is_not_hidden)
{
    assert_contains(MERGED(ROLE_MEMORY_READ, 100, NAN, 100).note, "failed in 1 of the 3 repeats");
    assert_int_equal(MERGED(ROLE_MEMORY_READ, 0, NAN).status, STATUS_FAILED);
}

static const char *names(const char *device, const char *first, const char *second,
                         const char *third)
{
    struct saved_runs runs = {0};
    add_run(&runs, device, first);
    add_run(&runs, device, second);
    add_run(&runs, device, third);
    struct setups setups = setups_of(&scratch, &runs);
    return text_join_list(&scratch, &(struct text_list){setups.names, setups.count}, " | ");
}

TEST(other_set_ups_stay_apart_and_get_names_of_their_own)
{
    assert_string_equal(names("NVIDIA GeForce GTX 960", "seed 1", "seed 2", "label hot"),
                        "GeForce GTX 960 | hot");
    assert_string_equal(names("pthread-haswell-AMD EPYC", "driver_version 3.1+debian",
                              "driver_version 7.1", "driver_version 7.1"),
                        "AMD EPYC, 3.1 | AMD EPYC, 7.1");
    assert_string_equal(names("AMD Radeon RX 6700 XT (radeonsi, navi22, LLVM 19.1.7)",
                              "wave_mode 32", "wave_mode 64", "wave_mode 32"),
                        "Radeon RX 6700 XT, wave32 | Radeon RX 6700 XT, wave64");
    assert_string_equal(names("A", "revision.lds 1", "revision.fp64 1", "revision.fp64 2"),
                        "A (1) | A (2)");
    assert_string_equal(names("A", "", "env.AMD_DEBUG w64cs", ""), "A (1) | A (2)");
    assert_string_equal(names("", "", "", ""),
                        "Unnamed device (1) | Unnamed device (2) | Unnamed device (3)");
}

TEST(like_cards_are_named_by_index_and_address)
{
    assert_string_equal(names("A", "like_card 1 device_index 2 device_address 0000:07:00.0",
                              "like_card 2 device_index 3", "like_card 2 device_index 4"),
                        "Card 2 (0000:07:00.0) | Card 3");
    assert_string_equal(names("A", "label n1 like_card 1 device_index 0",
                              "label n1 like_card 2 device_index 1", "label n2 device_index 0"),
                        "n1, card 0 | n1, card 1 | n2");
    assert_string_equal(
        names("A", "", "device_index 0 device_address a", "device_index 0 device_address b"),
        "Card 0 (a) | Card 0 (b)");
    assert_string_equal(
        names("A", "", "device_index 0 device_address a", "device_index 1 device_address a"), "A");
    assert_string_equal(names("A", "clock_mhz 900", "clock_mhz 1000", ""),
                        "A, 900 MHz | A, 1000 MHz");
    assert_string_equal(names("A", "", "os Linux", "os Windows"), "A, Linux | A, Windows");
}

TEST(a_long_name_is_cut_between_characters)
{
    assert_string_equal(text_clipped(&scratch, "ääääa", 4), "äää…");
    assert_string_equal(text_clipped(&scratch, "ääää", 4), "ääää");
}

RUN_TESTS(ENTRY(a_rate_is_the_median_and_spans_the_repeats),
          ENTRY(a_size_is_one_that_a_repeat_found),
          ENTRY(structural_answers_that_disagree_are_inconclusive), ENTRY(a_failure_is_not_hidden),
          ENTRY(other_set_ups_stay_apart_and_get_names_of_their_own),
          ENTRY(like_cards_are_named_by_index_and_address),
          ENTRY(a_long_name_is_cut_between_characters))
