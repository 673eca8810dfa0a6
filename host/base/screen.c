#include "base/screen.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

#define MIN_WIDTH 20
#define MAX_WIDTH 10000
#define HANGING_INDENT 2

/* A longer remark is broken like any other text. */
#define MAX_REMARK_BYTES 28

size_t screen_width(FILE *stream)
{
    const char *columns = getenv("COLUMNS");
    long width = columns && !columns[strspn(columns, "0123456789")] ? strtol(columns, NULL, 10) : 0;
    width = width > 0 ? width : platform_terminal_size(stream).columns;
    if (width <= 0 || width > MAX_WIDTH) {
        return SCREEN_UNLIMITED;
    }
    return width < MIN_WIDTH ? MIN_WIDTH : (size_t)width;
}

size_t screen_height(FILE *stream)
{
    int rows = platform_terminal_size(stream).rows;
    return rows > 0 ? (size_t)rows : SCREEN_UNLIMITED;
}

/* The main blocks that Unicode's East Asian Width calls wide, with the emoji. */
static bool is_wide(unsigned code)
{
    static const unsigned blocks[][2] = {{0x1100, 0x115f},  {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                         {0xf900, 0xfaff},  {0xff01, 0xff60}, {0x1f300, 0x1faff},
                                         {0x20000, 0x3fffd}};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        found |= code >= blocks[i][0] && code <= blocks[i][1];
    }
    return found;
}

static size_t width_between(const char *at, const char *end)
{
    size_t width = 0;
    while (at < end) {
        if (*at == '\033') {
            at += strcspn(at, "m");
            at += at < end;
            continue;
        }
        unsigned code = (unsigned char)*at++;
        code &= code >= 0xf0 ? 0x07U : code >= 0xe0 ? 0x0fU : code >= 0xc0 ? 0x1fU : 0xffU;
        for (; at < end && ((unsigned char)*at & 0xc0) == 0x80; at++) {
            code = code << 6 | ((unsigned char)*at & 0x3fU);
        }
        width += code >= 0x1100 && is_wide(code) ? 2 : 1;
    }
    return width;
}

size_t screen_text_width(const char *text)
{
    return width_between(text, text + strlen(text));
}

static const char *end_of_word(const char *at)
{
    return at + strcspn(at, " ");
}

/* Two separators tell a path from a unit such as GB/s. */
static bool starts_path(const char *word, const char *end)
{
    size_t separators = 0;
    for (; word < end; word++) {
        separators += *word == '/' || *word == '\\';
    }
    return separators > 1;
}

/* The end of what must never be broken: a word, a command, or a path with a space in it. */
static const char *end_of_whole(const char *at)
{
    const char *end = end_of_word(at);
    const char *quote = memchr(at, '`', (size_t)(end - at));
    const char *closing = quote ? strchr(quote + 1, '`') : NULL;
    if (closing) {
        return end_of_word(closing);
    }
    while (*end && starts_path(at, end) && !strchr(",;:", end[-1]) &&
           strcspn(end + 1, "/\\") < strcspn(end + 1, " ")) {
        end = end_of_word(end + 1);
    }
    return end;
}

/* The end of what reads best on one line: a short remark in brackets or after a semicolon, or a
 * number and its unit. */
static const char *end_of_phrase(const char *at, bool follows_semicolon)
{
    const char *end = end_of_whole(at);
    size_t clause = strcspn(at, ";`");
    if (follows_semicolon && at[clause] != '`' && clause < MAX_REMARK_BYTES && at + clause > end) {
        return end_of_word(at + clause);
    }
    size_t inside = strcspn(at, ")`");
    if (*at == '(' && at[inside] == ')' && inside < MAX_REMARK_BYTES && at + inside > end) {
        return end_of_word(at + inside);
    }
    bool is_number = *end && end > at && end[-1] >= '0' && end[-1] <= '9';
    bool has_unit =
        is_number && ((end[1] >= 'A' && end[1] <= 'Z') || text_starts_with(end + 1, "ns") ||
                      text_starts_with(end + 1, "ms") || text_starts_with(end + 1, "µs"));
    return has_unit ? end_of_whole(end + 1) : end;
}

struct text_list screen_wrap(struct arena *arena, const char *text, size_t first_room, size_t room)
{
    struct text_list lines = {0};
    do {
        size_t limit = lines.count ? room : first_room;
        const char *end = text;
        for (size_t used = 0; end[strspn(end, " ")];) {
            const char *start = end + strspn(end, " ");
            const char *next = end_of_phrase(start, end > text && end[-1] == ';');
            if (width_between(start, next) > (end == text ? limit : room)) {
                next = end_of_whole(start);
            }
            used += width_between(end, next);
            if (used > limit && end > text) {
                break;
            }
            end = next;
        }
        *ARENA_APPEND(arena, &lines) = text_format(arena, "%.*s", (int)(end - text), text);
        text = end + strspn(end, " ");
    } while (*text);
    return lines;
}

static size_t room_after(size_t indent, size_t width)
{
    return width > indent ? width - indent : 1;
}

void screen_add(struct arena *arena, struct text_list *lines, size_t width, const char *text)
{
    do {
        size_t indent = strspn(text, " ");
        size_t length = strcspn(text + indent, "\n");
        struct text_list own =
            screen_wrap(arena, text_format(arena, "%.*s", (int)length, text + indent),
                        room_after(indent, width), room_after(indent + HANGING_INDENT, width));
        for (size_t i = 0; i < own.count; i++) {
            *ARENA_APPEND(arena, lines) = text_format(
                arena, "%*s%s", (int)(indent + (i ? HANGING_INDENT : 0)), "", own.items[i]);
        }
        text += indent + length;
        text += *text == '\n';
    } while (*text);
}

void screen_add_path(struct arena *arena, struct text_list *lines, size_t width, const char *lead,
                     const char *path)
{
    struct text_list own = {0};
    screen_add(arena, &own, width, lead);
    path = text_clean(arena, path);
    for (size_t i = 0; i < own.count; i++) {
        const char *whole = text_join(arena, own.items[i], " ", path);
        bool is_last = i + 1 == own.count;
        bool stands_alone = screen_text_width(whole) > width && screen_text_width(path) <= width;
        *ARENA_APPEND(arena, lines) = is_last && !stands_alone ? whole : own.items[i];
        if (is_last && stands_alone) {
            *ARENA_APPEND(arena, lines) = path;
        }
    }
}

size_t screen_rows(const struct text_list *lines, size_t width)
{
    size_t rows = 0;
    for (size_t i = 0; i < lines->count; i++) {
        size_t own = screen_text_width(lines->items[i]);
        rows += own > width ? (own + width - 1) / width : 1;
    }
    return rows;
}

void screen_put(const struct text_list *lines, FILE *stream)
{
    for (size_t i = 0; i < lines->count; i++) {
        fprintf(stream, "%s\n", lines->items[i]);
    }
}

static size_t put_and_free(struct arena *arena, const struct text_list *lines, FILE *stream)
{
    size_t rows = screen_rows(lines, screen_width(stream));
    screen_put(lines, stream);
    arena_free(arena);
    return rows;
}

size_t screen_print(FILE *stream, const char *format, ...)
{
    struct arena arena = {0};
    struct text_list lines = {0};
    va_list arguments;
    va_start(arguments, format);
    screen_add(&arena, &lines, screen_width(stream), text_format_list(&arena, format, arguments));
    va_end(arguments);
    return put_and_free(&arena, &lines, stream);
}

size_t screen_print_path(FILE *stream, const char *lead, const char *path)
{
    struct arena arena = {0};
    struct text_list lines = {0};
    screen_add_path(&arena, &lines, screen_width(stream), lead, path);
    return put_and_free(&arena, &lines, stream);
}
