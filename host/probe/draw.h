/* A workload that is drawn, as plain data. Its work-items are the pixels of a screen, row after
 * row. The engine lengthens a draw by its iterations, and widens it by adding rows. */
#ifndef WAVEPROBE_PROBE_DRAW_H
#define WAVEPROBE_PROBE_DRAW_H

#include "probe/workload.h"

/* A screen of this side has eight times the pixels that the largest GPU shades at once. */
#define DRAW_MAX_SIDE 1536U

/* The viewport starts this far before the screen, and has this side. So shapes can reach past the
 * screen's edges without being clipped, which would cut them into more triangles. */
#define DRAW_MARGIN 128
#define DRAW_SPAN 4096

/* Shaders read the workload's input from a texture with rows of this many words. */
#define DRAW_INPUT_WIDTH 1024U

enum draw_shape {
    DRAW_COVER,   /* one triangle that covers the whole screen */
    DRAW_STRIPS,  /* a strip of triangles for each band of rows */
    DRAW_PATCHES, /* a row of tessellated patches for each band, with one vertex each */
    DRAW_POINTS,  /* a vertex in place of each pixel; its word is captured, and nothing is drawn */
};

enum draw_format {
    DRAW_WORDS, /* one for each pixel */
    DRAW_RGBA8,
    DRAW_RGBA16F,
    DRAW_RGBA32F,
    DRAW_DEPTH, /* a float, and no colour; the nearest layer wins */
};

struct draw {
    enum draw_shape shape;
    enum draw_format format;
    unsigned width;

    /* For strips and patches. */
    unsigned band_rows;
    unsigned band_vertices;
    unsigned spare_bands; /* beyond those that the screen's height needs */

    /* An iteration is one more layer of all the shapes, and not a pass through a shader's loop. A
     * picture shows only the top one of opaque layers, so the driver must count their pixels. */
    bool has_layers;
    bool blends; /* each layer is added to the picture, which starts at 0 */
    bool culls;  /* triangles that run clockwise */
};

/* Makes the workload a draw. Timed launches have a multiple of `row_multiple` rows, and the pixels
 * of that many rows must be a multiple of WORKLOAD_GROUP_ITEMS. */
void draw_attach(struct arena *arena, struct workload *workload, struct draw draw,
                 unsigned row_multiple);

/* The rows that a launch draws. A trial's last row may hold more pixels than it asked for. */
unsigned draw_rows(const struct draw *draw, const struct launch *launch);

/* How many of the output's words one pixel has. */
unsigned draw_pixel_words(enum draw_format format);

#endif
