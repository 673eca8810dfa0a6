/* The description of each chart says only what both gnuplot and the report understand. */
#include "chart/spec.h"
#include "probe/schedule.h"
#include "testing.h"

/* By its points, or by a finding that rests on readings, such as a sensor's. */
static bool has_series(const struct probe *probe, const char *series)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = probe_plan(&scratch, probe, &gpu, EFFORT_THOROUGH);
    bool found = false;
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        const struct schedule *schedule = point->params;
        found |= text_is(point->label.series, series) ||
                 (point->sample_kind == SAMPLE_SCHEDULE && schedule->timeline &&
                  text_is(schedule->timeline, series));
    }
    for (size_t i = 0; i < probe->finding_count; i++) {
        found |= text_has_word(probe->findings[i].series, series);
    }
    return found;
}

static bool is_sound(const struct probe *probe, const char *kind, const struct spec_entry *entry)
{
    const char *keys =
        text_is(kind, "lines")
            ? "x y x_scale y_scale y_reaches series baseline mark roof model line_through"
        : text_is(kind, "bars") ? "y y_scale y_reaches series finding in_overlays"
                                : "series";
    if (text_is(entry->key, "name")) {
        return *entry->text != '\0';
    }
    if (!text_has_word(keys, entry->key)) {
        return false;
    }
    if (text_has_word("series baseline", entry->key)) {
        return has_series(probe, entry->name);
    }
    if (text_has_word("finding mark roof", entry->key)) {
        return probe_finding_kind(&(struct finding){.probe = probe->id, .name = entry->name}) !=
               NULL;
    }
    if (text_is(entry->key, "y_scale")) {
        return text_is(entry->text, text_is(kind, "lines") ? "log" : "as before");
    }
    return !text_is(entry->key, "x_scale") || text_has_word("log bytes", entry->text);
}

TEST(charts_name_only_known_keys_series_and_findings)
{
    size_t checked = 0;
    for (size_t p = 0; p < probe_count; p++) {
        struct chart_specs charts = chart_specs_of(&scratch, probes[p]->id);
        for (const struct chart_spec *chart = charts.items; chart < charts.items + charts.count;
             chart++, checked++) {
            assert_true(text_has_word("lines bars timeline", chart->items[0].key));
            for (size_t i = 1; i < chart->count; i++) {
                if (!is_sound(probes[p], chart->items[0].key, &chart->items[i])) {
                    fail_msg("%s.gp has a wrong line: %s %s", probes[p]->id, chart->items[i].key,
                             chart->items[i].name);
                }
            }
        }
    }
    assert_true(checked >= 32);
}

RUN_TESTS(ENTRY(charts_name_only_known_keys_series_and_findings))
