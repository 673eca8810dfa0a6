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

struct text_list platform_driver_files(struct arena *arena)
{
    const char *folder = getenv("OCL_ICD_VENDORS");
    struct text_list names;
    struct text_list files = {0};
    folder = folder && *folder ? folder : "/etc/OpenCL/vendors";
    platform_list_folder(arena, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *dot = strrchr(names.items[i], '.');
        if (dot && text_is(dot, ".icd")) {
            *ARENA_APPEND(arena, &files) = text_format(arena, "%s/%s", folder, names.items[i]);
        }
    }
    return files;
}

void platform_set_variable(struct arena *arena, const char *setting)
{
    const char *value = strchr(setting, '=');
    if (value) {
        setenv(text_format(arena, "%.*s", (int)(value - setting), setting), value + 1, 1);
    }
}

bool platform_load_library(const char *name, const char **reason)
{
    if (dlopen(name, RTLD_NOW | RTLD_GLOBAL)) {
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
