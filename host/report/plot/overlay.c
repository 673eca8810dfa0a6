#include "plot/overlay.h"

#include "chart/chart.h"
#include "results/schema.h"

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

static void add_lines(struct overlay_builder *to, const struct chart *chart)
{
    for (const struct chart_line *line = chart->lines.items;
         line < chart->lines.items + chart->lines.count; line++) {
        if (!line->is_drawn) {
            add_entry(to, "remark", "", line->name);
            continue;
        }
        const char *name = add_styled(to, "series", line->name, line->style);
        add_points(to, &line->points, name, chart->kind == CHART_TIMETABLE ? "end" : "");
        add_points(to, &line->lengths, name, "length");
    }
}

static void add_bars(struct overlay_builder *to, const struct chart *chart)
{
    for (const struct chart_bar *bar = chart->bars.items;
         bar < chart->bars.items + chart->bars.count; bar++) {
        if (bar == chart->bars.items || !text_is(bar[-1].heading, bar->heading)) {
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

struct overlay overlay_of(struct arena *arena, const struct setups *runs, size_t probe)
{
    static const struct column columns[] = {
        {"key", offsetof(struct spec_entry, key), COLUMN_TEXT, true},
        {"name", offsetof(struct spec_entry, name), COLUMN_TEXT, true},
        {"text", offsetof(struct spec_entry, text), COLUMN_TEXT, true}};
    static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct spec_entry),
                                         NULL, NULL};
    struct overlay_builder to = {arena, .probe = probes[probe]->id};
    struct charts charts = charts_of(arena, runs, probe, &(struct published_list){0});
    size_t total = runs->unmerged->count;
    add_entry(&to, "headline", "", probes[probe]->question);
    add_entry(&to, "detail", "",
              total > runs->count ? "Where a card was run several times, its values are the medians"
                                  : "");
    for (const struct chart *chart = charts.items; chart < charts.items + charts.count; chart++) {
        if (text_is(spec_setting(&chart->spec, "in_overlays"), "no")) {
            continue;
        }
        add_entry(&to, chart->spec.items->key, "", chart->title);
        for (const struct spec_entry *entry = chart->spec.items;
             entry < chart->spec.items + chart->spec.count; entry++) {
            if (text_has_word("x y x_scale y_scale y_reaches line_through model", entry->key)) {
                *ARENA_APPEND(arena, &to.entries) = *entry;
            }
        }
        add_lines(&to, chart);
        add_bars(&to, chart);
    }
    to.overlay.charts_csv = schema_text(arena, &schema, to.entries.items, to.entries.count);
    return to.overlay;
}
