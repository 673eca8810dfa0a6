#include "results/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
    MAX_LENGTH = 64
};

/* Reads the text with one decimal mark; the other mark and spaces may only group thousands. */
static bool parse_with(const char *text, char mark, double *value)
{
    char plain[MAX_LENGTH + 1];
    size_t length = 0;
    if (strlen(text) > MAX_LENGTH || text[strspn(text, DIGITS "+-eE., ")] != '\0') {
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
    while (may_group && *text && *text != mark && strchr("., ", *text) &&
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

enum number_reading number_parse(const char *text, char file_mark, double *value)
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
