#include "work/chase.h"

#define LOADS_PER_ITERATION 64
#define PAIR_WORDS (2 * CHASE_NODE_WORDS)

/* On a shorter cycle, a brief and a full launch would often end at the same node. */
#define LEAST_PAIRS 7

/* AMD's runtime and Mesa empty a Radeon's L2 between launches, so a set that it could hold is
 * warmed within the timed launch. That is a fixed cost, which a sample's two launches cancel. This
 * is twice the largest such L2. Larger caches keep their contents, and one group would be slow to
 * fill them. */
#define MAX_SELF_WARMED_BYTES (16U << 20)

/* GPU governors react within tens of milliseconds. */
#define WAKING_NS 40e6

/* Odd multipliers, each with its inverse modulo 2^32. */
#define MIX_A 0x7feb352dU
#define UNMIX_A 0x1d69e2a5U
#define MIX_B 0x846ca68bU
#define UNMIX_B 0x43021123U

/* A permutation of the numbers below `nodes` that needs no table, and can be undone. */
struct cycle {
    uint32_t nodes;
    uint32_t mask;
    unsigned shift;
};

static struct cycle cycle_of(uint32_t nodes)
{
    unsigned bits = 0;
    while ((nodes - 1) >> bits) {
        bits++;
    }
    return (struct cycle){nodes, (1U << bits) - 1, (bits + 1) / 2};
}

static uint32_t node_at(struct cycle cycle, uint32_t place)
{
    do {
        place = place * MIX_A & cycle.mask;
        place = (place ^ place >> cycle.shift) * MIX_B & cycle.mask;
        place = (place ^ place >> cycle.shift) * MIX_A & cycle.mask;
        place ^= place >> cycle.shift;
    } while (place >= cycle.nodes);
    return place;
}

static uint32_t place_of(struct cycle cycle, uint32_t node)
{
    do {
        node = (node ^ node >> cycle.shift) * UNMIX_A & cycle.mask;
        node = (node ^ node >> cycle.shift) * UNMIX_B & cycle.mask;
        node = (node ^ node >> cycle.shift) * UNMIX_A & cycle.mask;
    } while (node >= cycle.nodes);
    return node;
}

static uint32_t words_between_pairs(struct chase_set set)
{
    return set.spacing ? set.spacing * PAIR_WORDS : CHASE_NODE_WORDS;
}

/* The index of the word that the chase loads at a place in its cycle. */
static uint32_t word_at(struct chase_set set, struct cycle cycle, uint32_t place, uint32_t slot)
{
    uint32_t lap = set.spacing ? place / set.pairs % 2 : 0;
    return node_at(cycle, place % set.pairs) * words_between_pairs(set) + lap * CHASE_NODE_WORDS +
           slot;
}

/* `first` and `count` are whole pairs of nodes. */
static void fill(const void *params, size_t first, size_t count, uint32_t *words)
{
    const struct chase_table *table = params;
    buffer_fill_random(NULL, first, count, words);
    for (uint32_t slot = 0; slot < CHASE_NODE_WORDS && table->sets[slot].pairs; slot++) {
        struct chase_set set = table->sets[slot];
        struct cycle cycle = cycle_of(set.pairs);
        size_t step = words_between_pairs(set);
        for (size_t pair = (first + step - 1) / step;
             pair < set.pairs && pair * step < first + count; pair++) {
            uint32_t *link = &words[pair * step - first + slot];
            link[0] = word_at(set, cycle, place_of(cycle, (uint32_t)pair) + 1, slot);
            if (set.spacing) {
                link[CHASE_NODE_WORDS] = link[0] ^ CHASE_NODE_WORDS; /* that pair's other node */
            }
        }
    }
}

static size_t table_words(const struct chase_table *table)
{
    size_t most_words = 0;
    for (size_t slot = 0; slot < CHASE_NODE_WORDS; slot++) {
        size_t words = (size_t)table->sets[slot].pairs * words_between_pairs(table->sets[slot]);
        most_words = words > most_words ? words : most_words;
    }
    return most_words;
}

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    const struct chase_params *params = workload->params;
    struct chase_set set = params->table->sets[params->slot];
    uint32_t place = (launch->cursor + launch->iterations) * LOADS_PER_ITERATION;
    words[0] = word_at(set, cycle_of(set.pairs), place, params->slot);
}

uint32_t chase_node_at(uint32_t place, uint32_t nodes)
{
    return node_at(cycle_of(nodes), place);
}

void chase_define_cycle(struct arena *arena, struct workload *workload)
{
    workload_define(arena, workload, "MIX_A", text_format(arena, "%#xu", MIX_A));
    workload_define(arena, workload, "MIX_B", text_format(arena, "%#xu", MIX_B));
}

uint32_t chase_prime_count(uint32_t most)
{
    uint32_t prime = most;
    for (uint32_t factor = 2; factor * factor <= prime; factor++) {
        if (prime % factor == 0) {
            prime--;
            factor = 1;
        }
    }
    return prime;
}

struct chase_set chase_set_in(size_t span_bytes, uint32_t spacing)
{
    uint32_t room = (uint32_t)(span_bytes / (2 * CHASE_NODE_BYTES) / spacing);
    return room > LEAST_PAIRS || spacing > 1
               ? (struct chase_set){chase_prime_count(room - 1), spacing}
               : (struct chase_set){chase_prime_count(2 * room - 1), 0};
}

static void arrange_warming(struct arena *arena, const struct chase_params *chase, uint32_t nodes,
                            struct workload *workload)
{
    if (chase->on_gpu && nodes <= MAX_SELF_WARMED_BYTES / CHASE_NODE_BYTES) {
        workload_define_number(arena, workload, "WARMS_ITSELF", 1);
        workload->limits.fixed_items = workload->limits.group_items;
        return;
    }
    /* In whole groups. A set too small for one warms itself at once. */
    size_t most = chase->cache_bytes / CHASE_NODE_BYTES;
    workload->untimed.has_before = true;
    workload->untimed.only_warms = nodes >= most / 16;
    workload->untimed.before_items =
        (nodes < most ? nodes : most) / WORKLOAD_GROUP_ITEMS * WORKLOAD_GROUP_ITEMS;
    workload->untimed.before_ns = chase->wakes_memory ? WAKING_NS : 0;
    workload_fix_groups(workload, 1, 1);
}

void chase_prepare(struct arena *arena, const void *params, struct rng *rng,
                   struct workload *workload)
{
    const struct chase_params *chase = params;
    struct chase_set set = chase->table->sets[chase->slot];
    workload_define(arena, workload, "SPACE",
                    chase->path == CHASE_CONSTANT ? "__constant" : "__global");
    if (chase->path != CHASE_GLOBAL) {
        workload_define_number(arena, workload, "UNIFORM", 1);
    }
    chase_define_cycle(arena, workload);
    workload_define_number(arena, workload, "NODE_WORDS", CHASE_NODE_WORDS);
    workload_define_number(arena, workload, "LOADS_PER_ITERATION", LOADS_PER_ITERATION);
    workload_random_input(arena, workload, 1, 0, rng);
    workload_add_uint(arena, workload, set.pairs);
    workload_add_uint(arena, workload, set.spacing);
    workload_add_uint(arena, workload, chase->slot);
    workload->takes_cursor = true;
    workload_add_buffer(arena, workload,
                        (struct shared_buffer){chase->table->name, BUFFER_DEVICE,
                                               table_words(chase->table), fill, chase->table});
    arrange_warming(arena, chase, 2 * set.pairs, workload);

    /* Only the first work-item chases, and the others give 0. */
    workload->program.file = "latency";
    workload->work_per_iteration = LOADS_PER_ITERATION / (double)workload->limits.fixed_items;
    workload_declare(workload, "global_load_byte", LOADS_PER_ITERATION * sizeof(uint32_t));
    workload->content.per_iteration /= (double)workload->limits.fixed_items;
    workload->expected.fill = expect;
}
