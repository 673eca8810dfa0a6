/* Ways to pack the pixels of a screen into work-items. Each gives every item's x. */
#ifndef WAVEPROBE_WORK_SCREEN_H
#define WAVEPROBE_WORK_SCREEN_H

#include <stdint.h>

/* A whole number of column pairs, for any width of 2^n or 3 x 2^n up to 256. */
#define SCREEN_WIDTH 1536U

/* One row of the tallest tiles. A larger launch repeats these pixels. */
#define SCREEN_PIXELS 12288U

/* Tile after tile along the screen, each in rows. Tiles of 1 x 1 are plain linear order. */
void screen_tiles(unsigned tile_width, unsigned tile_height, uint32_t *x);

/* Frames of medium-sized moving triangles, as 2 x 2 quads. The scene is always the same. */
void screen_triangles(uint32_t *x);

#endif
