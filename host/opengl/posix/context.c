/* EGL's device platform needs no display server, and reaches each card by itself. */
#include "opengl/context.h"

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>

#define MAX_DEVICES 64

/* From EGL_EXT_device_drm_render_node, which older headers lack. */
#define RENDER_NODE_FILE 0x3377

/* clang-format off */
#define EACH_EGL_FUNCTION(X) \
    X(BindAPI, BINDAPI) \
    X(CreateContext, CREATECONTEXT) \
    X(DestroyContext, DESTROYCONTEXT) \
    X(GetError, GETERROR) \
    X(GetPlatformDisplayEXT, GETPLATFORMDISPLAYEXT) \
    X(Initialize, INITIALIZE) \
    X(MakeCurrent, MAKECURRENT) \
    X(QueryDeviceStringEXT, QUERYDEVICESTRINGEXT) \
    X(QueryDevicesEXT, QUERYDEVICESEXT)
/* clang-format on */

#define MEMBER(name, capitals) PFNEGL##capitals##PROC name;
static struct {
    PFNEGLGETPROCADDRESSPROC GetProcAddress;
    EACH_EGL_FUNCTION(MEMBER)
} egl;

static EGLDeviceEXT devices[MAX_DEVICES];
static EGLint device_count;
static EGLDisplay display;
static EGLContext context;

const char *context_library_name(void)
{
    return "libEGL.so.1";
}

const char *context_start(void)
{
    egl.GetProcAddress = (PFNEGLGETPROCADDRESSPROC)platform_find_function("eglGetProcAddress");
    if (!egl.GetProcAddress) {
        return "the library lacks EGL's functions";
    }
    bool has_all = true;
#define TAKE(name, capitals)                                                                       \
    egl.name = (PFNEGL##capitals##PROC)egl.GetProcAddress("egl" #name);                            \
    has_all &= egl.name != NULL;
    EACH_EGL_FUNCTION(TAKE)
    if (!has_all || !egl.QueryDevicesEXT(MAX_DEVICES, devices, &device_count)) {
        return "no driver can list its devices through EGL";
    }
    return NULL;
}

size_t context_device_count(void)
{
    return (size_t)device_count;
}

const char *context_device_file(size_t device)
{
    const char *extensions = egl.QueryDeviceStringEXT(devices[device], EGL_EXTENSIONS);
    const char *file = NULL;
    if (extensions && text_has_word(extensions, "EGL_EXT_device_drm_render_node")) {
        file = egl.QueryDeviceStringEXT(devices[device], RENDER_NODE_FILE);
    }
    if (!file && extensions && text_has_word(extensions, "EGL_EXT_device_drm")) {
        file = egl.QueryDeviceStringEXT(devices[device], EGL_DRM_DEVICE_FILE_EXT);
    }
    return file;
}

static const char *failure_of(struct arena *arena, const char *call)
{
    return text_format(arena, "%s failed: EGL's error 0x%x", call, (unsigned)egl.GetError());
}

const char *context_open(struct arena *arena, size_t device)
{
    display = egl.GetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[device], NULL);
    if (!display || !egl.Initialize(display, NULL, NULL)) {
        return failure_of(arena, "eglInitialize");
    }
    for (size_t i = 0; !context && i < COUNT_OF(context_versions) && egl.BindAPI(EGL_OPENGL_API);
         i++) {
        const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION, context_versions[i][0],
                                 EGL_CONTEXT_MINOR_VERSION, context_versions[i][1], EGL_NONE};
        context = egl.CreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    }
    if (!context) {
        return CONTEXT_TOO_OLD;
    }
    return egl.MakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)
               ? NULL
               : failure_of(arena, "eglMakeCurrent");
}

/* The display stays open, since closing it would unload the driver while its memory is still held.
 */
void context_close(void)
{
    if (context) {
        egl.MakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        egl.DestroyContext(display, context);
    }
    context = EGL_NO_CONTEXT;
    display = EGL_NO_DISPLAY;
}

platform_function context_find_function(const char *name)
{
    return egl.GetProcAddress(name);
}
