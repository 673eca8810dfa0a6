#include "opengl/target.h"

/* How each format is stored, and how it is read back without any conversion. */
static const struct {
    GLenum stored;
    GLenum channels;
    GLenum type;
} formats[] = {
    [DRAW_WORDS] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
    [DRAW_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
    [DRAW_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
    [DRAW_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT},
    [DRAW_DEPTH] = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT},
};

static size_t words_in(const struct target *target, unsigned rows)
{
    return (size_t)target->width * rows * draw_pixel_words(target->format);
}

static GLsizeiptr bytes_in(const struct target *target, unsigned rows)
{
    return (GLsizeiptr)(words_in(target, rows) * sizeof(uint32_t));
}

const char *target_make(struct arena *arena, const struct draw *draw, struct target *target)
{
    bool is_depth = draw->format == DRAW_DEPTH;
    bool is_captured = draw->shape == DRAW_POINTS;
    *target = (struct target){.format = draw->format, .width = draw->width};
    target->copy = arena_alloc(arena, words_in(target, DRAW_MAX_SIDE), sizeof(*target->copy));
    if (is_captured) {
        gl.GenBuffers(1, &target->captured);
        gl.BindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, target->captured);
        gl.BufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes_in(target, DRAW_MAX_SIDE), NULL,
                      GL_DYNAMIC_COPY);
    }
    /* Even a draw with no pixels needs a picture. */
    gl.GenRenderbuffers(1, &target->picture);
    gl.BindRenderbuffer(GL_RENDERBUFFER, target->picture);
    gl.RenderbufferStorage(GL_RENDERBUFFER, formats[draw->format].stored, (GLsizei)draw->width,
                           is_captured ? 1 : DRAW_MAX_SIDE);
    gl.GenFramebuffers(1, &target->framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER,
                               is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                               GL_RENDERBUFFER, target->picture);
    gl.DrawBuffer(is_depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
    gl.ReadBuffer(is_depth ? GL_NONE : GL_COLOR_ATTACHMENT0);
    const char *failure = opengl_failure(arena, "making the picture");
    return failure || gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE
               ? failure
               : "the driver can't draw in this format";
}

void target_release(const struct target *target)
{
    gl.DeleteFramebuffers(1, &target->framebuffer);
    gl.DeleteRenderbuffers(1, &target->picture);
    gl.DeleteBuffers(1, &target->captured);
}

bool target_suits(const struct target *target, const struct draw *draw)
{
    return target->format == draw->format && target->width == draw->width &&
           !target->captured == (draw->shape != DRAW_POINTS);
}

/* A card compresses a picture best when all of it was cleared, as it is in a game. */
void target_arm(const struct target *target, const struct draw *draw, unsigned rows)
{
    gl.BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl.Disable(GL_SCISSOR_TEST);
    gl.Disable(GL_RASTERIZER_DISCARD);
    if (target->captured) {
        for (size_t i = 0; i < words_in(target, rows); i++) {
            target->copy[i] = WORKLOAD_POISON;
        }
        gl.BindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, target->captured);
        gl.BufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes_in(target, rows), target->copy);
        gl.Enable(GL_RASTERIZER_DISCARD);
    } else if (draw->format == DRAW_WORDS) {
        gl.ClearBufferuiv(GL_COLOR, 0, (const GLuint[4]){WORKLOAD_POISON});
    } else if (draw->format == DRAW_DEPTH) {
        gl.ClearBufferfv(GL_DEPTH, 0, &(GLfloat){1});
    } else {
        gl.ClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    }
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(0, 0, (GLsizei)target->width, (GLsizei)rows);
    gl.Viewport(-DRAW_MARGIN, -DRAW_MARGIN, DRAW_SPAN, DRAW_SPAN);
}

size_t target_read(const struct target *target, unsigned rows)
{
    if (target->captured) {
        gl.GetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes_in(target, rows), target->copy);
    } else {
        gl.ReadPixels(0, 0, (GLsizei)target->width, (GLsizei)rows, formats[target->format].channels,
                      formats[target->format].type, target->copy);
    }
    return words_in(target, rows);
}
