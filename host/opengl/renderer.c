#include "opengl/renderer.h"

#include "opengl/shader.h"
#include "probe/traits.h"

const char *renderer_open(struct renderer *renderer)
{
    GLuint vertex_array;
    GLuint ids;
    gl.GenQueries(1, &renderer->time_query);
    gl.GenQueries(1, &renderer->pixel_query);
    gl.GenVertexArrays(1, &vertex_array);
    gl.BindVertexArray(vertex_array);
    gl.GenBuffers(1, &ids);
    gl.BindBuffer(GL_ARRAY_BUFFER, ids);
    gl.VertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, NULL);
    gl.EnableVertexAttribArray(0);
    gl.Disable(GL_DITHER);
    gl.BlendFunc(GL_ONE, GL_ONE);
    if (properties_number(&renderer->properties, TRAITS_TESSELLATES) > 0) {
        gl.PatchParameteri(GL_PATCH_VERTICES, 1);
    }
    return opengl_failure(renderer->arena, "setting up OpenGL");
}

GLuint renderer_program(struct renderer *renderer, const char *source, enum draw_shape shape)
{
    for (size_t i = 0; i < renderer->built.count; i++) {
        if (text_is(renderer->built.items[i].source, source)) {
            return renderer->built.items[i].program;
        }
    }
    struct built_shaders built = {source, shader_build(source, shape)};
    *ARENA_APPEND(renderer->arena, &renderer->built) = built;
    return built.program;
}

const char *renderer_target(struct renderer *renderer, const struct draw *draw,
                            struct target *target)
{
    for (size_t i = 0; i < renderer->targets.count; i++) {
        if (target_suits(&renderer->targets.items[i], draw)) {
            *target = renderer->targets.items[i];
            return NULL;
        }
    }
    const char *failure = target_make(&renderer->target_arena, draw, target);
    if (failure) {
        target_release(target);
        return text_copy(renderer->arena, failure);
    }
    *ARENA_APPEND(&renderer->target_arena, &renderer->targets) = *target;
    return NULL;
}

void renderer_release_targets(struct renderer *renderer)
{
    for (size_t i = 0; i < renderer->targets.count; i++) {
        target_release(&renderer->targets.items[i]);
    }
    renderer->targets.items = NULL;
    renderer->targets.count = 0;
    arena_free(&renderer->target_arena);
}

void renderer_number_vertices(struct renderer *renderer, size_t count)
{
    if (count <= renderer->id_count) {
        return;
    }
    struct arena arena = {0};
    uint32_t *ids = arena_alloc(&arena, count, sizeof(*ids));
    for (size_t i = 0; i < count; i++) {
        ids[i] = (uint32_t)i;
    }
    gl.BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(*ids)), ids, GL_STATIC_DRAW);
    renderer->id_count = count;
    arena_free(&arena);
}
