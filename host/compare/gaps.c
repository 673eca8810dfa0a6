#include "compare/gaps.h"

#include "compare/asked.h"
#include "compare/selection.h"
#include "results/card.h"
#include "runs/identity.h"

#define HINT_FOR_NOTHING_JUDGED                                                                    \
    "both sides must have values from the same probes, in the same revisions, and from a machine " \
    "that wasn't busy; curve points count only with --points, or where --only names them"

static const char *side_name(int side)
{
    return side == OLD ? "old" : "new";
}

static const char *device_of(struct arena *arena, const struct pairing *pairing)
{
    const struct saved_run *run = pairing->sides[pairing->sides[OLD].count ? OLD : NEW].items;
    const char *name = identity_device_name(arena, &run->properties);
    const char *wave = properties_get(&run->properties, "wave_mode");
    const char *driver = text_join(arena, properties_get(&run->properties, "platform_name"), ", ",
                                   text_join(arena, *wave ? "wave" : "", "", wave));
    name = *name ? name : "the unnamed device";
    if (card_is_one_of_several(&run->properties)) {
        name = text_join(arena, name, ", ", card_title(arena, &run->properties));
    }
    return *driver ? text_format(arena, "%s (%s)", name, driver) : name;
}

struct gap gaps_in_runs(struct arena *arena, const struct pairing *pairing)
{
    for (int side = NEW; side >= OLD; side--) {
        const struct saved_runs *runs = &pairing->sides[side];
        for (const struct saved_run *run = runs->items; run < runs->items + runs->count; run++) {
            if (properties_stopped_early(&run->properties)) {
                return (struct gap){
                    text_format(arena, "one of the %s runs of %s did not finish", side_name(side),
                                device_of(arena, pairing)),
                    text_format(arena, "make the run in %s again, or take it out", run->folder)};
            }
        }
    }
    return (struct gap){0};
}

/* Findings first, and then points. */
static const struct verdict_row *row_at(const struct device_comparison *comparison, size_t place)
{
    size_t findings = comparison->findings.count;
    return place < findings ? &comparison->findings.items[place]
           : place < findings + comparison->points.count
               ? &comparison->points.items[place - findings]
               : NULL;
}

/* A side may lack what it was never asked for, unless --only names it. Within a probe that ran,
 * sweeps and optional findings may differ. */
static struct gap gap_in_row(struct arena *arena, const struct pairing *pairing,
                             const struct verdict_row *row, bool is_named)
{
    int side = row->sides[OLD].name ? NEW : OLD;
    const struct saved_runs *runs = &pairing->sides[side];
    if (row->verdict != VERDICT_MISSING || !status_has_value(row->sides[!side].status)) {
        return (struct gap){0};
    }
    bool was_asked = asked_for_row(runs, row);
    if (!was_asked && !(is_named && side == NEW && !asked_for_whole_probe(runs, row->probe))) {
        return (struct gap){0};
    }
    return (struct gap){
        text_format(arena, "the %s runs of %s lack %s.%s, which %s", side_name(side),
                    device_of(arena, pairing), row->probe, row->name,
                    was_asked ? "they were asked to measure" : "--only names"),
        was_asked ? "check that the runs have all of their files, or make them again"
                  : "measure it on both sides, or leave it out of --only"};
}

/* Where both sides say that the device has no such thing, there is nothing to lose. */
static bool has_nothing_to_measure(const struct verdict_row *row)
{
    return row->verdict == VERDICT_SAME &&
           (row->sides[NEW].status == STATUS_UNSUPPORTED || finding_is_absent(&row->sides[NEW]));
}

/* With no pattern, it is of all the rows that count. */
static bool is_covered(const struct device_comparison *comparison, const struct text_list *pattern)
{
    size_t matches = 0;
    size_t empty = 0;
    const struct verdict_row *row;
    for (size_t i = 0; (row = row_at(comparison, i)); i++) {
        if (!row->counts || !(row->point ? selection_has_point(pattern, row->probe, row->point)
                                         : selection_has_finding(pattern, row->probe, row->name))) {
            continue;
        }
        if (row->is_judged) {
            return true;
        }
        matches++;
        empty += has_nothing_to_measure(row);
    }
    return matches > 0 && empty == matches;
}

struct gap gaps_in_rows(struct arena *arena, const struct device_comparison *comparison,
                        const struct text_list *only)
{
    const struct pairing *pairing = comparison->pairing;
    if (pairing->sides[OLD].count == 0) {
        return (struct gap){0};
    }
    const char *device = device_of(arena, pairing);
    if (pairing->sides[NEW].count == 0) {
        return (struct gap){text_format(arena, "the new side has no run of %s", device),
                            "measure that device too, or name one device's folder on each side"};
    }
    const struct verdict_row *row;
    for (size_t i = 0; (row = row_at(comparison, i)); i++) {
        struct gap gap =
            row->counts ? gap_in_row(arena, pairing, row, only->count > 0) : (struct gap){0};
        if (gap.reason) {
            return gap;
        }
    }
    for (size_t i = 0; i < only->count; i++) {
        if (!is_covered(comparison, &(struct text_list){only->items + i, 1})) {
            return (struct gap){
                text_format(arena,
                            "nothing that --only \"%s\" names can be judged on both sides for %s",
                            text_clean(arena, only->items[i]), device),
                HINT_FOR_NOTHING_JUDGED};
        }
    }
    if (!is_covered(comparison, only)) {
        return (struct gap){text_format(arena, "%s for %s", gaps_nothing_judged().reason, device),
                            HINT_FOR_NOTHING_JUDGED};
    }
    return (struct gap){0};
}

struct gap gaps_nothing_judged(void)
{
    return (struct gap){"nothing that counts can be judged on both sides", HINT_FOR_NOTHING_JUDGED};
}
