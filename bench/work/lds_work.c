#include "work/lds_work.h"

enum {
    /* What one work-item moves in an iteration. With it every table fits OpenCL 1.0's 16 KiB. */
    WORDS_PER_ITERATION = 32,
    /* Elements between one item's reads. It keeps a wave's addresses aligned to the banks. */
    READ_SPACING = 32,
    /* The base address comes round again after this many iterations. */
    READ_CYCLE = 4,
    /* Each item writes slots of its own, so larger groups would need a larger table. */
    WRITE_GROUP_ITEMS = 64,
    CHASE_LOADS_PER_ITERATION = 64,
};

static void define_table(struct arena *arena, struct workload *workload, const char *kernel,
                         const struct lds_params *params, unsigned elements)
{
    static const char *const in_words[] = {[1] = "uint", [2] = "uint2", [4] = "uint4"};
    static const char *const in_longs[] = {[1] = "uint", [2] = "ulong", [4] = "ulong2"};
    workload_define_number(arena, workload, kernel, 1);
    workload_define(arena, workload, "ELEMENT", in_words[params->lanes]);
    workload_define(arena, workload, "SLOT",
                    (params->in_longs ? in_longs : in_words)[params->lanes]);
    workload_define_number(arena, workload, "LANES", params->lanes);
    workload_define_number(arena, workload, "ELEMENTS", elements);
}

static uint32_t element_sum(const struct workload *workload, size_t element)
{
    const struct lds_params *params = workload->params;
    uint32_t sum = 0;
    for (unsigned lane = 0; lane < params->lanes; lane++) {
        sum += workload->input[element * params->lanes + lane];
    }
    return sum;
}

static void expect_read(const struct workload *workload, const struct launch *launch,
                        uint32_t *words)
{
    const struct lds_params *params = workload->params;
    for (size_t i = 0; i < workload->expected.period; i++) {
        size_t start = i % launch->group_items * params->stride;
        words[i] = 0;
        for (uint32_t place = 0; place < READ_CYCLE; place++) {
            size_t base = (start + place * params->span / READ_CYCLE) % params->span;
            uint32_t visits = (launch->iterations + READ_CYCLE - 1 - place) / READ_CYCLE;
            for (size_t access = 0; access < WORDS_PER_ITERATION / params->lanes; access++) {
                words[i] += visits * element_sum(workload, base + access * READ_SPACING);
            }
        }
    }
}

void lds_prepare_read(struct arena *arena, const void *params, struct rng *rng,
                      struct workload *workload)
{
    const struct lds_params *read = params;
    unsigned accesses = WORDS_PER_ITERATION / read->lanes;
    unsigned elements = read->span + (accesses - 1) * READ_SPACING;
    define_table(arena, workload, "LDS_READ", read, elements);
    workload_define_series(arena, workload, "ACCESSES", accesses, READ_SPACING);
    workload_define_number(arena, workload, "SPAN", read->span);
    workload_random_input(arena, workload, (size_t)elements * read->lanes, UINT32_MAX, rng);
    workload_add_uint(arena, workload, read->span / READ_CYCLE);
    workload_add_uint(arena, workload, read->stride);
    workload->limits.min_group_items = read->min_group_items;
    workload->work_per_iteration = WORDS_PER_ITERATION * sizeof(uint32_t);
    workload_declare(workload, "local_load_byte", workload->work_per_iteration);
    workload->expected.period = WORKLOAD_GROUP_ITEMS;
    workload->expected.fill = expect_read;
}

static void expect_write(const struct workload *workload, const struct launch *launch,
                         uint32_t *words)
{
    const struct lds_params *params = workload->params;
    for (size_t i = 0; i < workload->expected.period; i++) {
        uint32_t start = element_sum(workload, (i + 1) % launch->group_items);
        words[i] =
            WORDS_PER_ITERATION / params->lanes * (start + params->lanes * launch->iterations);
    }
}

void lds_prepare_write(struct arena *arena, const void *params, struct rng *rng,
                       struct workload *workload)
{
    const struct lds_params *write = params;
    unsigned accesses = WORDS_PER_ITERATION / write->lanes;
    define_table(arena, workload, "LDS_WRITE", write, accesses * WRITE_GROUP_ITEMS);
    workload_define_series(arena, workload, "ACCESSES", accesses, WRITE_GROUP_ITEMS);
    workload_define_number(arena, workload, "SPAN", WRITE_GROUP_ITEMS);
    workload_random_input(arena, workload, (size_t)WRITE_GROUP_ITEMS * write->lanes, UINT32_MAX,
                          rng);
    workload_add_uint(arena, workload, 0);
    workload->limits.group_items = WRITE_GROUP_ITEMS;
    workload->work_per_iteration = WORDS_PER_ITERATION * sizeof(uint32_t);
    workload_declare(workload, "local_store_byte", workload->work_per_iteration);
    workload->expected.period = WRITE_GROUP_ITEMS;
    workload->expected.fill = expect_write;
}

static void expect_chase(const struct workload *workload, const struct launch *launch,
                         uint32_t *words)
{
    words[0] = 0;
    for (uint32_t left = launch->iterations * CHASE_LOADS_PER_ITERATION % LDS_CHASE_WORDS; left > 0;
         left--) {
        words[0] = workload->input[words[0]];
    }
}

void lds_prepare_chase(struct arena *arena, const void *params, struct rng *rng,
                       struct workload *workload)
{
    (void)params;
    define_table(arena, workload, "LDS_CHASE", &(struct lds_params){.lanes = 1}, LDS_CHASE_WORDS);
    workload_define_series(arena, workload, "ACCESSES", CHASE_LOADS_PER_ITERATION, 0);

    uint32_t order[LDS_CHASE_WORDS];
    rng_permutation(rng, order, LDS_CHASE_WORDS);
    workload->input = arena_alloc(arena, LDS_CHASE_WORDS, sizeof(*workload->input));
    workload->input_words = LDS_CHASE_WORDS;
    for (size_t i = 0; i < LDS_CHASE_WORDS; i++) {
        workload->input[order[i]] = order[(i + 1) % LDS_CHASE_WORDS];
    }
    workload->limits.group_items = 1;
    workload->limits.fixed_items = 1;
    workload->work_per_iteration = CHASE_LOADS_PER_ITERATION;
    workload_declare(workload, "local_load_byte", CHASE_LOADS_PER_ITERATION * sizeof(uint32_t));
    workload->expected.period = 1;
    workload->expected.fill = expect_chase;
}
