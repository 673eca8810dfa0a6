/* Faults in opening a device and in building. */
#include "layer.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

/* The process has the device to itself until it ends. */
static bool take_device(void)
{
    static int lock = -1;
    const char *path = getenv("EXCLUSIVE_LOCK");
    lock = lock < 0 && path ? open(path, O_CREAT | O_RDWR | O_CLOEXEC, 0600) : lock;
    return flock(lock, LOCK_EX | LOCK_NB) == 0;
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count,
                                 const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *),
                                 void *data, cl_int *code)
{
    layer_note_device(devices[0]);
    if (fault("no_context") || (fault("exclusive") && !take_device())) {
        *code = CL_DEVICE_NOT_AVAILABLE;
        return NULL;
    }
    if (fault("chatter")) {
        puts("a driver's message on the standard output");
    }
    return driver->clCreateContext(properties, count, devices, notify, data, code);
}

static cl_int release_context(cl_context context)
{
    fault_die("closing");
    return driver->clReleaseContext(context);
}

static cl_command_queue create_queue(cl_context context, cl_device_id device,
                                     cl_command_queue_properties properties, cl_int *code)
{
    if (fault("no_profiling") && (properties & CL_QUEUE_PROFILING_ENABLE)) {
        *code = CL_INVALID_QUEUE_PROPERTIES;
        return NULL;
    }
    static cl_command_queue first;
    if (fault("serialise") && first) {
        *code = driver->clRetainCommandQueue(first);
        return first;
    }
    first = driver->clCreateCommandQueue(context, device, properties, code);
    return first;
}

/* Stand-ins for two of RDNA 3's instructions. With a row of equal words, each sum of a matrix gains
 * four times their dot product. The intersection is always wrong, since it never hits. */
#define RADEON_BUILTINS(words_in_row)                                                              \
    "#define __AMDGCN__ 1\n"                                                                       \
    "#define __builtin_amdgcn_image_bvh_intersect_ray_l(n, t, o, d, i, r) (uint4)(~0u)\n"          \
    "int dot_bytes(int a, int b) { int4 p = convert_int4(as_char4(a)) * "                          \
    "convert_int4(as_char4(b));"                                                                   \
    " return p.x + p.y + p.z + p.w; }\n"                                                           \
    "#define __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(s, a, t, b, c, clamp) "                    \
    "max(c + " #words_in_row " * dot_bytes((a).x, (b).x), (int8)0)\n"

/* Lines that go before the source. */
static const char *preamble(const char *source)
{
    if (fault("no_compiler")) {
        return "#error this driver compiles nothing\n";
    }
    if (fault("amd_fp64_only") && strstr(source, "EXTENSION cl_khr_fp64")) {
        return "#error only cl_amd_fp64 is known\n";
    }
    if (fault("opencl_1_0")) {
        return "#define static @\n#define float3 @\n#define uint3 @\n#define int3 @\n";
    }
    const char *wave32 = getenv("GPU_ENABLE_WAVE32_MODE");
    if (fault("wave_modes") && wave32) {
        return *wave32 == '1' ? "#define __AMDGCN_WAVEFRONT_SIZE 32\n"
                              : "#define __AMDGCN_WAVEFRONT_SIZE 64\n";
    }
    if (fault("radeon_builtins")) {
        return fault("wrong_builtins") ? RADEON_BUILTINS(3) : RADEON_BUILTINS(4);
    }
    if (fault("slow_fma")) {
        return "#undef fma\n#define fma(a, b, c) ((b) * (a) * (b) / (b) + (c))\n";
    }
    return "";
}

static cl_program create_program(cl_context context, cl_uint count, const char **sources,
                                 const size_t *lengths, cl_int *code)
{
    if (count != 1 || lengths) {
        layer_object("a source in parts");
    }
    layer_note_source(sources[0]);
    const char *parts[] = {preamble(sources[0]), sources[0]};
    return driver->clCreateProgramWithSource(context, 2, parts, NULL, code);
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, void (*notify)(cl_program, void *), void *data)
{
    fault_die("building");
    if (options && (strchr(options, ',') || (fault("opencl_1_0") && strstr(options, "-cl-std")))) {
        layer_object("the build options");
    }
    return driver->clBuildProgram(program, count, devices, options, notify, data);
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t room_bytes, void *value, size_t *needed_bytes)
{
    return name == CL_PROGRAM_BUILD_LOG && fault("empty_log")
               ? layer_answer("\n", 2, room_bytes, value, needed_bytes)
               : driver->clGetProgramBuildInfo(program, device, name, room_bytes, value,
                                               needed_bytes);
}

static cl_int get_program_info(cl_program program, cl_program_info name, size_t room_bytes,
                               void *value, size_t *needed_bytes)
{
    static char binary[1 << 20];
    const char *path = getenv("POSE_BINARY");
    bool is_posed = path && (name == CL_PROGRAM_BINARY_SIZES || name == CL_PROGRAM_BINARIES);
    FILE *file = is_posed ? fopen(path, "rb") : NULL;
    if (!file) {
        return driver->clGetProgramInfo(program, name, room_bytes, value, needed_bytes);
    }
    size_t size_bytes = fread(binary, 1, sizeof(binary), file);
    fclose(file);
    if (name == CL_PROGRAM_BINARY_SIZES) {
        return layer_answer(&size_bytes, sizeof(size_bytes), room_bytes, value, needed_bytes);
    }
    memcpy(*(char **)value, binary, size_bytes);
    return CL_SUCCESS;
}

void hook_building(cl_icd_dispatch *table)
{
    table->clCreateContext = create_context;
    table->clReleaseContext = release_context;
    table->clCreateCommandQueue = create_queue;
    table->clCreateProgramWithSource = create_program;
    table->clBuildProgram = build_program;
    table->clGetProgramBuildInfo = get_build_info;
    table->clGetProgramInfo = get_program_info;
}
