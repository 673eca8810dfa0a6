#include "results/redaction.h"

#include <ctype.h>
#include <string.h>

#define SEPARATORS "/\\"
#define PATH_ENDS " \t\r\n\"'`:;,()<>[]|*"
#define PATH_MARK "(a path)"
#define NAME_MARK "(hidden)"

static bool is_name_letter(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || (unsigned char)letter >= 0x80;
}

/* Whether something other than a longer word or path comes before, such as a space or -I. */
static bool starts_word(const char *text, const char *at)
{
    return at == text || (at - text >= 2 && at[-2] == '-' && isupper((unsigned char)at[-1])) ||
           (!is_name_letter(at[-1]) && !strchr(SEPARATORS ")", at[-1]));
}

/* The length of the longest secret that starts here, and is not just part of a longer name. */
static size_t secret_length(const char *at, const struct text_list *secrets)
{
    size_t longest = 0;
    for (size_t i = 0; i < secrets->count; i++) {
        size_t length = strlen(secrets->items[i]);
        if (length > longest && text_starts_with(at, secrets->items[i]) &&
            !(is_name_letter(at[length - 1]) && is_name_letter(at[length]))) {
            longest = length;
        }
    }
    return longest;
}

/* The length of the root of a full path that starts here, or 0. These folders say nothing of a
 * person, and much of a driver. */
static size_t root_length(const char *at)
{
    static const char *const system_folders[] = {
        "/dev/", "/etc/",     "/lib/",         "/lib64/",  "/opt/",       "/proc/",
        "/sys/", "/usr/bin/", "/usr/include/", "/usr/lib", "/usr/local/", "/usr/share/"};
    if (isalpha((unsigned char)at[0]) && at[1] == ':' && at[2] && strchr(SEPARATORS, at[2])) {
        return 3;
    }
    if (text_starts_with(at, "file:///")) {
        return strlen("file:/");
    }
    if (text_starts_with(at, "\\\\") && is_name_letter(at[2])) {
        return at[2 + strcspn(at + 2, "\\" PATH_ENDS)] == '\\';
    }
    if (at[0] != '/' || !(is_name_letter(at[1]) || at[1] == '.')) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(system_folders); i++) {
        if (text_starts_with(at, system_folders[i])) {
            return 0;
        }
    }
    /* With only one slash it may be a division. */
    return at[1 + strcspn(at + 1, "/" PATH_ENDS)] == '/';
}

/* Where the name of the path's file starts, or `end` where it seems to name a folder. A home folder
 * may have a dot in its name too, but lies no deeper than the second level. */
static const char *file_name_in(const char *rest, const char *end, bool is_below_secret)
{
    const char *name = rest;
    size_t depth = is_below_secret ? 2 : 0;
    for (const char *at = rest; at < end; at++) {
        if (strchr(SEPARATORS, *at)) {
            name = at + 1;
            depth++;
        }
    }
    return depth >= 2 && memchr(name, '.', (size_t)(end - name)) ? name : end;
}

const char *redaction_of(struct arena *arena, const char *text, const struct text_list *secrets)
{
    struct text_list pieces = {0};
    const char *kept = text;
    for (const char *at = text; *at;) {
        bool may_start = starts_word(text, at);
        size_t secret = may_start || (secrets->count && !is_name_letter(at[-1]))
                            ? secret_length(at, secrets)
                            : 0;
        size_t known = secret || !may_start ? secret : root_length(at);
        if (known == 0) {
            at++;
            continue;
        }
        bool is_path = !secret || memchr(at, '/', secret) || memchr(at, '\\', secret);
        const char *end = at + known + (is_path ? strcspn(at + known, PATH_ENDS) : 0);
        const char *name = file_name_in(at + known, end, secret > 0);
        *ARENA_APPEND(arena, &pieces) =
            text_format(arena, "%.*s%s%s", (int)(at - kept), kept, is_path ? PATH_MARK : NAME_MARK,
                        name < end ? "/" : "");
        kept = name;
        at = end;
    }
    if (pieces.count == 0) {
        return text;
    }
    *ARENA_APPEND(arena, &pieces) = kept;
    return text_join_list(arena, &pieces, "");
}
