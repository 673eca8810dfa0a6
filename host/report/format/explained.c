#include "format/explained.h"

#include "format/markup.h"

#include <ctype.h>
#include <string.h>

/* A word that may stand in the text, and the name of the term that explains it. */
struct doubt {
    const char *word;
    const char *term_name;
};

const char *explained_id(struct arena *arena, const struct term *term)
{
    return text_join(arena, "term", "-", text_slug(arena, term->name));
}

void explained_print_word(const char *word, const char *term_name, FILE *stream)
{
    struct arena arena = {0};
    const struct term *term = term_find(&arena, term_name);
    term = term ? term : term_find(&arena, word);
    if (term) {
        markup_html(stream, "<button popovertarget=\"%s\">%s</button>", explained_id(&arena, term),
                    word);
    } else {
        markup_html(stream, "%s", word);
    }
    arena_free(&arena);
}

static struct doubt doubt_of_status(const struct finding *finding)
{
    const char *status = status_name(finding->status);
    if (finding_is_absent(finding)) {
        return (struct doubt){"none", REASON_ABSENT};
    }
    if (finding->status == STATUS_INCONCLUSIVE && finding->reason) {
        return (struct doubt){status, finding->reason};
    }
    const char *word = finding->status == STATUS_OK                          ? ""
                       : finding->status == STATUS_NOISY && finding->is_busy ? "busy"
                                                                             : status;
    return (struct doubt){word, word};
}

static bool is_word_at(const char *text, const char *at, const char *word)
{
    return *word && text_starts_with(at, word) && (at == text || !isalnum((unsigned char)at[-1])) &&
           !isalnum((unsigned char)at[strlen(word)]);
}

/* A line may break on either side of a button, so one is kept with any brackets or comma that it
 * has. Gives the end of what it has printed. */
static const char *print_up_to(const char *rest, const char *at, struct doubt doubt, FILE *stream)
{
    const char *start = at > rest && at[-1] == '(' ? at - 1 : at;
    const char *after = at + strlen(doubt.word);
    size_t closing = strspn(after, "),;.");
    bool is_bound = start < at || closing > 0;
    markup_html(stream, "%.*s", (int)(start - rest), rest);
    fputs(is_bound ? "<span class=\"bound\">" : "", stream);
    fputs(start < at ? "(" : "", stream);
    explained_print_word(doubt.word, doubt.term_name, stream);
    fprintf(stream, "%.*s%s", (int)closing, after, is_bound ? "</span>" : "");
    return after + closing;
}

void explained_print(const char *text, const struct finding *finding, FILE *stream)
{
    const char *rest = text;
    if (finding) {
        const char *check = finding->check && finding_disagrees(finding) ? finding->check : "";
        struct doubt doubts[] = {doubt_of_status(finding), {check, check}};
        for (const char *at = text; *at; at++) {
            for (size_t i = 0; i < COUNT_OF(doubts); i++) {
                if (at >= rest && is_word_at(text, at, doubts[i].word)) {
                    rest = print_up_to(rest, at, doubts[i], stream);
                }
            }
        }
    }
    markup_html(stream, "%s", rest);
}
