/* OpenGL's table of operations. It has one platform. */
#include "probe/backend.h"

#include "opengl/context.h"
#include "opengl/device.h"
#include "opengl/executor.h"
#include "opengl/source.h"

#include <stdlib.h>

#define LIBRARY_VARIABLE "WAVEPROBE_OPENGL_LIBRARY"
#define PLATFORM "OpenGL"

static bool load(const char *driver, struct error *error)
{
    (void)driver;
    /* Mesa's cache ignores llvmpipe's width, and would hand out the code of another width. */
    if (getenv("LP_NATIVE_VECTOR_WIDTH") && !getenv("MESA_SHADER_CACHE_DIR")) {
        struct arena arena = {0};
        platform_set_variable(&arena, "MESA_SHADER_CACHE_DISABLE=true");
        arena_free(&arena);
    }
    const char *name = getenv(LIBRARY_VARIABLE);
    const char *reason;
    if (platform_load_library(name && *name ? name : context_library_name(), &reason)) {
        reason = context_start();
    }
    if (!reason) {
        return true;
    }
    error_set(error, EXIT_NO_DEVICE, "cannot load OpenGL: %s", reason);
    return error_hint(error, name && *name ? "check or unset " LIBRARY_VARIABLE
                                           : "install your card's own driver");
}

static const char *list(struct arena *arena, struct device_place place,
                        const struct device_listener *listener)
{
    for (; (size_t)place.device < context_device_count(); place.device++) {
        struct properties device = {0};
        properties_set(arena, &device, "platform_name", PLATFORM);
        listener->entry(listener->context, place);
        listener->properties(listener->context, &device);
        listener->activity(listener->context, "describing the device");
        const char *problem = opengl_open_device(arena, (size_t)place.device, &device);
        if (problem) {
            listener->problem(listener->context, problem);
        } else {
            properties_set(arena, &device, BACKEND_UUID, opengl_device_uuid(arena));
        }
        listener->properties(listener->context, &device);
        context_close();
    }
    return NULL;
}

/* Only a context can say which device it is on, so this already makes one. */
static const char *find(struct arena *arena, struct device_place place, struct executor *executor)
{
    struct renderer *renderer = arena_alloc(arena, 1, sizeof(*renderer));
    renderer->arena = arena;
    properties_set(arena, &renderer->properties, "platform_name", PLATFORM);
    const char *failure =
        (size_t)place.device < context_device_count()
            ? opengl_open_device(arena, (size_t)place.device, &renderer->properties)
            : "the device is no longer listed";
    *executor = opengl_executor(renderer);
    return failure;
}

static const char *open_device(struct executor *executor)
{
    return renderer_open(executor->context);
}

static void close_device(struct executor *executor)
{
    renderer_release_targets(executor->context);
    context_close();
}

static const char *try_build(struct executor *executor)
{
    static const char source[] =
        "void main() {\n#ifdef VERTEX_STAGE\ngl_Position = vec4(0.0);\n#endif\n}\n";
    return renderer_program(executor->context, source, DRAW_COVER) ? NULL
                                                                   : "a trial shader did not build";
}

const struct backend opengl_backend = {
    .title = PLATFORM,
    .source_ending = OPENGL_SOURCE_ENDING,
    .source = opengl_source,
    .reference_kernel = opengl_reference_kernel,
    .load = load,
    .list = list,
    .find = find,
    .open = open_device,
    .close = close_device,
    .try_build = try_build,
};
