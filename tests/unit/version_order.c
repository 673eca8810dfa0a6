/* The order of drivers' versions, as real drivers write them. */
#include "testing.h"

#include "compare/versions.h"

static void assert_rising(const char *const *versions, size_t count)
{
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            int order = versions_compare(versions[a], versions[b]);
            if ((order > 0) - (order < 0) != (a > b) - (a < b)) {
                fail_msg("%s against %s gives %d", versions[a], versions[b], order);
            }
        }
    }
}

TEST(numbers_are_compared_as_numbers)
{
    static const char *const pocl[] = {"",    "1.8",     "3.1", "3.1+debian",
                                       "5.0", "7.1-pre", "7.1", "10.0"};
    static const char *const nvidia[] = {"342.01", "535.98", "535.104.05", "560.35.03"};
    static const char *const amd[] = {"938.2 (VM)", "1800.8 (VM)", "1800.11 (VM)",
                                      "3602.0 (HSA1.1,LC)"};
    static const char *const cal[] = {"CAL 1.4.900", "CAL 1.4.1848"};
    assert_rising(pocl, COUNT_OF(pocl));
    assert_rising(nvidia, COUNT_OF(nvidia));
    assert_rising(amd, COUNT_OF(amd));
    assert_rising(cal, COUNT_OF(cal));
}

TEST(a_release_follows_its_candidates)
{
    static const char *const mesa[] = {"24.0.9", "24.1.0-devel", "24.1.0-rc2", "24.1.0-rc10",
                                       "24.1.0", "24.1.0-1",     "24.1.1",     "24.10.0"};
    assert_rising(mesa, COUNT_OF(mesa));
}

TEST(hashes_have_no_order)
{
    assert_int_equal(versions_compare("24.1.0-devel (git-9abc)", "24.1.0-devel (git-10de)"), 0);
    assert_int_equal(versions_compare("7.1-pre main-0-gf00", "7.1-pre main-0-g123"), 0);
}

RUN_TESTS(ENTRY(numbers_are_compared_as_numbers), ENTRY(a_release_follows_its_candidates),
          ENTRY(hashes_have_no_order))
