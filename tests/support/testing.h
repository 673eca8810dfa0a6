/* cmocka, and what every unit test uses with it. */
#ifndef WAVEPROBE_TESTS_TESTING_H
#define WAVEPROBE_TESTS_TESTING_H

#include "probe/probe.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

/* Freed after each test, which also gets the same random numbers whatever ran before it. */
extern struct arena scratch;
extern struct rng dice;

int testing_tidy(void **state);

#define TEST(name) static void name(void **state __attribute__((unused)))
#define ENTRY(name) cmocka_unit_test_setup_teardown(name, testing_tidy, testing_tidy)
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

void assert_near(double value, double target, double share);
void assert_contains(const char *text, const char *part);

/* A file with that text, which is removed after the test. */
const char *testing_file(const char *text);

#endif
