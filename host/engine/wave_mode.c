#include "engine/wave_mode.h"

/* Words that no buffer holds by chance. */
#define YES 0x5eed0001U
#define NO 0x5eed0000U

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    (void)launch;
    words[0] = ((const struct wave_mode *)workload->params)->is_in_force ? YES : NO;
}

void wave_mode_prepare(struct arena *arena, const void *params, struct rng *rng,
                       struct workload *workload)
{
    const struct wave_mode *mode = params;
    workload_define_number(arena, workload, "WANTED", mode->wave);
    workload_define_number(arena, workload, "YES", YES);
    workload_define_number(arena, workload, "NO", NO);
    workload_random_input(arena, workload, 1, 0, rng);
    /* rusticl builds as OpenCL C 1.2 unless told otherwise, and that has no sub-groups. */
    workload->options = mode->has_opencl_3 ? "-cl-std=CL3.0" : NULL;
    workload->file = "wave_mode";
    workload->period = 1;
    workload->expect = expect;
}
