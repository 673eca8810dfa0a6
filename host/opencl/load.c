/* Fills in `cl`, from a loader or from one driver. */
#include "opencl/api.h"

#include "base/file.h"
#include "base/platform.h"

#include <CL/cl_icd.h>
#include <stdlib.h>
#include <string.h>

#define ENTRY(name)                                                                                \
    {"cl" #name, offsetof(struct opencl_api, name), offsetof(cl_icd_dispatch, cl##name)},

struct opencl_api cl;

/* clang-format off */
static const struct {
    const char *name;
    size_t offset;
    size_t offset_in_driver;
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
/* clang-format on */

_Static_assert(COUNT_OF(entries) * sizeof(platform_function) == sizeof(struct opencl_api),
               "every function needs an entry");

typedef void *CL_API_CALL extension_finder(const char *name);
typedef cl_int CL_API_CALL platform_lister(cl_uint, cl_platform_id *, cl_uint *);

/* Gives NULL, or what is wrong with the library. */
static const char *take_exported_functions(void)
{
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        platform_function function = platform_find_function(entries[i].name);
        if (!function) {
            return "the library lacks OpenCL 1.0's functions";
        }
        memcpy((char *)&cl + entries[i].offset, &function, sizeof(function));
    }
    return NULL;
}

static bool load_loader(struct error *error)
{
    const char *name = getenv(OPENCL_LOADER_VARIABLE);
    const char *reason;
    if (platform_load_library(name && *name ? name : platform_opencl_loader_name(), &reason)) {
        reason = take_exported_functions();
    }
    if (!reason) {
        return true;
    }
    error_set(error, EXIT_NO_DEVICE, "cannot load OpenCL: %s", reason);
    return error_hint(error, name && *name ? "check or unset " OPENCL_LOADER_VARIABLE
                                           : "install your card's own driver");
}

/* By the extension cl_khr_icd, a driver lists its platforms through this function. */
static platform_lister *find_platform_lister(void)
{
    extension_finder *find =
        (extension_finder *)platform_find_function("clGetExtensionFunctionAddress");
    void *address = find ? find("clIcdGetPlatformIDsKHR") : NULL;
    platform_lister *list;
    memcpy(&list, &address, sizeof(list));
    return list;
}

/* Each of a driver's objects starts with the address of the driver's table of functions. */
static bool take_functions_of_driver(platform_lister *list, struct error *error)
{
    cl_uint count = 0;
    cl_platform_id platform = NULL;
    if (list(0, NULL, &count) != CL_SUCCESS || count == 0 ||
        list(1, &platform, NULL) != CL_SUCCESS || !platform) {
        error_set(error, EXIT_NO_DEVICE, "the driver loads, but offers no platform");
        return error_hint(
            error,
            "it can't reach a card. After a suspend or a driver update, restart the machine; "
            "with NVIDIA's driver, reloading the kernel module nvidia_uvm may be enough. In "
            "a container, check that the card is passed to it. Without such a card, ignore this");
    }
    const char *table = *(const char *const *)platform;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        memcpy((char *)&cl + entries[i].offset, table + entries[i].offset_in_driver,
               sizeof(platform_function));
    }
    cl.GetPlatformIDs = list;
    return true;
}

/* A board's own libOpenCL.so is made to be called as a loader is. */
static bool load_driver(const char *library, struct error *error)
{
    const char *reason;
    if (platform_load_library(library, &reason)) {
        platform_lister *list =
            text_starts_with(file_name(library), "libOpenCL.") ? NULL : find_platform_lister();
        if (list) {
            return take_functions_of_driver(list, error);
        }
        reason = take_exported_functions();
    }
    return !reason || error_set(error, EXIT_NO_DEVICE, "%s", reason);
}

bool opencl_load(const char *driver, struct error *error)
{
    return driver ? load_driver(driver, error) : load_loader(error);
}
