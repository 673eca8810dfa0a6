/* Between our UTF-8 and Windows' UTF-16, and between its errors and errno. */
#ifndef WAVEPROBE_BASE_WINDOWS_WIDE_H
#define WAVEPROBE_BASE_WINDOWS_WIDE_H

#include "base/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* The longest path, command line or variable, in characters. */
#define WIDE_MAX 32768

wchar_t *wide_from_text(struct arena *arena, const char *text);
char *wide_to_text(struct arena *arena, const wchar_t *wide);

/* In the form that has no limit of 260 characters, where that is needed. */
wchar_t *wide_from_path(struct arena *arena, const char *path);

/* Gives `succeeded`. If that is false, sets errno from the system's last error. */
bool wide_check(bool succeeded);

#endif
