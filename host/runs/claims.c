#include "runs/claims.h"

#include "base/embedded.h"
#include "catalogue/chip.h"
#include "probe/role_lookup.h"
#include "results/grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The columns of claims.csv. A claim holds where the finding is from `low` to `high`; with a `low`
 * of "none", where it is unsupported. `chips` are ids of chips.csv. `units`, if given, narrows them
 * to one product, and `wave` to one mode. `per` is "clock" for a figure for each unit and clock, or
 * LEAD_OVER and a chip for the figure less that of a run on that chip. */
enum {
    ARTICLE,
    CLAIM,
    HARDWARE,
    CLAIMED,
    PROBE,
    FINDING,
    PER,
    LOW,
    HIGH,
    CHIPS,
    UNITS,
    WAVE,
    CORRECTION
};

/* In the column of probes. */
#define NO_PROBE "none"
#define EXAMPLE "example"

#define LEAD_OVER "lead over "

static bool is_in_mode(const struct grid_row *row, const struct saved_run *run)
{
    bool in_wave64 = properties_number(&run->properties, "wave_mode_confirmed") == 64;
    return !*grid_cell(row, WAVE) || in_wave64 == text_is(grid_cell(row, WAVE), "64");
}

/* No CPU device is ever identified as a chip. */
static bool is_about(const struct grid_row *row, const struct saved_run *run, const char *chip)
{
    const char *units = grid_cell(row, UNITS);
    return *chip && text_has_word(grid_cell(row, CHIPS), chip) &&
           (!*units || strtod(units, NULL) == properties_number(&run->properties, "compute_units"));
}

const char *claim_verdict_id(enum claim_verdict verdict)
{
    static const char *const names[CLAIM_VERDICTS] = {
        "differs",      "reproduced",   "inconclusive", "other hardware",
        "not measured", "out of reach", "derived"};
    return names[verdict];
}

const char *claim_verdict_name(enum claim_verdict verdict)
{
    return verdict == CLAIM_OTHER_HARDWARE ? "for comparison" : claim_verdict_id(verdict);
}

/* Where the analysis gave no such figure, the run's own count of units and its clock may give one.
 * That is only for showing: it can't decide a claim, since a chip's units can be counted two ways.
 */
static void convert_to_per_clock(struct arena *arena, const struct saved_run *run, bool decides,
                                 struct finding *finding)
{
    const struct finding *units = role_find(&run->findings, ROLE_UNITS);
    const struct finding *clock = role_find(&run->findings, ROLE_CLOCK);
    double per_clock = finding->per_clock;
    if (!(per_clock > 0) && !decides && !*finding->check && units && clock && !clock->is_busy) {
        per_clock = finding->value.value / units->value.value / (clock->value.value / 1000);
    }
    if (per_clock > 0 && isfinite(per_clock)) {
        finding->value = estimate_scaled(finding->value, per_clock / finding->value.value);
        finding->unit = "op/clock/unit";
    } else {
        finding_decline(
            finding, REASON_NOT_RUN,
            text_format(
                arena,
                "the whole device reaches %s, but its clock or its count of units is in doubt",
                finding_in_words(arena, finding)));
    }
}

/* Why a figure that lies in the claim's range still doesn't show the claim; NULL where it does. */
static const char *doubt_within(const struct grid_row *row, const struct finding *finding,
                                double low, double high)
{
    struct estimate value = finding->value;
    if (text_is(grid_cell(row, CLAIMED), "present")) {
        return NULL;
    }
    if (finding_is_lower_bound(finding)) {
        return "the figure is only a lower bound";
    }
    /* A size's interval spans the step of its curve, which the range has allowed for. */
    if (probe_finding_precision(finding) != PRECISION_CONTINUOUS) {
        return NULL;
    }
    bool claims_change = text_is(finding->unit, "x") && (low > 1 || high < 1);
    if (claims_change && value.low <= 1 && value.high >= 1) {
        return "the change is less than the noise";
    }
    return finding->status == STATUS_NOISY && !(value.low >= low && value.high <= high)
               ? "the figure is too noisy to confirm the claim"
               : NULL;
}

/* Why a figure that lies outside the range still doesn't contradict the claim; NULL where it does.
 */
static const char *doubt_outside(const struct finding *finding, double low, double high)
{
    struct estimate value = finding->value;
    if (value.high < low || value.low > high) {
        return NULL;
    }
    if (finding_is_lower_bound(finding)) {
        return "the figure is only a lower bound";
    }
    if (finding->status == STATUS_NOISY) {
        return "the figure is too noisy to contradict the claim";
    }
    return probe_finding_precision(finding) == PRECISION_CONTINUOUS && value.low < value.high
               ? "the figure misses the claim by less than the noise"
               : NULL;
}

static void judge(const struct grid_row *row, const struct finding *finding,
                  struct claim_test *test)
{
    if (text_is(grid_cell(row, LOW), "none")) {
        test->verdict = finding->status == STATUS_UNSUPPORTED ? CLAIM_REPRODUCED : CLAIM_DIFFERS;
        return;
    }
    double low = strtod(grid_cell(row, LOW), NULL);
    double high = strtod(grid_cell(row, HIGH), NULL);
    bool is_within = finding->value.value >= low && finding->value.value <= high;
    const char *doubt =
        is_within ? doubt_within(row, finding, low, high) : doubt_outside(finding, low, high);
    test->verdict = doubt ? CLAIM_INCONCLUSIVE : is_within ? CLAIM_REPRODUCED : CLAIM_DIFFERS;
    test->note = doubt ? doubt : test->note;
}

static struct claim_test untested(enum claim_verdict verdict)
{
    return (struct claim_test){verdict, .measured = NAN, .unit = "", .answer = "", .note = ""};
}

static struct claim_test test_on(struct arena *arena, const struct grid_row *row,
                                 const struct saved_run *run, const char *chip,
                                 struct finding finding)
{
    struct claim_test test = untested(CLAIM_NOT_MEASURED);
    test.run = run;
    test.is_on_its_hardware = is_about(row, run, chip);
    bool was_tried =
        finding.status != STATUS_UNSUPPORTED && !text_is(finding.reason, REASON_NOT_RUN);
    bool had_value = status_has_value(finding.status);
    if (text_is(grid_cell(row, PER), "clock") && had_value) {
        convert_to_per_clock(arena, run, test.is_on_its_hardware, &finding);
    }
    if (status_has_value(finding.status) ||
        (finding.status == STATUS_UNSUPPORTED && text_is(grid_cell(row, LOW), "none"))) {
        test.verdict = CLAIM_OTHER_HARDWARE;
        test.measured = finding.value.value;
        test.unit = finding.unit;
        test.answer = finding_in_words(arena, &finding);
        test.note = finding.status == STATUS_NOISY ? "the figure is noisy" : "";
        if (test.is_on_its_hardware) {
            judge(row, &finding, &test);
        }
    } else {
        test.verdict = had_value && !test.is_on_its_hardware ? CLAIM_OTHER_HARDWARE
                       : was_tried                           ? CLAIM_INCONCLUSIVE
                                                             : CLAIM_NOT_MEASURED;
        test.note = finding.note;
    }
    return test;
}

/* A try that came to nothing on other hardware says less than a figure from there. */
static unsigned rank_of(const struct claim_test *test)
{
    return test->verdict == CLAIM_INCONCLUSIVE && !test->is_on_its_hardware
               ? 2 * CLAIM_OTHER_HARDWARE + 1
               : 2 * (unsigned)test->verdict;
}

static int compare_tests(const void *left, const void *right)
{
    const struct claim_test *a = left;
    const struct claim_test *b = right;
    return rank_of(a) != rank_of(b) ? (int)rank_of(a) - (int)rank_of(b)
                                    : (a->run > b->run) - (a->run < b->run);
}

static struct claim_test derive(struct arena *arena, struct claim *claim)
{
    claim->example = worked_example_find(claim->finding);
    claim->probe = claim->finding = "";
    struct graph_timetable table =
        graph_schedule(claim->example->graph, claim->example->chosen, claim->example->policy);
    return (struct claim_test){
        CLAIM_DERIVED, .measured = table.cycles, .unit = "cycles",
        .answer = text_format(arena, "%u cycles, %u idle slots", table.cycles, table.idle_slots),
        .note = ""};
}

/* For a claim that sets two chips against each other. The other chip's best figure is taken, so
 * that a lead holds over every run of it. */
static void take_lead(struct arena *arena, const struct grid_row *row, const struct saved_run *runs,
                      const char *const *chips, size_t run_count, struct finding *finding)
{
    const struct finding *best = NULL;
    for (size_t r = 0; r < run_count; r++) {
        const struct finding *other =
            findings_find(&runs[r].findings, finding->probe, finding->name);
        if (text_is(chips[r], grid_cell(row, PER) + strlen(LEAD_OVER)) && other &&
            status_has_value(other->status) && (!best || other->value.value > best->value.value)) {
            best = other;
        }
    }
    if (!best) {
        finding_decline(
            finding, REASON_HIDDEN,
            text_format(arena,
                        "it gives %s, and no run of the other card is there to set beside that",
                        finding_in_words(arena, finding)));
        return;
    }
    finding->value = estimate_difference(finding->value, best->value);
    finding->status = best->status > finding->status ? best->status : finding->status;
    finding->unit = "points more";
}

static struct claim check_claim(struct arena *arena, const struct grid_row *row,
                                const struct saved_run *runs, const char *const *chips,
                                size_t run_count)
{
    struct claim claim = {grid_cell(row, CLAIM),   grid_cell(row, HARDWARE),
                          grid_cell(row, CLAIMED), grid_cell(row, PROBE),
                          grid_cell(row, FINDING), .correction = grid_cell(row, CORRECTION)};
    for (size_t r = 0; r < run_count; r++) {
        const struct finding *found = findings_find(&runs[r].findings, claim.probe, claim.finding);
        if (found && is_in_mode(row, &runs[r])) {
            struct finding finding = *found;
            if (text_starts_with(grid_cell(row, PER), LEAD_OVER) &&
                is_about(row, &runs[r], chips[r]) && status_has_value(finding.status)) {
                take_lead(arena, row, runs, chips, run_count, &finding);
            }
            *ARENA_APPEND(arena, &claim.tests) = test_on(arena, row, &runs[r], chips[r], finding);
        }
    }
    if (claim.tests.count > 0) {
        qsort(claim.tests.items, claim.tests.count, sizeof(*claim.tests.items), compare_tests);
    } else if (text_is(claim.probe, NO_PROBE)) {
        claim.probe = "";
        *ARENA_APPEND(arena, &claim.tests) = untested(CLAIM_OUT_OF_REACH);
    } else {
        struct claim_test test =
            text_is(claim.probe, EXAMPLE) ? derive(arena, &claim) : untested(CLAIM_NOT_MEASURED);
        *ARENA_APPEND(arena, &claim.tests) = test;
    }
    return claim;
}

struct articles claims_check(struct arena *arena, const struct saved_run *runs, size_t run_count)
{
    struct articles articles = {0};
    struct grid table = grid_parse(arena, embedded_text("claims.csv"), ',');
    const char **chips = arena_alloc(arena, run_count + 1, sizeof(*chips));
    for (size_t r = 0; r < run_count; r++) {
        struct properties chip = chip_identify(arena, &runs[r].properties);
        chips[r] = properties_get(&chip, "chip");
    }
    for (const struct grid_row *row = table.items + 1; row < table.items + table.count; row++) {
        if (articles.count == 0 ||
            !text_is(articles.items[articles.count - 1].title, grid_cell(row, ARTICLE))) {
            *ARENA_APPEND(arena, &articles) = (struct article){.title = grid_cell(row, ARTICLE)};
        }
        *ARENA_APPEND(arena, &articles.items[articles.count - 1]) =
            check_claim(arena, row, runs, chips, run_count);
    }
    return articles;
}
