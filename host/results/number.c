#include "results/number.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    MAX_LENGTH = 64
};

/* The length of the space at the front, or 0. Unicode has the no-break space, the spaces from
 * U+2000 to U+200A, and three others. */
static size_t space_bytes(const char *text)
{
    if ((unsigned char)*text < 0x80) {
        return *text == ' ';
    }
    if (text_starts_with(text, "\xc2\xa0")) {
        return 2;
    }
    bool is_space =
        (text_starts_with(text, "\xe2\x80") && text[2] && (unsigned char)text[2] <= 0x8a) ||
        text_starts_with(text, "\xe2\x80\xaf") || text_starts_with(text, "\xe2\x81\x9f") ||
        text_starts_with(text, "\xe3\x80\x80");
    return is_space ? 3 : 0;
}

/* Gives the text trimmed, and with plain spaces. It must fit. */
static const char *with_plain_spaces(const char *text, char *copy)
{
    size_t length = 0;
    size_t trimmed = 0;
    while (*text) {
        size_t space = space_bytes(text);
        if (space) {
            copy[length++] = ' ';
            text += space;
        } else {
            copy[length++] = *text++;
            trimmed = length;
        }
    }
    copy[trimmed] = '\0';
    return copy + strspn(copy, " ");
}

/* Reads the text with one decimal mark. Either the other mark or spaces may group thousands. */
static bool parse_with(const char *text, char mark, double *value)
{
    char spaced[MAX_LENGTH + 1];
    char plain[MAX_LENGTH + 1];
    size_t length = 0;
    if (strlen(text) > MAX_LENGTH) {
        return false;
    }
    text = with_plain_spaces(text, spaced);
    if (text[strspn(text, DIGITS "+-eE., ")] != '\0') {
        return false;
    }
    if (*text == '-' || *text == '+') {
        plain[length++] = *text++;
    }
    size_t leading = strspn(text, DIGITS);
    bool may_group = leading >= 1 && leading <= 3 && *text != '0';
    memcpy(plain + length, text, leading);
    length += leading;
    text += leading;
    char grouping = *text;
    while (may_group && *text && *text == grouping && *text != mark && strchr("., ", *text) &&
           strspn(text + 1, DIGITS) == 3 && !strpbrk(text, "eE")) {
        memcpy(plain + length, text + 1, 3);
        length += 3;
        text += 4;
    }
    if (*text == mark) {
        plain[length++] = '.';
        text++;
    }
    if (strpbrk(text, "., ")) {
        return false;
    }
    memcpy(plain + length, text, strlen(text) + 1);

    char *end;
    *value = strtod(plain, &end);
    return end != plain && *end == '\0' && isfinite(*value);
}

char number_proven_mark(const char *text)
{
    double value;
    bool by_point = parse_with(text, '.', &value);
    if (by_point == parse_with(text, ',', &value)) {
        return 0;
    }
    return by_point ? '.' : ',';
}

enum number_outcome number_parse(const char *text, char file_mark, double *value)
{
    char mark = number_proven_mark(text);
    if (!mark) {
        if (!parse_with(text, '.', value)) {
            return NUMBER_INVALID;
        }
        if (!strpbrk(text, ".,")) {
            return NUMBER_READ;
        }
        mark = file_mark;
    }
    return mark && parse_with(text, mark, value) ? NUMBER_READ : NUMBER_AMBIGUOUS;
}
