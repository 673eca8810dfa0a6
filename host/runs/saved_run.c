#include "runs/saved_run.h"

#include <stdlib.h>
#include <string.h>

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left;
    const struct finding *b = right;
    if (!text_is(a->probe, b->probe)) {
        return probe_place(a->probe) < probe_place(b->probe) ? -1 : 1;
    }
    const struct finding_kind *a_kind = probe_finding_kind(a);
    const struct finding_kind *b_kind = probe_finding_kind(b);
    if (a_kind && b_kind) {
        return (a_kind > b_kind) - (a_kind < b_kind);
    }
    return a_kind || b_kind ? !a_kind - !b_kind : strcmp(a->name, b->name);
}

static void sort(struct findings *findings)
{
    if (findings->count > 1) {
        qsort(findings->items, findings->count, sizeof(*findings->items), compare_findings);
    }
}

struct findings saved_runs_findings(struct arena *arena, const struct saved_runs *runs)
{
    struct findings all = {0};
    for (size_t r = 0; r < runs->count; r++) {
        for (size_t i = 0; i < runs->items[r].findings.count; i++) {
            findings_add_if_new(arena, &all, &runs->items[r].findings.items[i]);
        }
    }
    sort(&all);
    return all;
}

void saved_run_sort_findings(struct saved_run *run)
{
    sort(&run->findings);
}

struct published_list saved_runs_published(struct arena *arena, const struct saved_runs *runs)
{
    struct properties *devices = arena_alloc(arena, runs->count + 1, sizeof(*devices));
    for (size_t r = 0; r < runs->count; r++) {
        devices[r] = runs->items[r].properties;
    }
    return published_for(arena, devices, runs->count);
}

struct saved_runs saved_run_repeats(struct arena *arena, const struct saved_run *run)
{
    struct saved_runs repeats = {0};
    for (size_t i = 0; i < run->repeat_count; i++) {
        *ARENA_APPEND(arena, &repeats) = run->repeats[i];
    }
    return repeats;
}
