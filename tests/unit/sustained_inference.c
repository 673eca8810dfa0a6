#include "model.h"

static struct curves rate_falling_to(double share, int after_s)
{
    struct curves curves = {0};
    for (int time_s = 5; time_s <= 200; time_s += 5) {
        model_add(&curves, "rate", time_s, time_s < after_s ? 1000 : 1000 * share);
    }
    return curves;
}

TEST(says_whether_and_when_the_card_throttled)
{
    struct curves falling = rate_falling_to(0.9, 60);
    struct curves steady = rate_falling_to(1, 0);
    assert_inferred("sustained", &falling, 0.004, "throttled", 1);
    assert_inferred("sustained", &falling, 0.004, "throttled_after", 60);
    assert_inferred("sustained", &steady, 0.004, "throttled", 0);
}

TEST(declines_a_wandering_rate)
{
    struct curves steady = rate_falling_to(1, 0);
    assert_declined("sustained", &steady, 0.1, "throttled");
}

RUN_TESTS(ENTRY(says_whether_and_when_the_card_throttled), ENTRY(declines_a_wandering_rate))
