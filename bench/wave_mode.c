#include "wave_mode.h"

void wave_mode_settings(struct arena *arena, unsigned wave, struct text_list *settings)
{
    *ARENA_APPEND(arena, settings) = text_format(arena, "GPU_ENABLE_WAVE32_MODE=%d", wave == 32);
    *ARENA_APPEND(arena, settings) = text_format(arena, "AMD_DEBUG=w%ucs", wave);
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    (void)launch;
    words[0] = *(const unsigned *)workload->shape;
}

void wave_mode_prepare(struct arena *arena, const void *shape, struct rng *rng,
                       struct workload *workload)
{
    (void)shape;
    workload_random_input(arena, workload, 1, 0, rng);
    workload->file = "wave_mode";
    workload->period = 1;
    workload->expect = expect;
}
