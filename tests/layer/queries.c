/* Faults in what the driver says. */
#include "layer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Every standard query from here to the vendors' own came after OpenCL 1.0. */
#define FIRST_LATER_QUERY CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF
#define FIRST_VENDOR_QUERY 0x4000

/* "u32:5" and "u64:5" are numbers. Anything else is text, in which ~ stands for a NUL. */
static cl_int pose(const char *answer, size_t room_bytes, void *value, size_t *needed_bytes)
{
    if (strncmp(answer, "u32:", 4) == 0 || strncmp(answer, "u64:", 4) == 0) {
        cl_ulong number = strtoull(answer + 4, NULL, 0);
        return layer_answer(&number, answer[1] == '3' ? 4 : 8, room_bytes, value, needed_bytes);
    }
    char text[1024];
    size_t length = (size_t)snprintf(text, sizeof(text), "%s", answer);
    for (char *at = strrchr(text, '~'); at; at = strrchr(text, '~')) {
        *at = '\0';
    }
    return layer_answer(text, length + 1, room_bytes, value, needed_bytes);
}

static cl_int get_device_info(cl_device_id device, cl_device_info name, size_t room_bytes,
                              void *value, size_t *needed_bytes)
{
    char variable[32];
    snprintf(variable, sizeof(variable), "POSE_%04X", name);
    layer_note_device(device);
    fault_die("describing");
    if (fault("opencl_1_0") && name >= FIRST_LATER_QUERY && name < FIRST_VENDOR_QUERY) {
        layer_object("a query from a later version");
    }
    const char *answer = getenv(variable);
    if (answer) {
        return pose(answer, room_bytes, value, needed_bytes);
    }
    if (fault("failing_queries") && name != CL_DEVICE_NAME) {
        return CL_INVALID_VALUE;
    }
    return driver->clGetDeviceInfo(device, name, room_bytes, value, needed_bytes);
}

static cl_int get_device_ids(cl_platform_id platform, cl_device_type type, cl_uint room,
                             cl_device_id *devices, cl_uint *count)
{
    fault_die("listing");
    return fault("failing_list") ? CL_OUT_OF_HOST_MEMORY
                                 : driver->clGetDeviceIDs(platform, type, room, devices, count);
}

static cl_int get_group_info(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name,
                             size_t room_bytes, void *value, size_t *needed_bytes)
{
    if (fault("opencl_1_0") && name == CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) {
        layer_object("a query from a later version");
    }
    if (name == CL_KERNEL_WORK_GROUP_SIZE && fault("stated_group")) {
        size_t limit = (size_t)fault_number("stated_group", 0);
        return layer_answer(&limit, sizeof(limit), room_bytes, value, needed_bytes);
    }
    return fault("failing_queries") ? CL_INVALID_VALUE
                                    : driver->clGetKernelWorkGroupInfo(
                                          kernel, device, name, room_bytes, value, needed_bytes);
}

static cl_int get_profiling_info(cl_event event, cl_profiling_info name, size_t room_bytes,
                                 void *value, size_t *needed_bytes)
{
    cl_ulong start_ns = 0;
    cl_ulong stamp_ns = 0;
    driver->clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof(start_ns), &start_ns,
                                    NULL);
    cl_int code = driver->clGetEventProfilingInfo(event, name, sizeof(stamp_ns), &stamp_ns, NULL);
    double percent = fault_number("timer_percent", 100);
    stamp_ns =
        start_ns + (cl_ulong)(cl_long)((double)(cl_long)(stamp_ns - start_ns) * percent / 100);
    return code == CL_SUCCESS
               ? layer_answer(&stamp_ns, sizeof(stamp_ns), room_bytes, value, needed_bytes)
               : code;
}

void hook_queries(cl_icd_dispatch *table)
{
    table->clGetDeviceInfo = get_device_info;
    table->clGetDeviceIDs = get_device_ids;
    table->clGetKernelWorkGroupInfo = get_group_info;
    table->clGetEventProfilingInfo = get_profiling_info;
}
