/* Recognises what may be done to a report or a run on its way to another person: it is packed in an
 * archive, or a mail program or an editor encodes it. Nothing is unpacked or decoded here. */
#ifndef WAVEPROBE_RUNS_WRAPPING_H
#define WAVEPROBE_RUNS_WRAPPING_H

#include "base/error.h"

/* How the title of each of waveprobe's pages starts. */
#define WRAPPING_TITLE_START "<title>waveprobe: "

/* Whether the ending of a file's name is that of an archive. */
bool wrapping_names_archive(const char *name);

/* The endings of such names, in lower case, with spaces between them. */
#define WRAPPING_ARCHIVE_ENDINGS ".zip .7z .rar .tar .tgz .gz .bz2 .xz .zst"

/* Whether a file's first bytes are those of an archive. */
bool wrapping_is_archive(const char *bytes, size_t size_bytes);

/* Says that the file is an archive, and what to do with it. Returns false. */
bool wrapping_refuse_archive(const char *path, struct error *error);

/* Whether the bytes are one of waveprobe's pages in another encoding. If so, `error` names that. */
bool wrapping_is_encoded(const char *path, const char *bytes, size_t size_bytes,
                         struct error *error);

#endif
