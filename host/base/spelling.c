#include "base/spelling.h"

#include <stdint.h>
#include <string.h>

#define MAX_SUGGESTIONS 3
#define MAX_WORD_BYTES 64

/* A shorter start fits too many words to be a guess at one. */
#define MIN_START_BYTES 3

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with their neighbours. */
static size_t slips_between(struct arena *arena, const char *a, const char *b)
{
    size_t rows = strlen(a) + 1;
    size_t stride = strlen(b) + 1;
    size_t *slips = arena_alloc(arena, rows * stride, sizeof(*slips));
    for (size_t i = 0; i < rows; i++) {
        for (size_t j = 0; j < stride; j++) {
            size_t at = i * stride + j;
            if (i == 0 || j == 0) {
                slips[at] = i + j;
                continue;
            }
            slips[at] = least(least(slips[at - stride], slips[at - 1]) + 1,
                              slips[at - stride - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                slips[at] = least(slips[at], slips[at - 2 * stride - 2] + 1);
            }
        }
    }
    return slips[rows * stride - 1];
}

/* SIZE_MAX where it is too far off to have been meant. */
static size_t distance(struct arena *arena, const char *word, const char *known)
{
    size_t length = strlen(word);
    size_t allowed = length < 3 ? 0 : length < 6 ? 1 : length < 12 ? 2 : 3;
    size_t slips = slips_between(arena, word, known);
    if (slips <= allowed) {
        return slips;
    }
    return length >= MIN_START_BYTES && text_starts_with(known, word) ? allowed + 1 : SIZE_MAX;
}

struct text_list spelling_nearest(struct arena *arena, const char *word,
                                  const struct text_list *known)
{
    struct text_list nearest = {0};
    size_t best = SIZE_MAX - 1;
    for (size_t i = 0; strlen(word) <= MAX_WORD_BYTES && i < known->count; i++) {
        struct arena scratch = {0};
        const char *typed = text_lower(&scratch, word);
        const char *whole = text_lower(&scratch, known->items[i]);
        const char *dot = strchr(typed, '.') ? NULL : strchr(whole, '.');
        size_t own = least(distance(&scratch, typed, whole),
                           dot ? distance(&scratch, typed, dot + 1) : SIZE_MAX);
        arena_free(&scratch);
        if (own < best) {
            best = own;
            nearest = (struct text_list){0};
        }
        if (own == best && nearest.count < MAX_SUGGESTIONS &&
            !text_list_has(&nearest, known->items[i])) {
            *ARENA_APPEND(arena, &nearest) = known->items[i];
        }
    }
    return nearest;
}

const char *spelling_hint(struct arena *arena, const char *word, const struct text_list *known,
                          const char *advice)
{
    struct text_list nearest = spelling_nearest(arena, word, known);
    if (nearest.count == 0) {
        return advice;
    }
    const char *choices = "";
    for (size_t i = 0; i < nearest.count; i++) {
        choices = text_join(arena, choices, i + 1 < nearest.count ? ", " : " or ",
                            text_format(arena, "`%s`", nearest.items[i]));
    }
    return text_join(arena, text_format(arena, "did you mean %s?", choices), " ",
                     text_sentence(arena, advice));
}
