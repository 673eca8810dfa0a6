#include "opengl/shader.h"

#define MAX_LOG_BYTES 16384

static const struct stage {
    const char *name;
    GLenum kind;
    bool only_for_patches;
} stages[] = {
    {"VERTEX_STAGE", GL_VERTEX_SHADER, false},
    {"CONTROL_STAGE", GL_TESS_CONTROL_SHADER, true},
    {"EVALUATION_STAGE", GL_TESS_EVALUATION_SHADER, true},
    {"PIXEL_STAGE", GL_FRAGMENT_SHADER, false},
};

static void log_failed_build(const char *source, const char *step, const char *log)
{
    fprintf(stderr, "== This source did not build:\n%s\n== Build log of %s:\n%s\n", source, step,
            log);
}

static bool add_stage(GLuint program, const struct stage *stage, const char *version,
                      const char *source)
{
    const char *parts[] = {"#version ", version,       " core\n#define ",
                           stage->name, "\n#line 1\n", source};
    GLuint shader = gl.CreateShader(stage->kind);
    GLint is_compiled = 0;
    gl.ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl.CompileShader(shader);
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled) {
        gl.AttachShader(program, shader);
    } else {
        char log[MAX_LOG_BYTES] = "";
        gl.GetShaderInfoLog(shader, sizeof(log), NULL, log);
        log_failed_build(source, stage->name, log);
    }
    gl.DeleteShader(shader);
    return is_compiled;
}

GLuint shader_build(const char *source, enum draw_shape shape)
{
    GLuint program = gl.CreateProgram();
    bool has_patches = shape == DRAW_PATCHES;
    for (const struct stage *stage = stages; stage < stages + COUNT_OF(stages); stage++) {
        if ((has_patches || !stage->only_for_patches) &&
            !add_stage(program, stage, has_patches ? "400" : "330", source)) {
            return 0;
        }
    }
    if (shape == DRAW_POINTS) {
        gl.TransformFeedbackVaryings(program, 1, (const char *[]){"result"},
                                     GL_INTERLEAVED_ATTRIBS);
    }
    GLint is_linked = 0;
    gl.LinkProgram(program);
    gl.GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[MAX_LOG_BYTES] = "";
        gl.GetProgramInfoLog(program, sizeof(log), NULL, log);
        log_failed_build(source, "all stages", log);
    }
    return is_linked ? program : 0;
}
