/* The report's bar charts. They are plain HTML, so their text wraps on a phone. */
#include "report/page.h"

#include "report/wording.h"
#include "results/units.h"

#include <math.h>
#include <stdlib.h>

/* The share of its row, in percent, that the longest bar takes. The rest is for its interval. */
#define LONGEST_BAR 92

struct bar {
    const char *heading; /* what was measured */
    const char *source;  /* the run or the publisher; empty for the only run */
    const char *style;
    struct finding finding;
};

struct bars {
    struct bar *items;
    size_t count;
};

static const char *style_of_run(const struct page *page, size_t run)
{
    return text_format(page->arena, "c%zu", run % PAGE_COLOURS);
}

/* A bar for each run that has the finding, and for each figure that has been published for it. */
static void add_finding(const struct page *page, const char *probe, const char *name,
                        const char *heading, struct bars *bars)
{
    struct arena *arena = page->arena;
    for (size_t r = 0; r < page->runs->count; r++) {
        const struct finding *finding = findings_find(&page->runs->items[r].findings, probe, name);
        if (finding) {
            *ARENA_APPEND(arena, bars) =
                (struct bar){heading, page_run_name(page, r), style_of_run(page, r), *finding};
        }
    }
    for (size_t i = 0; i < page->published.count; i++) {
        const struct published *published = &page->published.items[i];
        if (findings_are_alike(&published->finding,
                               &(struct finding){.probe = probe, .name = name})) {
            *ARENA_APPEND(arena, bars) = (struct bar){
                heading, text_format(arena, "published: %s", wording_credit(arena, published)),
                "published", published->finding};
        }
    }
}

static const char *bar_name(struct arena *arena, const struct chart_entry *entry,
                            const struct curve_point *point)
{
    const char *name = text_replace(arena, entry->text, "{x}", text_format(arena, "%g", point->x));
    return text_clean(arena, text_replace(arena, name, "{note}", point->note));
}

/* The runs' bars for one x stand together, under the first one's name. */
static void add_series(const struct page *page, size_t probe, const struct chart_entry *entry,
                       struct bars *bars)
{
    struct arena *arena = page->arena;
    struct curves places = {0};
    for (size_t r = 0; r < page->runs->count; r++) {
        struct curves own = curves_series(arena, &page->runs->items[r].curves[probe], entry->name);
        struct curves known = places;
        for (size_t i = 0; i < own.count; i++) {
            if (!curves_find(&known, &own.items[i])) {
                *ARENA_APPEND(arena, &places) = own.items[i];
            }
        }
        curves_sort(&places);
    }
    for (size_t i = 0; i < places.count; i++) {
        const char *heading = bar_name(arena, entry, &places.items[i]);
        for (size_t r = 0; r < page->runs->count; r++) {
            const struct curve_point *point =
                curves_find(&page->runs->items[r].curves[probe], &places.items[i]);
            if (point && status_has_value(point->status)) {
                const char *name = bar_name(arena, entry, point);
                *ARENA_APPEND(arena, bars) = (struct bar){
                    heading,
                    text_join(arena, page_run_name(page, r), ": ",
                              text_is(name, heading) ? "" : name),
                    style_of_run(page, r),
                    {.value = point->y, .unit = point->y_unit, .status = point->status}};
            }
        }
    }
}

/* That of the first bar with a value; NULL where none has one. */
static const char *unit_of(const struct bars *bars)
{
    for (size_t i = 0; i < bars->count; i++) {
        if (status_has_value(bars->items[i].finding.status)) {
            return bars->items[i].finding.unit;
        }
    }
    return NULL;
}

/* A figure in another unit has no place on the scale, and is only written out. */
static bool has_length(const struct bar *bar, const char *unit)
{
    return status_has_value(bar->finding.status) && text_is_any_case(bar->finding.unit, unit);
}

static void print_length(const struct page *page, const struct bar *bar, double most)
{
    struct estimate length =
        estimate_clamped(estimate_scaled(bar->finding.value, LONGEST_BAR / most), 0, 100);
    markup_html(page->stream, "<div><i class=\"%s\" style=\"width:%.1f%%\"></i>", bar->style,
                length.value);
    if (length.low < length.high) {
        markup_html(page->stream, "<u style=\"left:%.1f%%;width:%.1f%%\"></u>", length.low,
                    length.high - length.low);
    }
    fputs("</div>\n", page->stream);
}

/* The scale reaches at least `most`. Gives how far it does reach. */
static double print_bars(const struct page *page, const struct bars *bars, const char *title,
                         double most)
{
    const char *unit = unit_of(bars);
    if (!unit) {
        return most;
    }
    most = fmax(most, 1e-12);
    for (size_t i = 0; i < bars->count; i++) {
        most = has_length(&bars->items[i], unit) ? fmax(most, bars->items[i].finding.value.value)
                                                 : most;
    }
    markup_html(page->stream, "<figure class=\"bars\"><figcaption>%s</figcaption>\n", title);
    for (const struct bar *bar = bars->items; bar < bars->items + bars->count; bar++) {
        if (*bar->source && (bar == bars->items || !text_is(bar[-1].heading, bar->heading))) {
            markup_html(page->stream, "<h4>%s</h4>\n", bar->heading);
        }
        markup_html(page->stream, "<p><span>%s</span><b>%s%s</b></p>",
                    *bar->source ? bar->source : bar->heading,
                    finding_in_words(page->arena, &bar->finding),
                    bar->finding.status == STATUS_NOISY ? " (noisy)" : "");
        if (has_length(bar, unit)) {
            print_length(page, bar, most);
        }
    }
    fputs("</figure>\n", page->stream);
    return most;
}

double page_bars(const struct page *page, size_t probe, const struct chart *chart,
                 double most_before)
{
    struct bars bars = {0};
    for (const struct chart_entry *entry = chart->items; entry < chart->items + chart->count;
         entry++) {
        if (text_is(entry->key, "finding")) {
            add_finding(page, probes[probe]->id, entry->name, entry->text, &bars);
        } else if (text_is(entry->key, "series")) {
            add_series(page, probe, entry, &bars);
        }
    }
    double most = text_is(chart_setting(chart, "y_scale"), "as before") ? most_before : 0;
    return print_bars(page, &bars, chart->items[0].text,
                      fmax(most, strtod(chart_setting(chart, "y_reaches"), NULL)));
}

static bool is_in_a_chart(const struct charts *charts, const char *finding)
{
    for (size_t c = 0; c < charts->count; c++) {
        for (size_t i = 0; i < charts->items[c].count; i++) {
            const struct chart_entry *entry = &charts->items[c].items[i];
            if (text_is(entry->key, "finding") && text_is(entry->name, finding)) {
                return true;
            }
        }
    }
    return false;
}

void page_other_findings(const struct page *page, const struct probe *probe,
                         const struct charts *charts)
{
    struct text_list units = {0};
    for (size_t k = 0; k < probe->finding_count; k++) {
        const char *unit = probe->findings[k].unit;
        if (unit_find(unit)->direction == UNIT_NEUTRAL || text_list_has(&units, unit)) {
            continue;
        }
        *ARENA_APPEND(page->arena, &units) = unit;
        struct bars all = {0};
        for (const struct finding_kind *kind = probe->findings + k;
             kind < probe->findings + probe->finding_count; kind++) {
            if (text_is(kind->unit, unit) && !is_in_a_chart(charts, kind->name)) {
                add_finding(page, probe->id, kind->name, kind->title, &all);
            }
        }
        struct bars bars = {0};
        for (size_t i = 0; i < all.count; i++) {
            if (has_length(&all.items[i], unit)) {
                *ARENA_APPEND(page->arena, &bars) = all.items[i];
            }
        }
        /* A lone bar compares nothing, but a probe with no chart has no other plot. */
        if (bars.count > (charts->count > 0 ? 1 : 0)) {
            print_bars(page, &bars, "Findings", unit_find(unit)->full_scale);
        }
    }
}
