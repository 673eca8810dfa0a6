#include "runs/setups.h"

#include "runs/names.h"
#include "runs/repeats.h"

struct setups setups_of(struct arena *arena, const struct saved_runs *runs)
{
    struct saved_runs merged = repeats_merge(arena, runs);
    /* The first repeat may be too old to say which card it is of, where a later one says. */
    struct saved_runs described = {0};
    for (size_t r = 0; r < merged.count; r++) {
        *ARENA_APPEND(arena, &described) = (struct saved_run){.properties = merged.items[r].set_up};
    }
    return (struct setups){merged.items, merged.count, names_tell_apart(arena, &described),
                           .unmerged = runs};
}

bool setups_are_many(const struct setups *setups)
{
    return setups->count > SETUPS_MAX_COLUMNS;
}
