/* Faults in memory and in launches. */
#include "layer.h"

#include <math.h>
#include <stdlib.h>

#define ITERATIONS_ARGUMENT 2

static double launches;

/* From the launch with that number on. */
static bool has_struck(const char *name)
{
    return launches >= fault_number(name, INFINITY);
}

/* The first queue that gets a command goes on working. */
static bool is_idle_queue(cl_command_queue queue)
{
    static cl_command_queue first;
    first = first ? first : queue;
    return queue != first && fault("idle_other_queues");
}

/* Only timed copies don't block. With that fault, each leaves out its last word. */
static size_t copied_bytes(const char *name, cl_bool blocking, size_t size_bytes)
{
    return !blocking && fault(name) ? size_bytes - sizeof(cl_uint) : size_bytes;
}

static cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                          size_t size_bytes, void *bytes, cl_uint waits, const cl_event *wait_list,
                          cl_event *event)
{
    return driver->clEnqueueReadBuffer(queue, buffer, blocking, offset,
                                       copied_bytes("short_reads", blocking, size_bytes), bytes,
                                       waits, wait_list, event);
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t size_bytes, void *host,
                            cl_int *code)
{
    if ((double)size_bytes > fault_number("max_buffer", INFINITY)) {
        *code = CL_INVALID_BUFFER_SIZE;
        return NULL;
    }
    return driver->clCreateBuffer(
        context, flags, fault("sizes_32_bit") ? (cl_uint)size_bytes : size_bytes, host, code);
}

static cl_int write_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t size_bytes, const void *bytes, cl_uint waits,
                           const cl_event *wait_list, cl_event *event)
{
    size_t buffer_bytes = 0;
    driver->clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof(buffer_bytes), &buffer_bytes, NULL);
    if ((double)buffer_bytes > fault_number("max_usable_buffer", INFINITY)) {
        return CL_MEM_OBJECT_ALLOCATION_FAILURE;
    }
    if (has_struck("lost_at")) {
        return CL_OUT_OF_RESOURCES;
    }
    if (is_idle_queue(queue) || has_struck("all_idle_at")) {
        return driver->clEnqueueMarkerWithWaitList(queue, waits, wait_list, event);
    }
    return driver->clEnqueueWriteBuffer(queue, buffer, blocking, offset,
                                        copied_bytes("short_writes", blocking, size_bytes), bytes,
                                        waits, wait_list, event);
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size_bytes, const void *value)
{
    cl_uint most = (cl_uint)fault_number("max_iterations", CL_UINT_MAX);
    bool capped = index == ITERATIONS_ARGUMENT && size_bytes == sizeof(most) &&
                  *(const cl_uint *)value > most;
    return driver->clSetKernelArg(kernel, index, size_bytes, capped ? &most : value);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *items, const size_t *group_items,
                     cl_uint waits, const cl_event *wait_list, cl_event *event)
{
    launches++;
    if (fault("opencl_1_0") && offset) {
        layer_object("a global offset");
    }
    if ((double)group_items[0] > fault_number("true_group", INFINITY)) {
        return CL_INVALID_WORK_GROUP_SIZE;
    }
    if ((double)group_items[0] > fault_number("group_of_registers", INFINITY) ||
        has_struck("lost_at")) {
        return CL_OUT_OF_RESOURCES;
    }
    if (layer_local_bytes(kernel) > fault_number("max_local", INFINITY)) {
        layer_object("more local memory than there is");
    }
    if (has_struck("abort_at")) {
        abort();
    }
    if (has_struck("exit_at")) {
        _Exit(0);
    }
    if (launches > 100) {
        fault_die("running");
    }
    if (is_idle_queue(queue) || has_struck("idle_at") || has_struck("all_idle_at")) {
        return driver->clEnqueueMarkerWithWaitList(queue, waits, wait_list, event);
    }
    return driver->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, items, group_items,
                                          waits, wait_list, event);
}

static cl_int wait_for_events(cl_uint count, const cl_event *events)
{
    static unsigned calls;
    return fault("early_wait") && calls++ % 2 ? CL_SUCCESS : driver->clWaitForEvents(count, events);
}

void hook_commands(cl_icd_dispatch *table)
{
    table->clCreateBuffer = create_buffer;
    table->clEnqueueWriteBuffer = write_buffer;
    table->clEnqueueReadBuffer = read_buffer;
    table->clSetKernelArg = set_argument;
    table->clEnqueueNDRangeKernel = launch;
    table->clWaitForEvents = wait_for_events;
}
