/* A driver that, like NVIDIA's, needs to find a sibling by name: libsibling.so. With that it passes
 * on PoCL's platform. Without, it offers no platform, as a driver does after a suspend. */
#define CL_TARGET_OPENCL_VERSION 110
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <string.h>

static cl_int list_nothing(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    (void)room;
    (void)platforms;
    if (count) {
        *count = 0;
    }
    return CL_PLATFORM_NOT_FOUND_KHR;
}

void *clGetExtensionFunctionAddress(const char *func_name)
{
    void *pocl = dlopen("libsibling.so", RTLD_LAZY) ? dlopen("libpocl.so.2", RTLD_LAZY) : NULL;
    void *address = pocl ? dlsym(pocl, "clGetExtensionFunctionAddress") : NULL;
    if (address) {
        void *(*find)(const char *);
        memcpy(&find, &address, sizeof(find));
        return find(func_name);
    }
    cl_int (*list)(cl_uint, cl_platform_id *, cl_uint *) = list_nothing;
    memcpy(&address, &list, sizeof(address));
    return strcmp(func_name, "clIcdGetPlatformIDsKHR") == 0 ? address : NULL;
}
