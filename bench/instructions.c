/* How fast does the clock really run, and how long does one operation take?
 *
 * One work-item runs a chain of one operation, so the time for each is its latency. The clock comes
 * from the best source that the device has, and turns those times into cycles.
 */
#include "work/chains.h"
#include "work/cycle_counter.h"
#include "work/fibonacci.h"

#include <math.h>

enum {
    /* In an iteration. A GPU needs many to dwarf the loop's branch, which a CPU takes meanwhile. */
    CPU_STEPS = 128,
    GPU_STEPS = 4 * CPU_STEPS,
    /* A chain of floats counts its steps, and is exact up to 2^24. One that accumulates has
     * products of twice its size, which are even and so exact up to 2^25. */
    MAX_FLOAT_ITERATIONS = 32000,
    VOLTA = 70,
};

/* A clock's x is the share of the device that was working. */
#define LIGHT 0
#define LOADED 100

/* No power limit takes more off a clock. Groups that had to take turns would halve the figure. */
#define LEAST_LOADED_SHARE 0.6

/* No processor has a faster multiply-add, in cycles. */
#define LEAST_FP32_CYCLES 2.5
#define WHOLE_FACTOR 1.07

enum operation {
    FP32,
    FP64,
    INT_ADD,
    INT_MULTIPLY,
    TRANSCENDENTAL,
    OPERATIONS
};

enum {
    CLOCK,
    LIGHT_CLOCK,
    FIRST_LATENCY
};

#define CLOCK_SERIES "counter sensor timing"
#define IN_TIME(name, what)                                                                        \
    {                                                                                              \
        name "_latency", "Latency of " what, "ns",                                                 \
            .series = name, .scaling = SCALING_LATENCY,                                            \
            .meaning = "The time from the start of " what                                          \
                       " until the next operation can use its result. A single chain of "          \
                       "dependent operations can run no faster than this."                         \
    }
#define IN_CYCLES(name, what, column, its_role)                                                    \
    {                                                                                              \
        name "_latency_cycles", "Latency of " what ", in cycles", "cycles",                        \
            .series = name, .documented = column, .role = its_role,                                \
            .meaning = "The clock cycles from the start of " what                                  \
                       " until the next operation can use its result. To start one in every "      \
                       "cycle takes this many independent operations."                             \
    }
#define LATENCY(name, what, column, its_role)                                                      \
    IN_TIME(name, what), IN_CYCLES(name, what, column, its_role)

static const struct finding_kind kinds[] = {
    [CLOCK] = {"clock", "Clock under load", "MHz", .series = CLOCK_SERIES, .role = ROLE_CLOCK,
               .reported = "clock_mhz", .clock_for = SCALING_RATE,
               .meaning = "The measured clock while every compute unit does arithmetic, or on a "
                          "CPU that of one busy core. Boost can put it above the clock that the "
                          "driver reports, and a limit on power or heat below."},
    [LIGHT_CLOCK] = {"light_clock", "Clock with one work-item", "MHz", .series = CLOCK_SERIES,
                     .clock_for = SCALING_LATENCY,
                     .meaning =
                         "The measured clock while only one work-item runs. Latencies are measured "
                         "in that state, so this is the clock that turns them into cycles."},
    LATENCY("fp32", "an FP32 multiply-add", "fp32_latency", ROLE_FP32_LATENCY),
    LATENCY("fp64", "an FP64 multiply-add", NULL, ROLE_NONE),
    LATENCY("int_add", "an integer addition", NULL, ROLE_NONE),
    LATENCY("int_multiply", "an integer multiplication", NULL, ROLE_NONE),
    LATENCY("transcendental", "a reciprocal square root", NULL, ROLE_NONE),
};

/* In the order of preference. */
static const struct {
    const char *series;
    const char *note;
} sources[] = {
    {"counter", "the clock was read from the cycle counter"},
    {"sensor", "the clock was read from the card's sensor"},
    {"timing", "the clock was timed on one busy core, assuming one integer addition in each cycle"},
};

struct chain_params {
    enum operation operation;
    bool on_cpu;
    bool gives_clock; /* y is in MHz, at one operation in each cycle */
    const char *extension;
    bool has_three_terms;
    bool has_ptx_root;
};

static bool accumulates(const struct chain_params *params)
{
    return params->operation == FP32 && !params->on_cpu;
}

static uint32_t power_of(uint32_t base, uint32_t exponent)
{
    uint32_t power = 1;
    for (; exponent > 0; exponent /= 2, base *= base) {
        power *= exponent % 2 ? base : 1;
    }
    return power;
}

/* The products' exponents are Fibonacci numbers. An odd base makes them count modulo 2^32. */
static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const uint32_t *seeds = workload->input;
    uint32_t steps = launch->iterations * (uint32_t)workload->content.per_iteration;
    enum operation operation = ((const struct chain_params *)workload->params)->operation;
    if (operation == INT_ADD) {
        words[0] = fibonacci_term(seeds[0], seeds[1], steps);
    } else if (operation == INT_MULTIPLY) {
        words[0] = power_of(seeds[0], fibonacci_term(1, 0, steps)) *
                   power_of(seeds[1], fibonacci_term(0, 1, steps));
    } else if (accumulates(workload->params)) {
        words[0] = 1 - seeds[0] + steps;
    } else {
        words[0] = operation == TRANSCENDENTAL ? launch->iterations : seeds[0] + steps;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    static const char *const counted_as[] = {"fp32_madd", "fp64_madd", "int_add", "int_multiply",
                                             "function"};
    const struct chain_params *own = params;
    double steps = own->on_cpu ? CPU_STEPS : GPU_STEPS;
    workload_define(arena, workload, "ALL_RUNS(code)", own->on_cpu ? "code" : "TIMES_4(code)");
    workload_random_input(arena, workload, 2, UINT8_MAX, rng);
    if (own->extension) {
        workload_enable(arena, workload, own->extension);
    }
    if (own->operation == FP32 || own->operation == FP64) {
        /* Some CPU drivers don't fuse mad, and some GPUs' fma is slow. */
        workload_define(arena, workload, "REAL", own->operation == FP32 ? "float" : "double");
        workload_define(arena, workload, "MADD(a, b, c)",
                        own->on_cpu ? "((a) * (b) + (c))" : "mad(a, b, c)");
        workload->input[1] = 1;
        workload->limits.max_iterations = MAX_FLOAT_ITERATIONS;
    } else if (own->operation != TRANSCENDENTAL) {
        workload_define(arena, workload, "OPERATOR", own->operation == INT_ADD ? "+" : "*");
        /* Numbers that are 3 or 5 modulo 8 have the longest cycles of powers. */
        workload->input[0] = 8 * workload->input[0] + 3;
        workload->input[1] = 8 * workload->input[1] + 5;
    }
    if (accumulates(own)) {
        workload_define_number(arena, workload, "ACCUMULATE", 1);
        workload->program.options = WORKLOAD_NO_DENORMALS;
    } else if (own->has_three_terms) {
        workload_define_number(arena, workload, "THREE_TERMS", 1);
    } else if (own->operation == TRANSCENDENTAL) {
        workload->program.options = WORKLOAD_NO_DENORMALS;
        if (own->has_ptx_root) {
            workload_define_number(arena, workload, "PTX_ROOT", 1);
        }
    }
    workload_add_float(arena, workload, 1);
    workload_fix_groups(workload, 1, 1);
    workload->work_per_iteration = steps * (own->gives_clock ? 1000 : 1);
    workload_declare(workload, counted_as[own->operation], steps);
    workload->expected.misses_steps = own->operation == TRANSCENDENTAL;
    workload->expected.fill = expect;
}

static struct point *add_chain(struct plan *plan, struct point_label label,
                               enum operation operation)
{
    struct chain_params params = {operation,
                                  traits_is_cpu(plan->device),
                                  text_is(label.series, "timing"),
                                  operation == FP64 ? traits_fp64_extension(plan->device) : NULL,
                                  operation == INT_ADD && traits_capability(plan->device) >= VOLTA,
                                  traits_has_ptx_root(plan->device)};
    struct point *point = plan_add(plan, label, &params, sizeof(params));
    point->prepare = prepare;
    if (operation == FP64 && !params.extension) {
        point->unsupported = TRAITS_NO_FP64;
    }
    return point;
}

static struct point_label clock_label(const char *series, double load)
{
    return label_absolute(series, load, "%", "MHz");
}

/* A processor's counter runs at a fixed rate whatever its clock does, so it is not asked. */
static void plan(struct plan *plan)
{
    for (size_t i = 0; i < OPERATIONS; i++) {
        add_chain(plan, label_absolute(kinds[FIRST_LATENCY + 2 * i].series, 1, "items", "ns"),
                  (enum operation)i);
    }
    if (traits_is_cpu(plan->device)) {
        add_chain(plan, clock_label("timing", LIGHT), INT_ADD);
        return;
    }
    cycle_counter_add(plan, clock_label("counter", LIGHT), 1, 1);
    cycle_counter_add(plan, clock_label("counter", LOADED), traits_units(plan->device),
                      WORKLOAD_GROUP_ITEMS);
    add_chain(plan, clock_label("sensor", LIGHT), FP32)->sample_kind = SAMPLE_SENSED_CLOCK;
    chains_add(plan, clock_label("sensor", LOADED), &(struct chain_shape){.count = 8, .lanes = 1})
        ->sample_kind = SAMPLE_SENSED_CLOCK;
}

static void infer_clocks(const struct curves *curves, struct finding *findings)
{
    for (size_t i = COUNT_OF(sources); i-- > 0;) {
        const struct curve_point *light = curves_at(curves, sources[i].series, LIGHT);
        const struct curve_point *loaded = text_is(sources[i].series, "timing")
                                               ? light
                                               : curves_at(curves, sources[i].series, LOADED);
        if (light) {
            finding_from_point(&findings[LIGHT_CLOCK], light, sources[i].note);
        }
        if (loaded && (!light || loaded->y.value >= LEAST_LOADED_SHARE * light->y.value)) {
            finding_from_point(&findings[CLOCK], loaded, sources[i].note);
        } else if (loaded && !status_has_value(findings[CLOCK].status)) {
            finding_decline(&findings[CLOCK], REASON_NO_FIT,
                            "the clock under load came out too far below the clock with one "
                            "work-item to be believed");
        }
    }
}

static const struct curve_point *point_behind(const struct curves *curves,
                                              const struct finding *finding)
{
    return curves_at(curves, finding->basis->series, finding->basis->x);
}

static void infer_cycles(const struct curves *curves, const struct finding *latency,
                         const struct finding *clock, struct finding *cycles)
{
    if (!status_has_value(latency->status)) {
        return;
    }
    if (!status_has_value(clock->status) || !text_is(latency->unit, "ns") ||
        !text_is(clock->unit, "MHz")) {
        finding_decline(cycles, REASON_NOT_RUN,
                        "a count of cycles needs the clock, which is not known");
        return;
    }
    struct curve_point period = *point_behind(curves, clock);
    curves_invert_y(&period);
    curves_scale_y(&period, 1000);
    period.y_unit = point_behind(curves, latency)->y_unit;
    finding_from_ratio(cycles, point_behind(curves, latency), &period, "");
}

/* Another thread on the core slows additions most, and some vector units take two cycles for one.
 */
static void doubt_timed_clock(const struct curves *curves, struct finding *findings)
{
    const struct curve_point *clock = curves_at(curves, "timing", LIGHT);
    const struct curve_point *fp32 = curves_highest(curves, "fp32");
    double cycles = clock && fp32 ? fp32->y.value * clock->y.value / 1000 : NAN;
    bool is_clock_confirmed =
        cycles >= LEAST_FP32_CYCLES && stats_within(cycles, round(cycles), WHOLE_FACTOR);
    for (size_t i = CLOCK; clock && !is_clock_confirmed && i <= LIGHT_CLOCK; i++) {
        finding_withhold(&findings[i], STATUS_INCONCLUSIVE,
                         "the timed clock can't be trusted, since it gives a multiply-add an "
                         "unlikely number of cycles");
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_clocks(curves, findings);
    doubt_timed_clock(curves, findings);
    for (size_t i = FIRST_LATENCY; i < COUNT_OF(kinds); i += 2) {
        finding_from_peak(arena, &findings[i], curves, kinds[i].series);
        infer_cycles(curves, &findings[i], &findings[LIGHT_CLOCK], &findings[i + 1]);
    }
}

const struct probe instructions_probe = {
    .id = "instructions",
    .revision = 3,
    .question = "How fast does the clock really run, and how long does one operation take?",
    .method =
        "One work-item runs a chain of one operation, in which each needs the result of the one "
        "before. On a GPU, the clock is the rate of the unit's cycle counter, or else the reading "
        "of the card's sensor. It is taken once while every unit runs multiply-adds, and once with "
        "a single work-item, which is the clock that turns latencies into cycles. On a CPU it is "
        "the rate of a chain of integer additions. The finding's note names the source.",
    .plot_guide =
        "A unit needs as many independent operations in flight as its latency in cycles, from one "
        "work-item or from other waves. A clock that falls under load has met a limit on power or "
        "heat. The run's other probes use these clocks for their figures in cycles or per clock.",
    .limits = "A latency includes any wait between a wave's instructions, such as GCN's four "
              "cycles, and any further instructions that the compiler needs for the operation. The "
              "reciprocal square root is built without support for denormals. A "
              "GPU with neither a counter nor a sensor gives no clock. On a CPU, an addition takes "
              "one cycle by assumption, and wide vectors on all cores may run at a lower clock.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
