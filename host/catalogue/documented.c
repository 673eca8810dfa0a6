#include "catalogue/documented.h"

#include "results/units.h"

#include <math.h>
#include <stdlib.h>

/* Closer than any two usual values, such as 4 and 5, are to each other. */
#define AGREEMENT 1.1

/* How far a rate can pass what the reported clock allows: by the timing's error; by an overclock
 * that the driver doesn't report; and by boost, which on a laptop goes from 1200 to 1900 MHz. */
#define TIMING_ROOM 1.03
#define OVERCLOCK_ROOM 1.25
#define BOOST_ROOM 1.65

/* Drivers give some APUs the units of the whole chip, though several are fused off. A measured
 * count below this share of the driver's replaces it. Nearer to the driver's, it may only be the
 * few too low that unequal shader engines make it. */
#define MOST_SHARE_OF_UNITS 0.87

/* Stands in for a clock that is not credible. No card is sold anywhere near it. */
#define CEILING_GHZ 4.0

static void flag(struct arena *arena, struct finding *finding, const char *check, const char *why)
{
    finding->check = check;
    finding->note = text_join(arena, finding->note, "; ", why);
}

static void compare_value(struct arena *arena, const char *documented, struct finding *finding)
{
    finding->expected = documented;
    if (!*documented || !status_has_value(finding->status)) {
        return;
    }
    for (char *end; *documented; documented = end) {
        double value = strtod(documented, &end);
        if (stats_within(finding->value.value, value, AGREEMENT) ||
            (finding_is_lower_bound(finding) && finding->value.value <= value) ||
            (finding->value.low <= value && value <= finding->value.high)) {
            finding->check = "agrees";
            return;
        }
    }
    flag(arena, finding, "differs", "this differs from the documented value");
}

/* `documented` is for one unit in one clock, in rising order. */
static void compare_rate(struct arena *arena, const char *documented, bool boosts, bool is_measured,
                         struct chip_scale scale, struct finding *finding)
{
    double most = INFINITY;
    for (char *end; *documented; documented = end) {
        most = strtod(documented, &end) * scale.units;
        if (scale.clock_ghz > 0) {
            finding->expected = text_join(arena, finding->expected, " ",
                                          text_number(arena, most * scale.clock_ghz, 4));
        }
    }
    double rate = finding->value.value;
    double top_ghz = scale.clock_ghz > 0 ? scale.clock_ghz * (boosts ? BOOST_ROOM : OVERCLOCK_ROOM)
                                         : CEILING_GHZ;
    if (rate > most * top_ghz) {
        flag(arena, finding, "above limit",
             "this is above the chip's physical limit, so don't trust it");
    } else if (scale.clock_ghz > 0 && rate > most * scale.clock_ghz * TIMING_ROOM) {
        flag(arena, finding, "above clock",
             text_format(arena,
                         "this is more than the %s clock allows, so the chip must have run at %.0f "
                         "MHz or more",
                         is_measured ? "measured" : "reported", 1000 * rate / most));
    } else if (scale.clock_ghz > 0 && rate > 0) {
        const char *per_clock = unit_find(finding->unit)->per_clock;
        finding->per_clock = rate / scale.units / scale.clock_ghz;
        finding->per_clock_unit = per_clock ? per_clock : "op/clock/unit";
    }
}

/* Tesla and Fermi run their shaders on a faster clock than their ROPs, and drivers give that one.
 */
static void count_for_each_clock(const struct properties *chip, double reported_ghz,
                                 struct measured_scale measured, struct finding *finding)
{
    double ghz = measured.filling_ghz > 0  ? measured.filling_ghz
                 : measured.loaded_ghz > 0 ? measured.loaded_ghz
                                           : reported_ghz;
    if (ghz > 0 && status_has_value(finding->status) &&
        !text_has_word("Tesla Fermi", properties_get(chip, "architecture"))) {
        finding->per_clock = finding->value.value / ghz;
        finding->per_clock_unit = unit_find(finding->unit)->per_clock;
    }
}

void documented_compare(struct arena *arena, const struct finding_kind *kind,
                        const struct properties *chip, struct chip_scale scale,
                        struct measured_scale measured, struct finding *finding)
{
    const char *documented = kind->documented ? properties_get(chip, kind->documented) : "";
    if (kind->scaling == SCALING_NONE) {
        compare_value(arena, documented, finding);
        return;
    }
    if (!text_is(finding->unit, kind->unit)) {
        return;
    }
    if (kind->scaling == SCALING_CLOCK) {
        count_for_each_clock(chip, scale.clock_ghz, measured, finding);
        return;
    }
    double measured_ghz = kind->scaling == SCALING_RATE ? measured.loaded_ghz : measured.light_ghz;
    bool is_measured = measured_ghz > 0;
    scale.clock_ghz = is_measured ? measured_ghz : scale.clock_ghz;
    /* On RDNA, the measured units may be pairs of those that the limits are for. */
    if (measured.units > 0 && measured.units < MOST_SHARE_OF_UNITS * scale.units &&
        !text_starts_with(properties_get(chip, "architecture"), "RDNA")) {
        scale.units = measured.units;
    }
    if (kind->scaling == SCALING_RATE && scale.units > 0) {
        bool boosts = !is_measured && text_is(properties_get(chip, "boosts"), "yes");
        compare_rate(arena, documented, boosts, is_measured, scale, finding);
    } else if (kind->scaling == SCALING_LATENCY && scale.clock_ghz > 0 &&
               status_has_value(finding->status)) {
        finding->per_clock = finding->value.value * scale.clock_ghz;
        finding->per_clock_unit = "cycles";
    }
}
