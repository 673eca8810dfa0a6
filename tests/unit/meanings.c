/* `explain` has something to say of every finding and every status. */
#include "cli/terms.h"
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

RUN_TESTS(ENTRY(every_finding_has_a_meaning), ENTRY(a_probes_findings_have_different_titles),
          ENTRY(every_status_has_a_meaning_and_advice))
