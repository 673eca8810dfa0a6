/* How many compute units are there, and how much does each hold?
 *
 * A launch takes no longer than one group does, until some group has to wait for another. So each
 * answer is the place where a curve doubles, and each search needs the answer to the one before.
 */
#include "fit/step_fit.h"
#include "results/units.h"
#include "work/chains.h"
#include "work/residency.h"

#include <math.h>

#define GROUP_ITEMS WORKLOAD_GROUP_ITEMS
#define CPU_GROUP_ITEMS 32 /* the most that llvmpipe allows */

/* A second batch doubles the time. A clock that falls under load adds far less than this. */
#define RISE 1.4
/* A lesser step from one count of groups to the next shows that a group left its unit partly idle.
 */
#define LEAST_STEP_IN_UNITS 1.7
#define SEARCH_PARTS 8

/* A full device's rate over one group's. It can't pass the count of units by more than the noise,
 * and falls short of it where the clock sinks or the last batch is partly empty. */
#define MOST_RATE_OVER_UNITS 1.15
#define LEAST_RATE_OVER_UNITS 0.6

/* A system can take milliseconds to move a thread that has woken to an idle core. */
#define CPU_LAUNCH_NS 16e6

#define MAX_GROUPS_PER_UNIT 32

/* Most GPUs hand out registers in eights, and local memory in 256 bytes or more. */
#define VALUES_GRANULE 8
#define LOCAL_GRANULE 256

/* The most that the kernel needs for itself, and that a driver keeps for each group. */
#define MAX_OWN_REGISTERS 24
#define MAX_RESERVED_LOCAL_BYTES 1024

enum {
    UNITS,
    ITEMS,
    REGISTERS,
    LOCAL_MEMORY,
};

static const struct finding_kind kinds[] = {
    [UNITS] = {"units", "Compute units", "units", .series = "groups", .precision = PRECISION_EXACT,
               .role = ROLE_UNITS, .reported = "compute_units", .is_required = true,
               .meaning = "The number of busy work-groups that run at once without slowing each "
                          "other: SMs on a GeForce, CUs or pairs of CUs on a Radeon, and threads "
                          "on a CPU. It is measured, so it can differ from the driver's count."},
    [ITEMS] = {"items_per_unit", "Work-items in each unit", "items", .series = "resident",
               .precision = PRECISION_EXACT, .role = ROLE_ITEMS_PER_UNIT,
               .documented = "items_per_unit",
               .meaning = "The most work-items that one compute unit holds at a time, in steps of "
                          "256. The more it holds, the more waiting for memory it can hide."},
    [REGISTERS] =
        {"registers", "Registers for each work-item of a full unit", "registers",
         .series = "values values_half", .precision = PRECISION_COARSE, .role = ROLE_REGISTERS,
         .documented = "registers",
         .meaning =
             "How many registers each work-item may use before a compute unit holds fewer "
             "work-items, to the nearest eight. A kernel that needs more hides less latency."},
    [LOCAL_MEMORY] = {"local_memory_per_unit", "Local memory in each unit", "B", .series = "local",
                      .precision = PRECISION_COARSE, .role = ROLE_LOCAL_SIZE,
                      .documented = "local_per_unit",
                      .meaning = "The local memory that the groups of a full compute unit can take "
                                 "between them. If they ask for more, fewer groups run at once."},
};

/* The shape comes first, since the chains' expected output takes the parameters as one. */
struct groups_params {
    struct chain_shape shape;
    size_t groups;
};

static void prepare_groups(struct arena *arena, const void *params, struct rng *rng,
                           struct workload *workload)
{
    const struct groups_params *own = params;
    chains_prepare(arena, params, rng, workload);
    workload->program.options = own->shape.accumulate ? WORKLOAD_NO_DENORMALS : NULL;
    workload_fix_groups(workload, own->groups, workload->limits.group_items);
    workload->work_per_iteration =
        workload->content.per_iteration / (double)workload->limits.fixed_items;
}

/* One group must use all of a GPU's unit, which on GCN 1 and 2 takes the 4-byte instruction of the
 * accumulating form. On a CPU it must not slow another thread on its core. */
static void add_groups(struct plan *plan, size_t groups)
{
    for (size_t i = 0; i < plan->count; i++) {
        const struct point_label *label = &plan->items[i].label;
        if (text_is(label->series, "groups") && label->x == (double)groups) {
            return;
        }
    }
    bool is_cpu = traits_is_cpu(plan->device);
    double allowed = properties_number(plan->device, "max_group_items");
    double items =
        fmin(is_cpu ? CPU_GROUP_ITEMS : GROUP_ITEMS, allowed >= 1 ? allowed : GROUP_ITEMS);
    struct groups_params params = {{.count = is_cpu ? 1 : 8,
                                    .lanes = 1,
                                    .accumulate = !is_cpu,
                                    .group_items = (unsigned)items,
                                    .least_ns = is_cpu ? CPU_LAUNCH_NS : 0},
                                   groups};
    plan_add(plan, label_absolute("groups", (double)groups, "groups", "ns"), &params,
             sizeof(params))
        ->prepare = prepare_groups;
}

/* The driver's count is only a hint of where to look. */
static void plan(struct plan *plan)
{
    size_t claimed = traits_units(plan->device);
    size_t most = traits_output_bytes(plan->device) / sizeof(uint32_t) / GROUP_ITEMS;
    for (size_t groups = 1; groups < 8 * claimed && groups <= most; groups *= 2) {
        add_groups(plan, groups);
    }
    if (claimed < most) {
        add_groups(plan, claimed);
        add_groups(plan, claimed + 1);
    }
    if (traits_is_cpu(plan->device)) {
        static const char *const series[] = {"resident", "values", "local"};
        for (size_t i = 0; i < COUNT_OF(series); i++) {
            plan_refuse(plan, label_absolute(series[i], 0, "", "ns"),
                        "a CPU has no such limit, since each thread runs one group at a time and "
                        "keeps it in memory");
        }
        return;
    }
    for (unsigned values = 0; values <= RESIDENCY_MAX_LIVE_VALUES; values += VALUES_GRANULE) {
        residency_add(plan, "values", values, "values", (struct residency_params){1, values, 0})
            ->is_template = true;
    }
}

/* The first sweep of a series; or else the next places to try, of which there are none at last. */
static struct places next_places(struct arena *arena, const struct curves *so_far,
                                 const char *series, struct places first, double granule)
{
    return curves_has_series(so_far, series)
               ? step_search(arena, so_far, step_fit(arena, so_far, series, RISE), granule,
                             SEARCH_PARTS)
               : first;
}

static struct places doublings(struct arena *arena, double from, double most)
{
    struct places places = {0};
    for (unsigned i = 0; ldexp(from, (int)i) < most; i++) {
        *ARENA_APPEND(arena, &places) = ldexp(from, (int)i);
    }
    *ARENA_APPEND(arena, &places) = most;
    return places;
}

static void search_values(struct plan *plan, const struct curves *so_far, const char *series,
                          size_t groups)
{
    struct places first = doublings(plan->arena, 2 * VALUES_GRANULE, RESIDENCY_MAX_LIVE_VALUES);
    *ARENA_APPEND(plan->arena, &first) = 0;
    struct places places = next_places(plan->arena, so_far, series, first, VALUES_GRANULE);
    for (size_t i = 0; i < places.count; i++) {
        residency_add(plan, series, places.items[i], "values",
                      (struct residency_params){groups, (unsigned)places.items[i], 0});
    }
}

/* x is what all the groups of a full unit ask for. */
static void search_local(struct plan *plan, const struct curves *so_far, size_t units,
                         size_t per_unit)
{
    double granule = (double)(LOCAL_GRANULE * per_unit);
    double allowed = fmin(properties_number(plan->device, "local_memory_bytes"), (double)MIB);
    double most = granule * floor((allowed - MAX_RESERVED_LOCAL_BYTES) / LOCAL_GRANULE);
    struct places places =
        next_places(plan->arena, so_far, "local",
                    doublings(plan->arena, 2 * granule, fmax(most, granule)), granule);
    for (size_t i = 0; i < places.count; i++) {
        residency_add(
            plan, "local", places.items[i], "B",
            (struct residency_params){units * per_unit, 0, (size_t)places.items[i] / per_unit});
    }
}

static void add_between(struct plan *plan, const char *series, double x)
{
    if (text_is(series, "groups")) {
        add_groups(plan, (size_t)x);
    }
}

static void refine(struct plan *plan, const struct curves *so_far)
{
    struct arena *arena = plan->arena;
    struct step step = step_fit(arena, so_far, "groups", RISE);
    struct places places = step_search(arena, so_far, step, 1, SEARCH_PARTS);
    for (size_t i = 0; i < places.count; i++) {
        add_groups(plan, (size_t)places.items[i]);
    }
    if (!step.before || places.count > 0 || traits_is_cpu(plan->device)) {
        return;
    }

    size_t units = (size_t)step.before->x;
    size_t room = traits_output_bytes(plan->device) / sizeof(uint32_t) / GROUP_ITEMS / units;
    double most_items = GROUP_ITEMS * fmin(MAX_GROUPS_PER_UNIT, (double)room);
    places = next_places(arena, so_far, "resident", doublings(arena, GROUP_ITEMS, most_items),
                         GROUP_ITEMS);
    for (size_t i = 0; i < places.count; i++) {
        residency_add(
            plan, "resident", places.items[i], "items",
            (struct residency_params){.groups = units * (size_t)places.items[i] / GROUP_ITEMS});
    }
    step = step_fit(arena, so_far, "resident", RISE);
    if (!step.before || places.count > 0) {
        return;
    }

    size_t per_unit = (size_t)step.before->x / GROUP_ITEMS;
    search_local(plan, so_far, units, per_unit);
    search_values(plan, so_far, "values", units * per_unit);
    if (per_unit > 1) {
        search_values(plan, so_far, "values_half", units * (per_unit / 2));
    }
}

/* Gives the place of a step that has been narrowed to one granule, and otherwise 0. */
static double infer_count(struct arena *arena, const struct curves *curves, const char *series,
                          double granule, struct finding *finding)
{
    struct step step =
        step_confirm(arena, curves, series, RISE, 1,
                     "even the largest launch takes no longer than one group", finding);
    if (step.before && step.after->x > step.before->x + granule) {
        finding_decline(
            finding, REASON_NOT_RUN,
            text_format(
                arena, "the search stopped early, with the answer somewhere between %s and %s",
                text_number(arena, step.before->x, 6), text_number(arena, step.after->x, 6)));
    } else if (step.before && step.after->is_busy) {
        finding_decline(finding, REASON_NOISE,
                        "the time steps up, but other work on the machine may have caused that");
    } else if (step.before) {
        finding_answer(finding, step.before->x, "");
        return step.before->x;
    }
    return 0;
}

static void infer_units(struct arena *arena, const struct curves *curves, struct finding *finding)
{
    double units = infer_count(arena, curves, "groups", 1, finding);
    struct curves series = curves_series(arena, curves, "groups");
    double best_rate = 0;
    double level = INFINITY;
    for (size_t i = 0; i < series.count; i++) {
        level = fmin(level, series.items[i].y.value);
        if (series.items[i].x > units) {
            best_rate = fmax(best_rate, series.items[i].x / series.items[i].y.value);
        }
    }
    double gain = best_rate * level;
    struct step step = step_fit(arena, curves, "groups", RISE);
    if (units > 0 && step.after->y.value < LEAST_STEP_IN_UNITS * step.before->y.value) {
        finding_withhold(finding, STATUS_INCONCLUSIVE,
                         text_format(arena,
                                     "the time steps up after %g groups, but is far from doubling, "
                                     "so a unit may run several groups at once",
                                     units));
    } else if (units > 0 &&
               (gain > MOST_RATE_OVER_UNITS * units || gain < LEAST_RATE_OVER_UNITS * units)) {
        finding_withhold(finding, STATUS_INCONCLUSIVE,
                         text_format(arena,
                                     "the time steps up after %g groups, but a full device is %.3g "
                                     "times as fast as one group",
                                     units, gain));
    }
}

/* The kernel's own registers count in both curves, so the gap between their steps leaves them out.
 */
static void infer_registers(struct arena *arena, const struct curves *curves, double per_unit,
                            struct finding *finding)
{
    static const char *const flat = "a unit stays full however many values a kernel keeps, so the "
                                    "compiler probably moves them to memory";
    struct step full = step_confirm(arena, curves, "values", RISE, 1, flat, finding);
    struct step half =
        full.before ? step_confirm(arena, curves, "values_half", RISE, 1, flat, finding) : full;
    if (!half.before) {
        return;
    }
    double values = full.before->x;
    double share = floor(per_unit / 2) / ceil(per_unit / 2);
    double registers = round((half.before->x - values) * share);
    double doubt = fmax(full.after->x - values, half.after->x - half.before->x);
    if (registers <= 0 || registers < values || registers > values + MAX_OWN_REGISTERS) {
        finding->note = "a full unit and a half-full one disagree about the number of registers";
        return;
    }
    finding_answer(
        finding, registers,
        text_format(
            arena,
            "a unit stays full when each work-item keeps %g values, but not when it keeps %g",
            values, full.after->x));
    finding->value.low = fmax(values, registers - doubt);
    finding->value.high = registers + doubt;
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_units(arena, curves, &findings[UNITS]);
    const struct curve_point *resident = curves_last(curves, "resident");
    if (!status_has_value(findings[UNITS].status) && resident) {
        for (size_t i = ITEMS; i < COUNT_OF(kinds); i++) {
            finding_decline(&findings[i], REASON_HIDDEN,
                            "this needs the number of compute units, which is not known");
        }
        return;
    }
    double per_unit =
        infer_count(arena, curves, "resident", GROUP_ITEMS, &findings[ITEMS]) / GROUP_ITEMS;
    if (per_unit == 0) {
        return;
    }
    infer_registers(arena, curves, per_unit, &findings[REGISTERS]);

    struct finding *local = &findings[LOCAL_MEMORY];
    struct step step = step_confirm(
        arena, curves, "local", RISE, 1.1,
        "a unit stays full even when each group takes all the local memory that it may", local);
    if (step.before) {
        finding_answer(local, step.before->x,
                       text_format(arena, "a unit stays full when each of its %g groups takes %s",
                                   per_unit, unit_in_words(arena, step.before->x / per_unit, "B")));
        local->value.high = step.after->x + per_unit * MAX_RESERVED_LOCAL_BYTES;
    }
}

const struct probe occupancy_probe = {
    .id = "occupancy",
    .revision = 2,
    .question = "How many compute units are there, and how much does each hold?",
    .method =
        "A launch takes no longer than one group, until a group has to wait for another. Each "
        "curve is searched for that step up in time. To count the units, every group keeps one "
        "unit busy with multiply-adds. For the other findings, one work-item of each group follows "
        "a chain of loads while the others wait, so a group costs only the room that it takes. "
        "First the number of groups for each unit rises, until the unit is full. Then each "
        "work-item keeps more and more values in registers, or each group takes more local memory, "
        "until they no longer all fit. The registers are the gap between the steps of a full and a "
        "half-full unit, which leaves out those that the kernel needs for itself.",
    .plot_guide =
        "A kernel that needs more registers, or more local memory, runs fewer work-items at "
        "once, and so hides less latency.",
    .limits = "A unit is what runs one group: an SM, a CU, a pair of CUs on RDNA under AMD's "
              "runtime, or a thread on a CPU, which has none of the other limits. Where shader "
              "engines differ in size, the count may be a few too low. Work-items are counted in "
              "steps of 256, and registers in steps of eight. Local memory is what a full unit's "
              "groups can ask for, which is a little less than the unit has.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .has_wave_modes = true,
    .plan = plan,
    .refine = refine,
    .add_between = add_between,
    .infer = infer,
};
