/* A hidden file that lists a digest of each file that waveprobe has derived in a folder. */
#ifndef WAVEPROBE_RESULTS_LEDGER_H
#define WAVEPROBE_RESULTS_LEDGER_H

#include "base/file.h"
#include "results/properties.h"

#define LEDGER_FILE ".waveprobe-written"

struct ledger {
    struct arena *arena;
    const char *folder;
    struct properties digests;
    struct text_list backups; /* the paths that files have been moved to since it was opened */
};

/* A list that is missing or damaged counts as an empty one. */
struct ledger ledger_open(struct arena *arena, const char *folder);
bool ledger_save(struct ledger *ledger, struct error *error);

enum ledger_entry {
    LEDGER_UNLISTED,
    LEDGER_SAME,
    LEDGER_CHANGED,
};

enum ledger_entry ledger_check(const struct ledger *ledger, const char *key, const char *path);
void ledger_note(struct ledger *ledger, const char *key, const char *path);

/* Until the key is next noted, a file with this digest also counts as the same. */
void ledger_expect(struct ledger *ledger, const char *key, const char *digest);

#endif
