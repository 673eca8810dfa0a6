#include "work/fibonacci.h"

/* F(2n) = F(n) (2 F(n + 1) - F(n)), and F(2n + 1) = F(n)^2 + F(n + 1)^2. */
uint32_t fibonacci_term(uint32_t first, uint32_t second, uint32_t place)
{
    uint32_t here = 0;
    uint32_t next = 1;
    for (uint32_t bit = 1U << 31; bit > 0; bit >>= 1) {
        uint32_t even = here * (2 * next - here);
        uint32_t odd = here * here + next * next;
        here = place & bit ? odd : even;
        next = place & bit ? even + odd : odd;
    }
    return first * (next - here) + second * here;
}
