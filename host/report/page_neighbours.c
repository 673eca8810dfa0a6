/* Where the runs stand among the results that others have published. */
#include "report/page.h"

#include <stdlib.h>
#include <string.h>

/* On each side of a run's figure. */
#define NEIGHBOURS 2

static int compare_bars(const void *left, const void *right)
{
    const struct figure_bar *a = left;
    const struct figure_bar *b = right;
    double difference = b->finding.value.value - a->finding.value.value;
    return difference != 0 ? (difference > 0) - (difference < 0) : strcmp(a->source, b->source);
}

static struct figure ranking(const struct page *page, const char *title, const char *probe,
                             const char *name, const char *fallback)
{
    struct arena *arena = page->arena;
    struct figure figure = {FIGURE_BARS, .title = title};
    struct text_list credits = {0};
    for (size_t r = 0; r < page->runs.count; r++) {
        const struct finding *own =
            findings_best(&page->runs.items[r].findings, probe, name, fallback);
        if (!own || !status_has_value(own->status) || text_is(own->check, "above limit")) {
            continue;
        }
        struct published_list nearest = published_nearest(arena, own, NEIGHBOURS);
        if (nearest.count > 0) {
            *ARENA_APPEND(arena, &figure.bars) =
                (struct figure_bar){"", page->runs.names[r], NULL, r, *own};
        }
        for (const struct published *other = nearest.items; other < nearest.items + nearest.count;
             other++) {
            const char *credit =
                text_format(arena, "%s (%s, driver %s)", other->card, other->tool, other->driver);
            if (!text_list_has(&credits, credit)) {
                *ARENA_APPEND(arena, &credits) = credit;
                *ARENA_APPEND(arena, &figure.bars) =
                    (struct figure_bar){"", credit, other->address, 0, other->finding};
            }
        }
    }
    if (figure.bars.count > 1) {
        qsort(figure.bars.items, figure.bars.count, sizeof(*figure.bars.items), compare_bars);
    }
    return figure;
}

void page_neighbours(const struct page *page)
{
    struct figure figures[] = {ranking(page, "FP32 peak", "peak", "fp32", "fp32_rate"),
                               ranking(page, "FP64 peak", "peak", "fp64", "fp64_rate"),
                               ranking(page, "Memory read", "bandwidth", "read", NULL)};
    const char *heading =
        "<h2 id=\"neighbours\">Among published results</h2>\n<p>The grey bars are the nearest "
        "figures that the users of "
        "other tools have published, and each links to its source. Those tools run other kernels, "
        "so a difference of a tenth or more may owe nothing to the card.</p>\n";
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (figure_scale_bars(&figures[i])) {
            fputs(heading, page->stream);
            heading = "";
            page_bars(page, &figures[i]);
        }
    }
}
