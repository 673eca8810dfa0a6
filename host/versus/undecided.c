#include "versus/undecided.h"

static bool is_undecided(const struct verdict_row *row, const struct probe *probe, size_t pairs)
{
    bool has_two_values = row->verdict >= VERDICT_WORSE && row->verdict != VERDICT_INCOMPARABLE &&
                          row->verdict != VERDICT_MISSING;
    return text_is(row->probe, probe->id) && (row->more_runs_would_tell || row->is_borderline ||
                                              (has_two_values && pairs < UNDECIDED_LEAST_PAIRS));
}

static bool stands_alone(const struct chosen_point *point, const struct run_request *requests)
{
    bool does = true;
    for (int side = OLD; side <= NEW; side++) {
        does &= point_choice_check(point, &requests[side].device->properties, requests->effort,
                                   &(struct error){0});
    }
    return does;
}

static void add_probe(struct arena *arena, const struct device_comparison *rows, size_t pairs,
                      const struct probe *probe, const struct run_request *requests,
                      struct undecided *undecided)
{
    const struct point_choice *asked = &requests->experiment.points;
    struct point_choice points = {0};
    bool needs_all = false;
    for (size_t i = 0; i < rows->findings.count; i++) {
        needs_all |= is_undecided(&rows->findings.items[i], probe, pairs);
    }
    for (size_t i = 0; i < rows->points.count; i++) {
        const struct verdict_row *row = &rows->points.items[i];
        if (is_undecided(row, probe, pairs)) {
            struct chosen_point point = {probe, text_copy(arena, row->point->series),
                                         row->point->x};
            needs_all |= !stands_alone(&point, requests);
            *ARENA_APPEND(arena, &points) = point;
        }
    }
    if (needs_all || points.count > 0) {
        undecided->probes.items[undecided->probes.count++] = probe;
    }
    /* At its widest, a probe is measured as it was asked for. */
    const struct point_choice *needed = needs_all ? asked : &points;
    for (size_t i = 0; i < needed->count; i++) {
        if (needed->items[i].probe == probe) {
            *ARENA_APPEND(arena, &undecided->points) = needed->items[i];
        }
    }
}

struct undecided undecided_in(struct arena *arena, const struct gate *gate, size_t pairs,
                              const struct run_request *requests)
{
    const struct probe_list *asked = &requests->probes;
    struct undecided undecided = {.probes.items =
                                      arena_alloc(arena, asked->count, sizeof(struct probe *))};
    for (size_t p = 0; p < asked->count; p++) {
        add_probe(arena, gate->items, pairs, asked->items[p], requests, &undecided);
    }
    return undecided;
}
