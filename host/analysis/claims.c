#include "analysis/claims.h"

#include "analysis/chip.h"
#include "base/embedded.h"
#include "results/grid.h"

#include <math.h>
#include <stdlib.h>

/* The columns of claims.csv. A claim holds where the finding is from `low` to `high`; with a `low`
 * of "none", where it is unsupported. `chips` are ids of chips.csv. `units`, if given, narrows them
 * to one product, and `wave` to one mode. `per` is "clock" for a figure for each unit and clock. */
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

/* Converts the run's finding to the claim's unit. Gives false where the run says nothing about the
 * claim. */
static bool read_finding(const struct grid_row *row, const struct saved_run *run,
                         bool on_its_hardware, struct finding *finding)
{
    const struct finding *found =
        findings_find(&run->findings, grid_cell(row, PROBE), grid_cell(row, FINDING));
    if (!found || !is_in_mode(row, run)) {
        return false;
    }
    *finding = *found;
    if (*grid_cell(row, PER) && (on_its_hardware || found->per_clock > 0)) {
        finding->value = estimate_exact(found->per_clock);
        finding->unit = found->per_clock_unit;
    }
    return !isnan(finding->value.value) ||
           (found->status == STATUS_UNSUPPORTED && text_is(grid_cell(row, LOW), "none"));
}

static const char *verdict_for(const struct grid_row *row, const struct finding *finding)
{
    if (text_is(grid_cell(row, LOW), "none")) {
        return finding->status == STATUS_UNSUPPORTED ? "reproduced" : "differs";
    }
    double low = strtod(grid_cell(row, LOW), NULL);
    double high = strtod(grid_cell(row, HIGH), NULL);
    if (finding->value.value >= low && finding->value.value <= high) {
        return "reproduced";
    }
    /* A noisy figure that may yet be in the range contradicts nothing. */
    return finding->status == STATUS_NOISY && finding->value.high >= low &&
                   finding->value.low <= high
               ? "not measured"
               : "differs";
}

struct reading {
    struct finding finding;
    const struct saved_run *run;
};

static int compare_readings(const void *left, const void *right)
{
    double a = fmax(((const struct reading *)left)->finding.value.value, 0);
    double b = fmax(((const struct reading *)right)->finding.value.value, 0);
    return (a > b) - (a < b);
}

static void measure(struct arena *arena, const struct grid_row *row, const struct saved_runs *runs,
                    const char *const *chips, struct claim *claim)
{
    struct arena scratch = {0};
    struct reading *readings = arena_alloc(&scratch, runs->count + 1, sizeof(*readings));
    struct reading shown = {0};
    size_t count = 0;
    for (size_t r = 0; r < runs->count; r++) {
        struct reading reading = {.run = &runs->items[r]};
        bool about = is_about(row, reading.run, chips[r]);
        if (!read_finding(row, reading.run, about, &reading.finding)) {
            continue;
        }
        if (about) {
            readings[count++] = reading;
        } else if (!shown.run) {
            shown = reading;
        }
    }
    qsort(readings, count, sizeof(*readings), compare_readings);
    shown = count ? readings[(count - 1) / 2] : shown;
    if (shown.run) {
        claim->verdict = count ? verdict_for(row, &shown.finding) : "other hardware";
        claim->measured = shown.finding.value.value;
        claim->unit = shown.finding.unit;
        claim->answer = finding_in_words(arena, &shown.finding);
        claim->device = properties_device_title(&shown.run->properties);
    }
    arena_free(&scratch);
}

static void derive(struct arena *arena, struct claim *claim)
{
    claim->example = worked_example_find(claim->finding);
    struct graph_timetable table =
        graph_schedule(claim->example->graph, claim->example->chosen, claim->example->policy);
    claim->verdict = "derived";
    claim->measured = table.cycles;
    claim->unit = "cycles";
    claim->answer = text_format(arena, "%u cycles, %u idle slots", table.cycles, table.idle_slots);
    claim->probe = claim->finding = "";
}

struct claims claims_check(struct arena *arena, const struct saved_runs *runs)
{
    struct claims claims = {0};
    struct grid table = grid_parse(arena, embedded_text("claims.csv"), ',');
    const char **chips = arena_alloc(arena, runs->count + 1, sizeof(*chips));
    for (size_t r = 0; r < runs->count; r++) {
        struct properties chip = chip_identify(arena, &runs->items[r].properties);
        chips[r] = properties_get(&chip, "chip");
    }
    for (const struct grid_row *row = table.items + 1; row < table.items + table.count; row++) {
        struct claim *claim = ARENA_APPEND(arena, &claims);
        *claim = (struct claim){
            .article = grid_cell(row, ARTICLE),
            .claim = grid_cell(row, CLAIM),
            .hardware = grid_cell(row, HARDWARE),
            .claimed = grid_cell(row, CLAIMED),
            .measured = NAN,
            .verdict = "not measured",
            .unit = "",
            .probe = grid_cell(row, PROBE),
            .finding = grid_cell(row, FINDING),
            .device = "",
            .correction = grid_cell(row, CORRECTION),
            .answer = "",
        };
        if (text_is(claim->probe, NO_PROBE)) {
            claim->verdict = "out of reach";
            claim->probe = "";
        } else if (text_is(claim->probe, EXAMPLE)) {
            derive(arena, claim);
        } else {
            measure(arena, row, runs, chips, claim);
        }
    }
    return claims;
}
