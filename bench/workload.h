/* One kernel launch, described as plain data. The engine builds, sizes, times and checks it. */
#ifndef WAVEPROBE_BENCH_WORKLOAD_H
#define WAVEPROBE_BENCH_WORKLOAD_H

#include "base/rng.h"
#include "base/text.h"

/* Several waves on any GPU, and the most that AMD's drivers allow by default. */
#define WORKLOAD_GROUP_ITEMS 256

/* llvmpipe silently ends a work-item's loops after 65,535 turns in all. Past this figure the
 * engine adds work-items instead. */
#define WORKLOAD_MAX_LOOP_TURNS 60000

#define WORKLOAD_MAX_ARGUMENTS 4

struct launch {
    size_t groups;
    size_t group_items;
    uint32_t turns;
};

struct workload {
    /* Goes before kernels/common.h and the probe's .cl file. */
    const char *defines;

    uint32_t *input;
    size_t input_words;

    /* The bits of each 32-bit argument after `turns`. */
    uint32_t arguments[WORKLOAD_MAX_ARGUMENTS];
    size_t argument_count;

    /* Where the kernel can't have groups this large, the size is halved, down to the minimum. */
    size_t group_items;
    size_t min_group_items;

    size_t item_multiple; /* of the timed launches; 0 for any */
    bool single_group;    /* measures a latency, so must not fill the device */
    uint32_t max_turns;

    /* Operations, bytes or steps, for one work-item in one turn. */
    double work_per_turn;

    /* What the timed loop is made of. The tests hold the compiled and the executed code to it. */
    struct loop_content {
        const char *operation; /* such as fp32_madd or local_load_byte */
        double in_body;        /* how many the innermost loop holds */
        double per_turn;       /* how many one work-item runs in a turn, on average */
    } content;

    /* The output repeats after `period` words. `expect` gives them, at a cost that does not grow
     * with the launch, so that every timed launch can be checked in full. */
    size_t period;
    void (*expect)(const struct workload *workload, const struct launch *launch, uint32_t *words);
    const void *shape; /* for `expect` */
};

struct workload workload_default(void);

void workload_define(struct arena *arena, struct workload *workload, const char *name,
                     const char *value);
void workload_define_number(struct arena *arena, struct workload *workload, const char *name,
                            size_t value);
void workload_add_uint(struct workload *workload, uint32_t value);
void workload_add_float(struct workload *workload, float value);

/* For a loop with no other loop or branch in it. */
void workload_declare(struct workload *workload, const char *operation, double per_turn);

/* Random words, of which only the bits in `mask` are kept. */
void workload_random_input(struct arena *arena, struct workload *workload, size_t words,
                           uint32_t mask, struct rng *rng);

/* The whole program, exactly as it is built: it needs no options and no other file. */
const char *workload_source(struct arena *arena, const struct workload *workload,
                            const char *probe_id);

/* The first output word that differs from the reference, or the item count if none does. */
size_t workload_first_wrong(const struct workload *workload, const struct launch *launch,
                            const uint32_t *output, uint32_t *expected_word);

#endif
