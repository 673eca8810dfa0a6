#include "probe/traits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_UNITS 4096

/* clvk says 0 MHz, and OpenCLOn12 says 12. */
#define MAX_MADE_UP_MHZ 100
#define ASSUMED_UNITS 64

/* A 32-bit program has little address space, and its driver maps buffers into it. */
#define MAX_BUDGET_MIB (sizeof(void *) > 4 ? 2048.0 : 768.0)

/* The least that OpenCL allows, for a driver that says nothing. */
#define LEAST_MEMORY_MIB 128.0

/* The slack that a CPU's large buffers get. */
#define CPU_SLACK_MIB 3
#define LEAST_PADDED_MIB 32

/* A GPU gets four times the largest GPU cache. A CPU's memory is slow, and the cache size that it
 * reports is true, so its buffers are sized from that. */
#define GPU_LARGE_MIB 1024.0
#define CPU_LARGE_MIB 128.0
#define CPU_LARGE_CACHES 8

/* A few threads of a server report its whole cache. A quick run allows for no more than these. */
#define QUICK_CACHE_MIB 64.0
#define QUICK_CACHE_MIB_PER_UNIT 8

struct properties traits_capable_gpu(struct arena *arena)
{
    static const struct property rows[] = {
        {"device_type", "GPU"},
        {"device_version", "OpenCL 1.2"},
        {"compute_units", "128"},
        {"max_group_items", "256"},
        {"local_memory_bytes", "49152"},
        {"global_memory_bytes", "8589934592"},
        {"max_allocation_bytes", "2147483648"},
        {"constant_memory_bytes", "65536"},
        {"images", "1"},
        {"compute_capability_major", "9"},
        {"extensions", "cl_khr_fp64 cl_khr_fp16"},
        {TRAITS_TESSELLATES, "1"},
    };
    struct properties device = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        properties_set(arena, &device, rows[i].key, rows[i].value);
    }
    return device;
}

bool traits_is_cpu(const struct properties *device)
{
    return text_is(properties_get(device, "device_type"), "CPU");
}

bool traits_is_gpu(const struct properties *device)
{
    return text_is(properties_get(device, "device_type"), "GPU");
}

bool traits_is_rusticl(const struct properties *device)
{
    return text_is(properties_get(device, "platform_name"), "rusticl");
}

/* Only that driver starts its details with the kernel's version: "AMD CYPRESS (DRM 2.50.0 / ...".
 */
bool traits_is_rusticl_terascale(const struct properties *device)
{
    return traits_is_rusticl(device) && strstr(properties_get(device, "device_name"), " (DRM 2.");
}

bool traits_is_pocl_cpu(const struct properties *device)
{
    return traits_is_cpu(device) &&
           text_is(properties_get(device, "platform_name"), "Portable Computing Language");
}

bool traits_has(const struct properties *device, const char *extension)
{
    return text_has_word(properties_get(device, "extensions"), extension);
}

bool traits_are_made_up(const struct properties *device)
{
    return !traits_is_cpu(device) && properties_number(device, "compute_units") == 1 &&
           properties_number(device, "clock_mhz") < MAX_MADE_UP_MHZ;
}

size_t traits_units(const struct properties *device)
{
    if (traits_are_made_up(device) ||
        (traits_is_gpu(device) && !*properties_get(device, "compute_units"))) {
        return ASSUMED_UNITS;
    }
    return (size_t)fmax(1, fmin(properties_number(device, "compute_units"), MAX_UNITS));
}

bool traits_is_past_1_0(const struct properties *device)
{
    const char *version = properties_get(device, "device_version");
    return text_starts_with(version, "OpenCL ") && !text_starts_with(version, "OpenCL 1.0");
}

const char *traits_fp64_extension(const struct properties *device)
{
    if (traits_has(device, "cl_khr_fp64")) {
        return "cl_khr_fp64";
    }
    return traits_has(device, "cl_amd_fp64") ? "cl_amd_fp64" : NULL;
}

bool traits_has_fma(const struct properties *device)
{
    return !text_is(properties_get(device, "fp32_fma"), "0");
}

unsigned traits_capability(const struct properties *device)
{
    double tenths = 10 * properties_number(device, "compute_capability_major") +
                    properties_number(device, "compute_capability_minor");
    return (unsigned)fmax(0, fmin(tenths, 1000));
}

bool traits_has_ptx_root(const struct properties *device)
{
    return traits_capability(device) >= 20;
}

unsigned traits_gfx_id(const struct properties *device)
{
    const char *name = properties_get(device, "device_name");
    if (!text_starts_with(name, "gfx")) {
        return 0;
    }
    const char *id = name + 3;
    size_t length = strspn(id, "0123456789abcdef");
    size_t decimals = strspn(id, "0123456789");
    if (length == 3 && decimals == 2) {
        return (unsigned)(10 * strtoul(id, NULL, 10) + strtoul(id + 2, NULL, 16));
    }
    return decimals == length && (length == 3 || length == 4) ? (unsigned)strtoul(id, NULL, 10) : 0;
}

static double mib_of(const struct properties *device, const char *key)
{
    double mib = properties_number(device, key) / (double)MIB;
    return mib >= 1 ? mib : LEAST_MEMORY_MIB;
}

static double budget_mib(const struct properties *device)
{
    double free_mib = properties_number(device, TRAITS_FREE_BYTES) / (double)MIB;
    return fmin(mib_of(device, "global_memory_bytes") / 2,
                free_mib > 0 ? free_mib : MAX_BUDGET_MIB);
}

size_t traits_budget_bytes(const struct properties *device)
{
    return (size_t)(budget_mib(device) * (double)MIB);
}

size_t traits_output_bytes(const struct properties *device)
{
    return (size_t)(fmin(budget_mib(device) / 16, mib_of(device, "max_allocation_bytes")) *
                    (double)MIB);
}

static double wanted_mib(const struct properties *device, bool quick)
{
    double cache_mib = properties_number(device, "cache_bytes") / (double)MIB;
    double share_mib =
        fmax(QUICK_CACHE_MIB, QUICK_CACHE_MIB_PER_UNIT * (double)traits_units(device));
    return traits_is_cpu(device)
               ? fmax(CPU_LARGE_MIB,
                      CPU_LARGE_CACHES * (quick ? fmin(cache_mib, share_mib) / 2 : cache_mib))
               : GPU_LARGE_MIB;
}

size_t traits_largest_cache_bytes(const struct properties *device, bool quick)
{
    double large_bytes = (double)traits_large_bytes(device, 1, quick);
    double caches = traits_is_cpu(device) && !quick ? CPU_LARGE_CACHES : CPU_LARGE_CACHES / 2.0;
    return (size_t)fmin(large_bytes / 4, wanted_mib(device, quick) * (double)MIB / caches);
}

size_t traits_large_bytes(const struct properties *device, unsigned count, bool quick)
{
    double wanted = wanted_mib(device, quick);
    double room = fmin(budget_mib(device) * 7 / 8 / count, mib_of(device, "max_allocation_bytes"));
    return (size_t)fmax(1, fmin(wanted, room)) * MIB;
}

/* The C library tends to end a large block at a multiple of 64 MiB, so one of 128 or 256 MiB starts
 * a few pages before another such address. The first cache of AMD's Zen cores knows lines by a hash
 * of the address (AMD's guide 55723, section 2.6.2.2), and pages on either side of that address
 * evict each other. Small sets lie at a buffer's start, so the slack moves that start away. */
size_t traits_allocation_bytes(const struct properties *device, size_t size_bytes)
{
    size_t padded_bytes = size_bytes + CPU_SLACK_MIB * MIB;
    return traits_is_cpu(device) && size_bytes >= LEAST_PADDED_MIB * MIB &&
                   (double)padded_bytes <= mib_of(device, "max_allocation_bytes") * (double)MIB
               ? padded_bytes
               : size_bytes;
}

const char *traits_cache_caveat(struct arena *arena, const struct properties *device,
                                size_t size_bytes)
{
    double least_mib = traits_is_cpu(device) ? CPU_LARGE_MIB : GPU_LARGE_MIB / 2;
    if (traits_is_cpu(device) && (double)size_bytes >= least_mib * (double)MIB &&
        (double)size_bytes < 2 * properties_number(device, "cache_bytes")) {
        return text_format(arena, "the processor's cache may hold part of the %zu MiB buffer",
                           size_bytes / MIB);
    }
    if ((double)size_bytes >= least_mib * (double)MIB) {
        return "";
    }
    return text_format(arena,
                       "there was room for only %zu MiB, so this may partly be a cache's figure",
                       size_bytes / MIB);
}
