#include "base/windows/wide.h"

#include <shlwapi.h>
#include <stdlib.h>

/* The OpenCL loader or the three libraries of WGL, and NVML. */
static HMODULE libraries[4];
static size_t library_count;

int64_t platform_now_ns(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceFrequency(&rate);
    QueryPerformanceCounter(&ticks);
    return ticks.QuadPart / rate.QuadPart * 1000000000 +
           ticks.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart;
}

void platform_sleep_ms(int duration_ms)
{
    Sleep((DWORD)duration_ms);
}

/* GetVersionEx() would name Windows 8 on every later system. */
const char *platform_description(struct arena *arena)
{
    typedef LONG WINAPI version_function(OSVERSIONINFOW *);
    HMODULE system = GetModuleHandleW(L"ntdll.dll");
    version_function *get_version =
        (version_function *)(platform_function)GetProcAddress(system, "RtlGetVersion");
    OSVERSIONINFOW version = {.dwOSVersionInfoSize = sizeof(version)};
    get_version(&version);
    return text_format(arena, "Windows %lu.%lu.%lu%s, %zu-bit program", version.dwMajorVersion,
                       version.dwMinorVersion, version.dwBuildNumber,
                       GetProcAddress(system, "wine_get_version") ? " (Wine)" : "",
                       8 * sizeof(void *));
}

char **platform_environment(struct arena *arena)
{
    struct {
        char **items;
        size_t count;
    } variables = {0};
    wchar_t *block = GetEnvironmentStringsW();
    for (const wchar_t *at = block; at && *at; at += wcslen(at) + 1) {
        *ARENA_APPEND(arena, &variables) = wide_to_text(arena, at);
    }
    FreeEnvironmentStringsW(block);
    *ARENA_APPEND(arena, &variables) = NULL;
    return variables.items;
}

const char *platform_own_executable(struct arena *arena)
{
    wchar_t *path = arena_alloc(arena, WIDE_MAX + 1, sizeof(*path));
    GetModuleFileNameW(NULL, path, WIDE_MAX);
    return wide_to_text(arena, path);
}

/* The full path of a file below Program Files, or else just its name, for the system to search for.
 */
static const char *installed_file(struct arena *arena, const char *subfolder, const char *name)
{
    static const wchar_t *const variables[] = {L"ProgramW6432", L"ProgramFiles",
                                               L"ProgramFiles(x86)"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const wchar_t *folder = _wgetenv(variables[i]);
        const char *path =
            folder ? text_format(arena, "%s\\%s\\%s", wide_to_text(arena, folder), subfolder, name)
                   : NULL;
        if (path && platform_path_kind(path) == PATH_FILE) {
            return path;
        }
    }
    return name;
}

bool platform_glob_matches(const char *pattern, const char *name)
{
    return PathMatchSpecA(name, pattern);
}

/* Its installer leaves it off the PATH, unless asked. */
const char *platform_gnuplot(struct arena *arena)
{
    return installed_file(arena, "gnuplot\\bin", "gnuplot.exe");
}

const char *platform_opencl_loader_name(void)
{
    return "OpenCL.dll";
}

/* Recent drivers put it in System32, and may leave an old driver's copy behind in NVSMI. */
const char *platform_nvml_name(struct arena *arena)
{
    if (SearchPathW(NULL, L"nvml.dll", NULL, 0, NULL, NULL) > 0) {
        return "nvml.dll";
    }
    return installed_file(arena, "NVIDIA Corporation\\NVSMI", "nvml.dll");
}

const char *platform_nvidia_compiler_name(void)
{
    return NULL;
}

const char *platform_icd_folder(void)
{
    return NULL;
}

void platform_set_variable(struct arena *arena, const char *setting)
{
    _wputenv(wide_from_text(arena, setting));
}

bool platform_load_library(const char *name, const char **reason)
{
    static char failure[MAX_PATH + 64];
    struct arena arena = {0};
    HMODULE library = LoadLibraryW(wide_from_text(&arena, name));
    snprintf(failure, sizeof(failure), "%s is missing or damaged (error %lu)", name,
             GetLastError());
    *reason = failure;
    arena_free(&arena);
    if (library && library_count < COUNT_OF(libraries)) {
        libraries[library_count++] = library;
    }
    return library != NULL;
}

platform_function platform_find_function(const char *name)
{
    FARPROC function = NULL;
    for (size_t i = 0; i < library_count && !function; i++) {
        function = GetProcAddress(libraries[i], name);
    }
    return (platform_function)function;
}

bool platform_has_library(const char *name)
{
    struct arena arena = {0};
    bool has = SearchPathW(NULL, wide_from_text(&arena, name), NULL, 0, NULL, NULL) > 0;
    arena_free(&arena);
    return has;
}
