/* How much faster are the matrix instructions than vector arithmetic?
 *
 * Each vendor's instruction is tried by building it. The factors arrive at run time, and every
 * instruction adds to the sums that are checked.
 */
#include "work/chains.h"

enum {
    ACCUMULATORS = 4,
    STEPS_PER_ITERATION = 32
};

/* Matrix units keep fewer bits of a sum than a float's 24, so sums stay well short of that. With
 * FP8 factors Ada keeps only 14 (Xie and others, "MMA-Sim", arXiv 2511.10909), and those sums stay
 * under 2^14 on every chip. */
#define MAX_FLOAT_GROWTH 4000000U
#define MAX_FP8_GROWTH (16000U - CHAINS_SEEDS)

#define NO_INSTRUCTION "the compiler offers no matrix instruction for this device"

enum type_id {
    TYPE_INT8,
    TYPE_FP16,
    TYPE_BF16,
    TYPE_FP8,
    TYPE_COUNT
};

/* Floating-point factors are never negative: RDNA 3 loses a low bit for each product whose sign
 * opposes the sum's (ROCm/rocm-systems, issue 12056). */
static const struct type {
    const char *series;
    const char *macro;
    const char *unit;
    unsigned per_word;
    uint32_t word_a, word_b;
    uint32_t product;    /* the two words' dot product */
    uint32_t max_growth; /* of a sum in one launch; 0 for any */
} types[] = {
    /* (3, -2, 5, 7) and (3, 4, -7, 5) */
    [TYPE_INT8] = {"int8", "INT8", "GOP/s", 4, 0x0705fe03, 0x05f90403, 1, 0},
    /* (1, 2) and (1, 1), in both 16-bit types */
    [TYPE_FP16] = {"fp16", "FP16", "GFLOP/s", 2, 0x40003c00, 0x3c003c00, 3, MAX_FLOAT_GROWTH},
    [TYPE_BF16] = {"bf16", "BF16", "GFLOP/s", 2, 0x40003f80, 0x3f803f80, 3, MAX_FLOAT_GROWTH},
    /* (1, 2, 0, 2) and (1, 0, 2, 0) in OCP's E4M3. The zeros slow the growth of the sums. */
    [TYPE_FP8] = {"fp8", "FP8", "GFLOP/s", 4, 0x40004038, 0x00400038, 1, MAX_FP8_GROWTH},
};

/* The same FP8 factors in the FNUZ encoding, whose exponent has a bias of 8 in place of 7. */
#define FNUZ_WORD_A 0x48004840U
#define FNUZ_WORD_B 0x00480040U

enum {
    FP16_RATE,
    INT8_RATE,
    BF16_RATE,
    FP8_RATE,
    FP16_MULTIPLE,
    INT8_MULTIPLE
};

static const struct finding_kind kinds[] = {
    [FP16_RATE] = {"fp16_rate", "FP16 matrix rate", "GFLOP/s", .series = "fp16",
                   .role = ROLE_MATRIX_PEAK, .scaling = SCALING_RATE,
                   .meaning = "The rate of the fastest matrix instruction with FP16 factors and "
                              "32-bit sums, counting a multiply-add as two operations. Set it "
                              "against a data sheet's figure for dense matrices, not sparse ones."},
    [INT8_RATE] = {"int8_rate", "INT8 matrix rate", "GOP/s", .series = "int8",
                   .scaling = SCALING_RATE,
                   .meaning =
                       "The rate of the fastest matrix instruction with 8-bit integer factors and "
                       "32-bit sums, counting a multiply-add as two operations. Set it against a "
                       "data sheet's figure for dense matrices, not sparse ones."},
    [BF16_RATE] = {"bf16_rate", "BF16 matrix rate", "GFLOP/s", .series = "bf16",
                   .scaling = SCALING_RATE,
                   .meaning = "The rate of the fastest matrix instruction with BF16 factors and "
                              "32-bit sums, counting a multiply-add as two operations. Set it "
                              "against a data sheet's figure for dense matrices, not sparse ones."},
    [FP8_RATE] = {"fp8_rate", "FP8 matrix rate", "GFLOP/s", .series = "fp8",
                  .scaling = SCALING_RATE,
                  .meaning = "The rate of the fastest matrix instruction with FP8 factors and "
                             "32-bit sums, counting a multiply-add as two operations. The note "
                             "says so where the compiler emulates it with FP16."},
    [FP16_MULTIPLE] =
        {"fp16_multiple", "FP16 speed-up over packed vectors", "x", .series = "fp16 vector_fp16",
         .meaning =
             "The FP16 matrix rate divided by the rate of ordinary packed FP16 arithmetic. Near 2, "
             "matrices run on the vector lanes; at 4 or more, they have units of their own."},
    [INT8_MULTIPLE] =
        {"int8_multiple", "INT8 speed-up over dot products", "x", .series = "int8 vector_int8",
         .meaning =
             "The INT8 matrix rate divided by the rate of 8-bit dot products. Near 2, matrices run "
             "on the vector lanes; at 4 or more, they have units of their own."},
};

/* A row's place is the x of its points, so new rows go at the end. */
static const struct instruction {
    const char *name;
    const char *description;
    unsigned capability; /* NVIDIA's least, times ten; 0 for AMD's builtins */
    unsigned wave;
    unsigned sums;              /* in each work-item, for one accumulator */
    unsigned depth[TYPE_COUNT]; /* the products in each sum; 0 for a type that it lacks */
    bool is_fnuz;
} instructions[] = {
    {"WMMA_GFX11", "RDNA 3 WMMA", 0, 32, 8, {16, 16, 16, 0}, false},
    {"WMMA_GFX12", "RDNA 4 WMMA", 0, 32, 8, {16, 16, 16, 16}, false},
    {"MMA_SM75", "Turing mma.sync", 75, 32, 4, {16, 8, 0, 0}, false},
    {"MMA_SM80", "Ampere mma.sync", 80, 32, 4, {32, 16, 16, 0}, false},
    {"MMA_SM89", "Ada mma.sync", 89, 32, 4, {0, 0, 0, 32}, false},
    {"MFMA_GFX908", "CDNA 1 MFMA", 0, 64, 4, {16, 16, 8, 0}, false},
    {"MFMA_GFX90A", "CDNA 2 MFMA", 0, 64, 4, {16, 16, 16, 0}, false},
    {"MFMA_GFX942", "CDNA 3 MFMA", 0, 64, 4, {32, 16, 16, 32}, true},
    {"MFMA_GFX950", "CDNA 4 MFMA", 0, 64, 4, {64, 32, 32, 128}, false},
};

struct matrix_params {
    const struct instruction *instruction;
    enum type_id type;
    unsigned gfx_id;
};

/* What an iteration adds to each sum. */
static uint32_t growth_per_iteration(const struct matrix_params *params)
{
    const struct type *type = &types[params->type];
    uint32_t words_in_row = params->instruction->depth[params->type] / type->per_word;
    return STEPS_PER_ITERATION * words_in_row * type->product;
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct matrix_params *params = workload->params;
    uint32_t growth = launch->iterations * growth_per_iteration(params);
    for (size_t i = 0; i < workload->expected.period; i++) {
        words[i] =
            params->instruction->sums * (ACCUMULATORS * (workload->input[i] + growth) + 1 + 2 + 3);
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    const struct matrix_params *own = params;
    const struct instruction *instruction = own->instruction;
    const struct type *type = &types[own->type];
    bool is_fnuz = own->type == TYPE_FP8 && instruction->is_fnuz;
    workload_define_number(arena, workload, instruction->name, 1);
    workload_define_number(arena, workload, type->macro, 1);
    workload_define_number(arena, workload, "SEEDS", CHAINS_SEEDS);
    if (type->max_growth) {
        workload->limits.max_iterations = type->max_growth / growth_per_iteration(own);
    }
    workload_name_radeon(arena, workload, own->gfx_id);
    workload_random_input(arena, workload, CHAINS_SEEDS, CHAINS_SEEDS - 1, rng);
    workload_add_uint(arena, workload, is_fnuz ? FNUZ_WORD_A : type->word_a);
    workload_add_uint(arena, workload, is_fnuz ? FNUZ_WORD_B : type->word_b);
    workload->program.if_refused = NO_INSTRUCTION;
    workload->limits.min_group_items = instruction->wave;
    workload->work_per_iteration = 2.0 * (ACCUMULATORS * STEPS_PER_ITERATION) * instruction->sums *
                                   instruction->depth[own->type];
    workload_declare(workload, "matrix_madd", workload->work_per_iteration / 2);
    workload->expected.period = CHAINS_SEEDS;
    workload->expected.fill = expect;
}

/* ptxas has FP8 instructions for Ada and for Blackwell's GeForces. For the chips between them, it
 * converts the factors and uses FP16's. */
static const char *describe(const struct matrix_params *params, unsigned capability)
{
    bool is_emulated = params->type == TYPE_FP8 && params->instruction->capability > 0 &&
                       capability >= 90 && capability < 120;
    return is_emulated ? "mma.sync emulated in FP16" : params->instruction->description;
}

static void plan(struct plan *plan)
{
    unsigned capability = traits_capability(plan->device);
    for (size_t i = 0; i < COUNT_OF(instructions); i++) {
        /* Other compilers must not meet PTX: inline assembly gets far into them before it fails. */
        if (capability < instructions[i].capability) {
            continue;
        }
        for (enum type_id type = 0; type < TYPE_COUNT; type++) {
            if (instructions[i].depth[type] == 0) {
                continue;
            }
            struct matrix_params params = {&instructions[i], type, traits_gfx_id(plan->device)};
            struct point_label label =
                label_absolute(types[type].series, (double)(i + 1), "shape", types[type].unit);
            struct point *point = plan_add(plan, label, &params, sizeof(params));
            point->kernel = describe(&params, capability);
            point->prepare = prepare;
            point->unsupported =
                traits_is_cpu(plan->device) && !params.gfx_id ? NO_INSTRUCTION : NULL;
        }
    }
    if (!traits_is_cpu(plan->device)) {
        chains_add(plan, label_absolute("vector_fp16", 1, "shape", "GFLOP/s"),
                   &(struct chain_shape){
                       .count = 8, .lanes = 2, .type = CHAIN_FP16, .operation = CHAIN_PLAIN})
            ->label.same_as = "peak.fp16_packed:2";
        chains_add(plan, label_absolute("vector_int8", 1, "shape", "GOP/s"),
                   &(struct chain_shape){.count = 8, .lanes = 1, .type = CHAIN_DOT8})
            ->label.same_as = "peak.int8_dot:1";
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    infer_peaks(arena, kinds, FP16_MULTIPLE, curves, findings);
    infer_wrap_notes(arena, findings, FP16_MULTIPLE, "the fastest instruction was ", "");
    finding_from_ratio(&findings[FP16_MULTIPLE], curves_peak(arena, curves, "fp16"),
                       curves_peak(arena, curves, "vector_fp16"), "");
    finding_from_ratio(&findings[INT8_MULTIPLE], curves_peak(arena, curves, "int8"),
                       curves_peak(arena, curves, "vector_int8"), "");
}

const struct probe matrix_probe = {
    .id = "matrix",
    .revision = 4,
    .question = "How much faster are matrix instructions than vector arithmetic?",
    .method = "Four accumulators take matrix multiply-adds of FP16, BF16, FP8 or INT8 factors, "
              "through the WMMA builtins on RDNA 3 and 4, the MFMA builtins on CDNA, or inline PTX "
              "on NVIDIA from Turing on. An instruction that doesn't build is unsupported, and one "
              "with a wrong product has failed. The vector rates are those of packed FP16 and of "
              "8-bit dot products.",
    .plot_guide =
        "A speed-up near 2 means that matrices run on the ordinary vector lanes. One of 4 "
        "or more means that they have units of their own.",
    .limits = "NVIDIA's instructions have run on an H100, and AMD's have only been compiled. Sums "
              "are 32 bits wide, which halves the floating-point rates of some GeForces. On Hopper "
              "and data-centre Blackwell, NVIDIA's compiler turns FP8 mma.sync into conversions "
              "and FP16 instructions, so that rate is not the FP8 units'. Those chips reach their "
              "peaks only through wgmma or tcgen05, which are not tried. Nor are sparse matrices, "
              "or WMMA in wave64. The factors never change, so a card may hold a higher clock than "
              "it does on real data.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .plan = plan,
    .infer = infer,
};
