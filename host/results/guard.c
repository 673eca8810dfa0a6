#include "results/guard.h"

#include "base/platform.h"
#include "results/folder.h"

#include <string.h>

#define SEAL_START "<!-- waveprobe "
#define SEAL_FORMAT SEAL_START "%s -->\n"

struct guarded_file guard_derived(struct ledger *ledger, const char *name)
{
    const char *found = folder_find(ledger->arena, ledger->folder, name);
    return (struct guarded_file){
        ledger, found ? found : file_path(ledger->arena, ledger->folder, name), .key = name};
}

static enum ledger_entry check_seal(struct arena *arena, const char *bytes, size_t size_bytes)
{
    const char *text = text_replace(arena, bytes, "\r", "");
    const char *seal = strstr(text, SEAL_START);
    if (!seal) {
        return LEDGER_UNLISTED;
    }
    const char *digest = file_digest(arena, text, (size_t)(seal - text));
    return strlen(bytes) == size_bytes && text_is(seal, text_format(arena, SEAL_FORMAT, digest))
               ? LEDGER_SAME
               : LEDGER_CHANGED;
}

enum file_state guard_state(const struct guarded_file *file)
{
    static const enum file_state states[] = {[LEDGER_UNLISTED] = FILE_UNRECORDED,
                                             [LEDGER_SAME] = FILE_AS_WRITTEN,
                                             [LEDGER_CHANGED] = FILE_PROTECTED};
    enum path_kind kind = platform_path_kind(file->path);
    if (platform_is_link(file->path) || kind != PATH_FILE) {
        return kind == PATH_MISSING && !platform_is_link(file->path) ? FILE_VACANT : FILE_PROTECTED;
    }
    struct arena arena = {0};
    char *bytes;
    size_t size_bytes;
    enum file_state state = FILE_PROTECTED;
    if (file_read(&arena, file->path, &bytes, &size_bytes, &(struct error){0})) {
        state = size_bytes == 0 ? FILE_VACANT
                : file->key     ? states[ledger_check(file->ledger, file->key, file->path)]
                                : states[check_seal(&arena, bytes, size_bytes)];
    }
    arena_free(&arena);
    const char *name = file_name(file->path);
    bool is_raw = text_is_any_case(name, RUN_FILE) || text_is_any_case(name, SAMPLES_FILE);
    return state == FILE_UNRECORDED && is_raw ? FILE_PROTECTED : state;
}

/* The ledger learns of the new file before that is in place. A command that is killed in between
 * then leaves a file that is known, whether it is the old one or the new. */
static bool announce(const struct guarded_file *file, const char *digest, struct error *error)
{
    if (!file->key) {
        return true;
    }
    ledger_expect(file->ledger, file->key, digest);
    return ledger_save(file->ledger, error);
}

static bool make_way(const struct guarded_file *file, struct error *error)
{
    enum file_state state = guard_state(file);
    if (state == FILE_PROTECTED) {
        error_set(error, EXIT_BAD_INPUT, "%s is left as it is: %s", file->path,
                  platform_is_link(file->path)
                      ? "it is a link"
                      : "waveprobe didn't write it, or it has been changed since");
        return error_hint(error, "move it away and repeat the command, or write to another place");
    }
    if (state == FILE_VACANT || (state == FILE_AS_WRITTEN && !file->must_be_kept)) {
        return true;
    }
    struct ledger *ledger = file->ledger;
    const char *backup = file_back_up(ledger->arena, file->path, error);
    if (backup) {
        *ARENA_APPEND(ledger->arena, &ledger->backups) = backup;
    }
    return backup != NULL;
}

static bool holds(struct arena *arena, const char *path, const char *bytes, size_t size_bytes)
{
    char *old;
    size_t old_bytes;
    return platform_path_kind(path) == PATH_FILE &&
           file_read(arena, path, &old, &old_bytes, &(struct error){0}) &&
           old_bytes == size_bytes && memcmp(old, bytes, size_bytes) == 0;
}

bool guard_commit(const struct guarded_file *file, struct draft *draft, struct error *error)
{
    struct arena arena = {0};
    char *bytes;
    size_t size_bytes;
    bool done = draft_read(&arena, draft, &bytes, &size_bytes, error);
    if (done && !file->key) {
        fprintf(draft->stream, SEAL_FORMAT, file_digest(&arena, bytes, size_bytes));
        done = draft_read(&arena, draft, &bytes, &size_bytes, error);
    }
    bool is_same = done && holds(&arena, file->path, bytes, size_bytes);
    done = done && (is_same || (make_way(file, error) &&
                                announce(file, file_digest(&arena, bytes, size_bytes), error)));
    arena_free(&arena);
    if (done && !is_same) {
        done = draft_commit(draft, error);
    } else {
        draft_discard(draft);
    }
    if (!done || !file->key) {
        return done;
    }
    ledger_note(file->ledger, file->key, file->path);
    return ledger_save(file->ledger, error);
}

bool guard_write(const struct guarded_file *file, const char *bytes, size_t size_bytes,
                 struct error *error)
{
    struct draft draft;
    if (!draft_open(file->ledger->arena, file->path, &draft, error)) {
        return false;
    }
    fwrite(bytes, 1, size_bytes, draft.stream);
    return guard_commit(file, &draft, error);
}

bool guard_remove(const struct guarded_file *file, struct error *error)
{
    if (guard_state(file) == FILE_PROTECTED) {
        return true;
    }
    bool done = make_way(file, error);
    if (done) {
        platform_remove_file(file->path);
    }
    return done;
}
