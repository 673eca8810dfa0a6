/* WGL needs a window, which is never shown. It can't choose a card, so there is one device: the one
 * that Windows gives to this program. */
#include "opengl/context.h"

#include <windows.h>

#include <GL/glcorearb.h>
#include <GL/wglext.h>

/* On a laptop with two GPUs, these ask NVIDIA's and AMD's drivers for the larger one. */
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;

/* These are found at run time too, since a process that loads user32.dll needs a desktop. */
/* clang-format off */
#define EACH_WINDOWS_FUNCTION(X) \
    X(ChoosePixelFormat) X(CreateWindowExW) X(DestroyWindow) X(GetDC) X(SetPixelFormat) \
    X(wglCreateContext) X(wglDeleteContext) X(wglGetProcAddress) X(wglMakeCurrent)
/* clang-format on */

#define MEMBER(name) __typeof__(name) *(name);
static struct {
    EACH_WINDOWS_FUNCTION(MEMBER)
} windows;

static HWND window;
static HGLRC context;

const char *context_library_name(void)
{
    return "opengl32.dll";
}

const char *context_start(void)
{
    const char *reason;
    if (!platform_load_library("user32.dll", &reason) ||
        !platform_load_library("gdi32.dll", &reason)) {
        return reason;
    }
    bool has_all = true;
#define TAKE(name)                                                                                 \
    windows.name = (__typeof__(name) *)platform_find_function(#name);                              \
    has_all &= windows.name != NULL;
    EACH_WINDOWS_FUNCTION(TAKE)
    return has_all ? NULL : "the library lacks WGL's functions";
}

size_t context_device_count(void)
{
    return 1;
}

const char *context_device_file(size_t device)
{
    (void)device;
    return NULL;
}

/* Only a context of the oldest kind can give the function that makes a newer one. */
static const char *replace_with_core_context(HDC surface)
{
    PFNWGLCREATECONTEXTATTRIBSARBPROC create =
        (PFNWGLCREATECONTEXTATTRIBSARBPROC)context_find_function("wglCreateContextAttribsARB");
    for (size_t i = 0; create && i < COUNT_OF(context_versions); i++) {
        const int wanted[] = {WGL_CONTEXT_MAJOR_VERSION_ARB, context_versions[i][0],
                              WGL_CONTEXT_MINOR_VERSION_ARB, context_versions[i][1], 0};
        HGLRC core = create(surface, NULL, wanted);
        if (core && windows.wglMakeCurrent(surface, core)) {
            windows.wglDeleteContext(context);
            context = core;
            return NULL;
        }
    }
    return CONTEXT_TOO_OLD;
}

const char *context_open(struct arena *arena, size_t device)
{
    const PIXELFORMATDESCRIPTOR format = {.nSize = sizeof(format),
                                          .nVersion = 1,
                                          .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                          .cColorBits = 24};
    (void)device;
    window = windows.CreateWindowExW(0, L"STATIC", L"waveprobe",
                                     WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS, 0, 0, 1, 1, NULL,
                                     NULL, NULL, NULL);
    HDC surface = window ? windows.GetDC(window) : NULL;
    if (surface &&
        windows.SetPixelFormat(surface, windows.ChoosePixelFormat(surface, &format), &format)) {
        context = windows.wglCreateContext(surface);
    }
    if (!context || !windows.wglMakeCurrent(surface, context)) {
        return text_format(arena, "Windows gives no OpenGL context (error %lu)", GetLastError());
    }
    return replace_with_core_context(surface);
}

void context_close(void)
{
    if (context) {
        windows.wglMakeCurrent(NULL, NULL);
        windows.wglDeleteContext(context);
    }
    if (window) {
        windows.DestroyWindow(window);
    }
    context = NULL;
    window = NULL;
}

/* The library itself has the functions of OpenGL 1.1, and the driver has the later ones. */
platform_function context_find_function(const char *name)
{
    platform_function function = platform_find_function(name);
    return function ? function : (platform_function)windows.wglGetProcAddress(name);
}
