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

/* Tests whose names end in _in_shared_data run only where the program is given an argument, and
 * then no others do. CTest can therefore report them as skipped. */
#define RUN_TESTS(...)                                                                             \
    int main(int count, char **arguments __attribute__((unused)))                                  \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        (count > 1 ? cmocka_set_test_filter : cmocka_set_skip_filter)("*_in_shared_data");         \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

/* A path in ../shared/data, which is not part of the source. Where it is missing, the program ends
 * with the status of a skipped test. */
const char *testing_shared_path(const char *name);

/* A random number from the standard normal distribution. */
double testing_normal(void);

void assert_near(double value, double target, double share);
void assert_contains(const char *text, const char *part);

/* A file with that text, which is removed after the test. */
const char *testing_file(const char *text);

#endif
