#include "opengl/api.h"

#include "opengl/context.h"

struct opengl_api gl;

static platform_function find(const char *name, const char **missing)
{
    platform_function function = context_find_function(name);
    *missing = function ? *missing : name;
    return function;
}

const char *opengl_take_functions(struct arena *arena)
{
    const char *missing = NULL;
#define TAKE(name, capitals) gl.name = (PFNGL##capitals##PROC)find("gl" #name, &missing);
    EACH_OPENGL_FUNCTION(TAKE)
    gl.PatchParameteri = (PFNGLPATCHPARAMETERIPROC)context_find_function("glPatchParameteri");
    gl.GetUnsignedBytei_vEXT = (void(APIENTRY *)(GLenum, GLuint, GLubyte *))context_find_function(
        "glGetUnsignedBytei_vEXT");
    return missing ? text_format(arena, "the driver lacks the function %s", missing) : NULL;
}

const char *opengl_failure(struct arena *arena, const char *step)
{
    GLenum code = gl.GetError();
    if (code == GL_OUT_OF_MEMORY) {
        return text_format(arena, "%s failed: the card has too little free memory", step);
    }
    return code == GL_NO_ERROR ? NULL
                               : text_format(arena, "%s failed: OpenGL's error 0x%x", step, code);
}
