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

/* `loans` holds the points that later probes will take from earlier ones, and gains this probe's.
 * Gives false where nothing of the probe is needed. */
static bool add_points(struct arena *arena, const struct device_comparison *rows, size_t pairs,
                       const struct probe *probe, const struct run_request *requests,
                       struct point_choice *loans, struct point_choice *chosen)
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
            *ARENA_APPEND(arena, &points) =
                (struct chosen_point){probe, text_copy(arena, row->point->series), row->point->x};
        }
    }
    for (size_t i = 0; i < loans->count; i++) {
        if (loans->items[i].probe == probe && point_choice_keeps(asked, &loans->items[i])) {
            *ARENA_APPEND(arena, &points) = loans->items[i];
        }
    }
    if (!needs_all && points.count == 0) {
        return false;
    }
    for (size_t i = 0; i < points.count && !needs_all; i++) {
        needs_all = !stands_alone(&points.items[i], requests);
    }
    /* At its widest, a probe is measured as it was asked for. */
    const struct point_choice *needed = needs_all ? asked : &points;
    for (size_t i = 0; i < needed->count; i++) {
        if (needed->items[i].probe == probe) {
            *ARENA_APPEND(arena, chosen) = needed->items[i];
        }
    }
    struct plan plan =
        point_choice_plan(arena, chosen, probe, &requests->device->properties, requests->effort);
    struct point_choice own = point_choice_loans(arena, &plan);
    for (size_t i = 0; i < own.count; i++) {
        *ARENA_APPEND(arena, loans) = own.items[i];
    }
    return true;
}

/* The probes are gone through from the last, so that a point which two of them share goes on being
 * measured once, and has one verdict. */
struct undecided undecided_in(struct arena *arena, const struct gate *gate, size_t pairs,
                              const struct run_request *requests)
{
    const struct probe_list *asked = &requests->probes;
    const struct probe **needed = arena_alloc(arena, asked->count, sizeof(struct probe *));
    struct point_choice points = {0};
    struct point_choice loans = {0};
    size_t first = asked->count;
    for (size_t p = asked->count; p-- > 0;) {
        if (add_points(arena, gate->items, pairs, asked->items[p], requests, &loans, &points)) {
            needed[--first] = asked->items[p];
        }
    }
    return (struct undecided){{needed + first, asked->count - first}, points};
}
