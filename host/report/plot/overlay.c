#include "plot/overlay.h"

#include "results/schema.h"

/* With more curves their levels' names would cover them, so the legend gives the sizes. */
#define MAX_LABELLED_CURVES 4

/* About as many rows as can be read in an image of 1920 by 1080. */
#define MAX_ROWS_OF_BARS 36

struct overlay_builder {
    struct arena *arena;
    const char *probe;
    struct overlay overlay;
    struct chart_spec entries;
};

static void add_entry(struct overlay_builder *to, const char *key, const char *name,
                      const char *text)
{
    *ARENA_APPEND(to->arena, &to->entries) = (struct spec_entry){key, name, text};
}

/* Gives the name that it made up. */
static const char *add_styled(struct overlay_builder *to, const char *key, const char *text,
                              size_t style)
{
    const char *name = text_format(to->arena, "n%zu", to->entries.count);
    add_entry(to, key, name, text);
    add_entry(to, "style", name, text_format(to->arena, "%zu", style + 1));
    return name;
}

static void add_points(struct overlay_builder *to, const struct curves *points, const char *name,
                       const char *suffix)
{
    const char *series = text_join(to->arena, name, "_", suffix);
    for (size_t i = 0; i < points->count; i++) {
        struct curve_point *point = ARENA_APPEND(to->arena, &to->overlay.curves);
        *point = points->items[i];
        point->series = series;
    }
}

/* scripts/latency.gp words a run's own levels in the same way. */
static void add_levels(struct overlay_builder *to, const struct chart_line *line,
                       const char *series)
{
    for (const struct chart_level *level = line->levels.items;
         level < line->levels.items + line->levels.count; level++) {
        const char *name = text_join(to->arena, level->name, " ", level->size);
        add_entry(to, "level", series,
                  text_format(to->arena, "%s %s%s %s", text_number(to->arena, level->y, 6), name,
                              *level->size ? "," : "", level->latency));
    }
}

static const char *name_with_sizes(struct arena *arena, const struct chart_line *line)
{
    const char *sizes = "";
    for (const struct chart_level *level = line->levels.items;
         level < line->levels.items + line->levels.count; level++) {
        sizes = text_join(arena, sizes, ", ",
                          *level->size ? text_join(arena, level->name, " ", level->size) : "");
    }
    return text_join(arena, line->name, ": ", sizes);
}

static void add_lines(struct overlay_builder *to, const struct chart *chart)
{
    for (const struct chart_line *line = chart->lines.items;
         line < chart->lines.items + chart->lines.count; line++) {
        if (!line->is_drawn) {
            add_entry(to, "remark", "", line->name);
            continue;
        }
        bool is_labelled = chart->lines.count <= MAX_LABELLED_CURVES;
        const char *name = add_styled(
            to, "series", is_labelled ? line->name : name_with_sizes(to->arena, line), line->style);
        if (is_labelled) {
            add_levels(to, line, name);
        }
        add_points(to, &line->points, name, chart->kind == CHART_TIMETABLE ? "end" : "");
        add_points(to, &line->lengths, name, "length");
    }
}

static void add_bars(struct overlay_builder *to, const struct chart *chart)
{
    for (const struct chart_bar *bar = chart->bars.items;
         bar < chart->bars.items + chart->bars.count; bar++) {
        if (*bar->heading &&
            (bar == chart->bars.items || !text_is(bar[-1].heading, bar->heading))) {
            add_entry(to, "heading", "", bar->heading);
        }
        struct finding finding = bar->finding;
        bool is_foreign = status_has_value(finding.status) && !chart_has_length(chart, bar);
        finding.probe = to->probe;
        finding.name =
            add_styled(to, "finding",
                       text_join(to->arena, bar->owner, " ", is_foreign ? "(in another unit)" : ""),
                       bar->style);
        if (is_foreign) {
            finding_withhold(&finding, STATUS_INCONCLUSIVE, "");
        }
        *ARENA_APPEND(to->arena, &to->overlay.findings) = finding;
    }
}

static void add_chart(struct overlay_builder *to, const struct chart *chart)
{
    add_entry(to, chart->spec.items->key, "", chart->title);
    add_entry(to, "missing", "", chart_missing_in_words(to->arena, chart));
    for (const struct spec_entry *entry = chart->spec.items;
         entry < chart->spec.items + chart->spec.count; entry++) {
        if (text_has_word("x y x_scale y_scale y_reaches line_through model", entry->key)) {
            *ARENA_APPEND(to->arena, &to->entries) = *entry;
        }
    }
    add_lines(to, chart);
    add_bars(to, chart);
}

/* One run keeps its own names, so the chart has the marks and baselines of its description. */
static void add_own_chart(struct overlay_builder *to, const struct saved_run *run, size_t probe,
                          const struct chart *chart)
{
    struct arena *arena = to->arena;
    const struct curves *curves = &run->curves[probe];
    for (const struct spec_entry *entry = chart->spec.items;
         entry < chart->spec.items + chart->spec.count; entry++) {
        *ARENA_APPEND(arena, &to->entries) = *entry;
        const struct finding *finding = findings_find(&run->findings, to->probe, entry->name);
        if (finding && text_has_word("finding mark roof", entry->key)) {
            findings_add_if_new(arena, &to->overlay.findings, finding);
        }
        const char *name = entry->name;
        const char *series = chart->kind == CHART_TIMETABLE
                                 ? text_format(arena, "%s_end %s_length", name, name)
                                 : name;
        for (size_t i = 0; text_has_word("series baseline", entry->key) && i < curves->count; i++) {
            if (text_has_word(series, curves->items[i].series)) {
                *ARENA_APPEND(arena, &to->overlay.curves) = curves->items[i];
            }
        }
    }
    for (size_t i = 0; i < chart->lines.count; i++) {
        add_levels(to, &chart->lines.items[i], chart->lines.items[i].points.items->series);
    }
}

static struct overlay overlay_of(struct arena *arena, const struct setups *runs, size_t probe,
                                 struct chart_specs specs)
{
    static const struct column columns[] = {
        {"key", offsetof(struct spec_entry, key), COLUMN_TEXT, true},
        {"name", offsetof(struct spec_entry, name), COLUMN_TEXT, true},
        {"text", offsetof(struct spec_entry, text), COLUMN_TEXT, true}};
    static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct spec_entry),
                                         NULL, NULL};
    struct overlay_builder to = {arena, .probe = probes[probe]->id};
    struct charts charts = charts_filled(arena, runs, probe, &(struct published_list){0}, specs);
    add_entry(&to, "headline", "", probes[probe]->question);
    add_entry(&to, "detail", "",
              runs->count > 1 && runs->unmerged->count > runs->count
                  ? "Where a card was run several times, its values are the medians"
                  : "");
    for (const struct chart *chart = charts.items; chart < charts.items + charts.count; chart++) {
        if (runs->count == 1) {
            add_own_chart(&to, runs->items, probe, chart);
        } else {
            add_chart(&to, chart);
        }
    }
    to.overlay.charts_csv = schema_text(arena, &schema, to.entries.items, to.entries.count);
    return to.overlay;
}

/* Each group of bars has a row for its heading. */
static bool is_too_long(struct arena *arena, const struct setups *runs, size_t probe,
                        struct chart_spec spec)
{
    struct charts charts = charts_filled(arena, runs, probe, &(struct published_list){0},
                                         (struct chart_specs){&spec, 1});
    size_t bars = charts.count ? charts.items->bars.count : 0;
    return bars + bars / runs->count > MAX_ROWS_OF_BARS;
}

struct overlay overlay_of_probe(struct arena *arena, const struct setups *runs, size_t probe,
                                bool has_fixed_size)
{
    struct chart_specs all = charts_described(arena, probe);
    struct chart_specs specs = {0};
    for (const struct chart_spec *spec = all.items; spec < all.items + all.count; spec++) {
        if (text_is(spec_setting(spec, "in_overlays"), "no")) {
            continue;
        }
        if (!has_fixed_size || !is_too_long(arena, runs, probe, *spec)) {
            *ARENA_APPEND(arena, &specs) = *spec;
            continue;
        }
        for (size_t i = 0; i < spec->count; i++) {
            if (choice_is_part(&spec->items[i])) {
                *ARENA_APPEND(arena, &specs) = choice_part(arena, spec, &spec->items[i]);
            }
        }
    }
    return overlay_of(arena, runs, probe, specs);
}

struct overlay overlay_of_choice(struct arena *arena, const struct setups *runs,
                                 struct chart_choice choice)
{
    return overlay_of(arena, runs, choice.probe, (struct chart_specs){&choice.spec, 1});
}
