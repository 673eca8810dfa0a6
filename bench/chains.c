#include "chains.h"

#include <assert.h>

enum {
    /* The loop's own instructions are then about 1%, and it fits every instruction cache. */
    DEFAULT_MADDS_PER_TURN = 256,
    /* A lane grows by at most 1 in each step, and floats are exact up to 16,777,216. */
    MAX_EXACT_STEPS = 16000000,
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

static unsigned chain_count(const struct chain_shape *shape)
{
    return shape->count + shape->extra_scalars;
}

static unsigned lanes_of(const struct chain_shape *shape, unsigned chain)
{
    return chain < shape->count ? shape->lanes : 1;
}

static unsigned total_lanes(const struct chain_shape *shape)
{
    return shape->count * shape->lanes + shape->extra_scalars;
}

static unsigned pairs_per_turn(const struct chain_shape *shape)
{
    unsigned madds = shape->madds_per_turn ? shape->madds_per_turn : DEFAULT_MADDS_PER_TURN;
    /* LLVM copies the operands into whole register tuples in each turn, so the widest need more. */
    if (!shape->madds_per_turn && shape->count == 1 && shape->lanes == 16) {
        madds *= 2;
    }
    unsigned madds_per_pair = 2 * total_lanes(shape);
    return (madds + madds_per_pair - 1) / madds_per_pair;
}

void chains_configure(struct arena *arena, const struct chain_shape *shape,
                      struct workload *workload)
{
    const char *chains = "";
    for (unsigned chain = 0; chain < chain_count(shape); chain++) {
        chains = text_join(arena, chains, " ",
                           text_format(arena, "X(%u, %u)", lanes_of(shape, chain), chain));
    }
    const char *unrolled = "";
    for (unsigned pair = 0; pair < pairs_per_turn(shape); pair++) {
        unrolled = text_join(arena, unrolled, " ", "code");
    }
    if (shape->fp64_extension) {
        workload->defines = text_format(arena, "#pragma OPENCL EXTENSION %s : enable\n%s",
                                        shape->fp64_extension, workload->defines);
    }
    workload_define(arena, workload, "REAL", shape->fp64_extension ? "double" : "float");
    workload_define(arena, workload, "MADD(a, b, c)", operations[shape->operation].code);
    workload_define_number(arena, workload, "ACCUMULATE", shape->accumulate);
    workload_define(arena, workload, "CHAINS(X)", chains);
    workload_define(arena, workload, "UNROLL(code)", unrolled);
    workload_define_number(arena, workload, "SEEDS", CHAINS_SEEDS);

    workload_declare(workload, shape->fp64_extension ? "fp64_madd" : "fp32_madd",
                     2.0 * pairs_per_turn(shape) * total_lanes(shape));

    /* chains_result() is the closed form for these operands. */
    static const float operands[2][3] = {{-1, 2, 3}, {2, -2, 1}};
    for (size_t i = 0; i < 3; i++) {
        workload_add_float(workload, operands[shape->accumulate][i]);
    }
}

uint32_t chains_result(const struct chain_shape *shape, uint32_t seed, uint32_t turns)
{
    uint32_t lanes = total_lanes(shape);
    uint32_t starts = lanes * seed;
    for (unsigned chain = 0; chain < chain_count(shape); chain++) {
        uint32_t width = lanes_of(shape, chain);
        starts += width * CHAIN_SPACING * chain + width * (width - 1) / 2;
    }
    uint32_t pairs = turns * pairs_per_turn(shape);
    if (!shape->accumulate) {
        /* x becomes 2 - x, and then 3 - (2 - x), which is x + 1. */
        return starts + lanes * pairs;
    }
    /* With x + y = 1, n times "x += 2y; y -= 2x" leaves y at (-1)^n (y + 2n). */
    uint32_t total = lanes * (1 + 2 * pairs) - starts;
    return pairs % 2 ? 0U - total : total;
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    for (size_t i = 0; i < workload->period; i++) {
        words[i] = chains_result(workload->shape, workload->input[i], launch->turns);
    }
}

void chains_prepare(struct arena *arena, const void *shape, struct rng *rng,
                    struct workload *workload)
{
    const struct chain_shape *chains = shape;
    chains_configure(arena, chains, workload);
    workload_random_input(arena, workload, CHAINS_SEEDS, CHAINS_SEEDS - 1, rng);
    if (chains->group_items) {
        workload->group_items = chains->group_items;
    }
    uint32_t steps_per_turn = 2 * pairs_per_turn(chains);
    assert(steps_per_turn > 0);
    if (workload->max_turns > MAX_EXACT_STEPS / steps_per_turn) {
        workload->max_turns = MAX_EXACT_STEPS / steps_per_turn;
    }
    workload->work_per_turn = 2.0 * steps_per_turn * total_lanes(chains);
    workload->period = CHAINS_SEEDS;
    workload->expect = expect;
}

static const char *describe(struct arena *arena, const struct chain_shape *shape)
{
    const char *real = shape->fp64_extension ? "double" : "float";
    const char *text = text_format(arena, "%u x %s", shape->count, real);
    if (shape->lanes > 1) {
        text = text_format(arena, "%s%u", text, shape->lanes);
    }
    if (shape->extra_scalars) {
        text = text_format(arena, "%s + %u x %s", text, shape->extra_scalars, real);
    }
    text = text_format(arena, "%s; %s%s", text, operations[shape->operation].name,
                       shape->accumulate ? "; accumulating" : "");
    return shape->group_items ? text_format(arena, "%s; groups of %u", text, shape->group_items)
                              : text;
}

struct point *chains_add(struct plan *plan, struct point_label label,
                         const struct chain_shape *shape)
{
    struct point *point = plan_add(plan, label, shape, sizeof(*shape));
    point->note = describe(plan->arena, shape);
    point->prepare = chains_prepare;
    return point;
}
