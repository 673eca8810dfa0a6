#include "base/rng.h"

/* SplitMix64 (Steele, Lea and Flood). */
uint32_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

uint32_t rng_below(struct rng *rng, uint32_t limit)
{
    return (uint32_t)(((uint64_t)rng_next(rng) * limit) >> 32);
}

double rng_between(struct rng *rng, double low, double high)
{
    return low + (high - low) * (rng_next(rng) + 0.5) / 4294967296.0;
}

uint32_t rng_hash(uint32_t number)
{
    return rng_next(&(struct rng){number});
}

void rng_permutation(struct rng *rng, uint32_t *order, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = rng_below(rng, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}
