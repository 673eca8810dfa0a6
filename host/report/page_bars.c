/* The report's bar charts. They are plain HTML, so their text wraps on a phone. */
#include "report/page.h"

#include "report/wording.h"
#include "results/units.h"

#include <math.h>
#include <string.h>

struct bar {
    const struct finding *finding;
    const char *name;
    const char *style;
};

struct bars {
    struct bar *items;
    size_t count;
};

static void add_bars(const struct page *page, const struct finding *kind, const char *unit,
                     struct bars *bars)
{
    struct arena *arena = page->arena;
    for (size_t r = 0; r < page->runs->count; r++) {
        const struct finding *finding =
            findings_find(&page->runs->items[r].findings, kind->probe, kind->name);
        if (finding && status_has_value(finding->status) && text_is(finding->unit, unit)) {
            *ARENA_APPEND(arena, bars) = (struct bar){
                finding, page->runs->count > 1 ? text_format(arena, "run %zu", r + 1) : "",
                text_format(arena, "c%zu", r % PAGE_COLOURS)};
        }
    }
    for (size_t i = 0; i < page->published.count; i++) {
        const struct published *published = &page->published.items[i];
        if (findings_are_alike(&published->finding, kind) &&
            text_is(published->finding.unit, unit)) {
            *ARENA_APPEND(arena, bars) = (struct bar){
                &published->finding,
                text_format(arena, "published: %s", wording_credit(arena, published)), "published"};
        }
    }
}

static void print_bars(const struct page *page, const struct bars *bars)
{
    double most = fmax(unit_find(bars->items[0].finding->unit)->full_scale, 1e-12);
    for (size_t i = 0; i < bars->count; i++) {
        most = fmax(most, bars->items[i].finding->value.value);
    }
    fputs("<figure class=\"bars\">\n", page->stream);
    for (const struct bar *bar = bars->items; bar < bars->items + bars->count; bar++) {
        struct estimate length =
            estimate_clamped(estimate_scaled(bar->finding->value, 92 / most), 0, 100);
        const char *title = probe_finding_title(bar->finding);
        if (*bar->name &&
            (bar == bars->items || !findings_are_alike(bar[-1].finding, bar->finding))) {
            markup_html(page->stream, "<h4>%s</h4>\n", title);
        }
        markup_html(
            page->stream,
            "<p><span>%s</span><b>%s%s</b></p><div><i class=\"%s\" style=\"width:%.1f%%\"></i>",
            *bar->name ? bar->name : title, finding_in_words(page->arena, bar->finding),
            bar->finding->status == STATUS_NOISY ? " (noisy)" : "", bar->style, length.value);
        if (length.low < length.high) {
            markup_html(page->stream, "<u style=\"left:%.1f%%;width:%.1f%%\"></u>", length.low,
                        length.high - length.low);
        }
        fputs("</div>\n", page->stream);
    }
    fputs("</figure>\n", page->stream);
}

void page_bars(const struct page *page, const struct probe *probe)
{
    struct text_list units = {0};
    for (size_t k = 0; k < probe->finding_count; k++) {
        const char *unit = probe->findings[k].unit;
        if (unit_find(unit)->direction == UNIT_NEUTRAL || text_list_has(&units, unit)) {
            continue;
        }
        *ARENA_APPEND(page->arena, &units) = unit;
        struct bars bars = {0};
        for (size_t i = 0; i < page->findings.count; i++) {
            if (text_is(page->findings.items[i].probe, probe->id)) {
                add_bars(page, &page->findings.items[i], unit, &bars);
            }
        }
        /* A lone bar compares nothing, but a probe with no chart has no other plot. */
        if (bars.count > (probe->charts ? 1 : 0)) {
            print_bars(page, &bars);
        }
    }
}
