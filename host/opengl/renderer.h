/* An open OpenGL device, with all that its draws share. */
#ifndef WAVEPROBE_OPENGL_RENDERER_H
#define WAVEPROBE_OPENGL_RENDERER_H

#include "opengl/target.h"
#include "results/properties.h"

struct built_shaders {
    const char *source;
    GLuint program; /* 0 where the source didn't build */
};

struct renderer {
    struct arena *arena;
    struct properties properties;
    GLuint time_query;
    GLuint pixel_query;
    int64_t idle_since_ns;
    size_t id_count; /* in the one buffer of vertices, which holds 0, 1, 2 and so on */
    struct {
        struct built_shaders *items;
        size_t count;
    } built;
    struct {
        struct target *items;
        size_t count;
    } targets;
    struct arena target_arena;
};

/* The device's context must be current. Gives NULL, or what failed. */
const char *renderer_open(struct renderer *renderer);

/* Each source is built once. 0 where it doesn't build. */
GLuint renderer_program(struct renderer *renderer, const char *source, enum draw_shape shape);

/* Draws of one format and width share a target. Gives NULL, or what failed. */
const char *renderer_target(struct renderer *renderer, const struct draw *draw,
                            struct target *target);
void renderer_release_targets(struct renderer *renderer);

/* Each vertex gets its number as an attribute, since softpipe's own count goes wrong past 4,096. */
void renderer_number_vertices(struct renderer *renderer, size_t count);

#endif
