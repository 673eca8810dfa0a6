/* Every finding declares what others need of it, and `explain` can speak of every status. */
#include "format/terms.h"
#include "probe/role_lookup.h"
#include "testing.h"

#include <ctype.h>

static bool is_in_sentences(const char *text)
{
    return text && isupper((unsigned char)*text) && text[strlen(text) - 1] == '.';
}

TEST(every_finding_has_a_meaning)
{
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            if (!is_in_sentences(kind->meaning)) {
                fail_msg("%s.%s needs a .meaning, in whole sentences", probes[p]->id, kind->name);
            }
            assert_null(term_find(&scratch, kind->name));
        }
    }
}

TEST(a_probes_findings_have_different_titles)
{
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            for (size_t earlier = 0; earlier < i; earlier++) {
                assert_string_not_equal(probes[p]->findings[i].title,
                                        probes[p]->findings[earlier].title);
            }
        }
    }
}

TEST(every_status_has_a_meaning_and_advice)
{
    for (enum status status = STATUS_OK; status <= STATUS_FAILED; status++) {
        assert_non_null(term_find(&scratch, status_name(status)));
    }
    for (const struct term *term = term_table; term->name; term++) {
        assert_true(is_in_sentences(term->meaning) && is_in_sentences(term->advice));
    }
}

static size_t count_holders(enum role role, unsigned level, bool is_fallback)
{
    size_t count = 0;
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            count += !(kind->is_fallback && probes[p]->stage) && kind->role == role &&
                     kind->level == level && kind->is_fallback == is_fallback;
        }
    }
    return count;
}

TEST(every_role_has_one_finding)
{
    for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        bool has_levels = role >= ROLE_CACHE_SIZE && role <= ROLE_CACHE_READ;
        for (unsigned level = has_levels; level <= (has_levels ? 3 : 0); level++) {
            assert_int_equal(count_holders(role, level, false), 1);
            assert_true(count_holders(role, level, true) <= 1);
        }
    }
}

TEST(a_fallback_takes_the_role_only_where_it_is_surer)
{
    struct finding both[] = {{"fp64", "fp32_rate", .status = STATUS_OK},
                             {"peak", "fp32", .status = STATUS_OK}};
    assert_ptr_equal(role_find(&(struct findings){both, 2}, ROLE_FP32_PEAK), &both[1]);
    assert_ptr_equal(role_find(&(struct findings){both, 1}, ROLE_FP32_PEAK), &both[0]);
    both[1].status = STATUS_NOISY;
    assert_ptr_equal(role_find(&(struct findings){both, 2}, ROLE_FP32_PEAK), &both[0]);
    assert_null(role_find(&(struct findings){both, 2}, ROLE_FP64_PEAK));
}

/* A mean of two counts or sizes would be a value that no run has given. */
TEST(every_count_and_size_declares_its_precision)
{
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            bool is_count = text_has_word(
                "B chains groups instructions registers units items operations banks flag pixels",
                kind->unit);
            if (is_count != (kind->precision != PRECISION_CONTINUOUS)) {
                fail_msg("%s.%s has the wrong .precision", probes[p]->id, kind->name);
            }
        }
    }
}

RUN_TESTS(ENTRY(every_role_has_one_finding),
          ENTRY(a_fallback_takes_the_role_only_where_it_is_surer),
          ENTRY(every_count_and_size_declares_its_precision), ENTRY(every_finding_has_a_meaning),
          ENTRY(a_probes_findings_have_different_titles),
          ENTRY(every_status_has_a_meaning_and_advice))
