/* The one probe of waveprobe_trial. Its points are kernels that real drivers get wrong. */
#include "probe/probe.h"

enum {
    SEEDS = 256,
    PAST_THE_CAP = 4000000
};

/* A launch this long is past a driver's cap on loops, even if other programs delay its trials. */
#define LONG_LOOP_NS 40e6

struct trial {
    uint32_t width; /* of the columns; 0 for a lone work-item's long loop */
    uint32_t max_iterations;
    bool is_added; /* by `refine`, with a source of its own */
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct trial *trial = workload->params;
    for (size_t i = 0; i < workload->expected.period; i++) {
        bool runs = trial->width == 0 || i / trial->width % 2;
        words[i] = 4 * (workload->input[i % SEEDS] + (runs ? launch->iterations : 0)) + 6 + 26;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct trial *trial = params;
    workload_random_input(arena, workload, SEEDS, SEEDS - 1, rng);
    workload_add_float(arena, workload, 1);
    workload_add_uint(arena, workload, trial->width);
    /* There is no limit on the arguments. The kernel adds 2 * 3 + 4 * 5 to its output. */
    for (uint32_t value = 2; value <= 5; value++) {
        workload_add_uint(arena, workload, value);
    }
    workload_define_number(arena, workload, "IS_ADDED", trial->is_added);
    if (trial->width) {
        workload_define_number(arena, workload, "COLUMNS", 1);
        workload->limits.item_multiple = 2 * SEEDS;
    } else {
        workload->limits.group_items = 1;
        workload->limits.fixed_items = 1;
        workload->limits.least_ns = LONG_LOOP_NS;
    }
    workload->limits.max_iterations = trial->max_iterations;
    workload->work_per_iteration = trial->width ? 4 : 8;
    workload->expected.period = 2 * SEEDS;
    workload->expected.fill = expect;
}

static struct point *add(struct plan *plan, const char *series, double x, struct trial trial)
{
    struct point *point =
        plan_add(plan, label_absolute(series, x, "", "GFLOP/s"), &trial, sizeof(trial));
    point->prepare = prepare;
    return point;
}

static const struct trial added = {SEEDS, WORKLOAD_MAX_LOOP_ITERATIONS, .is_added = true};

static void plan(struct plan *plan)
{
    add(plan, "narrow", 1, (struct trial){1, .max_iterations = WORKLOAD_MAX_LOOP_ITERATIONS});
    add(plan, "wide", SEEDS, (struct trial){SEEDS, .max_iterations = WORKLOAD_MAX_LOOP_ITERATIONS});
    add(plan, "long_loop", 1, (struct trial){0, .max_iterations = PAST_THE_CAP});
    add(plan, "template", 0, added)->is_template = true;
}

/* The new point's x shows that the curves were seen. */
static void refine(struct plan *plan, const struct curves *so_far)
{
    if (!curves_has_series(so_far, "added")) {
        add(plan, "added", (double)so_far->count, added);
    }
}

static const struct finding_kind kinds[] = {
    {"narrow", "Narrow columns", "GFLOP/s", .series = "narrow"},
    {"wide", "Wide columns", "GFLOP/s", .series = "wide"},
    {"long_loop", "A long loop", "GFLOP/s", .series = "long_loop"},
};

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    (void)arena;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const struct curve_point *point = curves_highest(curves, kinds[i].series);
        if (point) {
            finding_from_point(&findings[i], point, "");
        }
    }
}

static const struct probe trial_probe = {
    .id = "trial",
    .question = "Which known faults does this driver have?",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .refine = refine,
    .infer = infer,
};

const struct probe *const probes[] = {&trial_probe};
const size_t probe_count = COUNT_OF(probes);
