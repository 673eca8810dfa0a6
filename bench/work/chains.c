#include "work/chains.h"

#include <math.h>

enum {
    /* The loop's own instructions are then about 1%, and it fits every instruction cache. */
    DEFAULT_MADDS_PER_ITERATION = 256,
    /* A lane grows by at most 1 in each step. Floats are exact up to 2^24, and mad24 to 2^23. */
    MAX_EXACT_STEPS = 8000000,
    /* Halves are exact up to 2048. They start below 1300, and grow by 1 in each iteration. */
    MAX_FP16_ITERATIONS = 700,
    /* Between the starting values of neighbouring chains; START() in the kernel has the same. */
    CHAIN_SPACING = 16,
};

static const struct {
    const char *name;
    const char *code;
} operations[] = {
    [CHAIN_MAD] = {"mad", "mad(a, b, c)"},
    [CHAIN_FMA] = {"fma", "fma(a, b, c)"},
    [CHAIN_PLAIN] = {"a*b+c", "((a) * (b) + (c))"},
};

static const struct {
    const char *name;
    const char *counted_as;
    uint32_t mask; /* the bits of a lane that are known */
    const char *function;
} types[] = {
    [CHAIN_FP32] = {"float", "fp32_madd", UINT32_MAX, NULL},
    [CHAIN_FP64] = {"double", "fp64_madd", UINT32_MAX, NULL},
    [CHAIN_FP16] = {"half", "fp16_multiply", UINT32_MAX, NULL},
    [CHAIN_INT8] = {"char", "int_multiply", UINT8_MAX, NULL},
    [CHAIN_INT16] = {"short", "int_multiply", UINT16_MAX, NULL},
    [CHAIN_INT24] = {"int", "int_multiply", UINT32_MAX, "mad24"},
    [CHAIN_INT32] = {"int", "int_multiply", UINT32_MAX, NULL},
    [CHAIN_INT64] = {"long", "int_multiply", UINT32_MAX, NULL},
    [CHAIN_DOT8] = {"uint", "int8_dot", UINT8_MAX, "dot_product"},
};

static unsigned chain_count(const struct chain_shape *shape)
{
    return shape->count + shape->extra_scalars;
}

static unsigned lanes_of(const struct chain_shape *shape, unsigned chain)
{
    return chain < shape->count ? shape->lanes : 1;
}

static unsigned length_of(const struct chain_shape *shape, unsigned chain)
{
    return shape->lengths ? (unsigned)(shape->lengths[chain] - '0') : 1;
}

static double madds_per_step(const struct chain_shape *shape)
{
    double madds = 0;
    for (unsigned chain = 0; chain < chain_count(shape); chain++) {
        madds += lanes_of(shape, chain) * length_of(shape, chain);
    }
    return madds;
}

static unsigned pairs_per_iteration(const struct chain_shape *shape)
{
    /* LLVM copies the operands into whole register tuples in each iteration, so the widest need
     * more. */
    unsigned usual =
        (shape->count == 1 && shape->lanes == 16 ? 2 : 1) * DEFAULT_MADDS_PER_ITERATION;
    double madds = shape->madds_per_iteration ? shape->madds_per_iteration : usual;
    unsigned pairs = (unsigned)ceil(madds / (2 * madds_per_step(shape)));
    /* An 8-bit lane comes round after 128 pairs. An odd number makes that 128 iterations. */
    return pairs | (types[shape->type].mask == UINT8_MAX);
}

void chains_define(struct arena *arena, const struct chain_shape *shape, struct workload *workload)
{
    const char *chains = "";
    const char *steps = "";
    for (unsigned chain = 0; chain < chain_count(shape); chain++) {
        const char *entry = text_format(arena, "X(%u, %u)", lanes_of(shape, chain), chain);
        chains = text_join(arena, chains, " ", entry);
        for (unsigned i = 0; i < length_of(shape, chain); i++) {
            steps = text_join(arena, steps, " ", entry);
        }
    }
    const char *unrolled = "";
    for (unsigned pair = shape->type == CHAIN_FP16; pair < pairs_per_iteration(shape); pair++) {
        unrolled = text_join(arena, unrolled, " ", "code");
    }
    if (shape->extension) {
        workload_enable(arena, workload, shape->extension);
    }
    workload_define(arena, workload, "REAL", types[shape->type].name);
    workload_define(arena, workload, "KNOWN_BITS",
                    text_format(arena, "%#xu", (unsigned)types[shape->type].mask));
    workload_define(arena, workload, "CHAINS(X)", chains);
    workload_define(arena, workload, "STEPS(X)", shape->lengths ? steps : "CHAINS(X)");
    workload_define(arena, workload, "UNROLL(code)", unrolled);
    workload_define_number(arena, workload, "SEEDS", CHAINS_SEEDS);
}

void chains_configure(struct arena *arena, const struct chain_shape *shape,
                      struct workload *workload)
{
    const char *function = types[shape->type].function;
    const struct {
        const char *name;
        bool wanted;
    } switches[] = {
        {"ACCUMULATE", shape->accumulate},
        {"WITH_ROOT", shape->with_root},
        {"SLOW_GROWTH", shape->type == CHAIN_FP16},
        {"HALF_PAIRS", shape->type == CHAIN_FP16 && shape->lanes == 2},
        {"WIDE_WORDS", shape->type == CHAIN_INT64},
        {"DOT_PRODUCT", shape->type == CHAIN_DOT8},
        {shape->with_root ? "PTX_ROOT" : "INLINE_PTX", shape->inline_ptx},
        {"PORTABLE", shape->portable},
    };
    chains_define(arena, shape, workload);
    workload_define(arena, workload, "MADD(a, b, c)",
                    function ? text_format(arena, "%s(a, b, c)", function)
                             : operations[shape->operation].code);

    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (switches[i].wanted) {
            workload_define_number(arena, workload, switches[i].name, 1);
        }
    }
    double steps = 2.0 * pairs_per_iteration(shape);
    workload->expected.misses_steps = shape->with_root || shape->type == CHAIN_FP16;
    if (shape->with_root) {
        workload_declare(workload, "function", steps);
        workload->program.options = WORKLOAD_NO_DENORMALS;
    } else if (shape->portable) {
        workload_declare(workload, "int_multiply", 4 * steps * madds_per_step(shape));
    } else {
        workload_declare(workload, types[shape->type].counted_as, steps * madds_per_step(shape));
    }

    /* chains_result() is the closed form for these operands. As four bytes, 254 is -2, 0, 0, 0. */
    static const float operands[3][3] = {{-1, 2, 3}, {2, -2, 1}, {2, 254, 1}};
    for (size_t i = 0; i < 3; i++) {
        workload_add_float(arena, workload,
                           operands[shape->accumulate + (shape->type == CHAIN_DOT8)][i]);
    }
}

uint32_t chains_result(const struct chain_shape *shape, uint32_t seed, uint32_t iterations)
{
    uint32_t pairs = iterations * (shape->type == CHAIN_FP16 ? 1 : pairs_per_iteration(shape));
    uint32_t total = shape->with_root;
    for (unsigned chain = 0; chain < chain_count(shape); chain++) {
        uint32_t lanes = lanes_of(shape, chain);
        uint32_t first = seed + CHAIN_SPACING * chain;
        uint32_t starts = lanes * first + lanes * (lanes - 1) / 2;
        if (shape->accumulate) {
            /* With x + y = 1, n times "x += 2y; y -= 2x" leaves y at (-1)^n (y + 2n). */
            for (uint32_t x = first; x < first + lanes; x++) {
                total +=
                    (pairs % 2 ? UINT32_MAX : 1) * (1 + 2 * pairs - x) & types[shape->type].mask;
            }
        } else {
            /* x becomes 2 - x, and then 3 - (2 - x), which is x + 1. Two equal steps in a row
             * cancel. */
            total += starts + lanes * pairs * (length_of(shape, chain) % 2);
        }
    }
    return total;
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    for (size_t i = 0; i < workload->expected.period; i++) {
        words[i] = chains_result(workload->params, workload->input[i], launch->iterations);
    }
}

void chains_prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct chain_shape *chains = params;
    double steps_per_iteration = 2.0 * pairs_per_iteration(chains);
    chains_configure(arena, chains, workload);
    workload_random_input(arena, workload, CHAINS_SEEDS, CHAINS_SEEDS - 1, rng);
    workload->program.file = "chains";
    workload->program.unadvertised = chains->unadvertised;
    if (chains->unadvertised) {
        workload->program.if_refused = "the driver doesn't offer cl_khr_fp16";
    } else if (chains->type == CHAIN_DOT8 && !chains->portable) {
        workload->program.if_refused = "the compiler offers no dot product for this device";
    }
    workload->limits.group_items =
        chains->group_items ? chains->group_items : workload->limits.group_items;
    workload->limits.max_iterations =
        (uint32_t)fmin(workload->limits.max_iterations,
                       chains->type == CHAIN_FP16 ? (double)MAX_FP16_ITERATIONS
                                                  : (double)MAX_EXACT_STEPS / steps_per_iteration);
    workload->limits.least_ns = chains->least_ns;
    workload->work_per_iteration =
        (chains->type == CHAIN_DOT8 ? 8 : 2) * steps_per_iteration * madds_per_step(chains);
    workload->expected.period = CHAINS_SEEDS;
    workload->expected.fill = expect;
}

static const char *describe(struct arena *arena, const struct chain_shape *shape)
{
    const char *real = types[shape->type].name;
    const char *function = types[shape->type].function;
    const char *text = text_format(arena, "%u x %s", shape->count, real);
    if (shape->type == CHAIN_DOT8) {
        function = shape->portable ? "portable code" : "the compiler's own dot product";
    }
    if (shape->lanes > 1) {
        text = text_format(arena, "%s%u", text, shape->lanes);
    }
    if (shape->extra_scalars) {
        text = text_format(arena, "%s + %u x %s", text, shape->extra_scalars, real);
    }
    text = text_format(arena, "%s; %s%s%s", text,
                       function ? function : operations[shape->operation].name,
                       shape->accumulate && shape->type < CHAIN_INT8 ? "; accumulating" : "",
                       shape->with_root ? "; with rsqrt" : "");
    return shape->group_items ? text_format(arena, "%s; groups of %u", text, shape->group_items)
                              : text;
}

struct point *chains_add(struct plan *plan, struct point_label label,
                         const struct chain_shape *shape)
{
    struct chain_shape whole = *shape;
    if (shape->type == CHAIN_FP64) {
        whole.extension = traits_fp64_extension(plan->device);
    } else if (shape->type == CHAIN_FP16) {
        /* NVIDIA's driver has half arithmetic, and doesn't say so. */
        whole.extension = "cl_khr_fp16";
        whole.unadvertised = !traits_has(plan->device, whole.extension);
    } else if (shape->type != CHAIN_FP32) {
        whole.accumulate = true;
        whole.operation = CHAIN_PLAIN;
        whole.inline_ptx =
            shape->type == CHAIN_DOT8 && !shape->portable && traits_capability(plan->device) >= 61;
    } else {
        whole.inline_ptx =
            shape->with_root && plan->api == API_OPENCL && traits_has_ptx_root(plan->device);
    }
    struct point *point = plan_add(plan, label, &whole, sizeof(whole));
    point->kernel = describe(plan->arena, &whole);
    point->prepare = chains_prepare;
    if ((shape->type == CHAIN_INT8 || shape->type == CHAIN_INT16) &&
        traits_is_rusticl_terascale(plan->device)) {
        point->unsupported = TRAITS_CRASHES_MESA;
    }
    return point;
}
