/* The picture's colours, in each theme. */
#ifndef WAVEPROBE_PICTURE_PAINT_H
#define WAVEPROBE_PICTURE_PAINT_H

#include <stdio.h>

enum picture_theme {
    PICTURE_LIGHT,
    PICTURE_DARK,
    PICTURE_AS_PAGE, /* whichever the page that holds it is shown in */
};

enum paint {
    PAINT_PAPER,
    PAINT_DIE,
    PAINT_PANEL,
    PAINT_BEAM,
    PAINT_OUTLINE,
    PAINT_INK,
    PAINT_SOFT,
    PAINT_GREY,
    PAINT_WARNING,
    PAINT_BLUE,
    PAINT_ORANGE,
    PAINT_ORANGE_INK,
    PAINT_PINK,
    PAINT_GREEN,
    PAINT_COUNT,
};

/* "#56b4e9", or in a page's theme "var(--chip-blue)". */
const char *paint_colour(enum paint paint, enum picture_theme theme);

/* The declarations that give those variables the colours of the light or the dark theme. */
void paint_print_variables(enum picture_theme theme, FILE *stream);

#endif
