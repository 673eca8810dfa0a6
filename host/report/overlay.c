#include "report/overlay.h"

#include "report/figure.h"
#include "results/schema.h"

struct recasting {
    struct arena *arena;
    const char *probe;
    struct overlay overlay;
    struct chart entries;
};

static void add_entry(struct recasting *to, const char *key, const char *name, const char *text)
{
    *ARENA_APPEND(to->arena, &to->entries) = (struct chart_entry){key, name, text};
}

/* Gives the name that it made up. */
static const char *add_styled(struct recasting *to, const char *key, const char *text, size_t style)
{
    const char *name = text_format(to->arena, "n%zu", to->entries.count);
    add_entry(to, key, name, text);
    add_entry(to, "style", name, text_format(to->arena, "%zu", style + 1));
    return name;
}

static void add_points(struct recasting *to, const struct curves *points, const char *name,
                       const char *suffix)
{
    const char *series = text_join(to->arena, name, "_", suffix);
    for (size_t i = 0; i < points->count; i++) {
        struct curve_point *point = ARENA_APPEND(to->arena, &to->overlay.curves);
        *point = points->items[i];
        point->series = series;
    }
}

static void add_lines(struct recasting *to, const struct figure *figure)
{
    for (const struct figure_line *line = figure->lines.items;
         line < figure->lines.items + figure->lines.count; line++) {
        if (!line->is_drawn) {
            add_entry(to, "remark", "", line->name);
            continue;
        }
        const char *name = add_styled(to, "series", line->name, line->style);
        add_points(to, &line->points, name, figure->kind == FIGURE_TIMETABLE ? "end" : "");
        add_points(to, &line->lengths, name, "length");
    }
}

static void add_bars(struct recasting *to, const struct figure *figure)
{
    for (const struct figure_bar *bar = figure->bars.items;
         bar < figure->bars.items + figure->bars.count; bar++) {
        if (bar == figure->bars.items || !text_is(bar[-1].heading, bar->heading)) {
            add_entry(to, "heading", "", bar->heading);
        }
        struct finding finding = bar->finding;
        bool is_foreign = status_has_value(finding.status) && !figure_has_length(figure, bar);
        finding.probe = to->probe;
        finding.name = add_styled(
            to, "finding",
            text_join(to->arena, bar->source, " ", is_foreign ? "(in another unit)" : ""),
            bar->style);
        if (is_foreign) {
            finding_withhold(&finding, STATUS_INCONCLUSIVE, "");
        }
        *ARENA_APPEND(to->arena, &to->overlay.findings) = finding;
    }
}

struct overlay overlay_of(struct arena *arena, const struct lineup *runs, size_t probe)
{
    static const struct column columns[] = {
        {"key", offsetof(struct chart_entry, key), COLUMN_TEXT, true},
        {"name", offsetof(struct chart_entry, name), COLUMN_TEXT, true},
        {"text", offsetof(struct chart_entry, text), COLUMN_TEXT, true}};
    static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct chart_entry),
                                         NULL, NULL};
    struct recasting to = {arena, .probe = probes[probe]->id};
    struct figures figures = figures_of(arena, runs, probe, &(struct published_list){0});
    size_t total = runs->unmerged->count;
    add_entry(&to, "headline", "", probes[probe]->question);
    add_entry(&to, "detail", "",
              total > runs->count ? "Where a card was run several times, its values are the medians"
                                  : "");
    for (const struct figure *figure = figures.items; figure < figures.items + figures.count;
         figure++) {
        if (text_is(chart_setting(&figure->chart, "in_overlays"), "no")) {
            continue;
        }
        add_entry(&to, figure->chart.items->key, "", figure->title);
        for (const struct chart_entry *entry = figure->chart.items;
             entry < figure->chart.items + figure->chart.count; entry++) {
            if (text_has_word("x y x_scale y_scale y_reaches line_through model", entry->key)) {
                *ARENA_APPEND(arena, &to.entries) = *entry;
            }
        }
        add_lines(&to, figure);
        add_bars(&to, figure);
    }
    to.overlay.charts_csv = schema_text(arena, &schema, to.entries.items, to.entries.count);
    return to.overlay;
}
