#include "opencl/api.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

#define ENTRY(name) {"cl" #name, offsetof(struct opencl_api, name)},
#define CODE(name) {#name, name},

struct opencl_api cl;

/* clang-format off */
static const struct {
    const char *name;
    size_t offset;
} entries[] = {
    ENTRY(GetPlatformIDs) ENTRY(GetPlatformInfo) ENTRY(GetDeviceIDs) ENTRY(GetDeviceInfo)
    ENTRY(CreateContext) ENTRY(CreateCommandQueue) ENTRY(CreateBuffer)
    ENTRY(CreateProgramWithSource) ENTRY(BuildProgram) ENTRY(GetProgramBuildInfo)
    ENTRY(GetProgramInfo) ENTRY(CreateKernel) ENTRY(GetKernelWorkGroupInfo) ENTRY(SetKernelArg)
    ENTRY(EnqueueNDRangeKernel) ENTRY(EnqueueWriteBuffer) ENTRY(EnqueueReadBuffer)
    ENTRY(EnqueueMapBuffer) ENTRY(EnqueueUnmapMemObject) ENTRY(CreateImage2D) ENTRY(Flush)
    ENTRY(WaitForEvents) ENTRY(GetEventInfo) ENTRY(GetEventProfilingInfo)
    ENTRY(ReleaseEvent) ENTRY(ReleaseKernel) ENTRY(ReleaseProgram) ENTRY(ReleaseMemObject)
    ENTRY(ReleaseCommandQueue) ENTRY(ReleaseContext)
};

static const struct {
    const char *name;
    cl_int code;
} codes[] = {
    CODE(CL_DEVICE_NOT_FOUND) CODE(CL_DEVICE_NOT_AVAILABLE) CODE(CL_COMPILER_NOT_AVAILABLE)
    CODE(CL_MEM_OBJECT_ALLOCATION_FAILURE) CODE(CL_OUT_OF_RESOURCES) CODE(CL_OUT_OF_HOST_MEMORY)
    CODE(CL_BUILD_PROGRAM_FAILURE) CODE(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
    CODE(CL_INVALID_VALUE) CODE(CL_INVALID_PLATFORM) CODE(CL_INVALID_DEVICE)
    CODE(CL_INVALID_CONTEXT) CODE(CL_INVALID_COMMAND_QUEUE) CODE(CL_INVALID_MEM_OBJECT)
    CODE(CL_INVALID_PROGRAM_EXECUTABLE) CODE(CL_INVALID_KERNEL_NAME) CODE(CL_INVALID_KERNEL_ARGS)
    CODE(CL_INVALID_WORK_GROUP_SIZE) CODE(CL_INVALID_WORK_ITEM_SIZE) CODE(CL_INVALID_OPERATION)
    CODE(CL_INVALID_BUFFER_SIZE) CODE(CL_INVALID_GLOBAL_WORK_SIZE) CODE(CL_INVALID_BUILD_OPTIONS)
};
/* clang-format on */

_Static_assert(COUNT_OF(entries) * sizeof(platform_function) == sizeof(struct opencl_api),
               "every function needs an entry");

static bool no_loader(const char *reason, struct error *error)
{
    error_set(error, EXIT_NO_DEVICE, "cannot load OpenCL: %s", reason);
    return error_hint(error, "install your card's own driver, and on Linux the OpenCL loader "
                             "(Debian and Ubuntu: ocl-icd-libopencl1)");
}

bool opencl_load(struct error *error)
{
    const char *name = getenv("WAVEPROBE_OPENCL_LIBRARY");
    const char *reason;
    if (!platform_load_library(name && *name ? name : platform_opencl_loader_name(), &reason)) {
        return no_loader(reason, error);
    }
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        platform_function function = platform_find_function(entries[i].name);
        if (!function) {
            return no_loader("the library lacks OpenCL 1.0's functions", error);
        }
        memcpy((char *)&cl + entries[i].offset, &function, sizeof(function));
    }
    return true;
}

/* clFinish can return early on llvmpipe, and a blocking write may only have been staged, so the
 * event itself is awaited and asked. */
cl_int opencl_await(cl_event event)
{
    cl_int state = CL_QUEUED;
    cl_int code = CL_SUCCESS;
    while (code == CL_SUCCESS && state > CL_COMPLETE) {
        code = cl.WaitForEvents(1, &event);
        if (code == CL_SUCCESS) {
            code = cl.GetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof(state), &state,
                                   NULL);
        }
    }
    return code == CL_SUCCESS ? state : code;
}

cl_int opencl_await_and_release(cl_event event)
{
    cl_int code = opencl_await(event);
    cl.ReleaseEvent(event);
    return code;
}

const char *opencl_failure(struct arena *arena, const char *call, cl_int code)
{
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (codes[i].code == code) {
            return text_format(arena, "%s failed: %s", call, codes[i].name);
        }
    }
    return text_format(arena, "%s failed: error %d", call, (int)code);
}
