#include "picture/phrase.h"

struct phrase phrase_about(struct arena *arena, const char *text, struct fact fact)
{
    struct phrase phrase = {0};
    if (*text) {
        bool is_known = fact.finding && probe_finding_kind(fact.finding);
        *ARENA_APPEND(arena, &phrase) =
            (struct phrase_piece){text, is_known ? fact.finding->probe : NULL};
    }
    return phrase;
}

struct phrase phrase_plain(struct arena *arena, const char *text)
{
    return phrase_about(arena, text, (struct fact){0});
}

static struct phrase marked(struct arena *arena, const char *text, struct fact fact)
{
    struct phrase phrase =
        phrase_about(arena,
                     text_format(arena, "%s%s%s", fact.marks & FACT_DISAGREES ? "! " : "", text,
                                 fact.marks & FACT_BUSY ? "*" : ""),
                     fact);
    phrase.marks = fact.marks;
    return phrase;
}

struct phrase phrase_of(struct arena *arena, const char *before, struct fact fact,
                        const char *after)
{
    if (!*fact.text) {
        return (struct phrase){0};
    }
    return marked(arena,
                  text_format(arena, "%s%s%s%s", before, fact.marks & FACT_NOISY ? "~" : "",
                              fact.text, after),
                  fact);
}

struct phrase phrase_lacking(struct arena *arena, const char *what, struct fact fact)
{
    return marked(arena, text_join(arena, what, ": ", fact.lack), fact);
}

struct phrase phrase_join(struct arena *arena, struct phrase first, const char *separator,
                          struct phrase second)
{
    struct phrase joined = {.marks = first.marks | second.marks};
    for (size_t i = 0; i < first.count; i++) {
        *ARENA_APPEND(arena, &joined) = first.items[i];
    }
    if (first.count > 0 && second.count > 0) {
        *ARENA_APPEND(arena, &joined) = (struct phrase_piece){separator, NULL};
    }
    for (size_t i = 0; i < second.count; i++) {
        *ARENA_APPEND(arena, &joined) = second.items[i];
    }
    return joined;
}

const char *phrase_text(struct arena *arena, struct phrase phrase)
{
    const char *text = "";
    for (size_t i = 0; i < phrase.count; i++) {
        text = text_join(arena, text, "", phrase.items[i].text);
    }
    return text;
}

const char *phrase_key(struct arena *arena, unsigned marks)
{
    static const struct {
        enum fact_mark mark;
        const char *meaning;
    } keys[] = {{FACT_NOISY, "~ marks a noisy figure."},
                {FACT_BUSY, "* marks a figure from a busy machine."},
                {FACT_DISAGREES, "! marks a figure at odds with the documented one."}};
    const char *text = "";
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        text = text_join(arena, text, "\n", marks & keys[i].mark ? keys[i].meaning : "");
    }
    return text;
}
