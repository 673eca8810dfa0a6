#include "work/shapes.h"

/* The probe that measures the shapes for a whole run. */
#define OWNER "fp64"

/* For a shape that would outgrow the registers. */
#define NEVER (EFFORT_THOROUGH + 1)

/* Vectorised across eight work-items, a chain of doubles takes two of AVX2's 16 registers. */
#define CPU_DOUBLE_CHAINS 6

/* A wide shape takes a CPU long to start in each work-item, and a launch must dwarf that. */
#define LEAST_LAUNCH_NS 5e6

/* A shape's x is its place here, so add new ones at the end. Each is tried from the effort given
 * for the kind of device. Wide vectors are halved for FP64, to take the same registers. */
static const struct {
    unsigned on_gpu;
    unsigned on_cpu;
    struct chain_shape shape;
} shapes[] = {
    /* VLIW5's five slots, and enough for any scalar GPU */
    {EFFORT_QUICK, EFFORT_THOROUGH, {.count = 5, .lanes = 1, .madds_per_iteration = 960}},
    /* RDNA 3's dual issue */
    {EFFORT_QUICK,
     EFFORT_DEFAULT,
     {.count = 8, .lanes = 1, .accumulate = true, .madds_per_iteration = 960}},
    /* VLIW4's four slots, and CDNA's packed pairs */
    {EFFORT_QUICK, EFFORT_THOROUGH, {.count = 2, .lanes = 4, .madds_per_iteration = 960}},
    /* drivers whose mad is not fused */
    {EFFORT_QUICK,
     EFFORT_DEFAULT,
     {.count = 6, .lanes = 2, .operation = CHAIN_FMA, .madds_per_iteration = 960}},
    /* CPU drivers that vectorise across work-items */
    {EFFORT_QUICK,
     EFFORT_QUICK,
     {.count = 12, .lanes = 1, .operation = CHAIN_PLAIN, .group_items = 64}},
    {EFFORT_DEFAULT, EFFORT_QUICK, {.count = 1, .lanes = 16}},
    /* CPU drivers that don't: 512-bit, then 256-bit registers */
    {NEVER, EFFORT_QUICK, {.count = 12, .lanes = 16, .operation = CHAIN_PLAIN}},
    {EFFORT_THOROUGH, EFFORT_QUICK, {.count = 10, .lanes = 8, .operation = CHAIN_PLAIN}},
    {EFFORT_THOROUGH,
     EFFORT_DEFAULT,
     {.count = 10, .lanes = 16, .operation = CHAIN_FMA, .group_items = 64}},
    /* what else has made a difference somewhere */
    {EFFORT_DEFAULT, EFFORT_THOROUGH, {.count = 10, .lanes = 1}},
    {EFFORT_DEFAULT,
     EFFORT_THOROUGH,
     {.count = 4, .lanes = 1, .operation = CHAIN_FMA, .accumulate = true}},
    {EFFORT_DEFAULT,
     EFFORT_THOROUGH,
     {.count = 2, .lanes = 1, .accumulate = true, .group_items = 128}},
    {EFFORT_DEFAULT, EFFORT_DEFAULT, {.count = 12, .lanes = 4}},
};

void shapes_add(struct plan *plan, const char *series, enum chain_type type)
{
    if (type == CHAIN_FP64 && !traits_fp64_extension(plan->device)) {
        plan_refuse(plan, label_absolute(series, 1, "shape", "GFLOP/s"), TRAITS_NO_FP64);
        return;
    }
    /* An emulated fma can't be the peak, and takes llvmpipe over a minute to compile. */
    bool has_fma = type == CHAIN_FP64 || traits_has_fma(plan->device);
    bool is_cpu = traits_is_cpu(plan->device);
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct chain_shape shape = shapes[i].shape;
        shape.type = type;
        shape.least_ns = LEAST_LAUNCH_NS;
        if (type == CHAIN_FP64 && shape.lanes >= 4) {
            shape.lanes /= 2;
        } else if (type == CHAIN_FP64 && is_cpu && shape.lanes == 1 && !shape.accumulate &&
                   shape.count > CPU_DOUBLE_CHAINS) {
            shape.count = CPU_DOUBLE_CHAINS;
        }
        if ((is_cpu ? shapes[i].on_cpu : shapes[i].on_gpu) <= plan->effort &&
            (has_fma || shape.operation != CHAIN_FMA)) {
            struct point_label label = label_absolute(series, (double)i + 1, "shape", "GFLOP/s");
            if (!text_is(plan->probe_id, OWNER)) {
                label.same_as = text_format(plan->arena, OWNER ".%s:%zu", series, i + 1);
            }
            chains_add(plan, label, &shape)->competes = true;
        }
    }
}
