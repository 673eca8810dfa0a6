#include "results/ledger.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

struct ledger ledger_open(struct arena *arena, const char *folder)
{
    struct ledger ledger = {arena, .folder = folder};
    const char *path = file_path(arena, folder, LEDGER_FILE);
    struct properties listed;
    if (platform_path_kind(path) == PATH_FILE &&
        properties_read(arena, path, &listed, &(struct error){0})) {
        ledger.digests = listed;
    }
    return ledger;
}

static int compare_keys(const void *left, const void *right)
{
    return strcmp(((const struct property *)left)->key, ((const struct property *)right)->key);
}

/* Empty where the file can't be read. */
static const char *digest_of(struct arena *arena, const char *path)
{
    struct arena scratch = {0};
    char *bytes;
    size_t size_bytes;
    bool is_read = platform_path_kind(path) == PATH_FILE &&
                   file_read(&scratch, path, &bytes, &size_bytes, &(struct error){0});
    const char *digest = is_read ? file_digest(arena, bytes, size_bytes) : "";
    arena_free(&scratch);
    return digest;
}

bool ledger_save(struct ledger *ledger, struct error *error)
{
    if (ledger->digests.count == 0) {
        return true;
    }
    struct arena *arena = ledger->arena;
    qsort(ledger->digests.items, ledger->digests.count, sizeof(*ledger->digests.items),
          compare_keys);
    const char *path = file_path(arena, ledger->folder, LEDGER_FILE);
    if (platform_is_link(path)) {
        const char *text = properties_text(arena, &ledger->digests);
        if (text_is(digest_of(arena, path), file_digest(arena, text, strlen(text)))) {
            return true;
        }
        error_set(error, EXIT_BAD_INPUT, "%s is left as it is: it is a link", path);
        return error_hint(error, "put a copy in its place and repeat the command");
    }
    return properties_write(&ledger->digests, path, error);
}

enum ledger_entry ledger_check(const struct ledger *ledger, const char *key, const char *path)
{
    const char *listed = properties_get(&ledger->digests, key);
    if (!*listed) {
        return LEDGER_UNLISTED;
    }
    return text_has_word(listed, digest_of(ledger->arena, path)) ? LEDGER_SAME : LEDGER_CHANGED;
}

void ledger_note(struct ledger *ledger, const char *key, const char *path)
{
    properties_set(ledger->arena, &ledger->digests, key, digest_of(ledger->arena, path));
}

void ledger_expect(struct ledger *ledger, const char *key, const char *digest)
{
    const char *listed = properties_get(&ledger->digests, key);
    if (!text_has_word(listed, digest)) {
        properties_set(ledger->arena, &ledger->digests, key,
                       text_join(ledger->arena, listed, " ", digest));
    }
}
