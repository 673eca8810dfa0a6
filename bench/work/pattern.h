/* The column test, drawn: the host's side of kernels/pixels.glsl and kernels/vertices.glsl. */
#ifndef WAVEPROBE_WORK_PATTERN_H
#define WAVEPROBE_WORK_PATTERN_H

#include "probe/draw.h"
#include "work/divergence.h"

/* With both sides, PATHS_COLUMNS gives a checkerboard. */
struct pattern {
    enum divergence_paths paths;
    unsigned column_width; /* 0 for no columns */
    unsigned row_height;   /* 0 for no rows */
    unsigned cell; /* the side of a mesh's cell of two triangles; 0 for one large triangle */
    bool of_vertices;

    /* pattern_add() sets these from the device. */
    unsigned screen_width;
    unsigned row_multiple;
};

/* Columns, and the same work with no branch, reuse the launch size of the point before. */
struct point *pattern_add(struct plan *plan, struct point_label label, struct pattern pattern);

/* 1, 2, 3, 4, 6, 8, 12 and so on. Sides between the powers of two leave only some waves mixed. */
unsigned pattern_next_side(unsigned side);

#endif
