/* Compiles a kernel to assembly with AMD's compiler library, in the two steps that AMD's OpenCL
 * runtime takes. Usage: amd_compile CHIP SOURCE OUTPUT OPTION...
 *
 * The exit status is 1 where the front end refuses the source, which a program survives. Any other
 * failure would have cost a run its probe: the back end ends the process when it gives up.
 */
#include "base/file.h"

#include <amd_comgr/amd_comgr.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    COMPILED = 0,
    REFUSED = 1,
    BROKEN = 2,
};

static struct arena arena;

/* LLVM reports a fatal error by calling exit(1), which must not pass for a refusal. */
static void exit_as_broken(void)
{
    _exit(BROKEN);
}

static void require(amd_comgr_status_t status)
{
    if (status != AMD_COMGR_STATUS_SUCCESS) {
        fprintf(stderr, "the compiler library failed with status %d\n", (int)status);
        _exit(BROKEN);
    }
}

static const char *text_in(amd_comgr_data_set_t set, amd_comgr_data_kind_t kind)
{
    amd_comgr_data_t data;
    size_t size_bytes = 0;
    require(amd_comgr_action_data_get_data(set, kind, 0, &data));
    require(amd_comgr_get_data(data, &size_bytes, NULL));
    char *text = arena_alloc(&arena, size_bytes + 1, 1);
    require(amd_comgr_get_data(data, &size_bytes, text));
    return text;
}

static amd_comgr_data_set_t step(amd_comgr_action_kind_t kind, amd_comgr_action_info_t action,
                                 amd_comgr_data_set_t input, int status_on_failure)
{
    amd_comgr_data_set_t output;
    require(amd_comgr_create_data_set(&output));
    if (amd_comgr_do_action(kind, action, input, output) != AMD_COMGR_STATUS_SUCCESS) {
        fputs(text_in(output, AMD_COMGR_DATA_KIND_LOG), stderr);
        _exit(status_on_failure);
    }
    return output;
}

static amd_comgr_data_set_t read_source(const char *path)
{
    char *text;
    size_t size_bytes;
    struct error error;
    if (!file_read(&arena, path, &text, &size_bytes, &error)) {
        fprintf(stderr, "%s\n", error.message);
        _exit(BROKEN);
    }
    amd_comgr_data_t data;
    amd_comgr_data_set_t set;
    require(amd_comgr_create_data(AMD_COMGR_DATA_KIND_SOURCE, &data));
    require(amd_comgr_set_data(data, size_bytes, text));
    require(amd_comgr_set_data_name(data, "kernel.cl"));
    require(amd_comgr_create_data_set(&set));
    require(amd_comgr_data_set_add(set, data));
    return set;
}

int main(int argc, char **argv)
{
    if (argc < 4 || atexit(exit_as_broken) != 0) {
        return BROKEN;
    }
    struct text_list options = {0};
    for (int i = 4; i < argc; i++) {
        *ARENA_APPEND(&arena, &options) = argv[i];
    }
    amd_comgr_action_info_t action;
    require(amd_comgr_create_action_info(&action));
    require(amd_comgr_action_info_set_isa_name(
        action, text_format(&arena, "amdgcn-amd-amdhsa--%s", argv[1])));
    require(amd_comgr_action_info_set_language(action, AMD_COMGR_LANGUAGE_OPENCL_1_2));
    require(amd_comgr_action_info_set_logging(action, true));
    require(amd_comgr_action_info_set_option_list(action, options.items, options.count));

    amd_comgr_data_set_t set = read_source(argv[2]);
    set = step(AMD_COMGR_ACTION_COMPILE_SOURCE_WITH_DEVICE_LIBS_TO_BC, action, set, REFUSED);
    set = step(AMD_COMGR_ACTION_CODEGEN_BC_TO_ASSEMBLY, action, set, BROKEN);
    struct error error;
    _exit(file_write(argv[3], text_in(set, AMD_COMGR_DATA_KIND_SOURCE), &error) ? COMPILED
                                                                                : BROKEN);
}
