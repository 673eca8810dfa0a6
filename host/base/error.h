/* What went wrong, what to try, and the exit status that goes with it. */
#ifndef WAVEPROBE_BASE_ERROR_H
#define WAVEPROBE_BASE_ERROR_H

#include "base/exit_status.h"
#include "base/text.h"

#include <stdbool.h>

struct error {
    enum exit_status status;
    char message[1024];
    char hint[1024];
};

/* Both return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(struct error *error, enum exit_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool error_hint(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
