/* The tables of the latency probe, as caches with different lines meet them. */
#include "testing.h"
#include "work/chase.h"

struct walk {
    uint32_t *words; /* the index of each word that is loaded, once round the cycle */
    size_t count;
};

/* The table is filled in pieces, as a device's is. */
static struct walk walk_of(size_t span_bytes, uint32_t spacing)
{
    enum {
        PIECE_WORDS = 1024,
        SLOT = 1
    };
    struct chase_table table = {"table", {chase_set_in(KIB, 1), chase_set_in(span_bytes, spacing)}};
    struct chase_params params = {&table, SLOT, .cache_bytes = MIB};
    struct workload workload = point_workload(
        &scratch, &(struct point){.prepare = chase_prepare, .params = &params}, &dice);
    const struct shared_buffer *buffer = workload.buffers.items;
    assert_true(buffer->words * sizeof(uint32_t) <= span_bytes);
    uint32_t *links = arena_alloc(&scratch, buffer->words, sizeof(*links));
    for (size_t first = 0; first < buffer->words; first += PIECE_WORDS) {
        size_t left = buffer->words - first;
        buffer->fill(buffer->params, first, left < PIECE_WORDS ? left : PIECE_WORDS, links + first);
    }

    struct walk walk = {.count = 2 * (size_t)table.sets[SLOT].pairs};
    walk.words = arena_alloc(&scratch, walk.count, sizeof(*walk.words));
    uint32_t at;
    workload.expected.fill(&workload, &(struct launch){0}, &at);
    for (size_t i = 0; i < walk.count; i++) {
        assert_true(at < buffer->words);
        walk.words[i] = at;
        at = links[at];
    }
    assert_int_equal(at, walk.words[0]);
    for (int load = 0; load < 53 * 64; load++) {
        at = links[at];
    }
    uint32_t expected;
    workload.expected.fill(&workload, &(struct launch){.iterations = 3, .cursor = 50}, &expected);
    assert_int_equal(at, expected);
    return walk;
}

/* The share of the second time round that misses a cache which evicts the line that was used least
 * recently. */
static double miss_share(struct walk walk, size_t cache_bytes, size_t line_bytes)
{
    size_t count = cache_bytes / line_bytes;
    size_t *lines = arena_alloc(&scratch, count, sizeof(*lines));
    size_t misses = 0;
    for (size_t i = 0; i < 2 * walk.count; i++) {
        size_t line =
            1 + walk.words[i < walk.count ? i : i - walk.count] * sizeof(uint32_t) / line_bytes;
        size_t age = 0;
        while (age + 1 < count && lines[age] != line) {
            age++;
        }
        misses += i >= walk.count && lines[age] != line;
        memmove(lines + 1, lines, age * sizeof(*lines));
        lines[0] = line;
    }
    return (double)misses / (double)walk.count;
}

TEST(a_cache_s_step_is_sharp_and_at_its_size_with_either_line)
{
    for (size_t line_bytes = 64; line_bytes <= 128; line_bytes *= 2) {
        for (size_t cache_bytes = 16 * KIB; cache_bytes <= 128 * KIB; cache_bytes *= 8) {
            assert_near(miss_share(walk_of(cache_bytes, 1), cache_bytes, line_bytes), 0, 0);
            assert_near(miss_share(walk_of(cache_bytes / 8 * 9, 1), cache_bytes, line_bytes), 1, 0);
        }
    }
}

TEST(a_spread_set_fits_a_cache_but_not_a_tlb)
{
    struct walk spread = walk_of(1408 * KIB, 11);
    assert_near(miss_share(spread, 128 * KIB, 64), 0, 0);
    assert_near(miss_share(spread, 128 * KIB, 128), 0, 0);
    assert_near(miss_share(spread, 256 * KIB, 4 * KIB),
                miss_share(walk_of(1408 * KIB, 1), 256 * KIB, 4 * KIB), 0.1);
}

RUN_TESTS(ENTRY(a_cache_s_step_is_sharp_and_at_its_size_with_either_line),
          ENTRY(a_spread_set_fits_a_cache_but_not_a_tlb))
