#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLUG_MAX_LENGTH = 60
};

static char lower(char letter)
{
    if (letter >= 'A' && letter <= 'Z') {
        return (char)(letter - 'A' + 'a');
    }
    return letter;
}

char *text_format_list(struct arena *arena, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);

    size_t size_bytes = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_alloc(arena, size_bytes, 1);
    va_copy(copy, arguments);
    vsnprintf(text, size_bytes, format, copy);
    va_end(copy);
    return text;
}

char *text_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *text_copy(struct arena *arena, const char *text)
{
    return text_format(arena, "%s", text);
}

char *text_lower(struct arena *arena, const char *text)
{
    char *copy = text_copy(arena, text);
    for (char *at = copy; *at; at++) {
        *at = lower(*at);
    }
    return copy;
}

const char *text_join(struct arena *arena, const char *first, const char *separator,
                      const char *second)
{
    return text_format(arena, "%s%s%s", first, *first && *second ? separator : "", second);
}

const char *text_join_list(struct arena *arena, const struct text_list *list, const char *separator)
{
    size_t size_bytes = 1;
    for (size_t i = 0; i < list->count; i++) {
        size_bytes += strlen(list->items[i]) + strlen(separator);
    }
    char *text = arena_alloc(arena, size_bytes, 1);
    for (size_t i = 0, length = 0; i < list->count; i++) {
        length += (size_t)snprintf(text + length, size_bytes - length, "%s%s", i ? separator : "",
                                   list->items[i]);
    }
    return text;
}

const char *text_enumerate(struct arena *arena, const struct text_list *list)
{
    if (list->count == 0) {
        return "";
    }
    struct text_list first = {list->items, list->count - 1};
    return text_join(arena, text_join_list(arena, &first, ", "), " and ", list->items[first.count]);
}

const char *text_sentence(struct arena *arena, const char *text)
{
    char *sentence =
        text_format(arena, "%s%s", text, *text && text[strlen(text) - 1] != '.' ? "." : "");
    if (*sentence >= 'a' && *sentence <= 'z') {
        *sentence = (char)(*sentence - 'a' + 'A');
    }
    return sentence;
}

static bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

size_t text_width(const char *text)
{
    size_t width = 0;
    for (; *text; text++) {
        width += starts_character(*text);
    }
    return width;
}

const char *text_clipped(struct arena *arena, const char *text, size_t most)
{
    if (text_width(text) <= most) {
        return text;
    }
    int length = 0;
    for (size_t kept = 0; kept + 1 < most || !starts_character(text[length]); length++) {
        kept += starts_character(text[length]);
    }
    return text_format(arena, "%.*s…", length, text);
}

const char *text_shortened(struct arena *arena, const char *text, size_t most)
{
    const char *clipped = text_clipped(arena, text, most);
    const char *space = clipped == text ? NULL : strrchr(clipped, ' ');
    return space ? text_format(arena, "%.*s …", (int)(space - clipped), clipped) : clipped;
}

const char *text_replace(struct arena *arena, const char *text, const char *part, const char *with)
{
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + strlen(part), part)) {
        count++;
    }
    char *result = arena_alloc(arena, strlen(text) + count * strlen(with) + 1, 1);
    for (char *end = result; *text;) {
        if (text_starts_with(text, part)) {
            memcpy(end, with, strlen(with) + 1);
            end += strlen(with);
            text += strlen(part);
        } else {
            *end++ = *text++;
        }
    }
    return result;
}

/* The length of the UTF-8 character at the front, or 0 where there is none. */
static size_t character_bytes(const unsigned char *bytes, size_t size_bytes)
{
    static const unsigned least[] = {0, 0, 0xa0, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        return 1;
    }
    size_t length = bytes[0] >= 0xf0 ? 4 : 2 + (size_t)(bytes[0] >= 0xe0);
    unsigned code = bytes[0] & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i >= size_bytes || (bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool reserved = (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff;
    return bytes[0] >= 0xc0 && code >= least[length] && code <= 0x10ffff && !reserved ? length : 0;
}

/* These are invisible, and make a name read as another by turning its letters round. */
static bool sets_direction(const char *character, size_t size_bytes)
{
    const unsigned char *bytes = (const unsigned char *)character;
    if (size_bytes != 3 || bytes[0] != 0xe2) {
        return false;
    }
    unsigned code = 0x2000U | (bytes[1] & 0x3fU) << 6 | (bytes[2] & 0x3fU);
    return code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

char *text_one_line(struct arena *arena, const char *bytes, size_t size_bytes)
{
    char *line = arena_alloc(arena, size_bytes + 1, 1);
    size_t length = 0;
    for (size_t i = 0; i < size_bytes; i++) {
        size_t count = character_bytes((const unsigned char *)bytes + i, size_bytes - i);
        if (count == 0) {
            line[length++] = '?';
        } else if (sets_direction(bytes + i, count)) {
            i += count - 1;
        } else if ((unsigned char)bytes[i] > ' ' && bytes[i] != '\x7f') {
            memcpy(line + length, bytes + i, count);
            length += count;
            i += count - 1;
        } else if (length > 0) {
            line[length++] = ' ';
        }
    }
    while (length > 0 && line[length - 1] == ' ') {
        line[--length] = '\0';
    }
    return line;
}

char *text_clean(struct arena *arena, const char *text)
{
    return text_one_line(arena, text, strlen(text));
}

char *text_slug(struct arena *arena, const char *text)
{
    char *slug = arena_alloc(arena, SLUG_MAX_LENGTH + 1, 1);
    size_t length = 0;
    for (; *text && length < SLUG_MAX_LENGTH; text++) {
        char letter = lower(*text);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            slug[length++] = letter;
        } else if (length > 0 && !strchr("-.", slug[length - 1])) {
            slug[length++] = letter == '.' ? '.' : '-';
        }
    }
    if (length > 0 && strchr("-.", slug[length - 1])) {
        slug[--length] = '\0';
    }
    return length ? slug : text_copy(arena, "unnamed");
}

const char *text_number(struct arena *arena, double value, int digits)
{
    if (!isfinite(value)) {
        return "";
    }
    if (value == 0) {
        return "0";
    }
    int decimals = digits - 1 - (int)floor(log10(fabs(value)));
    char *text = text_format(arena, "%.*f", decimals > 0 ? decimals : 0, value);
    if (decimals > 0) {
        char *last = text + strlen(text) - 1;
        while (*last == '0') {
            *last-- = '\0';
        }
        if (*last == '.') {
            *last = '\0';
        }
    }
    return text;
}

bool text_is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static bool starts_with_any_case(const char *text, const char *prefix)
{
    while (*prefix && lower(*text) == lower(*prefix)) {
        text++;
        prefix++;
    }
    return !*prefix;
}

bool text_is_any_case(const char *text, const char *other)
{
    return strlen(text) == strlen(other) && starts_with_any_case(text, other);
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with_any_case(const char *text, const char *suffix)
{
    return strlen(text) >= strlen(suffix) &&
           text_is_any_case(text + strlen(text) - strlen(suffix), suffix);
}

bool text_contains_any_case(const char *text, const char *part)
{
    for (; *text; text++) {
        if (starts_with_any_case(text, part)) {
            return true;
        }
    }
    return false;
}

bool text_has_word(const char *list, const char *word)
{
    while (*list) {
        size_t length = strcspn(list, " ");
        if (length == strlen(word) && text_starts_with(list, word)) {
            return true;
        }
        list += length + strspn(list + length, " ");
    }
    return false;
}

struct text_list text_words(struct arena *arena, const char *list)
{
    struct text_list words = {0};
    while (*list) {
        size_t length = strcspn(list, " ");
        *ARENA_APPEND(arena, &words) = text_one_line(arena, list, length);
        list += length + strspn(list + length, " ");
    }
    return words;
}

bool text_list_has(const struct text_list *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (text_is(list->items[i], text)) {
            return true;
        }
    }
    return false;
}

static int compare_texts(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void text_list_sort(struct text_list *list)
{
    if (list->count > 1) {
        qsort(list->items, list->count, sizeof(*list->items), compare_texts);
    }
}
