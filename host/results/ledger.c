#include "results/ledger.h"

#include "base/platform.h"
#include "results/folder.h"

#include <stdlib.h>
#include <string.h>

struct ledger ledger_open(struct arena *arena, const char *folder)
{
    struct ledger ledger = {arena, folder, {0}};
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

bool ledger_save(struct ledger *ledger, struct error *error)
{
    if (ledger->digests.count == 0) {
        return true;
    }
    qsort(ledger->digests.items, ledger->digests.count, sizeof(*ledger->digests.items),
          compare_keys);
    return properties_write(&ledger->digests, file_path(ledger->arena, ledger->folder, LEDGER_FILE),
                            error);
}

struct content {
    char *bytes; /* NULL where the file can't be read */
    size_t size_bytes;
};

static struct content content_of(struct arena *arena, const char *path)
{
    struct content content;
    bool is_read = platform_path_kind(path) == PATH_FILE &&
                   file_read(arena, path, &content.bytes, &content.size_bytes, &(struct error){0});
    return is_read ? content : (struct content){0};
}

static const char *digest_of(struct arena *arena, const char *path)
{
    struct arena scratch = {0};
    struct content content = content_of(&scratch, path);
    const char *digest = content.bytes ? file_digest(arena, content.bytes, content.size_bytes) : "";
    arena_free(&scratch);
    return digest;
}

enum ledger_entry ledger_check(const struct ledger *ledger, const char *key, const char *path)
{
    const char *listed = properties_get(&ledger->digests, key);
    if (!*listed) {
        return LEDGER_UNLISTED;
    }
    return text_is(listed, digest_of(ledger->arena, path)) ? LEDGER_SAME : LEDGER_CHANGED;
}

void ledger_note(struct ledger *ledger, const char *key, const char *path)
{
    properties_set(ledger->arena, &ledger->digests, key, digest_of(ledger->arena, path));
}

static const char *path_of(const struct ledger *ledger, const char *name)
{
    const char *found = folder_find(ledger->arena, ledger->folder, name);
    return found ? found : file_path(ledger->arena, ledger->folder, name);
}

bool ledger_may_replace(const struct ledger *ledger, const char *name, const struct file_form *form)
{
    const char *path = path_of(ledger, name);
    if (platform_is_link(path) || platform_path_kind(path) == PATH_MISSING) {
        return !platform_is_link(path);
    }
    enum ledger_entry entry = ledger_check(ledger, name, path);
    if (entry != LEDGER_UNLISTED) {
        return entry == LEDGER_SAME;
    }
    struct content content = content_of(ledger->arena, path);
    return content.bytes && form->matches && form->matches(content.bytes, content.size_bytes);
}

bool ledger_draft(const struct ledger *ledger, const char *name, struct draft *draft,
                  struct error *error)
{
    return draft_open(ledger->arena, path_of(ledger, name), draft, error);
}

/* Whether each row goes on in the new table's row, as it does when only columns are added. */
static bool extends(const char *new_table, const char *old_table)
{
    while (*old_table) {
        size_t length = strcspn(old_table, "\r\n");
        if (strncmp(new_table, old_table, length) != 0 || !strchr(",\n", new_table[length])) {
            return false;
        }
        old_table += length + strspn(old_table + length, "\r\n");
        new_table += strcspn(new_table, "\n");
        new_table += *new_table != '\0';
    }
    return true;
}

static bool make_way(const struct ledger *ledger, const char *name, const struct file_form *form,
                     struct content old, const char *new_bytes, struct error *error)
{
    const char *path = path_of(ledger, name);
    if (!ledger_may_replace(ledger, name, form)) {
        error_set(error, EXIT_BAD_INPUT,
                  "%s is left as it is: waveprobe didn't write it, or it has been changed since",
                  path);
        return error_hint(error, "to have it written again, move it away and repeat the command");
    }
    return !form->is_table || !old.bytes || ledger_check(ledger, name, path) == LEDGER_SAME ||
           extends(new_bytes, old.bytes) || file_keep_copy(ledger->arena, path, old.bytes, error);
}

bool ledger_commit(struct ledger *ledger, const char *name, const struct file_form *form,
                   struct draft *draft, struct error *error)
{
    struct arena scratch = {0};
    struct content old = content_of(&scratch, draft->path);
    struct content new;
    bool done = draft_read(&scratch, draft, &new.bytes, &new.size_bytes, error);
    bool is_same =
        done && old.bytes &&
        old.size_bytes == new.size_bytes &&memcmp(old.bytes, new.bytes, new.size_bytes) == 0;
    done = done && (is_same || make_way(ledger, name, form, old, new.bytes, error));
    if (done && !is_same) {
        done = draft_commit(draft, error);
    } else {
        draft_discard(draft);
    }
    if (done) {
        ledger_note(ledger, name, draft->path);
    }
    arena_free(&scratch);
    return done;
}
