/* The picture as a list of shapes, from back to front, and its forms as SVG and as a table. */
#ifndef WAVEPROBE_PICTURE_SHAPES_H
#define WAVEPROBE_PICTURE_SHAPES_H

#include "picture/paint.h"
#include "picture/phrase.h"

#include <stdio.h>

enum shape_kind {
    SHAPE_BOX,
    SHAPE_OUTLINE,
    SHAPE_DASHED_OUTLINE,
    SHAPE_CELLS, /* a row of `count` boxes, each `pitch` further on */
    SHAPE_BEAM,  /* it widens to the right, from `width` at the top to `pitch` at the bottom */
    SHAPE_TEXT,  /* y is its baseline, and `height` the size of its font */
};

enum anchor {
    ANCHOR_START,
    ANCHOR_MIDDLE,
    ANCHOR_END,
};

struct shape {
    enum shape_kind kind;
    enum paint paint;
    double x;
    double y; /* it grows downwards */
    double width;
    double height;
    double radius;
    double pitch;
    struct phrase phrase;
    unsigned count;
    enum anchor anchor;
    bool is_bold;
};

/* The first shape is the paper, which gives the picture's size. */
struct shapes {
    struct shape *items;
    size_t count;
    const char *title;
};

/* One <svg> element. In a page's theme, the pieces of text are links to #<probe>. */
void shapes_print_svg(const struct shapes *shapes, enum picture_theme theme, FILE *stream);

/* As CSV, with a row for each box, outline, beam and text, for scripts/lib/picture.gp. */
const char *shapes_table(struct arena *arena, const struct shapes *shapes,
                         enum picture_theme theme);

#endif
