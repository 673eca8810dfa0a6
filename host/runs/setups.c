#include "runs/setups.h"

#include "runs/names.h"
#include "runs/repeats.h"

struct setups setups_of(struct arena *arena, const struct saved_runs *runs)
{
    struct saved_runs merged = repeats_merge(arena, runs);
    return (struct setups){merged.items, merged.count, names_tell_apart(arena, &merged), runs};
}
