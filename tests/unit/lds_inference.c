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

static double time_up_to_stride_33(const struct point *point, const void *device)
{
    return point->label.x <= 33 ? time_on(point, device) : NAN;
}

TEST(a_sweep_that_ends_early_gives_a_lower_bound)
{
    for (unsigned banks = 16; banks <= 64; banks *= 2) {
        struct memory memory = {banks, banks == 16 ? 16 : 32, true};
        struct curves curves = model_curves("lds", EFFORT_DEFAULT, time_up_to_stride_33, &memory);
        assert_inferred("lds", &curves, 0.04, "banks", banks == 16 ? 16 : 32);
        struct finding found = model_finding("lds", &curves, "banks");
        assert_int_equal(finding_is_lower_bound(&found), banks > 16);
        found = model_finding("lds", &curves, "conflict_penalty");
        assert_int_equal(finding_is_lower_bound(&found), banks > 16);
    }
    struct curves flat =
        model_curves("lds", EFFORT_DEFAULT, time_up_to_stride_33, &(struct memory){0});
    assert_declined("lds", &flat, 0.3, "banks");
}

/* Other instructions take 1.5 times as long as a read that has no conflict. */
static double time_with_other_costs(const struct point *point, const void *device)
{
    return fmax(time_on(point, device), 1.5) / 1.5;
}

TEST(the_worst_conflict_is_true_or_a_lower_bound)
{
    struct curves curves =
        model_curves("lds", EFFORT_QUICK, time_with_other_costs, &(struct memory){32, 32, true});
    struct finding worst = model_finding("lds", &curves, "conflict_penalty");
    assert_near(worst.value.value, 32, 0);
    assert_null(strstr(worst.note, "at least"));

    /* Cypress, whose stride 2 is free, can't be told from a card that hides that conflict. */
    struct curves cypress =
        model_curves("lds", EFFORT_QUICK, time_on, &(struct memory){32, 16, true});
    for (int trial = 0; trial < MODEL_TRIALS; trial++) {
        curves = model_blur(&cypress, 0.03);
        worst = model_finding("lds", &curves, "conflict_penalty");
        assert_near(worst.value.value, 16, 0);
        assert_contains(worst.note, "at least");
    }
}

TEST(says_when_local_memory_is_no_faster_than_a_cache)
{
    for (int own = 0; own < 2; own++) {
        struct curves curves = {0};
        model_add(&curves, "read", 4, 500);
        model_add(&curves, "latency", 4084, own ? 23 : 33);
        model_add(&curves, "cache_latency", 4096, 33);
        assert_int_equal(!strstr(model_finding("lds", &curves, "latency").note, "than a cache"),
                         own);
        assert_int_equal(
            !strstr(model_finding("lds", &curves, "read_bandwidth").note, "than a cache"), own);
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

RUN_TESTS(ENTRY(a_sweep_that_ends_early_gives_a_lower_bound),
          ENTRY(finds_the_banks_the_penalty_and_broadcast),
          ENTRY(the_worst_conflict_is_true_or_a_lower_bound),
          ENTRY(says_when_local_memory_is_no_faster_than_a_cache), ENTRY(claims_no_banks_on_a_cpu),
          ENTRY(declines_noise))
