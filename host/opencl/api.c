#include "opencl/api.h"

#define CODE(name) {#name, name},

/* clang-format off */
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
