/* Compiles CUDA C++ to machine code with NVRTC, which holds NVIDIA's optimiser and its assembler.
 * Usage: nvvm_compile SOURCE OUTPUT OPTION...
 *
 * The exit status is 1 where the source is refused, and 2 for any other failure.
 */
#include "base/file.h"

#include <nvrtc.h>

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct error error;
    char *source;
    size_t size_bytes;
    nvrtcProgram program;
    if (argc < 4 || !file_read(&arena, argv[1], &source, &size_bytes, &error) ||
        nvrtcCreateProgram(&program, source, "kernel.cu", 0, NULL, NULL) != NVRTC_SUCCESS) {
        return 2;
    }
    nvrtcResult result = nvrtcCompileProgram(program, argc - 3, (const char *const *)argv + 3);
    int status = result == NVRTC_ERROR_COMPILATION ? 1 : 2;
    if (result != NVRTC_SUCCESS && nvrtcGetProgramLogSize(program, &size_bytes) == NVRTC_SUCCESS) {
        char *log = arena_alloc(&arena, size_bytes + 1, 1);
        nvrtcGetProgramLog(program, log);
        fputs(log, stderr);
    } else if (nvrtcGetCUBINSize(program, &size_bytes) == NVRTC_SUCCESS) {
        char *code = arena_alloc(&arena, size_bytes, 1);
        bool is_saved = nvrtcGetCUBIN(program, code) == NVRTC_SUCCESS &&
                        file_write_bytes(argv[2], code, size_bytes, &error);
        status = is_saved ? 0 : 2;
    }
    nvrtcDestroyProgram(&program);
    arena_free(&arena);
    return status;
}
