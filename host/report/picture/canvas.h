/* The shapes, lettering and colours that the parts of a chip's picture are drawn with. */
#ifndef WAVEPROBE_PICTURE_CANVAS_H
#define WAVEPROBE_PICTURE_CANVAS_H

#include "picture/chip_facts.h"
#include "probe/roles.h"

#include <stdio.h>

/* In the picture's own units, which are about three quarters of a pixel on a phone. */
#define WIDTH 480.0
#define EDGE 14.0
#define LEFT 26.0
#define RIGHT (WIDTH - LEFT)
#define INSET 10.0
#define ROW 30.0
#define GAP 8.0

/* A letter's width over the font's size, in the widest of the usual sans-serif fonts. */
#define LETTER 0.58

#define PAPER "#101820"
#define DIE "#1b2733"
#define PANEL "#243342"
#define OUTLINE "#46596c"
#define INK "#f2f6fa"
#define SOFT "#bccad8"
#define GREY "#8e99a4"
#define BLUE "#56b4e9"
#define ORANGE "#f0a830"
#define PINK "#e08fbb"
#define GREEN "#2fc79a"

struct canvas {
    struct arena *arena;
    FILE *stream;
    const struct saved_run *run;
    double y; /* the top of the next part */
};

struct lettering {
    double size;
    const char *colour;
    const char *anchor;
    bool is_bold;
};

struct fact canvas_fact(const struct canvas *canvas, enum role role);

/* Whether the fact in that role comes from a shader, in place of a kernel. */
bool canvas_is_of_shader(const struct canvas *canvas, enum role role);

/* The fact between those words; empty where it has no value. */
const char *canvas_said(const struct canvas *canvas, const char *before, struct fact fact,
                        const char *after);

const char *canvas_both(const struct canvas *canvas, const char *first, const char *second);

void canvas_box(const struct canvas *canvas, double x, double y, double width, double height,
                const char *fill, double radius);

void canvas_outline(const struct canvas *canvas, double x, double y, double width, double height,
                    const char *colour, bool is_dashed);

/* Text is cut to the room that it has. Gives about the width that it takes. */
double canvas_letter(const struct canvas *canvas, double x, double y, double room,
                     struct lettering style, const char *text);

/* A line with a part's name from `left` on, and its figures in that colour up to `right`. */
void canvas_line(const struct canvas *canvas, double left, double right, double y, bool is_found,
                 const char *name, const char *figures, const char *colour);

/* Such a line across the whole chip. */
void canvas_caption(const struct canvas *canvas, double inset, double y, bool is_found,
                    const char *name, const char *figures);

const char *canvas_lacking(const struct canvas *canvas, const char *what, struct fact fact);

#endif
