#include "summary/tips_compared.h"

#include "summary/tips.h"

/* Of counted cards, only the commonest advice is spelt out. */
#define MAX_CAMPS 2

/* The cards that get the same advice on a topic. */
struct camp {
    const char *brief;
    struct text_list names;
};

struct camps {
    struct camp *items;
    size_t count;
};

static struct camps camps_of(struct arena *arena, const struct setups *runs,
                             const struct tips *tips, size_t topic)
{
    struct camps camps = {0};
    for (size_t r = 0; r < runs->count; r++) {
        const struct tip *tip = &tips[r].items[topic];
        if (!tip->advice) {
            continue;
        }
        size_t c = 0;
        while (c < camps.count && !text_is(camps.items[c].brief, tip->brief)) {
            c++;
        }
        if (c == camps.count) {
            *ARENA_APPEND(arena, &camps) = (struct camp){.brief = tip->brief};
        }
        *ARENA_APPEND(arena, &camps.items[c].names) = runs->names[r];
    }
    return camps;
}

/* "a multiple of 32 on A and B; a multiple of 64 on C". */
static const char *named(struct arena *arena, const struct camps *camps, size_t cards)
{
    const char *text = "";
    for (const struct camp *camp = camps->items; camp < camps->items + camps->count; camp++) {
        const char *where = camp->names.count < cards ? text_enumerate(arena, &camp->names)
                            : cards == 2              ? "both"
                                                      : "all of them";
        text = text_join(arena, text, "; ", text_join(arena, camp->brief, " on ", where));
    }
    return text;
}

/* "a multiple of 32 on 21 cards; a multiple of 64 on 8; other advice on 1". */
static const char *counted(struct arena *arena, const struct camps *camps, size_t cards)
{
    const char *text = "";
    size_t said = 0;
    size_t others = 0;
    for (size_t size = cards; size > 0; size--) {
        for (size_t c = 0; c < camps->count; c++) {
            if (camps->items[c].names.count != size) {
                continue;
            }
            const char *noun = said > 0 ? "" : size == 1 ? " card" : " cards";
            if (said++ < MAX_CAMPS || camps->count == MAX_CAMPS + 1) {
                text = text_join(arena, text, "; ",
                                 text_format(arena, "%s on %s%zu%s", camps->items[c].brief,
                                             size == cards ? "all " : "", size, noun));
            } else {
                others += size;
            }
        }
    }
    return others ? text_format(arena, "%s; other advice on %zu", text, others) : text;
}

struct text_list tips_compared(struct arena *arena, const struct setups *runs, bool by_count)
{
    struct text_list lines = {0};
    struct tips *tips = arena_alloc(arena, runs->count, sizeof(*tips));
    for (size_t r = 0; r < runs->count; r++) {
        tips[r] = tips_for(arena, &runs->items[r].findings);
    }
    for (size_t topic = 0; topic < TIP_TOPICS; topic++) {
        const struct tip *first = &tips->items[topic];
        struct camps camps = camps_of(arena, runs, tips, topic);
        if (camps.count == 0) {
            continue;
        }
        const char *text =
            runs->count == 1 ? first->advice
                             : text_join(arena, first->topic, ": ",
                                         (by_count ? counted : named)(arena, &camps, runs->count));
        *ARENA_APPEND(arena, &lines) = text_format(arena, "%s (%s).", text, first->finding);
    }
    return lines;
}
