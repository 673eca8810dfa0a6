/* How fast is each kind of arithmetic?
 *
 * Each operation runs as independent chains, in the shapes that suit the kind of device, and the
 * best is its peak. Operands arrive at run time. Multiply-adds are exact, and their result counts
 * the steps; functions are checked in each iteration to one part in eight.
 */
#include "work/shapes.h"

enum {
    FUNCTION_STEPS = 32,
    FUNCTION_PARTS = 8
};

#define RATE(name, title, unit, from, text)                                                        \
    {                                                                                              \
        name, title, unit, .series = from, .scaling = SCALING_RATE, .meaning = (text)              \
    }

static const struct finding_kind kinds[] = {
    {"fp32", "FP32 multiply-adds", "GFLOP/s", .series = "fp32 fp32_mad fp32_fma",
     .role = ROLE_FP32_PEAK, .documented = "fp32_per_clock", .scaling = SCALING_RATE,
     .meaning =
         "The highest rate of single-precision multiply-adds, counting each as two operations. It "
         "is the same figure as the fp64 probe's FP32 peak."},
    {"fp64", "FP64 multiply-adds", "GFLOP/s", .series = "fp64", .role = ROLE_FP64_PEAK,
     .documented = "fp64_per_clock", .scaling = SCALING_RATE,
     .meaning = "The highest rate of double-precision multiply-adds, counting each as two "
                "operations. It is the same figure as the fp64 probe's, which also gives the ratio "
                "to FP32."},
    RATE("fp16", "FP16 multiply-adds", "GFLOP/s", "fp16_scalar fp16_packed",
         "The higher of the scalar and the packed rate of half-precision multiply-adds. Twice the "
         "FP32 rate means that one lane works on two values at once."),
    RATE("fp16_scalar", "FP16 multiply-adds, scalar", "GFLOP/s", "fp16_scalar",
         "The rate of half-precision multiply-adds on one value at a time, counting each as two "
         "operations. It comes from a single chain, so on a CPU it shows latency."),
    RATE("fp16_packed", "FP16 multiply-adds, packed", "GFLOP/s", "fp16_packed",
         "The rate of half-precision multiply-adds on vectors, counting each as two operations. "
         "Twice the scalar rate means that one lane works on two values at once."),
    RATE("int8", "8-bit integer multiply-adds", "GOP/s", "int8",
         "The highest rate of multiply-adds on 8-bit integers, counting each as two operations. It "
         "is well above the 32-bit rate only where the device packs narrow values or multiplies "
         "them faster."),
    RATE("int16", "16-bit integer multiply-adds", "GOP/s", "int16",
         "The highest rate of multiply-adds on 16-bit integers, counting each as two operations. "
         "It is well above the 32-bit rate only where the device packs narrow values or multiplies "
         "them faster."),
    RATE("int24", "24-bit integer multiply-adds", "GOP/s", "int24",
         "The highest rate of mad24, the multiply-add on 24-bit integers, counting each as two "
         "operations. Where it is above the 32-bit rate, mad24 is worth using for indices."),
    RATE("int32", "32-bit integer multiply-adds", "GOP/s", "int32",
         "The highest rate of multiply-adds on 32-bit integers, counting each as two operations. "
         "Many GPUs run these at a half or a quarter of their FP32 rate."),
    RATE("int64", "64-bit integer multiply-adds", "GOP/s", "int64",
         "The highest rate of multiply-adds on 64-bit integers, counting each as two operations. "
         "GPUs build each from several 32-bit instructions, so expect a fraction of that rate."),
    RATE("int8_dot", "8-bit dot products", "GOP/s", "int8_dot int8_dot_portable",
         "The highest rate of dot products of four 8-bit integers, counting each as eight "
         "operations. The note says whether the compiler's own function or portable code was "
         "faster."),
    RATE("divide", "Division", "GOP/s", "divide",
         "The highest rate of FP32 divisions at OpenCL's full precision. A GPU takes several "
         "instructions for each, so expect far less than the rate of multiply-adds."),
    RATE("sqrt", "Square root", "GOP/s", "sqrt",
         "The highest rate of FP32 square roots at OpenCL's full precision. A GPU takes several "
         "instructions for each, so expect far less than the rate of multiply-adds."),
    RATE("exp2", "Native exp2", "GOP/s", "exp2",
         "The highest rate of native_exp2, the fast and less exact form of 2 to the power of x. On "
         "a GPU it shows the speed of the units for special functions."),
    RATE("cos", "Native cosine", "GOP/s", "cos",
         "The highest rate of native_cos, the fast and less exact form of the cosine. On a GPU it "
         "shows the speed of the units for special functions."),
    {"fma_over_mad", "Speed of fma relative to mad", "x", .series = "fp32_mad fp32_fma",
     .meaning = "The rate of fma, which must round only once, divided by that of mad, which may "
                "round as the device likes. Far below 1, fma is slow or emulated; far above 1, the "
                "driver doesn't fuse mad."},
};

enum {
    FMA_OVER_MAD = COUNT_OF(kinds) - 1
};

/* A GPU's lanes are its work-items, so vectors help it only where it packs narrow types. CPU
 * drivers want many wide vectors or, where they vectorise across work-items, few enough to stay in
 * registers. */
static const struct {
    const char *series;
    enum chain_type type;
    unsigned gpu_lanes;
    unsigned cpu_lanes;
    unsigned few_count;
    unsigned few_lanes;
} integers[] = {
    {"int8", CHAIN_INT8, 4, 16, 2, 8},    {"int16", CHAIN_INT16, 2, 16, 2, 8},
    {"int24", CHAIN_INT24, 1, 16, 12, 1}, {"int32", CHAIN_INT32, 1, 16, 1, 8},
    {"int64", CHAIN_INT64, 1, 8, 8, 1},   {"int8_dot", CHAIN_DOT8, 1, 1, 8, 1},
};

static const struct function {
    const char *series;
    const char *first;
    const char *second;
    double result; /* of an iteration that starts near 1 */
} functions[] = {
    /* Each pair multiplies by b / a, which is 1.1. Without fabs(), a compiler that may rearrange
     * arithmetic does just that, and never divides. On a Radeon, fabs() takes no instruction.
     * NVIDIA's compiler adds one to the eight of a division, and a CPU needs one too. */
    {"divide", "(a / fabs(x))", "(b / fabs(x))", 4.59497},
    {"sqrt", "sqrt(x)", "sqrt(x)", 1},
    {"exp2", "native_exp2(-(x))", "native_exp2(-(x))", 0.641186},
    {"cos", "native_cos(x)", "native_cos(x)", 0.739085},
};

struct function_params {
    const struct function *function;
    struct chain_shape chains;
};

static void expect_function(const struct workload *workload, const struct launch *launch,
                            uint32_t *words)
{
    const struct chain_shape *chains = &((const struct function_params *)workload->params)->chains;
    words[0] = launch->iterations * FUNCTION_PARTS * chains->count * chains->lanes;
}

static void prepare_function(struct arena *arena, const void *params, struct rng *rng,
                             struct workload *workload)
{
    const struct function_params *own = params;
    chains_define(arena, &own->chains, workload);
    workload_define(arena, workload, "FIRST(x)", own->function->first);
    workload_define(arena, workload, "SECOND(x)", own->function->second);
    workload_random_input(arena, workload, CHAINS_SEEDS, CHAINS_SEEDS - 1, rng);
    workload_add_float(arena, workload, 3);
    workload_add_float(arena, workload, 3.3F);
    workload_add_float(arena, workload, (float)((double)FUNCTION_PARTS / own->function->result));
    workload_add_float(arena, workload, 0);
    workload->work_per_iteration = own->chains.madds_per_iteration;
    workload_declare(workload, "function", workload->work_per_iteration);
    workload->expected.period = 1;
    workload->expected.fill = expect_function;
    workload->expected.misses_steps = text_is(own->function->first, own->function->second);
}

static void add_function(struct plan *plan, const struct function *function, unsigned count,
                         unsigned lanes)
{
    struct function_params params = {
        function,
        {.count = count, .lanes = lanes, .madds_per_iteration = FUNCTION_STEPS * count * lanes}};
    struct point *point = plan_add(plan, label_absolute(function->series, lanes, "lanes", "GOP/s"),
                                   &params, sizeof(params));
    point->kernel = lanes > 1 ? text_format(plan->arena, "%u x float%u", count, lanes)
                              : text_format(plan->arena, "%u x float", count);
    point->prepare = prepare_function;
    point->competes = true;
}

static void add_chains(struct plan *plan, const char *series, struct chain_shape shape)
{
    const char *unit = shape.type < CHAIN_INT8 ? "GFLOP/s" : "GOP/s";
    chains_add(plan, label_absolute(series, shape.lanes, "lanes", unit), &shape)->competes = true;
}

static void add_floats(struct plan *plan, bool is_cpu)
{
    shapes_add(plan, "fp32", CHAIN_FP32);
    shapes_add(plan, "fp64", CHAIN_FP64);

    struct chain_shape shape = {.count = 10, .lanes = is_cpu ? 16 : 1};
    if (!traits_has_fma(plan->device)) {
        /* An emulated fma is long, and many of them take llvmpipe over a minute to compile. */
        shape = (struct chain_shape){.count = 8, .lanes = 1, .madds_per_iteration = 16};
    }
    add_chains(plan, "fp32_mad", shape);
    shape.operation = CHAIN_FMA;
    add_chains(plan, "fp32_fma", shape);

    /* NVIDIA's driver has no functions for halves, only operators. One chain can't be packed. */
    shape =
        (struct chain_shape){.count = 1, .lanes = 1, .type = CHAIN_FP16, .operation = CHAIN_PLAIN};
    add_chains(plan, "fp16_scalar", shape);
    shape.count = 8;
    shape.lanes = is_cpu ? 16 : 2;
    add_chains(plan, "fp16_packed", shape);
    if (is_cpu && plan->effort != EFFORT_QUICK) {
        shape.count = shape.lanes = 4;
        add_chains(plan, "fp16_packed", shape);
    }
}

static void plan(struct plan *plan)
{
    bool is_cpu = traits_is_cpu(plan->device);
    bool tries_both = plan->effort != EFFORT_QUICK;
    add_floats(plan, is_cpu);
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        unsigned lanes = is_cpu ? integers[i].cpu_lanes : integers[i].gpu_lanes;
        add_chains(plan, integers[i].series,
                   (struct chain_shape){.count = 8, .lanes = lanes, .type = integers[i].type});
        if (lanes > 1 && (tries_both || !is_cpu)) {
            add_chains(plan, integers[i].series,
                       (struct chain_shape){.count = is_cpu ? integers[i].few_count : 8,
                                            .lanes = is_cpu ? integers[i].few_lanes : 1,
                                            .type = integers[i].type});
        }
    }
    add_chains(plan, "int8_dot_portable",
               (struct chain_shape){.count = 8, .lanes = 1, .type = CHAIN_DOT8, .portable = true});
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (is_cpu) {
            add_function(plan, &functions[i], 2, 16);
        }
        if (!is_cpu || tries_both) {
            add_function(plan, &functions[i], 4, 1);
        }
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, FMA_OVER_MAD, curves, findings);
    /* Runs without visits are from before the two probes shared their shapes, and keep their peak.
     */
    const struct curve_point *shape = curves_highest(curves, "fp32");
    if (shape && shape->next_run.value > 0) {
        finding_from_peak(arena, &findings[0], curves, "fp32");
    }
    infer_wrap_notes(arena, findings, FMA_OVER_MAD, "the fastest kernel was \"", "\"");
    finding_from_ratio(&findings[FMA_OVER_MAD], curves_peak(arena, curves, "fp32_fma"),
                       curves_peak(arena, curves, "fp32_mad"), "");
}

const struct probe peak_probe = {
    .id = "peak",
    .revision = 4,
    .question = "How fast is each kind of arithmetic?",
    .method =
        "Independent chains of each operation run on a full device. Each kernel is written in a "
        "few ways, called shapes, and the fastest gives the peak. The note names it: \"8 x float4; "
        "fma\" is eight chains of float4 that use fma. A multiply-add counts as two operations, a "
        "dot product of four bytes as eight, and a division or a function as one. FP16 is tried "
        "even where the driver doesn't offer it. Dot products run as portable code, and through "
        "the compiler's own function where it has one; the note says which was faster.",
    .plot_guide =
        "Each bar is the fastest shape of one operation. Packed FP16 at twice the FP32 rate "
        "means that one lane works on two FP16 values at once. Where fma is much slower "
        "than mad, the fused operation is slow or emulated.",
    .limits = "A peak is a lower bound. Division and square root have OpenCL's full precision, and "
              "take several instructions on a GPU; exp2 and cosine are the native forms. A build "
              "option such as -cl-fast-relaxed-math allows less exact divisions and roots. Each "
              "division also takes an absolute value, which may cost a tenth of its rate. Scalar "
              "FP16 is one chain, so on a CPU it shows latency.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .has_wave_modes = true,
    .plan = plan,
    .infer = infer,
};
