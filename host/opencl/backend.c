/* OpenCL's table of operations. */
#include "probe/backend.h"

#include "opencl/driver_search.h"
#include "opencl/executor.h"
#include "opencl/inspection.h"
#include "opencl/reference_work.h"
#include "opencl/source.h"
#include "probe/kernel_list.h"
#include "results/card.h"

static void list_platform(struct arena *arena, cl_platform_id platform, struct device_place place,
                          const struct device_listener *listener)
{
    struct properties of_platform = {0};
    listener->entry(listener->context, (struct device_place){place.platform, NO_DEVICE});
    listener->activity(listener->context, "listing its devices");
    device_describe_platform(arena, platform, &of_platform);
    listener->properties(listener->context, &of_platform);

    struct device_list devices;
    cl_int code = device_list_devices(arena, platform, &devices);
    if (code != CL_SUCCESS) {
        listener->problem(listener->context, opencl_failure(arena, "clGetDeviceIDs", code));
    }
    for (; place.device < (int)devices.count; place.device++) {
        struct properties of_device = {0};
        listener->entry(listener->context, place);
        listener->activity(listener->context, "describing the device");
        listener->properties(listener->context, &of_platform);
        device_describe(arena, devices.items[place.device], &of_device);
        const char *address = device_pci_address(arena, devices.items[place.device], &of_device);
        if (address) {
            properties_set(arena, &of_device, PROPERTY_DEVICE_ADDRESS, address);
        }
        properties_set(arena, &of_device, BACKEND_UUID,
                       device_uuid(arena, devices.items[place.device], &of_device));
        listener->properties(listener->context, &of_device);
    }
}

static const char *list(struct arena *arena, struct device_place place,
                        const struct device_listener *listener)
{
    struct platform_list platforms;
    cl_int code = device_list_platforms(arena, &platforms);
    for (; place.platform < (int)platforms.count; place.platform++, place.device = 0) {
        list_platform(arena, platforms.items[place.platform], place, listener);
    }
    return code == CL_SUCCESS ? NULL : opencl_failure(arena, "clGetPlatformIDs", code);
}

static const char *find(struct arena *arena, struct device_place place, struct executor *executor)
{
    struct session *session = arena_alloc(arena, 1, sizeof(*session));
    const char *failure =
        session_find_device(arena, (unsigned)place.platform, (unsigned)place.device, session);
    *executor = opencl_executor(session);
    return failure;
}

static const char *open_device(struct executor *executor)
{
    return session_open(executor->context);
}

static void close_device(struct executor *executor)
{
    session_close(executor->context);
}

static const char *try_build(struct executor *executor)
{
    static const char source[] =
        "__kernel void probe(__global uint *out) { out[get_global_id(0)] = 1; }";
    struct workload workload = workload_default();
    return session_build(executor->context, source, &workload).failure;
}

static void forget(struct executor *executor)
{
    session_forget(executor->context);
}

static struct inspection inspect(struct executor *executor, const char *digest)
{
    struct session *session = executor->context;
    for (size_t i = 0; i < session->kernels.count; i++) {
        const struct built_kernel *built = &session->kernels.items[i];
        if (!built->failure && built->program &&
            text_is(kernel_list_digest(session->arena, built->source), digest)) {
            session_print_build_log(session, built);
            return inspection_of(session, built);
        }
    }
    return (struct inspection){0};
}

const struct backend opencl_backend = {
    .title = "OpenCL",
    .capabilities = BACKEND_TAKES_OPTIONS | BACKEND_FINDS_DRIVERS | BACKEND_BUILDS_AHEAD |
                    BACKEND_GIVES_BINARIES | BACKEND_HAS_WAVE_MODES,
    .source_ending = ".cl",
    .source = source_of,
    .reference_kernel = opencl_reference_kernel,
    .registered_drivers = driver_search_registered,
    .unregistered_drivers = driver_search_unregistered,
    .drivers_replace_loader = driver_search_replaces_loader,
    .load = opencl_load,
    .list = list,
    .find = find,
    .open = open_device,
    .close = close_device,
    .try_build = try_build,
    .forget = forget,
    .inspect = inspect,
};
