#include "layer.h"

#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const cl_icd_dispatch *driver;

static bool on_other_device;
static bool source_seen;

void layer_note_device(cl_device_id device)
{
    const char *wanted = getenv("FAULT_DEVICE");
    char name[1024] = "";
    driver->clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof(name), name, NULL);
    on_other_device = wanted && strncmp(name, wanted, strlen(wanted)) != 0;
}

void layer_note_source(const char *source)
{
    const char *wanted = getenv("FAULT_SOURCE");
    source_seen |= wanted && strstr(source, wanted);
}

/* A worker's command is the program, "worker" and its task. */
static bool has_other_task(void)
{
    const char *wanted = getenv("FAULT_TASK");
    FILE *file = wanted ? fopen("/proc/self/cmdline", "rb") : NULL;
    if (!file) {
        return false;
    }
    char words[8192] = "";
    size_t count = fread(words, 1, sizeof(words) - 3, file);
    fclose(file);
    const char *second = words + strlen(words) + 1;
    return count == 0 || strcmp(second + strlen(second) + 1, wanted) != 0;
}

/* What follows the fault's name; NULL where it is not in force. */
static const char *find(const char *name)
{
    const char *at = getenv("FAULTS");
    size_t length = strlen(name);
    if (!at || on_other_device || (getenv("FAULT_SOURCE") && !source_seen) || has_other_task()) {
        return NULL;
    }
    for (; *at; at += strcspn(at, " "), at += strspn(at, " ")) {
        if (strncmp(at, name, length) == 0 && strchr(" =", at[length])) {
            return at + length;
        }
    }
    return NULL;
}

bool fault(const char *name)
{
    return find(name) != NULL;
}

double fault_number(const char *name, double otherwise)
{
    const char *rest = find(name);
    return rest && *rest == '=' ? strtod(rest + 1, NULL) : otherwise;
}

void fault_die(const char *stage)
{
    char name[64];
    snprintf(name, sizeof(name), "crash_%s", stage);
    if (fault(name)) {
        signal(SIGSEGV, SIG_DFL);
        raise(SIGSEGV);
    }
    snprintf(name, sizeof(name), "flood_%s", stage);
    while (fault(name)) {
        fprintf(stderr, "%-64000s\n", "the driver tries again");
        poll(NULL, 0, 1);
    }
    snprintf(name, sizeof(name), "hang_%s", stage);
    if (fault(name)) {
        signal(SIGTERM, SIG_IGN);
        fork(); /* as a driver's compiler would be, this must not be left behind either */
        for (;;) {
            pause();
        }
    }
}

void layer_object(const char *offence)
{
    fprintf(stderr, "the driver objects to %s\n", offence);
    abort();
}

cl_int layer_answer(const void *answer, size_t answer_bytes, size_t room_bytes, void *value,
                    size_t *needed_bytes)
{
    if (value && room_bytes < answer_bytes) {
        return CL_INVALID_VALUE;
    }
    if (value) {
        memcpy(value, answer, answer_bytes);
    }
    if (needed_bytes) {
        *needed_bytes = answer_bytes;
    }
    return CL_SUCCESS;
}

double layer_local_bytes(cl_kernel kernel)
{
    cl_ulong bytes = 0;
    driver->clGetKernelWorkGroupInfo(kernel, NULL, CL_KERNEL_LOCAL_MEM_SIZE, sizeof(bytes), &bytes,
                                     NULL);
    return (double)bytes;
}

cl_int clGetLayerInfo(cl_layer_info param_name, size_t param_value_size, void *param_value,
                      size_t *param_value_size_ret)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    return param_name == CL_LAYER_API_VERSION
               ? layer_answer(&version, sizeof(version), param_value_size, param_value,
                              param_value_size_ret)
               : CL_INVALID_VALUE;
}

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret)
{
    static cl_icd_dispatch table;
    const cl_uint entries = sizeof(table) / sizeof(table.clGetPlatformIDs);
    driver = target_dispatch;
    hook_queries(&table);
    hook_building(&table);
    hook_commands(&table);
    const char *description = getenv("REPLAY");
    if (description) {
        hook_replay(&table, description);
    }
    if (fault("sets_locale") && (!setlocale(LC_ALL, "") || *localeconv()->decimal_point != ',')) {
        layer_object("a locale with no decimal comma");
    }
    *num_entries_ret = num_entries < entries ? num_entries : entries;
    *layer_dispatch_ret = &table;
    return CL_SUCCESS;
}
