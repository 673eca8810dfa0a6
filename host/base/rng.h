/* Seeded random numbers, the same on every system. */
#ifndef WAVEPROBE_BASE_RNG_H
#define WAVEPROBE_BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

/* Any state is a good seed. */
struct rng {
    uint64_t state;
};

uint32_t rng_next(struct rng *rng);
uint32_t rng_below(struct rng *rng, uint32_t limit);
double rng_between(struct rng *rng, double low, double high);

/* A random word for each number, always the same. */
uint32_t rng_hash(uint32_t number);

/* Fills `order` with 0 to count - 1, shuffled. */
void rng_permutation(struct rng *rng, uint32_t *order, uint32_t count);

#endif
