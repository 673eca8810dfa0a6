/* Stands in for libEGL, and makes Mesa's software renderer misbehave or pass for a card.
 *
 *   GL_RENDERER  its name
 *   GL_UUID      its UUID's 16 bytes, as text
 *   GL_FILE      its device file
 *   GL_FAULT     crash_listing, no_context, crash_drawing or draw_nothing */
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef void (*function)(void);

static function real(const char *name)
{
    void *symbol = dlsym(dlopen("libEGL.so.1", RTLD_LAZY), "eglGetProcAddress");
    PFNEGLGETPROCADDRESSPROC find;
    memcpy(&find, &symbol, sizeof(find));
    return find(name);
}

static bool has_fault(const char *name)
{
    const char *fault = getenv("GL_FAULT");
    return fault && strcmp(fault, name) == 0;
}

static const GLubyte *get_string(GLenum name)
{
    return name == GL_RENDERER ? (const GLubyte *)getenv("GL_RENDERER")
                               : ((PFNGLGETSTRINGPROC)real("glGetString"))(name);
}

static void get_uuid(GLenum name, GLuint index, GLubyte *bytes)
{
    const char *uuid = getenv("GL_UUID");
    (void)name;
    (void)index;
    for (size_t i = 0; uuid && i < 16 && uuid[i]; i++) {
        bytes[i] = (GLubyte)uuid[i];
    }
}

static const char *device_string(EGLDeviceEXT device, EGLint name)
{
    (void)device;
    return name == EGL_EXTENSIONS ? "EGL_EXT_device_drm" : getenv("GL_FILE");
}

static void crash(void)
{
    raise(SIGKILL);
}

static void *give_nothing(void)
{
    return NULL;
}

function eglGetProcAddress(const char *name)
{
    const struct {
        const char *name;
        bool is_replaced;
        function replacement;
    } rows[] = {
        {"glGetString", getenv("GL_RENDERER"), (function)get_string},
        {"glGetUnsignedBytei_vEXT", true, (function)get_uuid},
        {"eglQueryDeviceStringEXT", getenv("GL_FILE"), (function)device_string},
        {"eglQueryDevicesEXT", has_fault("crash_listing"), crash},
        {"eglCreateContext", has_fault("no_context"), (function)give_nothing},
        {"glDrawArraysInstanced", has_fault("crash_drawing"), crash},
        {"glDrawArraysInstanced", has_fault("draw_nothing"), (function)give_nothing},
    };
    for (size_t i = 0; i < sizeof(rows) / sizeof(*rows); i++) {
        if (rows[i].is_replaced && strcmp(rows[i].name, name) == 0) {
            return rows[i].replacement;
        }
    }
    return real(name);
}
