/* One timed piece of work, described as plain data. The engine builds, sizes, times and checks it.
 */
#ifndef WAVEPROBE_PROBE_WORKLOAD_H
#define WAVEPROBE_PROBE_WORKLOAD_H

#include "base/rng.h"
#include "base/text.h"

/* Several waves on any GPU, and the most that AMD's drivers allow by default. */
#define WORKLOAD_GROUP_ITEMS 256

/* llvmpipe silently ends a work-item's loops after 65,535 iterations in all. Past this figure the
 * engine adds work-items instead. */
#define WORKLOAD_MAX_LOOP_ITERATIONS 60000

#define WORKLOAD_MAX_ARGUMENTS 4
#define WORKLOAD_MAX_BUFFERS 4

/* Where compiling is timed, the engine puts a new number in place of this one for each build. */
#define WORKLOAD_UNSEEN_NUMBER "0xc0ffee01u"

/* In texels, each of four bytes. */
#define BUFFER_IMAGE_WIDTH 32

/* A transfer's source is this much longer than the transfer, which starts somewhere new each time.
 */
#define TRANSFER_SLACK_BYTES (1U << 18)

struct launch {
    size_t groups;
    size_t group_items;
    uint32_t iterations;
    uint32_t cursor; /* the iterations that the point has run before; the engine fills it in */
};

/* What an iteration is. */
enum action {
    ACTION_LOOP,        /* an iteration of the kernel's loop, in one launch */
    ACTION_LAUNCHES,    /* a launch, with the next queued behind it */
    ACTION_ROUND_TRIPS, /* a launch, awaited */
    ACTION_IN_PLACE,    /* the host writes to the first shared buffer; then a launch, awaited */
    ACTION_TRANSFER,    /* a copy between host and device; there is no kernel */
    ACTION_COMPILE,     /* there are no iterations: a new source is built and launched, and that is
                           timed */
};

enum buffer_place {
    BUFFER_DEVICE,
    BUFFER_IMAGE,
    BUFFER_HOST,     /* a buffer that the driver keeps in the host's memory */
    BUFFER_PINNED,   /* the same, mapped for good */
    BUFFER_PAGEABLE, /* plain host memory */
};

/* Data too large for each point to have its own. A probe's points share those of one name. */
struct shared_buffer {
    const char *name; /* NULL for none */
    enum buffer_place place;
    size_t words;
    void (*fill)(const void *params, size_t first, size_t count, uint32_t *words);
    const void *params;
};

/* Which of a transfer's buffers is which. Both sources hold the same. */
enum {
    TRANSFER_HOST_SOURCE,
    TRANSFER_DEVICE_TARGET,
    TRANSFER_DEVICE_SOURCE,
    TRANSFER_HOST_TARGET,
};

struct workload {
    enum action action;

    /* The program is `defines`, kernels/common.h and then the .cl file of this name; NULL for
     * the probe's own. */
    const char *file;
    const char *defines;

    const char *options; /* for the compiler; NULL for none */

    /* Where a compiler may rightly refuse the source: why the point is then unsupported. A source
     * that builds must work, unless it is `unadvertised`: the driver never offered what it uses. */
    const char *if_refused;
    bool unadvertised;

    uint32_t *input;
    size_t input_words;

    /* The bits of each 32-bit argument after `iterations`. CURSOR_ARGUMENTS and the buffers follow.
     */
    uint32_t arguments[WORKLOAD_MAX_ARGUMENTS];
    size_t argument_count;
    bool takes_cursor;
    struct shared_buffer buffers[WORKLOAD_MAX_BUFFERS];

    /* Untimed kernels with the same arguments. `before` has a size of its own, in whole 256s, and
     * `after` that of the launch. It writes the output, where the timed kernel leaves its work in a
     * shared buffer. */
    bool has_before;
    bool has_after;
    size_t before_items;
    double before_ns; /* `before` is repeated for at least this long */

    /* Where the kernel can't have groups this large, the size is halved, down to the minimum. */
    size_t group_items;
    size_t min_group_items;

    size_t item_multiple; /* of the timed launches; 0 for any */
    size_t fixed_items;   /* 0 lets the engine fill the device */
    uint32_t max_iterations;
    uint32_t loop_iterations; /* in each launch, where an iteration is a launch */

    struct {
        size_t bytes;
        bool to_device;
        bool to_host;
    } transfer;

    /* Operations, bytes or steps, for one work-item in one iteration. */
    double work_per_iteration;

    /* What the timed loop is made of. The tests hold the compiled and the executed code to it. */
    struct loop_content {
        const char
            *operation; /* such as fp32_madd or local_load_byte; NULL where there is no loop */
        double in_body; /* how many the innermost loop holds */
        double
            per_iteration; /* how many one work-item runs in an iteration of the loop, on average */
    } content;

    /* The output repeats after `period` words, or never for 0. `expect` fills in that many zeroed
     * words, at a cost that does not grow with the iterations, so that every timed launch can be
     * checked in full. */
    size_t period;
    void (*expect)(const struct workload *workload, const struct launch *launch, uint32_t *words);
    const void *params; /* for `expect` */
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

void workload_add_uint(struct workload *workload, uint32_t value);
void workload_add_float(struct workload *workload, float value);
uint32_t workload_float_bits(float value);

/* For a loop with no other loop or branch in it. */
void workload_declare(struct workload *workload, const char *operation, double per_iteration);

/* Random words, of which only the bits in `mask` are kept. */
void workload_random_input(struct arena *arena, struct workload *workload, size_t words,
                           uint32_t mask, struct rng *rng);

/* A shared buffer's `fill`: random words, which depend on their place alone. */
void buffer_fill_random(const void *params, size_t first, size_t count, uint32_t *words);

/* The whole program, exactly as it is built: it needs no other file. */
const char *workload_source(struct arena *arena, const struct workload *workload,
                            const char *probe_id);

/* The first output word that differs from the reference, or the item count if none does. */
size_t workload_first_wrong(const struct workload *workload, const struct launch *launch,
                            const uint32_t *output, uint32_t *expected_word);

#endif
