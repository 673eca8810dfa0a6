/* What a draw writes to: a picture that is never shown, or a buffer for its vertices' words. */
#ifndef WAVEPROBE_OPENGL_TARGET_H
#define WAVEPROBE_OPENGL_TARGET_H

#include "opengl/api.h"
#include "probe/draw.h"

struct target {
    enum draw_format format;
    unsigned width;
    GLuint framebuffer;
    GLuint picture;
    GLuint captured; /* for DRAW_POINTS; else 0 */
    uint32_t *copy;  /* on the host */
};

/* It has room for the draw's largest launch. Gives NULL, or what failed. Release it in either case.
 */
const char *target_make(struct arena *arena, const struct draw *draw, struct target *target);
void target_release(const struct target *target);

bool target_suits(const struct target *target, const struct draw *draw);

/* Readies that many rows for a draw, so that only the draw itself can make them right. */
void target_arm(const struct target *target, const struct draw *draw, unsigned rows);

/* Fills in the copy, and gives its count of words. */
size_t target_read(const struct target *target, unsigned rows);

#endif
