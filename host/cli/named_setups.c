#include "cli/named_setups.h"

#include "cli/commands.h"

/* `names` has an item for each run, which is empty where its operand has no name. */
static bool read_runs(struct arena *arena, const struct options *options, struct saved_runs *runs,
                      struct text_list *names, struct error *error)
{
    for (size_t i = 0; i < options->operands.count; i++) {
        if (!command_read_runs(arena, options->operands.items[i], runs, error)) {
            return false;
        }
        while (names->count < runs->count) {
            *ARENA_APPEND(arena, names) =
                i < options->names.count ? text_clean(arena, options->names.items[i]) : "";
        }
    }
    return true;
}

static struct setups setups_called(struct arena *arena, const struct saved_runs *runs,
                                   const struct text_list *names, const char *name)
{
    struct saved_runs *own = arena_alloc(arena, 1, sizeof(*own));
    for (size_t r = 0; r < runs->count; r++) {
        if (text_is(names->items[r], name)) {
            *ARENA_APPEND(arena, own) = runs->items[r];
        }
    }
    return setups_of(arena, own);
}

bool named_setups_read(struct arena *arena, const struct options *options,
                       struct named_setups *named, struct error *error)
{
    if (options->names.count > options->operands.count) {
        error_set(error, EXIT_BAD_INPUT, "--name is given %zu times, for %zu folder%s",
                  options->names.count, options->operands.count,
                  options->operands.count == 1 ? "" : "s");
        return error_hint(error, "give one for each folder or report, in the same order");
    }
    struct saved_runs *runs = arena_alloc(arena, 1, sizeof(*runs));
    struct text_list names = {0};
    if (!read_runs(arena, options, runs, &names, error)) {
        return false;
    }
    struct text_list shown = {0};
    *named = (struct named_setups){.setups.unmerged = runs};
    for (size_t r = 0; r < names.count; r++) {
        const char *name = names.items[r];
        if (text_list_has(&(struct text_list){names.items, r}, name)) {
            continue;
        }
        struct setups own = setups_called(arena, runs, &names, name);
        for (size_t s = 0; s < own.count; s++) {
            const char *full =
                text_join(arena, name, ": ", *name && own.count == 1 ? "" : own.names[s]);
            *ARENA_APPEND(arena, &named->setups) = own.items[s];
            *ARENA_APPEND(arena, &shown) = full;
            *ARENA_APPEND(arena, &named->given) = *name ? full : NULL;
        }
    }
    named->setups.names = shown.items;
    return true;
}
