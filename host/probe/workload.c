#include "probe/workload.h"

#include <string.h>

struct workload workload_default(void)
{
    return (struct workload){
        .program = {.defines = ""},
        .limits = {WORKLOAD_GROUP_ITEMS, 1, .max_iterations = WORKLOAD_MAX_LOOP_ITERATIONS},
    };
}

void workload_define(struct arena *arena, struct workload *workload, const char *name,
                     const char *value)
{
    workload->program.defines =
        text_format(arena, "%s#define %s %s\n", workload->program.defines, name, value);
}

void workload_define_number(struct arena *arena, struct workload *workload, const char *name,
                            size_t value)
{
    workload_define(arena, workload, name, text_format(arena, "%zu", value));
}

void workload_enable(struct arena *arena, struct workload *workload, const char *extension)
{
    workload->program.defines = text_format(arena, "#pragma OPENCL EXTENSION %s : enable\n%s",
                                            extension, workload->program.defines);
}

void workload_name_radeon(struct arena *arena, struct workload *workload, unsigned gfx_id)
{
    if (gfx_id) {
        workload_define_number(arena, workload, "GFX_ID", gfx_id);
    }
}

void workload_define_series(struct arena *arena, struct workload *workload, const char *name,
                            unsigned count, unsigned spacing)
{
    const char *list = "";
    for (unsigned i = 0; i < count; i++) {
        list = text_join(arena, list, " ", text_format(arena, "X(%u)", i * spacing));
    }
    workload_define(arena, workload, text_format(arena, "%s(X)", name), list);
}

void workload_add_buffer(struct arena *arena, struct workload *workload,
                         struct shared_buffer buffer)
{
    *ARENA_APPEND(arena, &workload->buffers) = buffer;
}

void workload_add_uint(struct arena *arena, struct workload *workload, uint32_t value)
{
    *ARENA_APPEND(arena, &workload->arguments) = value;
}

uint32_t workload_float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof(bits));
    return bits;
}

void workload_add_float(struct arena *arena, struct workload *workload, float value)
{
    workload_add_uint(arena, workload, workload_float_bits(value));
}

void workload_fix_groups(struct workload *workload, size_t groups, size_t group_items)
{
    workload->limits.group_items = workload->limits.min_group_items = group_items;
    workload->limits.fixed_items = groups * group_items;
}

void workload_declare(struct workload *workload, const char *operation, double per_iteration)
{
    workload->content = (struct loop_content){operation, per_iteration, per_iteration};
}

void workload_random_input(struct arena *arena, struct workload *workload, size_t words,
                           uint32_t mask, struct rng *rng)
{
    workload->input = arena_alloc(arena, words, sizeof(*workload->input));
    workload->input_words = words;
    for (size_t i = 0; i < words; i++) {
        workload->input[i] = rng_next(rng) & mask;
    }
}

void buffer_fill_random(const void *params, size_t first, size_t count, uint32_t *words)
{
    (void)params;
    for (size_t i = 0; i < count; i++) {
        words[i] = rng_hash((uint32_t)(first + i));
    }
}

size_t workload_first_wrong(const struct workload *workload, const struct launch *launch,
                            const uint32_t *output, size_t count, uint32_t *expected_word)
{
    struct arena arena = {0};
    size_t period = workload->expected.period ? workload->expected.period : count;
    uint32_t *expected = arena_alloc(&arena, period + 1, sizeof(*expected));
    workload->expected.fill(workload, launch, expected);

    size_t item = 0;
    while (item < count && count - item >= period &&
           memcmp(output + item, expected, period * sizeof(*expected)) == 0) {
        item += period;
    }
    size_t place = 0;
    for (; item < count && output[item] == expected[place]; item++) {
        place++;
    }
    *expected_word = expected[place];
    arena_free(&arena);
    return item;
}
