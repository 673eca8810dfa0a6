#ifdef __linux__
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE /* for sched_getaffinity() */
#endif

#include "base/platform.h"

#include <unistd.h>

static size_t online_processors(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (size_t)count : 1;
}

#ifdef __linux__

#include <ctype.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/resource.h>

/* The places of the times in a processor's line of /proc/stat. */
enum {
    IDLE = 3,
    WAITING_FOR_DISK = 4,
};

static double spent_s(int who)
{
    struct rusage usage = {0};
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

struct processor_times platform_processor_times(void)
{
    struct processor_times times = {.own_s = spent_s(RUSAGE_SELF) + spent_s(RUSAGE_CHILDREN)};
    const char *path = getenv("WAVEPROBE_PROC_STAT");
    cpu_set_t allowed;
    FILE *stream = sched_getaffinity(0, sizeof(allowed), &allowed) == 0
                       ? fopen(path ? path : "/proc/stat", "r")
                       : NULL;
    char line[512];
    double all_ticks = 0;
    while (stream && fgets(line, sizeof(line), stream) && text_starts_with(line, "cpu")) {
        char *at = line + sizeof("cpu") - 1;
        if (!isdigit((unsigned char)*at)) {
            continue;
        }
        size_t processor = strtoul(at, &at, 10);
        times.is_confined |= !CPU_ISSET(processor, &allowed);
        for (int place = 0; place <= WAITING_FOR_DISK && CPU_ISSET(processor, &allowed); place++) {
            double ticks = strtod(at, &at);
            all_ticks += ticks;
            times.idle_s += place >= IDLE ? ticks / (double)sysconf(_SC_CLK_TCK) : 0;
            times.processors += place == IDLE;
        }
    }
    if (stream) {
        fclose(stream);
    }
    /* Some sandboxes fill the file with zeros, which would read as a machine that never rests. */
    return all_ticks > 0 ? times : (struct processor_times){0};
}

size_t platform_processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? (size_t)CPU_COUNT(&allowed)
                                                                : online_processors();
}

#else

size_t platform_processor_count(void)
{
    return online_processors();
}

struct processor_times platform_processor_times(void)
{
    return (struct processor_times){0};
}

#endif
