#include "versus/undecided.h"

/* What is needed of one probe. */
struct need {
    const struct probe *probe;
    struct plan plan; /* the whole of it */
    bool is_all;      /* all that was asked for */
    struct point_choice points;
};

struct needs {
    struct need *items;
    size_t count;
    struct arena *arena;
    const struct run_request *requests;
};

static bool is_undecided(const struct verdict_row *row, const struct probe *probe, size_t pairs)
{
    bool has_two_sides = row->verdict >= VERDICT_WORSE && row->verdict != VERDICT_INCOMPARABLE &&
                         row->verdict != VERDICT_MISSING;
    return text_is(row->probe, probe->id) && (row->more_runs_would_tell || row->is_borderline ||
                                              (has_two_sides && pairs < UNDECIDED_LEAST_PAIRS));
}

static void add_point(struct needs *needs, struct need *need, const char *series, double x)
{
    struct chosen_point point = {need->probe, text_copy(needs->arena, series), x};
    for (int side = OLD; side <= NEW && !need->is_all; side++) {
        need->is_all = !point_choice_check(&point, &needs->requests[side].device->properties,
                                           need->plan.effort, &(struct error){0});
    }
    *ARENA_APPEND(needs->arena, &need->points) = point;
}

static bool includes(const struct needs *needs, const struct need *need, const char *series,
                     double x)
{
    const struct point_choice *choice =
        need->is_all ? &needs->requests->experiment.points : &need->points;
    return (need->is_all || need->points.count > 0) &&
           point_choice_keeps(choice, &(struct chosen_point){need->probe, series, x});
}

/* The points that a finding rests on. None where it needs the whole probe, as a fit or a search
 * does. */
static struct point_choice basis_of(struct arena *arena, const struct need *need,
                                    const struct finding_kind *kind)
{
    struct point_choice basis = {0};
    bool may_narrow = kind && kind->precision == PRECISION_CONTINUOUS && !need->probe->refine;
    for (size_t i = 0; may_narrow && i < need->plan.count; i++) {
        const struct point_label *label = &need->plan.items[i].label;
        if (text_has_word(kind->series, label->series) && !need->plan.items[i].is_helper) {
            *ARENA_APPEND(arena, &basis) =
                (struct chosen_point){need->probe, label->series, label->x};
        }
    }
    return basis;
}

static void add_rows(struct needs *needs, struct need *need, const struct device_comparison *rows,
                     size_t pairs)
{
    for (size_t i = 0; i < rows->findings.count; i++) {
        const struct verdict_row *row = &rows->findings.items[i];
        if (is_undecided(row, need->probe, pairs)) {
            struct point_choice basis =
                basis_of(needs->arena, need, probe_finding_kind(&row->sides[OLD]));
            need->is_all |= basis.count == 0 || pairs < UNDECIDED_LEAST_PAIRS;
            for (size_t b = 0; b < basis.count; b++) {
                add_point(needs, need, basis.items[b].series, basis.items[b].x);
            }
        }
    }
    for (size_t i = 0; i < rows->points.count; i++) {
        const struct verdict_row *row = &rows->points.items[i];
        if (is_undecided(row, need->probe, pairs)) {
            add_point(needs, need, row->point->series, row->point->x);
        }
    }
}

/* A point that two probes share is needed by both or by neither. It is then measured once, and has
 * one verdict. */
static void join_shared(struct needs *needs, struct need *borrower, const struct point_label *label)
{
    const struct point_choice *asked = &needs->requests->experiment.points;
    struct point_choice source = {0};
    if (!label->same_as ||
        !point_choice_parse(needs->arena, label->same_as, &source, &(struct error){0}) ||
        source.count == 0 || !point_choice_keeps(asked, source.items) ||
        !point_choice_keeps(asked,
                            &(struct chosen_point){borrower->probe, label->series, label->x})) {
        return;
    }
    for (struct need *lender = needs->items; lender < borrower; lender++) {
        if (lender->probe == source.items->probe &&
            (includes(needs, lender, source.items->series, source.items->x) ||
             includes(needs, borrower, label->series, label->x))) {
            add_point(needs, lender, source.items->series, source.items->x);
            add_point(needs, borrower, label->series, label->x);
        }
    }
}

static void add_covered_findings(const struct needs *needs, const struct need *need,
                                 struct undecided *undecided)
{
    struct arena *arena = needs->arena;
    const struct probe *probe = need->probe;
    for (size_t f = 0; f < probe->finding_count; f++) {
        struct point_choice basis = basis_of(arena, need, &probe->findings[f]);
        bool is_covered = basis.count > 0;
        for (size_t i = 0; i < basis.count; i++) {
            is_covered &= includes(needs, need, basis.items[i].series, basis.items[i].x);
        }
        if (is_covered) {
            undecided->findings =
                text_join(arena, undecided->findings, " ",
                          text_join(arena, probe->id, ".", probe->findings[f].name));
        }
    }
}

static struct undecided gather(const struct needs *needs)
{
    const struct point_choice *asked = &needs->requests->experiment.points;
    struct undecided undecided = {
        .probes.items = arena_alloc(needs->arena, needs->count, sizeof(struct probe *)),
        .findings = ""};
    for (const struct need *need = needs->items; need < needs->items + needs->count; need++) {
        if (need->is_all || need->points.count > 0) {
            undecided.probes.items[undecided.probes.count++] = need->probe;
        }
        const struct point_choice *points = need->is_all ? asked : &need->points;
        for (size_t i = 0; i < points->count; i++) {
            if (points->items[i].probe == need->probe) {
                *ARENA_APPEND(needs->arena, &undecided.points) = points->items[i];
            }
        }
        if (!need->is_all && !point_choice_names(asked, need->probe)) {
            add_covered_findings(needs, need, &undecided);
        }
    }
    return undecided;
}

struct undecided undecided_in(struct arena *arena, const struct gate *gate, size_t pairs,
                              const struct run_request *requests)
{
    struct needs needs = {.arena = arena, .requests = requests};
    for (size_t p = 0; p < requests->probes.count; p++) {
        const struct probe *probe = requests->probes.items[p];
        struct need *need = ARENA_APPEND(arena, &needs);
        *need = (struct need){probe, .plan = probe_plan(arena, probe, &requests->device->properties,
                                                        requests->effort)};
        add_rows(&needs, need, gate->items, pairs);
    }
    for (struct need *need = needs.items; need < needs.items + needs.count; need++) {
        for (size_t i = 0; i < need->plan.count; i++) {
            join_shared(&needs, need, &need->plan.items[i].label);
        }
    }
    return gather(&needs);
}
