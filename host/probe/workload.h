/* One timed piece of work, described as plain data. The engine sizes it, and an executor builds,
 * times and checks it.
 */
#ifndef WAVEPROBE_PROBE_WORKLOAD_H
#define WAVEPROBE_PROBE_WORKLOAD_H

#include "base/rng.h"
#include "base/text.h"
#include "probe/kinds.h"

/* Several waves on any GPU, and the most that AMD's drivers allow by default. */
#define WORKLOAD_GROUP_ITEMS 256

/* llvmpipe silently ends a work-item's loops after 65,535 iterations in all. Past this figure the
 * engine adds work-items instead. */
#define WORKLOAD_MAX_LOOP_ITERATIONS 60000

/* A build option. Without it, a GPU's compiler puts a test and two multiplications around each
 * reciprocal square root, in case its operand is denormal. Nor does LLVM use GCN's 4-byte
 * multiply-add. */
#define WORKLOAD_NO_DENORMALS "-cl-denorms-are-zero"

/* In texels, each of four bytes. */
#define BUFFER_IMAGE_WIDTH 32

struct launch {
    size_t groups;
    size_t group_items;
    uint32_t iterations;
    uint32_t cursor; /* the iterations that the point has run before; the engine fills it in */
    bool is_trial;   /* it only helps to size the point's launches */
};

enum buffer_place {
    BUFFER_DEVICE,
    BUFFER_IMAGE,
    BUFFER_HOST,     /* a buffer that the driver keeps in the host's memory */
    BUFFER_PINNED,   /* the same, mapped for good */
    BUFFER_PAGEABLE, /* plain host memory */
};

/* Data too large for each point to have its own. All of a probe's points that give the same name
 * get the same buffer. */
struct shared_buffer {
    const char *name;
    enum buffer_place place;
    size_t words;
    void (*fill)(const void *params, size_t first, size_t count, uint32_t *words);
    const void *params;
};

struct shared_buffers {
    struct shared_buffer *items;
    size_t count;
};

/* What the API's back end makes the source from. */
struct program {
    enum api api;
    const char *file; /* the probe's id at first; NULL where the work needs no kernel */
    const char *defines;
    const char *edited;  /* a whole source that is built in place of all that; NULL for none */
    const char *options; /* for the compiler; NULL for none */

    /* Where a compiler may rightly refuse the source: why the point is then unsupported. A source
     * that builds must work, unless it is `unadvertised`: the driver never offered what it uses. */
    const char *if_refused;
    bool unadvertised;
};

/* Kernels named `before` and `after`, which take the timed kernel's arguments and run around each
 * timing. `after` has the launch's size. It writes the output, where the timed kernel leaves its
 * work in a shared buffer. */
struct untimed_kernels {
    bool has_before;
    bool has_after;
    bool only_warms; /* `before` moves the time little and the output not at all, so trials skip it
                      */
    size_t before_items; /* a multiple of 256 */
    double before_ns;    /* `before` is repeated for at least this long */
};

/* What the engine must keep to when it sizes the launches. */
struct launch_limits {
    /* Where the kernel can't have groups this large, the size is halved, down to the minimum. */
    size_t group_items;
    size_t min_group_items;

    size_t item_multiple; /* of the timed launches; 0 for any */
    size_t fixed_items;   /* 0 lets the engine fill the device */
    /* For work whose executor sets its memory aside beforehand; 0 for what the device can hold. */
    size_t most_items;
    uint32_t max_iterations;
    double
        least_ns; /* for a full launch to aim at, where the effort's own time would be too short */
};

/* What the timed loop is made of. The tests hold the compiled and the executed code to it. */
struct loop_content {
    const char *operation; /* such as fp32_madd or local_load_byte; NULL where there is no loop */
    double in_body;        /* how many the innermost loop holds */
    double per_iteration;  /* how many one work-item runs in an iteration, on average */
};

struct workload;

/* What an output holds before a timing. */
#define WORKLOAD_POISON 0xdeadbeefU

/* The right output, which repeats after `period` words, or never for 0. `fill` fills in that many
 * zeroed words. Its cost must not grow with the iterations, so that every timed launch can be
 * checked in full. */
struct expected_output {
    size_t period;
    void (*fill)(const struct workload *workload, const struct launch *launch, uint32_t *words);

    /* The output counts the iterations, but would be the same with fewer steps in each, as where a
     * chain of square roots settles at 1. Only the audit of its machine code counts those. */
    bool misses_steps;
};

struct workload {
    enum work_kind kind;
    const void *params; /* the point's at first; `expected` and the kind of work read them */
    struct program program;
    const struct draw *draw; /* for work that is drawn (draw.h); else NULL */

    /* The kernel's arguments are the output, `input`, the count of iterations, the bits of each of
     * `arguments`, CURSOR_ARGUMENTS if it takes them, `buffers`, and any local memory. */
    uint32_t *input;
    size_t input_words;
    struct {
        uint32_t *items;
        size_t count;
    } arguments;
    struct shared_buffers buffers;
    size_t local_bytes;
    bool takes_cursor;

    /* Where an iteration is a whole launch, the kernel gets this as its count of iterations. */
    uint32_t inner_iterations;

    struct untimed_kernels untimed;
    struct launch_limits limits;
    double work_per_iteration; /* operations, bytes or steps, for one work-item */
    struct loop_content content;
    struct expected_output expected;
};

struct workload workload_default(void);

void workload_define(struct arena *arena, struct workload *workload, const char *name,
                     const char *value);
void workload_define_number(struct arena *arena, struct workload *workload, const char *name,
                            size_t value);
void workload_enable(struct arena *arena, struct workload *workload, const char *extension);

/* Tells kernels/radeon.h the result of traits_gfx_id(). */
void workload_name_radeon(struct arena *arena, struct workload *workload, unsigned gfx_id);

/* Defines `name(X)` as X(0) X(spacing) X(2 * spacing) and so on. */
void workload_define_series(struct arena *arena, struct workload *workload, const char *name,
                            unsigned count, unsigned spacing);

void workload_add_buffer(struct arena *arena, struct workload *workload,
                         struct shared_buffer buffer);
void workload_add_uint(struct arena *arena, struct workload *workload, uint32_t value);
void workload_add_float(struct arena *arena, struct workload *workload, float value);
uint32_t workload_float_bits(float value);

/* Every timed launch has just these groups. A driver that allows none so large can't run it. */
void workload_fix_groups(struct workload *workload, size_t groups, size_t group_items);

/* For a loop with no other loop or branch in it. */
void workload_declare(struct workload *workload, const char *operation, double per_iteration);

/* Random words, of which only the bits in `mask` are kept. */
void workload_random_input(struct arena *arena, struct workload *workload, size_t words,
                           uint32_t mask, struct rng *rng);

/* A shared buffer's `fill`: random words, which depend on their place alone. */
void buffer_fill_random(const void *params, size_t first, size_t count, uint32_t *words);

/* The first of `count` output words that differs from the expected one, or `count` if none does. */
size_t workload_first_wrong(const struct workload *workload, const struct launch *launch,
                            const uint32_t *output, size_t count, uint32_t *expected_word);

#endif
