#include "versus/settings.h"

#include <string.h>

#define FORM_HINT                                                                                  \
    "a setting is NAME=VALUE for the driver's environment, or device=, build-options= or "         \
    "kernels=; give --%s once for each"

/* A slip in one of our own names would otherwise set a variable that nothing reads, and both sides
 * would come out the same. */
static bool is_misspelt(struct arena *arena, const char *name)
{
    return text_has_word("d device devices driver buildoption buildoptions options kernel kernels",
                         text_lower(arena, text_replace(arena, name, "_", "")));
}

static bool is_variable(struct arena *arena, const char *name)
{
    const char *letters = text_lower(arena, name);
    return *name && !letters[strspn(letters, "abcdefghijklmnopqrstuvwxyz0123456789_")] &&
           !is_misspelt(arena, name);
}

bool settings_parse(struct arena *arena, const char *side, const struct text_list *words,
                    struct side_settings *settings, struct error *error)
{
    const struct {
        const char *name;
        const char **value;
        bool may_be_empty;
    } own[] = {{"device", &settings->device, false},
               {"build-options", &settings->build_options, true},
               {"kernels", &settings->kernels, false}};
    struct text_list names = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        const char *equals = strchr(word, '=');
        const char *name = text_format(arena, "%.*s", (int)strcspn(word, "="), word);
        size_t row = 0;
        while (row < COUNT_OF(own) && !text_is(own[row].name, name)) {
            row++;
        }
        bool is_own = row < COUNT_OF(own);
        if (!equals || !(is_own || is_variable(arena, name))) {
            error_set(error, EXIT_BAD_INPUT, "--%s takes a setting, and \"%s\" is not one", side,
                      word);
            return error_hint(error, FORM_HINT, side);
        }
        if (text_list_has(&names, name)) {
            return error_set(error, EXIT_BAD_INPUT, "--%s sets %s twice", side, name);
        }
        if (is_own && !own[row].may_be_empty && !equals[1]) {
            return error_set(error, EXIT_BAD_INPUT, "--%s %s needs a value", side, word);
        }
        *ARENA_APPEND(arena, &names) = name;
        if (is_own) {
            *own[row].value = equals + 1;
        } else {
            *ARENA_APPEND(arena, &settings->variables) = word;
        }
    }
    return true;
}
