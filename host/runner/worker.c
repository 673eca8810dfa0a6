#include "runner/worker.h"

#include "base/file.h"
#include "base/platform.h"
#include "engine/prebuild.h"
#include "opencl/executor.h"
#include "opencl/inspection.h"
#include "runner/message.h"

#include <stdlib.h>
#include <string.h>

/* Flushed at once, so that the supervisor knows how far a driver got before it crashed. */
static void tell(FILE *messages, struct message message)
{
    message_send(messages, &message);
    fflush(messages);
}

static void tell_progress(void *messages, const char *activity, double fraction)
{
    tell(messages,
         (struct message){.kind = MESSAGE_PROGRESS, .fraction = fraction, .text = activity});
}

/* A sample waits in the stream's buffer until the next report of progress. */
static void tell_sample(void *messages, const struct sample *sample)
{
    message_send(messages, &(struct message){.kind = MESSAGE_SAMPLE, .sample = *sample});
}

static void tell_activity(FILE *messages, const char *activity)
{
    tell_progress(messages, activity, 0);
}

static void tell_property(void *messages, const char *key, const char *value)
{
    tell(messages, (struct message){.kind = MESSAGE_PROPERTY, .key = key, .text = value});
}

static void tell_properties(FILE *messages, const struct properties *properties)
{
    for (size_t i = 0; i < properties->count; i++) {
        tell_property(messages, properties->items[i].key, properties->items[i].value);
    }
}

static void list_platform(struct arena *arena, FILE *messages, cl_platform_id platform, int index,
                          int first_device)
{
    struct properties of_platform = {0};
    tell(messages, (struct message){.kind = MESSAGE_ENTRY, .platform = index, .device = NO_DEVICE});
    tell_activity(messages, "listing its devices");
    device_describe_platform(arena, platform, &of_platform);
    tell_properties(messages, &of_platform);

    struct device_list devices;
    cl_int code = device_list_devices(arena, platform, &devices);
    if (code != CL_SUCCESS) {
        tell_property(messages, "problem", opencl_failure(arena, "clGetDeviceIDs", code));
    }
    for (int device = first_device; device < (int)devices.count; device++) {
        struct properties of_device = {0};
        tell(messages,
             (struct message){.kind = MESSAGE_ENTRY, .platform = index, .device = device});
        tell_activity(messages, "describing the device");
        tell_properties(messages, &of_platform);
        device_describe(arena, devices.items[device], &of_device);
        tell_properties(messages, &of_device);
    }
}

static const char *list(struct arena *arena, FILE *messages, int first_platform, int first_device)
{
    struct platform_list platforms;
    cl_int code = device_list_platforms(arena, &platforms);
    for (int index = first_platform; index < (int)platforms.count; index++) {
        list_platform(arena, messages, platforms.items[index], index,
                      index == first_platform ? first_device : 0);
    }
    return code == CL_SUCCESS ? NULL : opencl_failure(arena, "clGetPlatformIDs", code);
}

static const char *open_device(struct arena *arena, FILE *messages, int platform, int device,
                               const char *name, struct session *session)
{
    const char *failure = session_find_device(arena, (unsigned)platform, (unsigned)device, session);
    if (failure) {
        return failure;
    }
    if (!text_is(properties_get(&session->properties, "device_name"), name)) {
        return "another device has taken this one's place in the list";
    }
    tell_activity(messages, "opening the device");
    return session_open(session);
}

static const char *build_trial(struct session *session, FILE *messages)
{
    static const char source[] =
        "__kernel void probe(__global uint *out) { out[get_global_id(0)] = 1; }";
    struct workload workload = workload_default();
    tell_activity(messages, "building a trial kernel");
    return session_build(session, source, &workload).failure;
}

/* `arguments` starts with the probe and the effort. */
static const char *measure(struct session *session, FILE *messages, char **arguments,
                           char **experiment, struct measure_request *request)
{
    struct arena *arena = session->arena;
    struct error error;
    unsigned long effort = strtoul(arguments[1], NULL, 10);
    request->probe = probe_find(arguments[0], &error);
    request->effort = (enum effort)effort;
    request->experiment.build_options = experiment[1];
    if (!request->probe || effort > EFFORT_THOROUGH ||
        !point_choice_parse(arena, experiment[0], &request->experiment.points, &error)) {
        return "the worker process was given arguments that it doesn't understand";
    }
    if (*experiment[2] &&
        !experiment_read_edits(arena, experiment[2], &(struct kernel_list){0},
                               &request->experiment.edits, &(struct text_list){0}, &error)) {
        return text_copy(arena, error.message);
    }
    struct executor executor = opencl_executor(session);
    struct measure_listener listener = {tell_progress, tell_property, tell_sample, messages};
    return measure_probe(arena, &executor, request, &listener);
}

static const char *run_probe(struct session *session, FILE *messages, char **arguments)
{
    struct measure_request request = {.seed = strtoull(arguments[2], NULL, 10),
                                      (unsigned)strtoul(arguments[3], NULL, 10),
                                      (double)strtoul(arguments[4], NULL, 10),
                                      {(uint32_t)strtoul(arguments[5], NULL, 10),
                                       (double)strtoull(arguments[6], NULL, 10),
                                       text_is(arguments[7], "1")}};
    return measure(session, messages, arguments, arguments + 8, &request);
}

/* A kernel that was built is saved even if its launch failed, since its code may show why. */
static const char *compile(struct session *session, FILE *messages, char **arguments)
{
    const char *failure = measure(session, messages, arguments, arguments + 4,
                                  &(struct measure_request){.only_builds = true});
    for (size_t i = 0; i < session->kernels.count; i++) {
        const struct built_kernel *built = &session->kernels.items[i];
        if (built->failure || !built->program ||
            !text_is(kernel_list_digest(session->arena, built->source), arguments[2])) {
            continue;
        }
        tell_activity(messages, "giving out the kernel's binary");
        session_print_build_log(session, built);
        struct inspection inspection = inspection_of(session, built);
        struct error error;
        tell_properties(messages, &inspection.resources);
        if (inspection.binary_bytes > 0 &&
            !file_write_bytes(arguments[3], inspection.binary, inspection.binary_bytes, &error)) {
            return text_copy(session->arena, error.message);
        }
    }
    return failure;
}

/* Each probe starts afresh, as it will in a worker of its own. */
static const char *build_ahead(struct session *session, FILE *messages, char **arguments)
{
    struct executor executor = opencl_executor(session);
    struct measure_listener listener = {tell_progress, .context = messages};
    unsigned long effort = strtoul(arguments[0], NULL, 10);
    struct prebuild prebuild = {.claims = arguments[1]};
    for (char **id = arguments + 2; *id; id++) {
        struct measure_request request = {probe_find(*id, &(struct error){0}),
                                          .effort = (enum effort)effort};
        if (!request.probe || effort > EFFORT_THOROUGH) {
            return "the worker process was given arguments that it doesn't understand";
        }
        if (!prebuild_probe(session->arena, &executor, &request, &listener, &prebuild)) {
            return "the driver lost the device";
        }
        session_forget(session);
    }
    return NULL;
}

static void use_opencl(struct arena *arena, FILE *messages, const char *driver, char **arguments)
{
    struct error error = {0};
    /* Most of the drivers that are looked for by name are not there, and that is no failure. */
    bool is_absent = driver && text_is(arguments[0], "list") && !platform_has_library(driver);
    if (is_absent || !opencl_load(driver, &error) || text_is(arguments[0], "load")) {
        tell(messages,
             (struct message){.kind = MESSAGE_END, .text = error.message, .key = error.hint});
        return;
    }
    int platform = (int)strtol(arguments[1], NULL, 10);
    int device = (int)strtol(arguments[2], NULL, 10);
    if (text_is(arguments[0], "list")) {
        const char *failure = list(arena, messages, platform, device);
        tell(messages, (struct message){.kind = MESSAGE_END, .text = failure});
        return;
    }
    struct session session;
    const char *failure = open_device(arena, messages, platform, device, arguments[3], &session);
    if (!failure && text_is(arguments[0], "build")) {
        failure = build_ahead(&session, messages, arguments + 4);
    } else if (!failure && text_is(arguments[0], "compile")) {
        failure = compile(&session, messages, arguments + 4);
    } else if (!failure) {
        failure = text_is(arguments[0], "try") ? build_trial(&session, messages)
                                               : run_probe(&session, messages, arguments + 4);
    }
    /* Said before closing: a driver that hangs on the way out must not spoil the results. */
    tell(messages, (struct message){.kind = MESSAGE_END, .text = failure});
    session_close(&session);
}

enum exit_status worker_main(int count, char **arguments)
{
    struct arena arena = {0};
    const char *driver = NULL;
    for (; count > 0 && strchr(arguments[0], '='); count--, arguments++) {
        if (text_starts_with(arguments[0], WORKER_DRIVER)) {
            driver = arguments[0] + strlen(WORKER_DRIVER);
        } else {
            platform_set_variable(&arena, arguments[0]);
        }
    }
    bool loading = count == 1 && text_is(arguments[0], "load");
    bool listing = count == 3 && text_is(arguments[0], "list");
    bool trying = count == 4 && text_is(arguments[0], "try");
    bool probing = count == 15 && text_is(arguments[0], "probe");
    bool building = (count > 6 && text_is(arguments[0], "build")) ||
                    (count == 11 && text_is(arguments[0], "compile"));
    FILE *messages =
        loading || listing || trying || probing || building ? process_private_output() : NULL;
    if (messages) {
        tell_activity(messages, "loading");
        use_opencl(&arena, messages, driver, arguments);
        fclose(messages);
    } else {
        fputs("waveprobe: \"worker\" is for waveprobe's own use\n", stderr);
    }
    arena_free(&arena);
    return messages ? EXIT_DONE : EXIT_BAD_INPUT;
}
