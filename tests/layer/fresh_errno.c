/* Is loaded in front of Mesa's drm-shim for TeraScale, which would otherwise hang now and then.
 *
 * That shim refuses to give a timestamp, and leaves errno as it was. Where an earlier call has left
 * EAGAIN there, libdrm asks again for ever. */
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <sys/ioctl.h>

static int (*shim)(int, unsigned long, ...);

/* Any later, dlsym could wait for the loader's lock, which is held while a driver starts. */
__attribute__((constructor)) static void find_shim(void)
{
    void *address = dlsym(RTLD_NEXT, "ioctl");
    memcpy(&shim, &address, sizeof(shim));
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    errno = 0;
    return shim(fd, request, argument);
}
