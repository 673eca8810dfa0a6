/* OpenCL's functions, from a library that is opened at run time. Only those of version 1.0 are
 * looked up, so any loader or driver will do. */
#ifndef WAVEPROBE_OPENCL_API_H
#define WAVEPROBE_OPENCL_API_H

#include "base/error.h"

/* Later versions' query names are used, but only on devices that know them. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <CL/cl_ext.h>

/* It names a library to use in place of the system's loader. */
#define OPENCL_LOADER_VARIABLE "WAVEPROBE_OPENCL_LIBRARY"

struct opencl_api {
    cl_int(CL_API_CALL *GetPlatformIDs)(cl_uint, cl_platform_id *, cl_uint *);
    cl_int(CL_API_CALL *GetPlatformInfo)(cl_platform_id, cl_uint, size_t, void *, size_t *);
    cl_int(CL_API_CALL *GetDeviceIDs)(cl_platform_id, cl_device_type, cl_uint, cl_device_id *,
                                      cl_uint *);
    cl_int(CL_API_CALL *GetDeviceInfo)(cl_device_id, cl_uint, size_t, void *, size_t *);
    cl_context(CL_API_CALL *CreateContext)(
        const cl_context_properties *, cl_uint, const cl_device_id *,
        void(CL_CALLBACK *)(const char *, const void *, size_t, void *), void *, cl_int *);
    cl_command_queue(CL_API_CALL *CreateCommandQueue)(cl_context, cl_device_id, cl_bitfield,
                                                      cl_int *);
    cl_mem(CL_API_CALL *CreateBuffer)(cl_context, cl_mem_flags, size_t, void *, cl_int *);
    cl_program(CL_API_CALL *CreateProgramWithSource)(cl_context, cl_uint, const char **,
                                                     const size_t *, cl_int *);
    cl_int(CL_API_CALL *BuildProgram)(cl_program, cl_uint, const cl_device_id *, const char *,
                                      void(CL_CALLBACK *)(cl_program, void *), void *);
    cl_int(CL_API_CALL *GetProgramBuildInfo)(cl_program, cl_device_id, cl_uint, size_t, void *,
                                             size_t *);
    cl_int(CL_API_CALL *GetProgramInfo)(cl_program, cl_uint, size_t, void *, size_t *);
    cl_kernel(CL_API_CALL *CreateKernel)(cl_program, const char *, cl_int *);
    cl_int(CL_API_CALL *GetKernelWorkGroupInfo)(cl_kernel, cl_device_id, cl_uint, size_t, void *,
                                                size_t *);
    cl_int(CL_API_CALL *SetKernelArg)(cl_kernel, cl_uint, size_t, const void *);
    cl_int(CL_API_CALL *EnqueueNDRangeKernel)(cl_command_queue, cl_kernel, cl_uint, const size_t *,
                                              const size_t *, const size_t *, cl_uint,
                                              const cl_event *, cl_event *);
    cl_int(CL_API_CALL *EnqueueWriteBuffer)(cl_command_queue, cl_mem, cl_bool, size_t, size_t,
                                            const void *, cl_uint, const cl_event *, cl_event *);
    cl_int(CL_API_CALL *EnqueueReadBuffer)(cl_command_queue, cl_mem, cl_bool, size_t, size_t,
                                           void *, cl_uint, const cl_event *, cl_event *);
    void *(CL_API_CALL *EnqueueMapBuffer)(cl_command_queue, cl_mem, cl_bool, cl_map_flags, size_t,
                                          size_t, cl_uint, const cl_event *, cl_event *, cl_int *);
    cl_int(CL_API_CALL *EnqueueUnmapMemObject)(cl_command_queue, cl_mem, void *, cl_uint,
                                               const cl_event *, cl_event *);
    cl_mem(CL_API_CALL *CreateImage2D)(cl_context, cl_mem_flags, const cl_image_format *, size_t,
                                       size_t, size_t, void *, cl_int *);
    cl_int(CL_API_CALL *Flush)(cl_command_queue);
    cl_int(CL_API_CALL *WaitForEvents)(cl_uint, const cl_event *);
    cl_int(CL_API_CALL *GetEventInfo)(cl_event, cl_uint, size_t, void *, size_t *);
    cl_int(CL_API_CALL *GetEventProfilingInfo)(cl_event, cl_uint, size_t, void *, size_t *);
    cl_int(CL_API_CALL *ReleaseEvent)(cl_event);
    cl_int(CL_API_CALL *ReleaseKernel)(cl_kernel);
    cl_int(CL_API_CALL *ReleaseProgram)(cl_program);
    cl_int(CL_API_CALL *ReleaseMemObject)(cl_mem);
    cl_int(CL_API_CALL *ReleaseCommandQueue)(cl_command_queue);
    cl_int(CL_API_CALL *ReleaseContext)(cl_context);
};

/* Filled by opencl_load(). */
extern struct opencl_api cl;

/* Opens the system's loader or, given a driver's library, that driver alone and with no loader. A
 * failure has a hint unless it is a driver that doesn't load. */
bool opencl_load(const char *driver, struct error *error);

/* Gives CL_SUCCESS once the command has ended well. One that never ends is the supervisor's to
 * stop. */
cl_int opencl_await(cl_event event);
cl_int opencl_await_and_release(cl_event event);

/* "clFoo failed: CL_OUT_OF_RESOURCES" */
const char *opencl_failure(struct arena *arena, const char *call, cl_int code);

#endif
