/* Where the runs stand among the results that others have published. */
#include "html/sections.h"
#include "probe/role_lookup.h"

/* On each side of a run's figure. */
#define NEIGHBOURS 2

#define HEADING                                                                                    \
    "<h2 id=\"neighbours\">Among published results</h2>\n<p>The grey bars are the nearest "        \
    "figures that the users of other tools have published, and each links to its source. Those "   \
    "tools run other kernels, so a difference of a tenth or more may owe nothing to the "          \
    "card.</p>\n"

static struct chart ranking(const struct page *page, const char *title, enum role role)
{
    struct arena *arena = page->arena;
    struct chart chart = {.kind = CHART_BARS, .title = title};
    struct text_list credits = {0};
    for (size_t r = 0; r < page->runs.count; r++) {
        const struct finding *own = role_find(&page->runs.items[r].findings, role);
        if (!own || !status_has_value(own->status) || text_is(own->check, "above limit")) {
            continue;
        }
        struct published_list nearest = published_nearest(arena, own, NEIGHBOURS);
        if (nearest.count > 0) {
            *ARENA_APPEND(arena, &chart.bars) =
                (struct chart_bar){"", page->runs.names[r], NULL, r, .finding = *own};
        }
        for (const struct published *other = nearest.items; other < nearest.items + nearest.count;
             other++) {
            const char *credit =
                text_format(arena, "%s (%s, driver %s)", other->card, other->tool, other->driver);
            if (!text_list_has(&credits, credit)) {
                *ARENA_APPEND(arena, &credits) = credit;
                *ARENA_APPEND(arena, &chart.bars) =
                    (struct chart_bar){"", credit, other->address, 0, .finding = other->finding};
            }
        }
    }
    return chart;
}

void section_neighbours(const struct page *page)
{
    struct chart charts[] = {ranking(page, "FP32 peak", ROLE_FP32_PEAK),
                             ranking(page, "FP64 peak", ROLE_FP64_PEAK),
                             ranking(page, "Memory read", ROLE_MEMORY_READ)};
    bool has_any = false;
    for (size_t i = 0; i < COUNT_OF(charts); i++) {
        if (!chart_scale_bars(&charts[i])) {
            continue;
        }
        fputs(has_any ? "" : HEADING, page->stream);
        has_any = true;
        chart_rank_bars(&charts[i]);
        page_chart(page, &charts[i]);
    }
}
