#include "results/privacy.h"

#include "base/file.h"

#include <ctype.h>
#include <string.h>

#define A_PATH "a path"
#define HIDDEN "hidden"
#define DIGEST_DIGITS 4
#define SEPARATORS "/\\"
#define DIGITS "0123456789"

/* Shorter parts of a value are numbers and units, and would match all over a log. */
#define MIN_SECRET_LENGTH 3

static const char *mark_for(struct arena *arena, const char *kind, const char *value)
{
    /* The last digits are those that any one changed letter is sure to change. */
    const char *digest = file_digest(arena, value, strlen(value));
    return text_format(arena, "(%s %s)", kind, digest + strlen(digest) - DIGEST_DIGITS);
}

static bool is_mark(const char *value)
{
    const size_t length = strlen("(" A_PATH " )") + DIGEST_DIGITS;
    return text_is(value, "(" A_PATH ")") ||
           ((text_starts_with(value, "(" A_PATH " ") || text_starts_with(value, "(" HIDDEN " ")) &&
            strlen(value) == length && value[length - 1] == ')');
}

static bool holds_any(struct arena *arena, const char *text, const char *parts)
{
    struct text_list list = text_words(arena, parts);
    bool holds = false;
    for (size_t i = 0; i < list.count; i++) {
        holds |= text_contains_any_case(text, list.items[i]);
    }
    return holds;
}

/* The parts of a value that could each be the name of a host or a user. */
static struct text_list names_in(struct arena *arena, const char *value)
{
    char *spaced = text_copy(arena, value);
    for (char *at = spaced; *at; at++) {
        if (strchr(",;:=@[]\"'" SEPARATORS, *at)) {
            *at = ' ';
        }
    }
    return text_words(arena, spaced);
}

/* An IPv4 address or a name with a domain, but no version such as 11.0.0 and no driver's file. */
static bool is_dotted_host(struct arena *arena, const char *word)
{
    size_t dots = 0;
    bool has_domain = false;
    for (const char *at = strchr(word, '.'); at; at = strchr(at + 1, '.')) {
        dots++;
        has_domain |= isalpha((unsigned char)at[1]) != 0;
    }
    const char *ending = strrchr(text_lower(arena, word), '.');
    bool is_file =
        strstr(word, ".so.") || (ending && text_has_word(".icd .so .dll .dylib", ending));
    return !is_file && (has_domain || dots >= 3);
}

/* A host's plain name looks like any other word, so there the variable's own name must tell. */
static bool may_name_host(struct arena *arena, const char *name, const char *value)
{
    if (holds_any(arena, name,
                  "REMOTE HOST SERVER ADDR PEER PROXY DHT _PARAMETERS _URL USER _KEY TOKEN SECRET "
                  "PASSWORD") ||
        holds_any(arena, value, "@ ::")) {
        return true;
    }
    struct text_list words = names_in(arena, strpbrk(value, SEPARATORS) ? "" : value);
    bool has_host = false;
    for (size_t i = 0; i < words.count; i++) {
        has_host |= is_dotted_host(arena, words.items[i]);
    }
    /* A port has more digits than the number of a device or a unit. */
    for (const char *at = strchr(value, ':'); at; at = strchr(at + 1, ':')) {
        has_host |= strspn(at + 1, DIGITS) >= 4;
    }
    return has_host;
}

const char *privacy_variable(struct arena *arena, const char *name, const char *value)
{
    bool is_path = strpbrk(value, SEPARATORS) != NULL;
    if (!*value || is_mark(value)) {
        return value;
    }
    /* Where a cache lies changes no result, so runs with a fresh one each must stay repeats. */
    if (is_path && text_contains_any_case(name, "CACHE")) {
        return "(" A_PATH ")";
    }
    if (may_name_host(arena, name, value)) {
        return mark_for(arena, HIDDEN, value);
    }
    return is_path ? mark_for(arena, A_PATH, value) : value;
}

/* An option ends at a space that is not escaped, quoted or in brackets. */
static size_t option_length(const char *text)
{
    char closer = '\0';
    size_t length = 0;
    for (; text[length] && (closer || text[length] != ' '); length++) {
        if (text[length] == closer) {
            closer = '\0';
        } else if (!closer && strchr("\"'", text[length])) {
            closer = text[length];
        } else if (!closer && text[length] == '(') {
            closer = ')';
        } else if (text[length] == '\\' && text[length + 1] == ' ' && text[length + 2] != '-') {
            length++;
        }
    }
    return length;
}

/* Where the path in an option starts, or NULL where it has none. */
static const char *path_in(const char *option, const char *before)
{
    bool follows_flag = *before && text_has_word("-I -include -isystem -iquote", before);
    if (follows_flag || text_starts_with(option, "-I")) {
        const char *path = follows_flag ? option : option + 2;
        return path[strspn(path, ".")] && !is_mark(path) ? path : NULL;
    }
    const char *separator = strpbrk(option, SEPARATORS);
    const char *equals = strchr(option, '=');
    if (!separator || !equals || equals > separator) {
        return separator ? option : NULL;
    }
    bool is_fraction = !equals[1 + strspn(equals + 1, DIGITS ".f+-*/() ")];
    return is_fraction ? NULL : equals + 1;
}

static const char *hide_paths(struct arena *arena, const char *options, struct text_list *paths)
{
    struct text_list pieces = {0};
    for (const char *before = ""; *options;) {
        size_t length = option_length(options);
        size_t gap = strspn(options + length, " ");
        const char *option = text_format(arena, "%.*s", (int)length, options);
        const char *path = path_in(option, before);
        if (path) {
            *ARENA_APPEND(arena, paths) = path;
        }
        *ARENA_APPEND(arena, &pieces) =
            text_format(arena, "%.*s%s%*s", (int)(path ? (size_t)(path - option) : length), option,
                        path ? mark_for(arena, A_PATH, path) : "", (int)gap, "");
        options += length + gap;
        before = option;
    }
    return text_join_list(arena, &pieces, "");
}

const char *privacy_build_options(struct arena *arena, const char *options)
{
    return hide_paths(arena, options, &(struct text_list){0});
}

static void add_secret(struct arena *arena, const char *secret, struct text_list *secrets)
{
    if (strlen(secret) >= MIN_SECRET_LENGTH && secret[strspn(secret, DIGITS)]) {
        *ARENA_APPEND(arena, secrets) = secret;
    }
}

void privacy_add_secrets_of_variable(struct arena *arena, const char *name, const char *value,
                                     struct text_list *secrets)
{
    struct text_list words = names_in(arena, may_name_host(arena, name, value) ? value : "");
    for (size_t i = 0; i < words.count; i++) {
        add_secret(arena, words.items[i], secrets);
    }
    if (!text_is(privacy_variable(arena, name, value), value)) {
        add_secret(arena, value, secrets);
    }
}

void privacy_add_secrets_of_options(struct arena *arena, const char *options,
                                    struct text_list *secrets)
{
    struct text_list paths = {0};
    hide_paths(arena, options, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = text_replace(arena, paths.items[i], "\\ ", " ");
        path = text_replace(arena, text_replace(arena, path, "\"", ""), "'", "");
        /* A folder's plain name is taken with a separator, so that the same word elsewhere stays.
         */
        add_secret(arena, strpbrk(path, SEPARATORS) ? path : text_format(arena, "%s/", path),
                   secrets);
    }
}
