/* OpenGL's functions, which are found at run time so that the program starts without them. */
#ifndef WAVEPROBE_OPENGL_API_H
#define WAVEPROBE_OPENGL_API_H

#include "base/platform.h"

#include <GL/glcorearb.h>

/* Every driver for OpenGL 3.3 has these. */
/* clang-format off */
#define EACH_OPENGL_FUNCTION(X) \
    X(AttachShader, ATTACHSHADER) \
    X(BeginQuery, BEGINQUERY) \
    X(BeginTransformFeedback, BEGINTRANSFORMFEEDBACK) \
    X(BindBuffer, BINDBUFFER) \
    X(BindBufferBase, BINDBUFFERBASE) \
    X(BindFramebuffer, BINDFRAMEBUFFER) \
    X(BindRenderbuffer, BINDRENDERBUFFER) \
    X(BindTexture, BINDTEXTURE) \
    X(BindVertexArray, BINDVERTEXARRAY) \
    X(BlendFunc, BLENDFUNC) \
    X(BufferData, BUFFERDATA) \
    X(BufferSubData, BUFFERSUBDATA) \
    X(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS) \
    X(ClearBufferfv, CLEARBUFFERFV) \
    X(ClearBufferuiv, CLEARBUFFERUIV) \
    X(CompileShader, COMPILESHADER) \
    X(CreateProgram, CREATEPROGRAM) \
    X(CreateShader, CREATESHADER) \
    X(DeleteBuffers, DELETEBUFFERS) \
    X(DeleteFramebuffers, DELETEFRAMEBUFFERS) \
    X(DeleteRenderbuffers, DELETERENDERBUFFERS) \
    X(DeleteShader, DELETESHADER) \
    X(DeleteTextures, DELETETEXTURES) \
    X(Disable, DISABLE) \
    X(DrawArraysInstanced, DRAWARRAYSINSTANCED) \
    X(DrawBuffer, DRAWBUFFER) \
    X(Enable, ENABLE) \
    X(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY) \
    X(EndQuery, ENDQUERY) \
    X(EndTransformFeedback, ENDTRANSFORMFEEDBACK) \
    X(Finish, FINISH) \
    X(FramebufferRenderbuffer, FRAMEBUFFERRENDERBUFFER) \
    X(GenBuffers, GENBUFFERS) \
    X(GenFramebuffers, GENFRAMEBUFFERS) \
    X(GenQueries, GENQUERIES) \
    X(GenRenderbuffers, GENRENDERBUFFERS) \
    X(GenTextures, GENTEXTURES) \
    X(GenVertexArrays, GENVERTEXARRAYS) \
    X(GetBufferSubData, GETBUFFERSUBDATA) \
    X(GetError, GETERROR) \
    X(GetIntegerv, GETINTEGERV) \
    X(GetProgramInfoLog, GETPROGRAMINFOLOG) \
    X(GetProgramiv, GETPROGRAMIV) \
    X(GetQueryObjectui64v, GETQUERYOBJECTUI64V) \
    X(GetShaderInfoLog, GETSHADERINFOLOG) \
    X(GetShaderiv, GETSHADERIV) \
    X(GetString, GETSTRING) \
    X(GetStringi, GETSTRINGI) \
    X(GetUniformLocation, GETUNIFORMLOCATION) \
    X(LinkProgram, LINKPROGRAM) \
    X(ReadBuffer, READBUFFER) \
    X(ReadPixels, READPIXELS) \
    X(RenderbufferStorage, RENDERBUFFERSTORAGE) \
    X(Scissor, SCISSOR) \
    X(ShaderSource, SHADERSOURCE) \
    X(TexImage2D, TEXIMAGE2D) \
    X(TexParameteri, TEXPARAMETERI) \
    X(TransformFeedbackVaryings, TRANSFORMFEEDBACKVARYINGS) \
    X(Uniform1ui, UNIFORM1UI) \
    X(Uniform1uiv, UNIFORM1UIV) \
    X(UseProgram, USEPROGRAM) \
    X(VertexAttribIPointer, VERTEXATTRIBIPOINTER) \
    X(Viewport, VIEWPORT)
/* clang-format on */

#define OPENGL_MEMBER(name, capitals) PFNGL##capitals##PROC name;
struct opengl_api {
    EACH_OPENGL_FUNCTION(OPENGL_MEMBER)
    PFNGLPATCHPARAMETERIPROC PatchParameteri; /* from OpenGL 4.0 on */
    void(APIENTRY *GetUnsignedBytei_vEXT)(GLenum, GLuint,
                                          GLubyte *); /* with GL_EXT_memory_object */
};

extern struct opengl_api gl;

/* Fills in `gl` for the context that is current. Gives NULL, or what is missing. */
const char *opengl_take_functions(struct arena *arena);

/* NULL unless the driver has noted an error since the last call. `step` says what was being done.
 */
const char *opengl_failure(struct arena *arena, const char *step);

#endif
