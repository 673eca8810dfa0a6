/* Shows the platforms and devices of a description in tests/data/devices/, and runs their work on
 * the first real device.
 *
 * A description holds key=value lines and # comments. [platform] starts a platform, and [device]
 * one of its devices. Besides the queries below, these keys make a device misbehave:
 *
 *   context_error=CODE   clCreateContext fails
 *   build_error=CODE     clBuildProgram fails
 *   hidden_by=NAME       it is not listed while that environment variable is set
 *   free_bytes=N         buffers past N bytes in all are created, but fail when first written
 *   link_gbps=X          a copy to or from the device takes as long as it would at that rate
 *
 * A breach of the stated limits on buffers, memory, groups or local memory ends the process.
 */
#include "layer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_SECTIONS = 16,
    MAX_BUFFERS = 1024,
    FIRST_VENDOR_QUERY = 0x4000,
};

enum kind {
    TEXT,
    UINT,
    ULONG,
    DEVICE_TYPE,
    MEMORY_TYPE,
    KHR_ADDRESS,
    AMD_ADDRESS,
};

static const struct query {
    const char *key;
    cl_uint name;
    enum kind kind;
} queries[] = {
    {"platform_name", CL_PLATFORM_NAME, TEXT},
    {"platform_version", CL_PLATFORM_VERSION, TEXT},
    {"name", CL_DEVICE_NAME, TEXT},
    {"vendor", CL_DEVICE_VENDOR, TEXT},
    {"type", CL_DEVICE_TYPE, DEVICE_TYPE},
    {"version", CL_DEVICE_VERSION, TEXT},
    {"driver", CL_DRIVER_VERSION, TEXT},
    {"extensions", CL_DEVICE_EXTENSIONS, TEXT},
    {"units", CL_DEVICE_MAX_COMPUTE_UNITS, UINT},
    {"clock_mhz", CL_DEVICE_MAX_CLOCK_FREQUENCY, UINT},
    {"max_group", CL_DEVICE_MAX_WORK_GROUP_SIZE, ULONG},
    {"global_bytes", CL_DEVICE_GLOBAL_MEM_SIZE, ULONG},
    {"max_alloc", CL_DEVICE_MAX_MEM_ALLOC_SIZE, ULONG},
    {"cache_bytes", CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, ULONG},
    {"constant_bytes", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, ULONG},
    {"local_bytes", CL_DEVICE_LOCAL_MEM_SIZE, ULONG},
    {"local_type", CL_DEVICE_LOCAL_MEM_TYPE, MEMORY_TYPE},
    {"images", CL_DEVICE_IMAGE_SUPPORT, UINT},
    {"unified", CL_DEVICE_HOST_UNIFIED_MEMORY, UINT},
    {"amd_board", 0x4038, TEXT},
    {"amd_wave", 0x4043, UINT},
    {"nv_major", 0x4000, UINT},
    {"nv_minor", 0x4001, UINT},
    {"nv_warp", 0x4003, UINT},
    {"nv_bus", 0x4008, UINT},
    {"nv_slot", 0x4009, UINT},
    {"khr_address", 0x410f, KHR_ADDRESS},
    {"amd_address", 0x4037, AMD_ADDRESS},
    {0},
};

/* A platform or a device. Its address is its handle. */
static struct section {
    struct section *platform; /* NULL for a platform */
    const char *first_line;   /* each line ends with a NUL */
} sections[MAX_SECTIONS];

static struct buffer {
    cl_mem handle;
    double bytes;
    bool is_written;
} buffers[MAX_BUFFERS];

static char description[1 << 16];
static const char *description_end;
static size_t section_count;
static const struct section *in_use;
static cl_device_id real_device;

static const char *value_of(const struct section *section, const char *key)
{
    size_t length = strlen(key);
    for (const char *line = section->first_line; line < description_end && *line != '[';
         line += strlen(line) + 1) {
        if (strncmp(line, key, length) == 0 && line[length] == '=') {
            return line + length + 1;
        }
    }
    return NULL;
}

static double number_in_use(const char *key, double otherwise)
{
    const char *value = value_of(in_use, key);
    return value ? strtod(value, NULL) : otherwise;
}

/* An address is written as in "0000:47:00.0". */
static cl_int answer_address(enum kind kind, const char *text, size_t room_bytes, void *value,
                             size_t *needed_bytes)
{
    cl_uint parts[4] = {0};
    for (size_t i = 0; i < 4 && *text; i++) {
        char *end;
        parts[i] = (cl_uint)strtoul(text, &end, 16);
        text = end + (*end != '\0');
    }
    unsigned char topology[24] = {1, [21] = (unsigned char)parts[1], (unsigned char)parts[2],
                                  (unsigned char)parts[3]};
    return kind == KHR_ADDRESS
               ? layer_answer(parts, sizeof(parts), room_bytes, value, needed_bytes)
               : layer_answer(topology, sizeof(topology), room_bytes, value, needed_bytes);
}

/* False where the description has no answer. */
static bool describe(const void *section, cl_uint name, size_t room_bytes, void *value,
                     size_t *needed_bytes, cl_int *code)
{
    const struct query *query = queries;
    while (query->key && query->name != name) {
        query++;
    }
    const char *text = query->key ? value_of(section, query->key) : NULL;
    if (!text) {
        return false;
    }
    if (query->kind == KHR_ADDRESS || query->kind == AMD_ADDRESS) {
        *code = answer_address(query->kind, text, room_bytes, value, needed_bytes);
        return true;
    }
    cl_ulong number = strtoull(text, NULL, 10);
    if (query->kind == DEVICE_TYPE) {
        number = *text == 'G' ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU;
    } else if (query->kind == MEMORY_TYPE) {
        number = *text == 'l' ? CL_LOCAL : CL_GLOBAL;
    }
    size_t number_bytes = query->kind == UINT || query->kind == MEMORY_TYPE ? 4 : 8;
    *code = query->kind == TEXT
                ? layer_answer(text, strlen(text) + 1, room_bytes, value, needed_bytes)
                : layer_answer(&number, number_bytes, room_bytes, value, needed_bytes);
    return true;
}

static cl_int list(const void *platform, cl_uint room, void **handles, cl_uint *count)
{
    cl_uint found = 0;
    for (size_t i = 0; i < section_count; i++) {
        const char *variable = value_of(&sections[i], "hidden_by");
        bool is_hidden = variable && getenv(variable);
        if (sections[i].platform == platform && !is_hidden && found++ < room) {
            handles[found - 1] = &sections[i];
        }
    }
    if (count) {
        *count = found;
    }
    return CL_SUCCESS;
}

static cl_int get_platform_ids(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    cl_platform_id real_platform;
    driver->clGetPlatformIDs(1, &real_platform, NULL);
    driver->clGetDeviceIDs(real_platform, CL_DEVICE_TYPE_ALL, 1, &real_device, NULL);
    return list(NULL, room, (void **)platforms, count);
}

static cl_int get_platform_info(cl_platform_id platform, cl_uint name, size_t room_bytes,
                                void *value, size_t *needed_bytes)
{
    cl_int code = CL_INVALID_VALUE;
    describe(platform, name, room_bytes, value, needed_bytes, &code);
    return code;
}

static cl_int get_device_ids(cl_platform_id platform, cl_device_type type, cl_uint room,
                             cl_device_id *devices, cl_uint *count)
{
    (void)type;
    return list(platform, room, (void **)devices, count);
}

static cl_int get_device_info(cl_device_id device, cl_uint name, size_t room_bytes, void *value,
                              size_t *needed_bytes)
{
    cl_int code = CL_INVALID_VALUE;
    if (describe(device, name, room_bytes, value, needed_bytes, &code) ||
        name >= FIRST_VENDOR_QUERY) {
        return code;
    }
    return driver->clGetDeviceInfo(real_device, name, room_bytes, value, needed_bytes);
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count,
                                 const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *data, cl_int *code)
{
    in_use = (const struct section *)devices[0];
    *code = (cl_int)number_in_use("context_error", CL_SUCCESS);
    return *code ? NULL
                 : driver->clCreateContext(properties, count, &real_device, notify, data, code);
}

static cl_command_queue create_queue(cl_context context, cl_device_id device,
                                     cl_command_queue_properties properties, cl_int *code)
{
    (void)device;
    return driver->clCreateCommandQueue(context, real_device, properties, code);
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, void (*notify)(cl_program, void *), void *data)
{
    (void)devices;
    cl_int code = (cl_int)number_in_use("build_error", CL_SUCCESS);
    return code ? code
                : driver->clBuildProgram(program, count, &real_device, options, notify, data);
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_uint name,
                             size_t room_bytes, void *value, size_t *needed_bytes)
{
    (void)device;
    return driver->clGetProgramBuildInfo(program, real_device, name, room_bytes, value,
                                         needed_bytes);
}

static cl_int get_group_info(cl_kernel kernel, cl_device_id device, cl_uint name, size_t room_bytes,
                             void *value, size_t *needed_bytes)
{
    cl_int code = CL_INVALID_VALUE;
    if (name == CL_KERNEL_WORK_GROUP_SIZE &&
        describe(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, room_bytes, value, needed_bytes, &code)) {
        return code;
    }
    return driver->clGetKernelWorkGroupInfo(kernel, real_device, name, room_bytes, value,
                                            needed_bytes);
}

/* An unused place for a handle that isn't known. */
static struct buffer *buffer_of(cl_mem handle)
{
    struct buffer *unused = buffers;
    for (struct buffer *buffer = buffers; buffer < buffers + MAX_BUFFERS; buffer++) {
        if (buffer->handle == handle) {
            return buffer;
        }
        unused = buffer->handle ? unused : buffer;
    }
    return unused;
}

static double bytes_held(bool only_written)
{
    double bytes = 0;
    for (size_t i = 0; i < MAX_BUFFERS; i++) {
        bytes += buffers[i].is_written || !only_written ? buffers[i].bytes : 0;
    }
    return bytes;
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t size_bytes, void *host,
                            cl_int *code)
{
    if ((double)size_bytes > number_in_use("max_alloc", INFINITY) ||
        bytes_held(false) + (double)size_bytes > number_in_use("global_bytes", INFINITY)) {
        layer_object("more memory than there is");
    }
    cl_mem handle = driver->clCreateBuffer(context, flags, size_bytes, host, code);
    *buffer_of(handle) = (struct buffer){handle, (double)size_bytes, false};
    return handle;
}

static cl_int release_buffer(cl_mem handle)
{
    *buffer_of(handle) = (struct buffer){0};
    return driver->clReleaseMemObject(handle);
}

static void cross_link(size_t size_bytes)
{
    long ns = (long)((double)size_bytes / number_in_use("link_gbps", INFINITY));
    if (ns > 0) {
        nanosleep(&(struct timespec){ns / 1000000000, ns % 1000000000}, NULL);
    }
}

static cl_int read_buffer(cl_command_queue queue, cl_mem handle, cl_bool blocking, size_t offset,
                          size_t size_bytes, void *bytes, cl_uint waits, const cl_event *wait_list,
                          cl_event *event)
{
    cross_link(size_bytes);
    return driver->clEnqueueReadBuffer(queue, handle, blocking, offset, size_bytes, bytes, waits,
                                       wait_list, event);
}

static cl_int write_buffer(cl_command_queue queue, cl_mem handle, cl_bool blocking, size_t offset,
                           size_t size_bytes, const void *bytes, cl_uint waits,
                           const cl_event *wait_list, cl_event *event)
{
    struct buffer *buffer = buffer_of(handle);
    if (!buffer->is_written &&
        bytes_held(true) + buffer->bytes > number_in_use("free_bytes", INFINITY)) {
        return CL_MEM_OBJECT_ALLOCATION_FAILURE;
    }
    buffer->is_written = true;
    cross_link(size_bytes);
    return driver->clEnqueueWriteBuffer(queue, handle, blocking, offset, size_bytes, bytes, waits,
                                        wait_list, event);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *items, const size_t *group_items,
                     cl_uint waits, const cl_event *wait_list, cl_event *event)
{
    if ((double)group_items[0] > number_in_use("max_group", INFINITY) ||
        layer_local_bytes(kernel) > number_in_use("local_bytes", INFINITY)) {
        layer_object("a group that is too large");
    }
    return driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, items, group_items,
                                          waits, wait_list, event);
}

static void load(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        layer_object("a missing description");
        return;
    }
    description_end = description + fread(description, 1, sizeof(description) - 1, file);
    fclose(file);
    struct section *platform = NULL;
    for (char *line = description; line < description_end; line += strlen(line) + 1) {
        line[strcspn(line, "\n")] = '\0';
        if (*line == '[' && section_count < MAX_SECTIONS) {
            struct section *section = &sections[section_count++];
            bool is_platform = strcmp(line, "[platform]") == 0;
            *section = (struct section){is_platform ? NULL : platform, line + strlen(line) + 1};
            platform = is_platform ? section : platform;
        }
    }
}

void hook_replay(cl_icd_dispatch *table, const char *path)
{
    load(path);
    table->clGetPlatformIDs = get_platform_ids;
    table->clGetPlatformInfo = get_platform_info;
    table->clGetDeviceIDs = get_device_ids;
    table->clGetDeviceInfo = get_device_info;
    table->clCreateContext = create_context;
    table->clCreateCommandQueue = create_queue;
    table->clBuildProgram = build_program;
    table->clGetProgramBuildInfo = get_build_info;
    table->clGetKernelWorkGroupInfo = get_group_info;
    table->clCreateBuffer = create_buffer;
    table->clReleaseMemObject = release_buffer;
    table->clEnqueueReadBuffer = read_buffer;
    table->clEnqueueWriteBuffer = write_buffer;
    table->clEnqueueNDRangeKernel = launch;
}
