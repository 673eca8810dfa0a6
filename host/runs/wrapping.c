#include "runs/wrapping.h"

#include <string.h>

#define FROM_MAIL                                                                                  \
    "open the mail or the saved page in its own program, and save the report from there"
#define FROM_VIEWER "download the file itself, which a site may call the raw file"

bool wrapping_names_archive(const char *name)
{
    struct arena arena = {0};
    const char *ending = strrchr(text_lower(&arena, name), '.');
    bool is_archive = ending && text_has_word(WRAPPING_ARCHIVE_ENDINGS, ending);
    arena_free(&arena);
    return is_archive;
}

bool wrapping_is_archive(const char *bytes, size_t size_bytes)
{
    static const struct {
        size_t offset;
        const char *bytes;
    } signatures[] = {{0, "PK\3\4"},   {0, "7z\xbc\xaf"}, {0, "Rar!"},     {257, "ustar"},
                      {0, "\x1f\x8b"}, {0, "BZh"},        {0, "\3757zXZ"}, {0, "\x28\xb5\x2f\xfd"}};
    bool is_archive = false;
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        /* A page's text could hold "ustar" by chance, but no NUL before it. */
        size_t offset = signatures[i].offset;
        is_archive |= offset < size_bytes && (offset == 0 || bytes[offset - 1] == '\0') &&
                      text_starts_with(bytes + offset, signatures[i].bytes);
    }
    return is_archive;
}

bool wrapping_refuse_archive(const char *path, struct error *error)
{
    error_set(error, EXIT_BAD_INPUT, "%s is an archive", path);
    return error_hint(error, "unpack it to use any runs or reports that it holds");
}

/* Mail breaks lines anywhere, and UTF-16 puts a NUL beside each letter. */
static const char *without_breaks(struct arena *arena, const char *bytes, size_t size_bytes)
{
    char *text = arena_alloc(arena, size_bytes + 1, 1);
    for (size_t i = 0, length = 0; i < size_bytes; i++) {
        bool is_soft_break = bytes[i] == '=' && (bytes[i + 1] == '\r' || bytes[i + 1] == '\n');
        if (bytes[i] != '\0' && bytes[i] != '\r' && bytes[i] != '\n' && !is_soft_break) {
            text[length++] = bytes[i];
        }
    }
    return text;
}

/* What becomes of the start of a page's title. Base64 has a form for each of three alignments. */
static const struct encoding {
    const char *mark;
    const char *name;
    const char *hint;
} encodings[] = {
    {"PHRpdGxlPndhdmVwcm9iZTog", "a mail's base64 encoding", FROM_MAIL},
    {"x0aXRsZT53YXZlcHJvYmU6", "a mail's base64 encoding", FROM_MAIL},
    {"8dGl0bGU+d2F2ZXByb2Jl", "a mail's base64 encoding", FROM_MAIL},
    {"&lt;title&gt;waveprobe: ", "a page that shows its source", FROM_VIEWER},
    {"\\u003ctitle\\u003ewaveprobe: ", "a page that shows its source", FROM_VIEWER},
};

bool wrapping_is_encoded(const char *path, const char *bytes, size_t size_bytes,
                         struct error *error)
{
    static const struct encoding quoted = {WRAPPING_TITLE_START,
                                           "a mail's quoted-printable encoding", FROM_MAIL};
    static const struct encoding wide = {WRAPPING_TITLE_START, "UTF-16 or UTF-32",
                                         "save it as UTF-8, or get the file as it was written"};
    struct arena arena = {0};
    const char *text = without_breaks(&arena, bytes, size_bytes);
    const struct encoding *found = NULL;
    /* In those two encodings, a NUL comes no later than with the letter after a byte order mark. */
    if (size_bytes >= 4 && memchr(bytes, '\0', 4)) {
        found = strstr(text, wide.mark) ? &wide : NULL;
    } else if (strstr(text, quoted.mark)) {
        found = strstr(text, "<html lang=3D") ? &quoted : NULL;
    } else {
        for (size_t i = 0; !found && i < COUNT_OF(encodings); i++) {
            found = strstr(text, encodings[i].mark) ? &encodings[i] : NULL;
        }
    }
    arena_free(&arena);
    if (found) {
        error_set(error, EXIT_BAD_INPUT, "%s is a report in %s", path, found->name);
        error_hint(error, "%s", found->hint);
    }
    return found != NULL;
}
