/* The reference kernel of OpenGL's probes: the host's side of kernels/reference.glsl. */
#include "opengl/source.h"
#include "probe/draw.h"

enum {
    SEEDS = 256,
    CHAINS = 8, /* this and the next are as in the shader */
    STEPS_PER_ITERATION = 16,
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    for (size_t i = 0; i < SEEDS; i++) {
        words[i] = CHAINS * (workload->input[i] + launch->iterations * STEPS_PER_ITERATION) +
                   CHAINS * (CHAINS - 1) / 2;
    }
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    (void)params;
    workload_random_input(arena, workload, SEEDS, SEEDS - 1, rng);
    workload_add_float(arena, workload, 1);
    workload_add_float(arena, workload, 1);
    workload->work_per_iteration = 2.0 * (CHAINS * STEPS_PER_ITERATION);
    workload_declare(workload, "fp32_madd", workload->work_per_iteration / 2);
    workload->expected = (struct expected_output){SEEDS, .fill = expect};
    draw_attach(arena, workload, (struct draw){DRAW_COVER, .width = WORKLOAD_GROUP_ITEMS}, 1);
}

const struct point *opengl_reference_kernel(bool for_cpu)
{
    static const struct point point = {.probe_id = "reference",
                                       .api = API_OPENGL,
                                       .label = {"reference", 1, "", "", "", 0, ""},
                                       .kernel = "",
                                       .note = "",
                                       .is_helper = true,
                                       .prepare = prepare};
    (void)for_cpu;
    return &point;
}
