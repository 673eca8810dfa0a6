#include "format/wording.h"

#include "catalogue/chip.h"
#include "reduce/spells.h"
#include "results/point_name.h"
#include "results/power_source.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *wording_circumstances(struct arena *arena, const struct properties *run)
{
    static const char *const keyed[][2] = {{"effort", "effort:"}, {"tool_version", "waveprobe"}};
    struct properties chip = chip_identify(arena, run);
    const char *text = text_is_any_case(properties_get(run, "device_type"), "CPU")
                           ? "A CPU device, not a GPU"
                           : properties_get(&chip, "architecture");
    const char *opengl = properties_second_driver(run);
    text = text_join(arena, text, "; ", chip_warning(arena, run));
    text =
        text_join(arena, text, "; ", *opengl ? text_join(arena, "OpenGL from", " ", opengl) : "");
    text = text_join(arena, text, "; ", properties_get(run, "os"));
    text = text_join(arena, text, "; ", power_source_is_battery(run) ? "on battery" : "");
    text = text_join(arena, text, "; ", properties_get(run, "started_utc"));
    for (size_t i = 0; i < COUNT_OF(keyed); i++) {
        const char *value = properties_get(run, keyed[i][0]);
        text =
            *value ? text_join(arena, text, "; ", text_join(arena, keyed[i][1], " ", value)) : text;
    }
    text = text_join(arena, text, "; ", properties_experiment(arena, run));
    return text_join(arena, text, "; ", properties_stopped_early(run) ? "stopped early" : "");
}

const char *wording_busy(struct arena *arena, const struct saved_run *run)
{
    size_t marked = 0;
    for (size_t i = 0; i < run->findings.count; i++) {
        marked += run->findings.items[i].is_busy;
    }
    const char *throttling =
        spells_throttled_run(&run->properties)
            ? "The card lowered its own clock during this run, as it does at a limit on power or "
              "heat, so later rates may be lower than earlier ones."
            : "";
    if (!marked && !spells_filled_run(&run->properties)) {
        return throttling;
    }
    return text_join(
        arena,
        text_format(arena,
                    "The machine was busy with other work, or the device slowed down, during "
                    "this run. %sClose other programs, and run it again.",
                    marked ? "The figures marked \"busy\" may be far from what the device can do. "
                           : ""),
        " ", throttling);
}

const char *wording_certainty(struct arena *arena, const struct finding *finding)
{
    const char *text = "";
    enum unit_format format = unit_find(finding->unit)->format;
    bool is_scaled = format == UNIT_IN_MULTIPLES || format == UNIT_PER_SECOND;
    double size = unit_multiple_for(finding->value.value, finding->unit).size;
    double low = finding->value.low / size;
    double high = finding->value.high / size;
    if (low < high && is_scaled) {
        text = text_join(arena, unit_in_words(arena, low, finding->unit), " to ",
                         unit_in_words(arena, high, finding->unit));
        text = text_replace(arena, text, " a second to ", " to ");
    } else if (low < high) {
        int digits = text_is(text_number(arena, low, 3), text_number(arena, high, 3)) ? 4 : 3;
        text = text_format(arena, "%s to %s", text_number(arena, low, digits),
                           text_number(arena, high, digits));
    } else if (isnan(low) != isnan(high) && !finding_is_lower_bound(finding)) {
        double end = isnan(high) ? low : high;
        text = text_format(arena, "%s or %s",
                           is_scaled ? unit_in_words(arena, end, finding->unit)
                                     : text_number(arena, end, 3),
                           isnan(high) ? "more" : "less");
    }
    const char *doubt = finding->is_busy ? "busy" : "noisy";
    return text_join(arena, text, ", ", finding->status == STATUS_NOISY ? doubt : "");
}

bool wording_is_rough(const struct finding *finding)
{
    return finding->status == STATUS_NOISY && finding->value.low < finding->value.high &&
           probe_finding_precision(finding) != PRECISION_CONTINUOUS;
}

const char *wording_range(struct arena *arena, const struct finding *finding, const char *between)
{
    const char *low = unit_in_words(arena, finding->value.low, finding->unit);
    const char *high = unit_in_words(arena, finding->value.high, finding->unit);
    size_t digits = strcspn(low, " ");
    bool share_unit = text_is(low + digits, high + strcspn(high, " "));
    return text_format(arena, "%.*s%s%s", (int)(share_unit ? digits : strlen(low)), low, between,
                       high);
}

const char *wording_spelt_out(struct arena *arena, const char *text)
{
    text = text_replace(arena, text, "s/clock", "s per clock");
    text = text_replace(arena, text, "op/clock/unit", "operations per unit and clock");
    return unit_in_agreement(arena,
                             text_replace(arena, text, "B/clock/unit", "bytes per unit and clock"));
}

const char *wording_per_clock(struct arena *arena, const struct finding *finding)
{
    return finding->per_clock > 0
               ? wording_spelt_out(arena,
                                   text_join(arena, text_number(arena, finding->per_clock, 3), " ",
                                             finding->per_clock_unit))
               : "";
}

/* A bare number would be read in the multiple that the finding is shown in. */
const char *wording_expected(struct arena *arena, const struct finding *finding)
{
    struct text_list values = text_words(arena, finding->expected);
    bool needs_unit = text_is(finding->unit, "B") ||
                      unit_multiple_for(finding->value.value, finding->unit).size != 1;
    for (size_t i = 0; needs_unit && i < values.count; i++) {
        values.items[i] = unit_in_words(arena, strtod(values.items[i], NULL), finding->unit);
    }
    return text_join_list(arena, &values, " or ");
}

const char *wording_documented(struct arena *arena, const struct finding *finding)
{
    const struct finding_kind *kind = *finding->expected ? probe_finding_kind(finding) : NULL;
    const char *lead = kind && kind->scaling == SCALING_RATE ? "documented limit" : "documented";
    return *finding->expected ? text_join(arena, lead, " ", wording_expected(arena, finding)) : "";
}

const char *wording_claims(struct arena *arena, const struct finding *finding)
{
    return text_join(
        arena, *finding->reported ? text_join(arena, "driver says", " ", finding->reported) : "",
        "; ", wording_documented(arena, finding));
}

const char *wording_style(const struct finding *finding)
{
    if (finding && (finding->status == STATUS_FAILED || finding_disagrees(finding))) {
        return "flagged";
    }
    return finding && (status_has_value(finding->status) || finding_is_absent(finding)) ? "value"
                                                                                        : "absent";
}

const char *wording_credit(struct arena *arena, const struct published *published)
{
    return text_format(arena, "%s on %s, driver %s", published->tool, published->card,
                       published->driver);
}

struct text_list wording_failures(struct arena *arena, const struct saved_run *run, size_t probe,
                                  size_t most)
{
    struct text_list lines = {0};
    const struct curves *curves = &run->curves[probe];
    if (curves->count > 0 && !*curves->items[0].series &&
        curves->items[0].status == STATUS_FAILED) {
        *ARENA_APPEND(arena, &lines) =
            text_join(arena, "the whole probe failed", ": ", curves->items[0].note);
        return lines;
    }
    size_t count = 0;
    for (size_t i = 0; i < run->findings.count; i++) {
        const struct finding *finding = &run->findings.items[i];
        if (finding->status == STATUS_FAILED && text_is(finding->probe, probes[probe]->id) &&
            ++count <= most) {
            *ARENA_APPEND(arena, &lines) =
                text_format(arena, "%s failed: %s", finding->name, finding->note);
        }
    }
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (point->status == STATUS_FAILED && ++count <= most) {
            *ARENA_APPEND(arena, &lines) =
                text_format(arena, "the point %s failed: %s",
                            point_name(arena, point->series, point->x, point->x_unit), point->note);
        }
    }
    if (count > most) {
        *ARENA_APPEND(arena, &lines) =
            text_format(arena, "%zu more points or findings failed", count - most);
    }
    return lines;
}
