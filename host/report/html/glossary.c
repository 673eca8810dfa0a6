#include "html/glossary.h"

#include "format/explained.h"
#include "format/markup.h"

#include <string.h>

static void print_term(struct arena *arena, const struct term *term, FILE *stream)
{
    const char *id = explained_id(arena, term);
    const char *title = term->alias ? term->alias : term->name;
    const char *lead = "";
    if (term->reason_for) {
        const char *meaning = term_find(arena, term->reason_for)->meaning;
        title = text_join(arena, term->reason_for, ": ", term->name);
        lead = text_format(arena, "%.*s.", (int)strcspn(meaning, "."), meaning);
    }
    markup_html(stream,
                "<aside popover id=\"%s\"><h3>%s</h3><p>%s</p><p><b>Would another run help?</b> "
                "%s</p><p><b>What to do.</b> %s</p><p class=\"hint\">A finding's note is in its "
                "probe's table of findings.</p><button popovertarget=\"%s\" "
                "popovertargetaction=\"hide\">Close</button></aside>\n",
                id, title, text_join(arena, lead, " ", term->meaning), term->rerun, term->advice,
                id);
}

void glossary_print(FILE *stream)
{
    struct arena arena = {0};
    for (const struct term *term = term_table; term->name; term++) {
        if (term->rerun) {
            print_term(&arena, term, stream);
        }
    }
    arena_free(&arena);
}
