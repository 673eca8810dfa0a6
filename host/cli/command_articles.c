/* `articles`. */
#include "cli/commands.h"
#include "listing/articles.h"

/* By its number, or by words of its title. */
static bool choose_article(struct arena *arena, const char *wanted, struct articles *articles,
                           struct error *error)
{
    struct articles chosen = {0};
    const char *titles = "";
    for (size_t a = 0; a < articles->count; a++) {
        const char *number = text_format(arena, "%zu", a + 1);
        const char *title = articles->items[a].title;
        titles = text_join(arena, titles, ", ", text_format(arena, "%s \"%s\"", number, title));
        if (text_width(wanted) == 1
                ? text_is(wanted, number)
                : text_contains_any_case(text_replace(arena, title, " ", ""),
                                         text_replace(arena, wanted, " ", ""))) {
            *ARENA_APPEND(arena, &chosen) = articles->items[a];
        }
    }
    if (chosen.count != 1) {
        error_set(error, EXIT_BAD_INPUT, "%s article matches \"%s\"",
                  chosen.count ? "more than one" : "no", wanted);
        return error_hint(error, "give a number, or words from one title: %s", titles);
    }
    *articles = chosen;
    return true;
}

enum exit_status command_articles(struct arena *arena, const struct options *options,
                                  struct error *error)
{
    struct saved_runs runs;
    if (!command_read_operands(arena, options, &runs, error)) {
        return error->status;
    }
    struct setups setups = setups_of(arena, &runs);
    struct articles articles = claims_check(arena, setups.items, setups.count);
    if (options->article && !choose_article(arena, options->article, &articles, error)) {
        return error->status;
    }
    if (options->csv) {
        articles_print_csv(arena, &articles, stdout);
    } else {
        articles_print(arena, &setups, &articles, stdout);
    }
    return EXIT_DONE;
}
