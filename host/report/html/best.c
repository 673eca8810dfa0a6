#include "html/best.h"

#include "compare/rows.h"

#include <math.h>

static bool is_better(const struct verdict_rows *rows, const struct finding *finding)
{
    for (const struct verdict_row *row = rows->items; row < rows->items + rows->count; row++) {
        if (text_is(row->name, finding->name) && text_is(row->probe, finding->probe)) {
            return row->verdict == VERDICT_BETTER;
        }
    }
    return false;
}

/* `against` holds the comparison of this set-up with each of the others. */
static bool is_best(const struct setups *setups, size_t own, const struct finding *finding,
                    const struct verdict_rows *against)
{
    size_t beaten = 0;
    for (size_t r = 0; r < setups->count; r++) {
        const struct finding *rival =
            findings_find(&setups->items[r].findings, finding->probe, finding->name);
        if (r == own || !rival || rival->status == STATUS_UNSUPPORTED) {
            continue;
        }
        if (!is_better(&against[r], finding)) {
            return false;
        }
        beaten++;
    }
    return beaten > 0 && !text_is(finding->check, "above limit");
}

struct bests bests_of(struct arena *arena, const struct setups *setups)
{
    const struct compare_scope everything = {.threshold_percent = NAN};
    struct bests bests = {0};
    for (size_t own = 0; own < setups->count; own++) {
        struct arena scratch = {0};
        const struct saved_run *run = &setups->items[own];
        struct verdict_rows *against = arena_alloc(&scratch, setups->count, sizeof(*against));
        for (size_t r = 0; r < setups->count; r++) {
            if (r != own) {
                struct pairing pairing = {.sides = {saved_run_repeats(&scratch, &setups->items[r]),
                                                    saved_run_repeats(&scratch, run)}};
                against[r] = rows_for_findings(&scratch, &pairing, &everything);
            }
        }
        for (size_t i = 0; i < run->findings.count; i++) {
            if (is_best(setups, own, &run->findings.items[i], against)) {
                *ARENA_APPEND(arena, &bests) = (struct best){&run->findings.items[i], own};
            }
        }
        arena_free(&scratch);
    }
    return bests;
}

bool bests_have(const struct bests *bests, const struct finding *finding, size_t setup)
{
    for (size_t i = 0; i < bests->count; i++) {
        if (bests->items[i].setup == setup &&
            findings_are_alike(bests->items[i].finding, finding)) {
            return true;
        }
    }
    return false;
}
