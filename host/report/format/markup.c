#include "format/markup.h"

#include <stdarg.h>
#include <string.h>

static void escape_html(const char *text, FILE *stream)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text)) {
            fprintf(stream, "&#%d;", *text);
        } else {
            fputc(*text, stream);
        }
    }
}

/* Forums also make links of bare addresses, and mentions of @names. */
static void escape_markdown(const char *text, FILE *stream)
{
    for (const char *at = text; *at; at++) {
        bool in_address = text_starts_with(at, "://") ||
                          (*at == '.' && at - text >= 3 && text_starts_with(at - 3, "www"));
        if (strchr("\\`*_[]<>|&~#@$^", *at) || in_address) {
            fputc('\\', stream);
        }
        fputc(*at, stream);
    }
}

/* BBCode has no escape that every forum knows, so square brackets become round ones. */
static void escape_bbcode(const char *text, FILE *stream)
{
    for (; *text; text++) {
        fputc(*text == '[' ? '(' : *text == ']' ? ')' : *text, stream);
    }
}

/* The C library does all of the formatting. Where a conversion's text ends in the result is the
 * length that the format gives when it is cut off after that conversion. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
static void print(FILE *stream, void (*escape)(const char *, FILE *), const char *format,
                  va_list arguments)
{
    struct arena arena = {0};
    size_t done = 0;
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            fputc(*at, stream);
            done++;
            continue;
        }
        at += 1 + strcspn(at + 1, "%aAcdeEfFgGiopsuxX");
        const char *so_far = text_format(&arena, "%.*s", (int)(at + 1 - format), format);
        const char *text = text_format_list(&arena, so_far, arguments);
        escape(text + done, stream);
        done = strlen(text);
    }
    arena_free(&arena);
}

void markup_html(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(stream, escape_html, format, arguments);
    va_end(arguments);
}

void markup_markdown(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(stream, escape_markdown, format, arguments);
    va_end(arguments);
}

void markup_bbcode(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print(stream, escape_bbcode, format, arguments);
    va_end(arguments);
}
