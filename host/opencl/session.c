#include "opencl/session.h"

#include "base/platform.h"
#include "probe/traits.h"

#include <math.h>
#include <stdio.h>

#define MAX_LOG_BYTES (1U << 20)

const char *session_find_device(struct arena *arena, unsigned platform, unsigned device,
                                struct session *session)
{
    *session = (struct session){.arena = arena};
    struct platform_list platforms;
    struct device_list devices = {0};
    device_list_platforms(arena, &platforms);
    if (platform < platforms.count) {
        device_list_devices(arena, platforms.items[platform], &devices);
    }
    if (device >= devices.count) {
        return "the device is no longer listed";
    }
    session->device = devices.items[device];
    device_describe_platform(arena, platforms.items[platform], &session->properties);
    device_describe(arena, session->device, &session->properties);
    return NULL;
}

static void CL_CALLBACK log_driver_message(const char *text, const void *data, size_t size_bytes,
                                           void *context)
{
    (void)data;
    (void)size_bytes;
    (void)context;
    fprintf(stderr, "driver: %s\n", text);
}

const char *session_open(struct session *session)
{
    /* Old AMD drivers refuse a context that doesn't name its platform. */
    cl_platform_id platform = NULL;
    cl.GetDeviceInfo(session->device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL);
    const cl_context_properties named[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
    cl_int code = CL_SUCCESS;
    session->context = cl.CreateContext(platform ? named : NULL, 1, &session->device,
                                        log_driver_message, NULL, &code);
    if (!session->context) {
        /* NVIDIA's driver gives the first for a card that another program holds in exclusive mode.
         */
        bool may_be_busy = code == CL_INVALID_DEVICE || code == CL_DEVICE_NOT_AVAILABLE;
        return text_join(session->arena, opencl_failure(session->arena, "clCreateContext", code),
                         "; ", may_be_busy ? "the device may be in use by another program" : "");
    }
    cl_command_queue queue =
        cl.CreateCommandQueue(session->context, session->device, CL_QUEUE_PROFILING_ENABLE, &code);
    session->profiling = queue != NULL;
    if (!queue) {
        /* Some rusticl devices have no timers. The host's clock does as well. */
        queue = cl.CreateCommandQueue(session->context, session->device, 0, &code);
    }
    session->queues[0] = queue;
    session->pool = (struct buffer_pool){.arena = session->arena,
                                         .device = &session->properties,
                                         .context = session->context,
                                         .queue = queue};
    return queue ? NULL : opencl_failure(session->arena, "clCreateCommandQueue", code);
}

cl_command_queue session_queue(struct session *session, size_t index)
{
    cl_int code;
    if (!session->queues[index]) {
        session->queues[index] =
            cl.CreateCommandQueue(session->context, session->device,
                                  session->profiling ? CL_QUEUE_PROFILING_ENABLE : 0, &code);
    }
    return session->queues[index];
}

static void release_built(const struct built_kernel *built)
{
    const cl_kernel kernels[] = {built->kernel, built->before, built->after};
    for (size_t i = 0; i < sizeof(kernels) / sizeof(cl_kernel); i++) {
        if (kernels[i]) {
            cl.ReleaseKernel(kernels[i]);
        }
    }
    if (built->program) {
        cl.ReleaseProgram(built->program);
    }
}

void session_forget(struct session *session)
{
    output_release(&session->output);
    buffer_pool_close(&session->pool);
    for (size_t i = 0; i < session->kernels.count; i++) {
        release_built(&session->kernels.items[i]);
    }
    session->kernels.count = 0;
}

void session_close(struct session *session)
{
    session_forget(session);
    for (size_t i = 0; i < SCHEDULE_MAX_QUEUES; i++) {
        if (session->queues[i]) {
            cl.ReleaseCommandQueue(session->queues[i]);
        }
    }
    if (session->context) {
        cl.ReleaseContext(session->context);
    }
}

static const char *build_log(struct arena *arena, const struct session *session,
                             const struct built_kernel *built)
{
    char *log = arena_alloc(arena, MAX_LOG_BYTES + 1, 1);
    cl.GetProgramBuildInfo(built->program, session->device, CL_PROGRAM_BUILD_LOG, MAX_LOG_BYTES,
                           log, NULL);
    return log;
}

void session_print_build_log(const struct session *session, const struct built_kernel *built)
{
    struct arena arena = {0};
    fprintf(stderr, "== Build log:\n%s\n", build_log(&arena, session, built));
    arena_free(&arena);
}

/* Containers are often given NVIDIA's driver without its compiler (apptainer's issue 1752). */
static bool lacks_nvidia_compiler(const struct session *session, const struct built_kernel *built)
{
    struct arena arena = {0};
    const char *compiler = platform_nvidia_compiler_name();
    bool lacks = compiler && traits_capability(&session->properties) > 0 &&
                 !*text_clean(&arena, build_log(&arena, session, built)) &&
                 !platform_has_library(compiler);
    arena_free(&arena);
    return lacks;
}

static void log_failed_build(const struct session *session, const struct built_kernel *built)
{
    fprintf(stderr, "== This source did not build:\n%s\n", built->source);
    session_print_build_log(session, built);
}

static size_t kernel_size(const struct session *session, cl_kernel kernel, cl_uint name)
{
    size_t value = 0;
    cl_int code =
        cl.GetKernelWorkGroupInfo(kernel, session->device, name, sizeof(value), &value, NULL);
    return code == CL_SUCCESS ? value : 0;
}

static void ask_sizes(const struct session *session, struct built_kernel *built)
{
    built->max_group_items = kernel_size(session, built->kernel, CL_KERNEL_WORK_GROUP_SIZE);
    if (traits_is_past_1_0(&session->properties)) {
        built->group_multiple =
            kernel_size(session, built->kernel, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
    }
}

static const char *build(struct session *session, const struct workload *workload,
                         struct built_kernel *built)
{
    cl_int code = CL_SUCCESS;
    built->program = cl.CreateProgramWithSource(session->context, 1, &built->source, NULL, &code);
    if (!built->program) {
        return opencl_failure(session->arena, "clCreateProgramWithSource", code);
    }
    code = cl.BuildProgram(built->program, 1, &session->device,
                           workload->program.options ? workload->program.options : "", NULL, NULL);
    if (code != CL_SUCCESS) {
        log_failed_build(session, built);
        if (lacks_nvidia_compiler(session, built)) {
            return text_format(session->arena,
                               "NVIDIA's driver builds nothing without its compiler, %s: install "
                               "that part of the driver, or add its folder to LD_LIBRARY_PATH",
                               platform_nvidia_compiler_name());
        }
        /* NVIDIA's driver gives the second code where its assembler objects. */
        built->refused = code == CL_BUILD_PROGRAM_FAILURE || code == CL_INVALID_BINARY;
        return opencl_failure(session->arena, "clBuildProgram", code);
    }
    built->kernel = cl.CreateKernel(built->program, "probe", &code);
    if (code == CL_SUCCESS && workload->untimed.has_before) {
        built->before = cl.CreateKernel(built->program, "before", &code);
    }
    if (code == CL_SUCCESS && workload->untimed.has_after) {
        built->after = cl.CreateKernel(built->program, "after", &code);
    }
    if (code != CL_SUCCESS) {
        log_failed_build(session, built);
        return opencl_failure(session->arena, "clCreateKernel", code);
    }
    ask_sizes(session, built);
    return NULL;
}

static const struct built_kernel *find_built(const struct session *session, const char *source)
{
    for (size_t i = 0; i < session->kernels.count; i++) {
        if (text_is(session->kernels.items[i].source, source)) {
            return &session->kernels.items[i];
        }
    }
    return NULL;
}

void session_take_from_batch(struct session *session, const char *source, const char *batch,
                             const char *name)
{
    cl_int code = CL_SUCCESS;
    if (find_built(session, source)) {
        return;
    }
    if (!find_built(session, batch)) {
        cl_program program = cl.CreateProgramWithSource(session->context, 1, &batch, NULL, &code);
        code = program ? cl.BuildProgram(program, 1, &session->device, "", NULL, NULL) : code;
        *ARENA_APPEND(session->arena, &session->kernels) =
            (struct built_kernel){batch, program, .failure = code == CL_SUCCESS ? NULL : ""};
    }
    const struct built_kernel *whole = find_built(session, batch);
    struct built_kernel part = {
        source, .kernel = whole->failure ? NULL : cl.CreateKernel(whole->program, name, &code)};
    if (part.kernel) {
        ask_sizes(session, &part);
        *ARENA_APPEND(session->arena, &session->kernels) = part;
    }
}

struct built_kernel session_build(struct session *session, const char *source,
                                  const struct workload *workload)
{
    const struct built_kernel *earlier = find_built(session, source);
    if (earlier) {
        return *earlier;
    }
    struct built_kernel built = {.source = source};
    built.failure = build(session, workload, &built);
    *ARENA_APPEND(session->arena, &session->kernels) = built;
    return built;
}

double session_span_ns(const struct session *session, cl_event from, cl_event to, bool to_end)
{
    cl_ulong start = 0;
    cl_ulong end = 0;
    cl_uint mark = to_end ? CL_PROFILING_COMMAND_END : CL_PROFILING_COMMAND_START;
    bool known = session->profiling &&
                 cl.GetEventProfilingInfo(from, CL_PROFILING_COMMAND_START, sizeof(start), &start,
                                          NULL) == CL_SUCCESS &&
                 cl.GetEventProfilingInfo(to, mark, sizeof(end), &end, NULL) == CL_SUCCESS;
    if (!known) {
        return NAN;
    }
    return end >= start ? (double)(end - start) : -(double)(start - end);
}
