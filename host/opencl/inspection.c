#include "opencl/inspection.h"

#include "base/file.h"
#include "probe/traits.h"

#include <inttypes.h>

static void add_memory(const struct session *session, cl_kernel kernel, cl_uint name,
                       const char *key, struct properties *resources)
{
    cl_ulong size_bytes = 0;
    if (cl.GetKernelWorkGroupInfo(kernel, session->device, name, sizeof(size_bytes), &size_bytes,
                                  NULL) == CL_SUCCESS) {
        properties_set(session->arena, resources, key,
                       text_format(session->arena, "%" PRIu64, (uint64_t)size_bytes));
    }
}

static void add_size(struct arena *arena, const char *key, size_t value,
                     struct properties *resources)
{
    if (value > 0) {
        properties_set(arena, resources, key, text_format(arena, "%zu", value));
    }
}

/* The context has one device, so the program has one binary. */
struct inspection inspection_of(const struct session *session, const struct built_kernel *built)
{
    struct arena *arena = session->arena;
    struct inspection inspection = {0};
    size_t size_bytes = 0;
    if (cl.GetProgramInfo(built->program, CL_PROGRAM_BINARY_SIZES, sizeof(size_bytes), &size_bytes,
                          NULL) == CL_SUCCESS &&
        size_bytes > 0 && size_bytes <= FILE_MAX_MIB * MIB) {
        char *binary = arena_alloc(arena, size_bytes, 1);
        if (cl.GetProgramInfo(built->program, CL_PROGRAM_BINARIES, sizeof(binary), &binary, NULL) ==
            CL_SUCCESS) {
            inspection = (struct inspection){binary, size_bytes, {0}};
        }
    }
    struct properties *resources = &inspection.resources;
    add_size(arena, "max_group_items", built->max_group_items, resources);
    add_size(arena, "group_multiple", built->group_multiple, resources);
    add_memory(session, built->kernel, CL_KERNEL_LOCAL_MEM_SIZE, "local_bytes", resources);
    if (traits_is_past_1_0(&session->properties)) {
        add_memory(session, built->kernel, CL_KERNEL_PRIVATE_MEM_SIZE, "private_bytes", resources);
    }
    return inspection;
}
