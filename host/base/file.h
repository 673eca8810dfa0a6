/* Whole files. */
#ifndef WAVEPROBE_BASE_FILE_H
#define WAVEPROBE_BASE_FILE_H

#include "base/error.h"

#include <stdio.h>

/* The largest real file, a thorough run's samples, is under 2 MiB. */
#define FILE_MAX_MIB 64

const char *file_path(struct arena *arena, const char *folder, const char *name);

/* What follows the last separator. */
const char *file_name(const char *path);

/* What comes before that, or "." where there is no separator. */
const char *file_folder(struct arena *arena, const char *path);

/* The bytes, with a NUL after them. */
bool file_read(struct arena *arena, const char *path, char **bytes, size_t *size_bytes,
               struct error *error);

/* A file that takes the place of `path` only when it is complete. Ctrl-C waits until a draft has
 * ended, so that none is left lying. */
struct draft {
    FILE *stream;
    const char *path;
    const char *temporary_path;
};

bool draft_open(struct arena *arena, const char *path, struct draft *draft, struct error *error);

/* What has been written to it so far. */
bool draft_read(struct arena *arena, struct draft *draft, char **bytes, size_t *size_bytes,
                struct error *error);

/* One of these ends every open draft. */
bool draft_commit(struct draft *draft, struct error *error);
void draft_discard(struct draft *draft);

/* Tells whether a file has changed. It ignores carriage returns, which git may add on Windows. */
const char *file_digest(struct arena *arena, const char *bytes, size_t size_bytes);

bool file_write(const char *path, const char *text, struct error *error);
bool file_write_bytes(const char *path, const char *bytes, size_t size_bytes, struct error *error);

/* Renames a file to <path>.bak, or to the next such name that is free, and gives that path. NULL on
 * failure. */
const char *file_back_up(struct arena *arena, const char *path, struct error *error);

/* The folder in which Linux describes its devices. WAVEPROBE_SYSFS can name another. */
const char *file_sysfs(void);

#endif
