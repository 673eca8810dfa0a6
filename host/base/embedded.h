/* Kernels, tables, plot scripts and the style sheet, built into the executable by
 * cmake/embed.cmake. */
#ifndef WAVEPROBE_BASE_EMBEDDED_H
#define WAVEPROBE_BASE_EMBEDDED_H

struct embedded_file {
    const char *name;
    const unsigned char *text;
};

/* Ends with a NULL name. */
extern const struct embedded_file embedded_files[];

/* The text of a file, by its name without the folder, or "lib/NAME" for one in scripts/lib. NULL if
 * there is none. */
const char *embedded_text(const char *name);

#endif
