#include "base/platform.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

extern char **environ;

int64_t platform_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

void platform_sleep_ms(int duration_ms)
{
    poll(NULL, 0, duration_ms);
}

const char *platform_description(struct arena *arena)
{
    struct utsname system;
    if (uname(&system) != 0) {
        return "";
    }
    return text_format(arena, "%s %s %s", system.sysname, system.release, system.machine);
}

char **platform_environment(struct arena *arena)
{
    (void)arena;
    return environ;
}

const char *platform_own_executable(struct arena *arena)
{
    char *path = arena_alloc(arena, PATH_MAX + 1, 1);
#ifdef __APPLE__
    uint32_t size_bytes = PATH_MAX;
    return _NSGetExecutablePath(path, &size_bytes) == 0 ? path : "";
#else
    return readlink("/proc/self/exe", path, PATH_MAX) > 0 ? path : "";
#endif
}

bool platform_glob_matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, 0) == 0;
}

const char *platform_gnuplot(struct arena *arena)
{
    (void)arena;
    return "gnuplot";
}

const char *platform_opencl_loader_name(void)
{
#ifdef __APPLE__
    return "/System/Library/Frameworks/OpenCL.framework/OpenCL";
#else
    return "libOpenCL.so.1";
#endif
}

const char *platform_nvml_name(struct arena *arena)
{
    (void)arena;
    return "libnvidia-ml.so.1";
}

const char *platform_nvidia_compiler_name(void)
{
    return "libnvidia-nvvm.so.4";
}

const char *platform_icd_folder(void)
{
#ifdef __APPLE__
    return NULL;
#else
    return "/etc/OpenCL/vendors";
#endif
}

void platform_set_variable(struct arena *arena, const char *setting)
{
    const char *value = strchr(setting, '=');
    const char *name = value ? text_format(arena, "%.*s", (int)(value - setting), setting) : NULL;
    if (name && value[1]) {
        setenv(name, value + 1, 1);
    } else if (name) {
        unsetenv(name);
    }
}

bool platform_load_library(const char *name, const char **reason)
{
    /* Loaders bind lazily too, so a driver may rely on that. */
    if (dlopen(name, RTLD_LAZY | RTLD_GLOBAL)) {
        return true;
    }
    *reason = dlerror();
    return false;
}

platform_function platform_find_function(const char *name)
{
    /* The whole process is searched, so that preloaded tools such as Oclgrind take effect. */
    void *symbol = dlsym(dlopen(NULL, RTLD_NOW), name);
    platform_function function;
    memcpy(&function, &symbol, sizeof(function));
    return function;
}

/* The error starts with the name that was asked for only if the search found no such file. It
 * starts with a full path where that file is damaged, and with another name where it needs a
 * missing one. */
bool platform_has_library(const char *name)
{
    if (strchr(name, '/')) {
        return platform_path_kind(name) != PATH_MISSING;
    }
    const char *reason = dlopen(name, RTLD_LAZY) ? "" : dlerror();
    return !text_starts_with(reason, name) || reason[strlen(name)] != ':';
}
