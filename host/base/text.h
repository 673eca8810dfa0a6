/* Strings. Letter case is ASCII's, whatever the locale. */
#ifndef WAVEPROBE_BASE_TEXT_H
#define WAVEPROBE_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>
#include <stdbool.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

struct text_list {
    const char **items;
    size_t count;
};

char *text_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same. `arguments` can be used again afterwards. */
char *text_format_list(struct arena *arena, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

char *text_copy(struct arena *arena, const char *text);
char *text_lower(struct arena *arena, const char *text);

/* `first`, the separator and `second`; or just one of them where the other is empty. */
const char *text_join(struct arena *arena, const char *first, const char *separator,
                      const char *second);

/* The items one after another, with the separator between them. */
const char *text_join_list(struct arena *arena, const struct text_list *list,
                           const char *separator);

/* "a", "a and b" or "a, b and c". */
const char *text_enumerate(struct arena *arena, const struct text_list *list);

/* With a capital first letter and a full stop; empty for empty text. */
const char *text_sentence(struct arena *arena, const char *text);

/* The count of characters in UTF-8 text. */
size_t text_width(const char *text);

/* At most that many characters, of which the last is an ellipsis if any were cut. */
const char *text_clipped(struct arena *arena, const char *text, size_t most);

/* The same, but it is cut between words wherever there are several. */
const char *text_shortened(struct arena *arena, const char *text, size_t most);

const char *text_replace(struct arena *arena, const char *text, const char *part, const char *with);

/* Outside text as one trimmed line: control characters, NULs among them, become spaces,
 * bytes that are not UTF-8 become question marks, and marks that set the direction are dropped. */
char *text_one_line(struct arena *arena, const char *bytes, size_t size_bytes);
char *text_clean(struct arena *arena, const char *text);

/* A short name that is safe as a folder on any system: "AMD (R) X/2" gives "amd-r-x-2". */
char *text_slug(struct arena *arena, const char *text);

/* A plain decimal with at least that many significant digits, and no exponent. NaN gives "". */
const char *text_number(struct arena *arena, double value, int digits);

bool text_is(const char *text, const char *other);
bool text_is_any_case(const char *text, const char *other);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with_any_case(const char *text, const char *suffix);
bool text_contains_any_case(const char *text, const char *part);

/* Whether a space-separated list holds the word. */
bool text_has_word(const char *list, const char *word);

struct text_list text_words(struct arena *arena, const char *list);

bool text_list_has(const struct text_list *list, const char *text);
void text_list_sort(struct text_list *list);

#endif
