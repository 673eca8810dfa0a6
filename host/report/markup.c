#include "report/markup.h"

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

static void print(FILE *stream, void (*escape)(const char *, FILE *), const char *format,
                  va_list arguments)
{
    for (; *format; format++) {
        if (*format != '%' || *++format == '%') {
            fputc(*format, stream);
        } else if (*format == 's') {
            const char *text = va_arg(arguments, const char *);
            escape(text ? text : "", stream);
        } else if (*format == 'z') {
            fprintf(stream, "%zu", va_arg(arguments, size_t));
            format += strlen("u");
        } else {
            fprintf(stream, "%.1f", va_arg(arguments, double));
            format += strlen("1f");
        }
    }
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
