#include "work/screen.h"

#include "base/rng.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    TRIANGLES = 6,
    BOX = 64,      /* a triangle's corners lie in a square of this side */
    BLOCK = 8,     /* like a GPU's, the rasteriser finishes one block before the next */
    MAX_SPEED = 97 /* pixels in each frame */
};

struct corner {
    int x;
    int y;
};

struct triangle {
    struct corner corners[3]; /* clockwise on the screen, within the box */
    uint32_t left;
    uint32_t speed;
};

void screen_tiles(unsigned tile_width, unsigned tile_height, uint32_t *x)
{
    for (uint32_t item = 0; item < SCREEN_PIXELS; item++) {
        uint32_t tile = item / (tile_width * tile_height);
        x[item] = (tile * tile_width + item % tile_width) % SCREEN_WIDTH;
    }
}

/* A corner in each of three quarters of the box: 550 pixels on average, and never a sliver. */
static struct triangle random_triangle(struct rng *rng)
{
    static const struct corner zones[3] = {{6, 6}, {40, 10}, {20, 38}};
    struct triangle triangle;
    for (size_t i = 0; i < 3; i++) {
        triangle.corners[i].x = zones[i].x + (int)rng_below(rng, 16);
        triangle.corners[i].y = zones[i].y + (int)rng_below(rng, 16);
    }
    triangle.left = rng_below(rng, SCREEN_WIDTH - BOX);
    triangle.speed = 1 + rng_below(rng, MAX_SPEED);
    return triangle;
}

static bool covers(const struct triangle *triangle, int x, int y)
{
    for (size_t i = 0; i < 3; i++) {
        struct corner from = triangle->corners[i];
        struct corner to = triangle->corners[(i + 1) % 3];
        if ((to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x)) {
            return false;
        }
    }
    return true;
}

/* A quad that is touched at all takes four work-items, as it takes four lanes of a GPU. */
static uint32_t rasterise(const struct triangle *triangle, uint32_t *x, uint32_t count)
{
    const int quads_across = BLOCK / 2;
    const int blocks_across = BOX / BLOCK;
    int shift = (int)(triangle->left % BLOCK); /* blocks are aligned to the screen */
    for (int quad = 0; quad < BOX * BOX / 4 && count < SCREEN_PIXELS; quad++) {
        int block = quad / (quads_across * quads_across);
        int left = block % blocks_across * BLOCK + quad % quads_across * 2 - shift;
        int top = block / blocks_across * BLOCK + quad / quads_across % quads_across * 2;
        bool touched = false;
        for (int pixel = 0; pixel < 4; pixel++) {
            touched |= covers(triangle, left + pixel % 2, top + pixel / 2);
        }
        for (int pixel = 0; touched && pixel < 4; pixel++) {
            x[count++] = (uint32_t)((int)triangle->left + left + pixel % 2);
        }
    }
    return count;
}

void screen_triangles(uint32_t *x)
{
    struct rng rng = {4870}; /* fixed, so that every run draws the same scene */
    struct triangle triangles[TRIANGLES];
    for (size_t i = 0; i < TRIANGLES; i++) {
        triangles[i] = random_triangle(&rng);
    }
    for (uint32_t count = 0, drawn = 0; count < SCREEN_PIXELS; drawn++) {
        struct triangle *triangle = &triangles[drawn % TRIANGLES];
        count = rasterise(triangle, x, count);
        triangle->left = (triangle->left + triangle->speed) % (SCREEN_WIDTH - BOX);
    }
}
