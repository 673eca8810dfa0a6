#include "model.h"

struct memory {
    unsigned banks; /* 0 for a cache */
    unsigned lanes; /* served at once */
    bool broadcast;
};

/* The most words that any one bank must give. */
static double time_on(const struct point *point, const void *device)
{
    const struct memory *memory = device;
    unsigned stride = (unsigned)point->label.x;
    if (!text_is(point->label.series, "stride")) {
        return 100 * point->label.x;
    }
    if (memory->banks == 0 || (stride == 0 && memory->broadcast)) {
        return 1;
    }
    unsigned asked[64] = {0};
    double most = 0;
    for (unsigned lane = 0; lane < memory->lanes; lane++) {
        most = fmax(most, ++asked[lane * stride % memory->banks]);
    }
    return most;
}

TEST(finds_the_banks_the_penalty_and_broadcast)
{
    /* GT200, Cypress, today's cards, and a memory without broadcast */
    static const struct memory memories[] = {
        {16, 16, true}, {32, 16, true}, {32, 32, true}, {64, 32, true}, {16, 16, false}};
    for (size_t i = 0; i < COUNT_OF(memories); i++) {
        for (enum effort effort = EFFORT_QUICK; effort <= EFFORT_DEFAULT; effort++) {
            struct curves curves = model_curves("lds", effort, time_on, &memories[i]);
            assert_inferred("lds", &curves, 0.04, "banks", memories[i].banks);
            assert_inferred("lds", &curves, 0.04, "broadcast", memories[i].broadcast);
            assert_near(model_finding("lds", &curves, "conflict_penalty").value.value,
                        memories[i].lanes, 1e-9);
            assert_near(model_finding("lds", &curves, "read_bandwidth").value.value, 1600, 0);
        }
    }
}

TEST(claims_no_banks_on_a_cpu)
{
    struct curves curves = model_curves("lds", EFFORT_DEFAULT, time_on, &(struct memory){0});
    assert_declined("lds", &curves, 0.3, "banks");
    assert_declined("lds", &curves, 0.3, "conflict_penalty");
    assert_contains(model_finding("lds", &curves, "banks").note, "no banks");
}

TEST(declines_noise)
{
    assert_declines_pure_noise("lds", "banks");
}

RUN_TESTS(ENTRY(finds_the_banks_the_penalty_and_broadcast), ENTRY(claims_no_banks_on_a_cpu),
          ENTRY(declines_noise))
