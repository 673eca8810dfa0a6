#include "opencl/device.h"

#include "probe/backend.h"

#include <inttypes.h>

/* From cl_amd_device_attribute_query and cl_nv_device_attribute_query. Older headers lack them. */
enum {
    AMD_BOARD_NAME = 0x4038,
    AMD_SIMDS_PER_UNIT = 0x4040,
    AMD_SIMD_WIDTH = 0x4041,
    AMD_INSTRUCTION_WIDTH = 0x4042,
    AMD_WAVEFRONT_WIDTH = 0x4043,
    AMD_LOCAL_BANKS = 0x4048,
    NV_CAPABILITY_MAJOR = 0x4000,
    NV_CAPABILITY_MINOR = 0x4001,
    NV_WARP_SIZE = 0x4003,
    NV_WATCHDOG = 0x4005,
    NV_PCI_BUS = 0x4008,
    NV_PCI_SLOT = 0x4009,
    NV_PCI_DOMAIN = 0x400a,
    AMD_TOPOLOGY = 0x4037,
    KHR_PCI_BUS_INFO = 0x410f,
    KHR_DEVICE_UUID = 0x106a,
};

#define AMD_TOPOLOGY_IS_PCIE 1

#define AMD_QUERIES "cl_amd_device_attribute_query"
#define NV_QUERIES "cl_nv_device_attribute_query"

/* Longer than any driver's list of extensions. Asking for the length first trusts the driver. */
#define MAX_TEXT_BYTES 16384

enum value_kind {
    TEXT,
    UINT,
    SIZE,
    ULONG,
    DEVICE_TYPE,
    MEMORY_TYPE,
    HAS_FMA,
};

/* In order: a row may depend on the extensions above it. */
static const struct query {
    const char *key;
    cl_uint name;
    enum value_kind kind;
    const char *extension;
} queries[] = {
    {"device_name", CL_DEVICE_NAME, TEXT, NULL},
    {"device_type", CL_DEVICE_TYPE, DEVICE_TYPE, NULL},
    {"device_vendor", CL_DEVICE_VENDOR, TEXT, NULL},
    {"device_version", CL_DEVICE_VERSION, TEXT, NULL},
    {"driver_version", CL_DRIVER_VERSION, TEXT, NULL},
    {"available", CL_DEVICE_AVAILABLE, UINT, NULL},
    {"compiler_available", CL_DEVICE_COMPILER_AVAILABLE, UINT, NULL},
    {"compute_units", CL_DEVICE_MAX_COMPUTE_UNITS, UINT, NULL},
    {"clock_mhz", CL_DEVICE_MAX_CLOCK_FREQUENCY, UINT, NULL},
    {"max_group_items", CL_DEVICE_MAX_WORK_GROUP_SIZE, SIZE, NULL},
    {"address_bits", CL_DEVICE_ADDRESS_BITS, UINT, NULL},
    {"global_memory_bytes", CL_DEVICE_GLOBAL_MEM_SIZE, ULONG, NULL},
    {"max_allocation_bytes", CL_DEVICE_MAX_MEM_ALLOC_SIZE, ULONG, NULL},
    {"cache_bytes", CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, ULONG, NULL},
    {"cache_line_bytes", CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, UINT, NULL},
    {"constant_memory_bytes", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, ULONG, NULL},
    {"images", CL_DEVICE_IMAGE_SUPPORT, UINT, NULL},
    {"local_memory_bytes", CL_DEVICE_LOCAL_MEM_SIZE, ULONG, NULL},
    {"local_memory_type", CL_DEVICE_LOCAL_MEM_TYPE, MEMORY_TYPE, NULL},
    {"error_correction", CL_DEVICE_ERROR_CORRECTION_SUPPORT, UINT, NULL},
    {"timer_resolution_ns", CL_DEVICE_PROFILING_TIMER_RESOLUTION, SIZE, NULL},
    {"fp32_fma", CL_DEVICE_SINGLE_FP_CONFIG, HAS_FMA, NULL},
    {"extensions", CL_DEVICE_EXTENSIONS, TEXT, NULL},
    {"board_name", AMD_BOARD_NAME, TEXT, AMD_QUERIES},
    {"simds_per_unit", AMD_SIMDS_PER_UNIT, UINT, AMD_QUERIES},
    {"simd_width", AMD_SIMD_WIDTH, UINT, AMD_QUERIES},
    {"instruction_width", AMD_INSTRUCTION_WIDTH, UINT, AMD_QUERIES},
    {"wave_size", AMD_WAVEFRONT_WIDTH, UINT, AMD_QUERIES},
    {"local_memory_banks", AMD_LOCAL_BANKS, UINT, AMD_QUERIES},
    {"compute_capability_major", NV_CAPABILITY_MAJOR, UINT, NV_QUERIES},
    {"compute_capability_minor", NV_CAPABILITY_MINOR, UINT, NV_QUERIES},
    {"wave_size", NV_WARP_SIZE, UINT, NV_QUERIES},
    {"watchdog", NV_WATCHDOG, UINT, NV_QUERIES},
};

static const struct query queries_since_1_1[] = {
    {"opencl_c_version", CL_DEVICE_OPENCL_C_VERSION, TEXT, NULL},
    {"shares_host_memory", CL_DEVICE_HOST_UNIFIED_MEMORY, UINT, NULL},
    {"float_lanes", CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, UINT, NULL},
};

cl_int device_list_platforms(struct arena *arena, struct platform_list *platforms)
{
    *platforms = (struct platform_list){0};
    cl_uint count = 0;
    cl_int code = cl.GetPlatformIDs(0, NULL, &count);
    if (code == CL_SUCCESS && count > 0) {
        platforms->items = arena_alloc(arena, count, sizeof(cl_platform_id));
        code = cl.GetPlatformIDs(count, platforms->items, NULL);
        platforms->count = code == CL_SUCCESS ? count : 0;
    }
    return code == CL_PLATFORM_NOT_FOUND_KHR ? CL_SUCCESS : code;
}

cl_int device_list_devices(struct arena *arena, cl_platform_id platform,
                           struct device_list *devices)
{
    *devices = (struct device_list){0};
    cl_uint count = 0;
    cl_int code = cl.GetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count);
    if (code == CL_SUCCESS && count > 0) {
        devices->items = arena_alloc(arena, count, sizeof(cl_device_id));
        code = cl.GetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, devices->items, NULL);
        devices->count = code == CL_SUCCESS ? count : 0;
    }
    return code == CL_DEVICE_NOT_FOUND ? CL_SUCCESS : code;
}

void device_describe_platform(struct arena *arena, cl_platform_id platform,
                              struct properties *properties)
{
    static const struct query platform_queries[] = {
        {"platform_name", CL_PLATFORM_NAME, TEXT, NULL},
        {"platform_version", CL_PLATFORM_VERSION, TEXT, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(platform_queries); i++) {
        char text[MAX_TEXT_BYTES] = "";
        cl_int code =
            cl.GetPlatformInfo(platform, platform_queries[i].name, sizeof(text) - 1, text, NULL);
        properties_set(arena, properties, platform_queries[i].key,
                       code == CL_SUCCESS ? text_clean(arena, text) : "");
    }
}

static const char *type_name(cl_ulong type)
{
    if (type & CL_DEVICE_TYPE_GPU) {
        return "GPU";
    }
    if (type & CL_DEVICE_TYPE_CPU) {
        return "CPU";
    }
    return type & CL_DEVICE_TYPE_ACCELERATOR ? "accelerator" : "other";
}

static const char *query_value(struct arena *arena, cl_device_id device, const struct query *query)
{
    static const size_t sizes[] = {
        [TEXT] = MAX_TEXT_BYTES - 1,      [UINT] = sizeof(cl_uint),
        [SIZE] = sizeof(size_t),          [ULONG] = sizeof(cl_ulong),
        [DEVICE_TYPE] = sizeof(cl_ulong), [MEMORY_TYPE] = sizeof(cl_uint),
        [HAS_FMA] = sizeof(cl_ulong),
    };
    union {
        char text[MAX_TEXT_BYTES];
        cl_uint uint;
        size_t size;
        cl_ulong ulong;
    } value = {""};
    if (cl.GetDeviceInfo(device, query->name, sizes[query->kind], &value, NULL) != CL_SUCCESS) {
        return "";
    }
    switch (query->kind) {
    case TEXT:
        return text_clean(arena, value.text);
    case UINT:
        return text_format(arena, "%" PRIu32, (uint32_t)value.uint);
    case SIZE:
        return text_format(arena, "%zu", value.size);
    case ULONG:
        return text_format(arena, "%" PRIu64, (uint64_t)value.ulong);
    case HAS_FMA:
        return value.ulong & CL_FP_FMA ? "1" : "0";
    case DEVICE_TYPE:
        return type_name(value.ulong);
    default:
        return value.uint == CL_LOCAL ? "local" : "global";
    }
}

static void run_queries(struct arena *arena, cl_device_id device, const struct query *list,
                        size_t count, struct properties *properties)
{
    for (const struct query *query = list; query < list + count; query++) {
        if (!query->extension ||
            text_has_word(properties_get(properties, "extensions"), query->extension)) {
            properties_set(arena, properties, query->key, query_value(arena, device, query));
        }
    }
}

void device_describe(struct arena *arena, cl_device_id device, struct properties *properties)
{
    run_queries(arena, device, queries, COUNT_OF(queries), properties);
    if (traits_is_past_1_0(properties)) {
        run_queries(arena, device, queries_since_1_1, COUNT_OF(queries_since_1_1), properties);
    }
}

static bool ask(cl_device_id device, cl_uint name, size_t size_bytes, void *value)
{
    return cl.GetDeviceInfo(device, name, size_bytes, value, NULL) == CL_SUCCESS;
}

const char *device_uuid(struct arena *arena, cl_device_id device,
                        const struct properties *properties)
{
    unsigned char uuid[BACKEND_UUID_BYTES] = {0};
    return traits_has(properties, "cl_khr_device_uuid") &&
                   ask(device, KHR_DEVICE_UUID, sizeof(uuid), uuid)
               ? backend_uuid_text(arena, uuid)
               : "";
}

const char *device_pci_address(struct arena *arena, cl_device_id device,
                               const struct properties *properties)
{
    const char *extensions = properties_get(properties, "extensions");
    cl_uint parts[4] = {0}; /* domain, bus, device, function */
    struct {
        cl_uint type;
        unsigned char unused[17];
        unsigned char parts[3]; /* bus, device, function */
    } topology = {0};
    if (text_has_word(extensions, "cl_khr_pci_bus_info")) {
        if (!ask(device, KHR_PCI_BUS_INFO, sizeof(parts), parts)) {
            return NULL;
        }
    } else if (text_has_word(extensions, AMD_QUERIES) &&
               ask(device, AMD_TOPOLOGY, sizeof(topology), &topology) &&
               topology.type == AMD_TOPOLOGY_IS_PCIE) {
        for (size_t i = 1; i < 4; i++) {
            parts[i] = topology.parts[i - 1];
        }
    } else if (text_has_word(extensions, NV_QUERIES) &&
               ask(device, NV_PCI_BUS, sizeof(*parts), &parts[1]) &&
               ask(device, NV_PCI_SLOT, sizeof(*parts), &parts[2])) {
        ask(device, NV_PCI_DOMAIN, sizeof(*parts), &parts[0]); /* old drivers refuse it */
        parts[3] = parts[2] & 7;
        parts[2] >>= 3;
    } else {
        return NULL;
    }
    return text_format(arena, "%04x:%02x:%02x.%x", (unsigned)parts[0], (unsigned)parts[1],
                       (unsigned)parts[2], (unsigned)parts[3]);
}
