/* The expected output of chains of additions that no compiler can shorten. */
#ifndef WAVEPROBE_WORK_FIBONACCI_H
#define WAVEPROBE_WORK_FIBONACCI_H

#include <stdint.h>

/* The term at that place, from 0, where each is the sum of the two before it, modulo 2^32. Its cost
 * goes with the digits of the place. */
uint32_t fibonacci_term(uint32_t first, uint32_t second, uint32_t place);

#endif
