#include "base/windows/wide.h"

static double seconds_of(FILETIME time)
{
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

size_t platform_processor_count(void)
{
    SYSTEM_INFO system;
    GetNativeSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

struct processor_times platform_processor_times(void)
{
    FILETIME idle;
    FILETIME kernel;
    FILETIME user;
    FILETIME unused;
    if (!GetSystemTimes(&idle, NULL, NULL) ||
        !GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user)) {
        return (struct processor_times){0};
    }
    return (struct processor_times){(double)platform_processor_count(), seconds_of(idle),
                                    seconds_of(kernel) + seconds_of(user), false};
}
