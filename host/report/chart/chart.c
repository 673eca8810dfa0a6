#include "chart/chart.h"

#include "format/wording.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>

struct filler {
    struct arena *arena;
    const struct setups *runs;
    size_t probe;
    const struct published_list *published;
    struct charts charts;
};

static const char *run_name(const struct filler *filler, size_t run)
{
    return filler->runs->count > 1 ? filler->runs->names[run] : "";
}

static const struct finding *finding_of(const struct filler *filler, size_t run, const char *name)
{
    return findings_find(&filler->runs->items[run].findings, probes[filler->probe]->id, name);
}

static struct curves series_of(const struct filler *filler, size_t run, const char *series)
{
    return curves_series(filler->arena, &filler->runs->items[run].curves[filler->probe], series);
}

static void add_line(const struct filler *filler, struct chart *chart, struct chart_line line)
{
    while (line.points.count > 0 && *spec_setting(&chart->spec, "x_scale") &&
           line.points.items->x <= 0) {
        line.points.items++;
        line.points.count--;
    }
    if (line.points.count == 0) {
        return;
    }
    chart->unit = chart->unit ? chart->unit : line.points.items->y_unit;
    line.is_drawn = text_is_any_case(chart->unit, line.points.items->y_unit);
    line.name = text_join(filler->arena, line.name, " ",
                          line.is_drawn ? "" : "(in another unit, so not drawn)");
    *ARENA_APPEND(filler->arena, &chart->lines) = line;
}

/* With several runs, a line's or a bar's style is the place of its run. */
static bool shows_run(const struct chart *chart, size_t run)
{
    bool is_shown = false;
    for (size_t i = 0; i < chart->lines.count; i++) {
        is_shown |= chart->lines.items[i].style == run;
    }
    for (size_t i = 0; i < chart->bars.count; i++) {
        is_shown |= chart->bars.items[i].style == run && !chart->bars.items[i].address;
    }
    return is_shown;
}

static void keep(struct filler *filler, struct chart *chart)
{
    for (size_t r = 0; filler->runs->count > 1 && r < filler->runs->count; r++) {
        if (!shows_run(chart, r)) {
            *ARENA_APPEND(filler->arena, &chart->missing) = filler->runs->names[r];
        }
    }
    *ARENA_APPEND(filler->arena, &filler->charts) = *chart;
}

static void keep_if_drawn(struct filler *filler, struct chart *chart)
{
    if (chart->lines.count > 0) {
        keep(filler, chart);
    }
}

const char *chart_missing_in_words(struct arena *arena, const struct chart *chart)
{
    return chart->missing.count
               ? text_format(arena, "No data for %s.", text_enumerate(arena, &chart->missing))
               : "";
}

static struct chart_line line_of(const struct filler *filler, size_t run, const char *series,
                                 const char *name, size_t style)
{
    struct chart_line line = {name, style, .points = series_of(filler, run, series)};
    line.levels = chart_levels_of(filler->arena, &filler->runs->items[run].findings,
                                  probes[filler->probe], &line.points);
    return line;
}

static void add_rules(const struct filler *filler, struct chart *chart)
{
    struct arena *arena = filler->arena;
    for (const struct spec_entry *entry = chart->spec.items;
         entry < chart->spec.items + chart->spec.count; entry++) {
        const struct finding *finding =
            text_is(entry->key, "mark") ? finding_of(filler, 0, entry->name) : NULL;
        const struct curve_point *level =
            text_is(entry->key, "baseline")
                ? curves_highest(&filler->runs->items->curves[filler->probe], entry->name)
                : NULL;
        if (level) {
            *ARENA_APPEND(arena, &chart->baselines) =
                (struct chart_rule){entry->text, level->y.value};
        }
        if (finding && status_has_value(finding->status) &&
            (chart->marks.count == 0 ||
             chart->marks.items[chart->marks.count - 1].place != finding->value.value)) {
            *ARENA_APPEND(arena, &chart->marks) = (struct chart_rule){
                text_join(arena, entry->text, " ", finding_in_words(arena, finding)),
                finding->value.value};
        }
        const struct finding *height =
            text_is(entry->key, "roof") ? finding_of(filler, 0, entry->name) : NULL;
        if (height && height->value.value > 0 && chart->marks.count > 0 &&
            chart->marks.items->place > 0) {
            chart->roof = (struct chart_rule){entry->text, height->value.value};
        }
    }
}

/* Marks would crowd an overlay. Where a chart has just one, each run's answer joins its name. */
static const char *name_with_answer(const struct filler *filler, const struct chart_spec *spec,
                                    size_t run)
{
    struct chart_spec marks = spec_entries(filler->arena, spec, "mark");
    const struct finding *answer =
        marks.count == 1 ? finding_of(filler, run, marks.items->name) : NULL;
    if (!answer || !status_has_value(answer->status)) {
        return run_name(filler, run);
    }
    return text_format(
        filler->arena, "%s, %s", run_name(filler, run),
        text_join(filler->arena, marks.items->text, " ", finding_in_words(filler->arena, answer)));
}

static void fill_lines(struct filler *filler, const struct chart_spec *spec)
{
    struct chart_spec series = spec_entries(filler->arena, spec, "series");
    struct chart blank = {.kind = CHART_LINES, .title = spec->items->text, .spec = *spec};
    struct chart shared = blank;
    for (size_t s = 0; s < series.count; s++) {
        const struct spec_entry *entry = &series.items[s];
        if (filler->runs->count == 1) {
            add_line(filler, &shared, line_of(filler, 0, entry->name, entry->text, s));
            continue;
        }
        struct chart own = blank;
        own.is_overlay = true;
        own.title =
            text_join(filler->arena, blank.title, ": ", series.count > 1 ? entry->text : "");
        for (size_t r = 0; r < filler->runs->count; r++) {
            const char *name = s ? run_name(filler, r) : name_with_answer(filler, spec, r);
            add_line(filler, &own, line_of(filler, r, entry->name, name, r));
        }
        keep_if_drawn(filler, &own);
    }
    add_rules(filler, &shared);
    keep_if_drawn(filler, &shared);
}

static void fill_timetable(struct filler *filler, const struct chart_spec *spec)
{
    struct arena *arena = filler->arena;
    struct chart_spec series = spec_entries(arena, spec, "series");
    struct chart chart = {.kind = CHART_TIMETABLE, .title = spec->items->text, .spec = *spec};
    for (size_t r = 0; r < filler->runs->count; r++) {
        for (size_t s = 0; s < series.count; s++) {
            const char *name = series.items[s].name;
            add_line(filler, &chart,
                     (struct chart_line){
                         text_join(arena, run_name(filler, r), ": ", series.items[s].text),
                         filler->runs->count > 1 ? r : s,
                         series_of(filler, r, text_join(arena, name, "_", "end")),
                         .lengths = series_of(filler, r, text_join(arena, name, "_", "length"))});
        }
    }
    keep_if_drawn(filler, &chart);
}

/* A bar for each run that has the finding, and for each figure that has been published for it. */
static void add_finding_bars(const struct filler *filler, const char *name, const char *heading,
                             struct chart *chart)
{
    struct arena *arena = filler->arena;
    for (size_t r = 0; r < filler->runs->count; r++) {
        const struct finding *finding = finding_of(filler, r, name);
        if (finding) {
            *ARENA_APPEND(arena, &chart->bars) =
                (struct chart_bar){heading, run_name(filler, r), NULL, r, .finding = *finding};
        }
    }
    for (size_t i = 0; i < filler->published->count; i++) {
        const struct published *published = &filler->published->items[i];
        if (findings_are_alike(
                &published->finding,
                &(struct finding){.probe = probes[filler->probe]->id, .name = name})) {
            *ARENA_APPEND(arena, &chart->bars) = (struct chart_bar){
                heading, text_format(arena, "published: %s", wording_credit(arena, published)),
                published->address, 0, .finding = published->finding};
        }
    }
}

static const char *bar_name(struct arena *arena, const struct spec_entry *entry,
                            const struct curve_point *point)
{
    const char *name = text_replace(arena, entry->text, "{x}", text_number(arena, point->x, 6));
    return text_clean(arena, text_replace(arena, name, "{note}", point->note));
}

struct finding chart_point_as_finding(const struct curve_point *point)
{
    return (struct finding){.value = point->y,
                            .unit = point->y_unit,
                            .status = point->status,
                            .is_busy = point->is_busy,
                            .check = ""};
}

/* The runs' bars for one x stand together, under the first one's name. */
static void add_series_bars(const struct filler *filler, const struct spec_entry *entry,
                            struct chart *chart)
{
    struct arena *arena = filler->arena;
    struct curves places = {0};
    for (size_t r = 0; r < filler->runs->count; r++) {
        struct curves own = series_of(filler, r, entry->name);
        curves_add_new(arena, &places, &own);
    }
    for (size_t i = 0; i < places.count; i++) {
        const char *heading = bar_name(arena, entry, &places.items[i]);
        for (size_t r = 0; r < filler->runs->count; r++) {
            const struct curve_point *point =
                curves_find(&filler->runs->items[r].curves[filler->probe], &places.items[i]);
            if (point && status_has_value(point->status)) {
                const char *name = bar_name(arena, entry, point);
                *ARENA_APPEND(arena, &chart->bars) = (struct chart_bar){
                    heading,
                    text_join(arena, run_name(filler, r), ": ", text_is(name, heading) ? "" : name),
                    NULL, r, .finding = chart_point_as_finding(point)};
            }
        }
    }
}

bool chart_has_length(const struct chart *chart, const struct chart_bar *bar)
{
    return status_has_value(bar->finding.status) &&
           text_is_any_case(bar->finding.unit, chart->unit);
}

bool chart_scale_bars(struct chart *chart)
{
    chart->longest = fmax(chart->longest, 1e-12);
    for (const struct chart_bar *bar = chart->bars.items;
         bar < chart->bars.items + chart->bars.count; bar++) {
        if (!chart->unit && status_has_value(bar->finding.status)) {
            chart->unit = bar->finding.unit;
        }
        if (chart_has_length(chart, bar)) {
            chart->longest = fmax(chart->longest, bar->finding.value.value);
        }
    }
    return chart->unit != NULL;
}

static double merit_of(const struct chart *chart, const struct chart_bar *bar)
{
    bool is_less_better = unit_find(chart->unit)->direction == UNIT_LESS_IS_BETTER;
    return chart_has_length(chart, bar) ? bar->finding.value.value * (is_less_better ? -1 : 1)
                                        : -HUGE_VAL;
}

/* An insertion sort, so that ties keep their order. */
void chart_rank_bars(struct chart *chart)
{
    struct chart_bar *bars = chart->bars.items;
    for (size_t i = 1; i < chart->bars.count; i++) {
        struct chart_bar bar = bars[i];
        double merit = merit_of(chart, &bar);
        size_t place = i;
        for (; place > 0 && merit_of(chart, &bars[place - 1]) < merit; place--) {
            bars[place] = bars[place - 1];
        }
        bars[place] = bar;
    }
}

const char *chart_better_side(const struct chart *chart)
{
    static const char *const sides[] = {[UNIT_NEUTRAL] = "",
                                        [UNIT_MORE_IS_BETTER] = "longer is better",
                                        [UNIT_LESS_IS_BETTER] = "shorter is better"};
    return sides[unit_find(chart->unit)->direction];
}

static void fill_bars(struct filler *filler, const struct chart_spec *spec)
{
    struct chart chart = {.kind = CHART_BARS,
                          .title = spec->items->text,
                          .spec = *spec,
                          .longest = strtod(spec_setting(spec, "y_reaches"), NULL)};
    if (text_is(spec_setting(spec, "y_scale"), "as before") && filler->charts.count > 0) {
        chart.longest = fmax(chart.longest, filler->charts.items[filler->charts.count - 1].longest);
    }
    for (const struct spec_entry *entry = spec->items; entry < spec->items + spec->count; entry++) {
        if (text_is(entry->key, "finding")) {
            add_finding_bars(filler, entry->name, entry->text, &chart);
        } else if (text_is(entry->key, "series")) {
            add_series_bars(filler, entry, &chart);
        }
    }
    if (chart_scale_bars(&chart)) {
        keep(filler, &chart);
    }
}

/* Nothing says which of such a probe's findings are alike, so each has a scale of its own. */
static struct chart_specs specs_of_findings(struct arena *arena, const struct probe *probe)
{
    struct chart_specs specs = {0};
    for (const struct finding_kind *kind = probe->findings;
         kind < probe->findings + probe->finding_count; kind++) {
        struct chart_spec spec = {0};
        *ARENA_APPEND(arena, &spec) = (struct spec_entry){"bars", "", kind->title};
        *ARENA_APPEND(arena, &spec) = (struct spec_entry){"finding", kind->name, kind->title};
        *ARENA_APPEND(arena, &specs) = spec;
    }
    return specs;
}

struct chart_specs charts_described(struct arena *arena, size_t probe)
{
    struct chart_specs specs = chart_specs_of(arena, probes[probe]->id);
    return specs.count ? specs : specs_of_findings(arena, probes[probe]);
}

struct charts charts_of(struct arena *arena, const struct setups *runs, size_t probe,
                        const struct published_list *published)
{
    return charts_filled(arena, runs, probe, published, charts_described(arena, probe));
}

struct charts charts_filled(struct arena *arena, const struct setups *runs, size_t probe,
                            const struct published_list *published, struct chart_specs specs)
{
    struct filler filler = {arena, runs, probe, .published = published};
    for (const struct chart_spec *spec = specs.items; spec < specs.items + specs.count; spec++) {
        const char *kind = spec->items->key;
        (text_is(kind, "lines")  ? fill_lines
         : text_is(kind, "bars") ? fill_bars
                                 : fill_timetable)(&filler, spec);
    }
    return filler.charts;
}
