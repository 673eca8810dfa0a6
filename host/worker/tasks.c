#include "worker/tasks.h"

#include "base/file.h"
#include "engine/measure.h"
#include "engine/prebuild.h"
#include "worker/tell.h"

struct task_state {
    struct arena *arena;
    const struct worker_order *order;
    const struct backend *backend;
    struct executor *executor;
    FILE *messages;
    struct error error;
};

static bool make_request(struct task_state *task, const char *probe,
                         struct measure_request *request)
{
    const struct worker_order *order = task->order;
    *request = (struct measure_request){
        .probe = probe_find(probe, &task->error),
        .effort = (enum effort)order->effort,
        .seed = order->seed,
        .wave_mode = order->wave_mode,
        .duration_s = order->duration_s,
        .earlier = {order->reference_iterations, order->usual_reference_ns,
                    order->device_was_idle > 0, order->lenders},
        .experiment.build_options = order->build_options,
        .rounds_in_turn = order->rounds_in_turn,
        .only_builds = order->task == TASK_COMPILE,
    };
    struct experiment *experiment = &request->experiment;
    return request->probe &&
           point_choice_parse(task->arena, order->points, &experiment->points, &task->error) &&
           (!*order->edits_folder ||
            experiment_read_edits(task->arena, order->edits_folder, &(struct kernel_list){0},
                                  &experiment->edits, &(struct text_list){0}, &task->error));
}

static const char *measure(struct task_state *task)
{
    struct measure_request request;
    struct measure_listener listener = tell_measurements(task->messages);
    return make_request(task, task->order->probes, &request)
               ? measure_probe(task->arena, task->executor, &request, &listener)
               : task->error.message;
}

static const char *revisit(struct task_state *task)
{
    struct measure_listener listener = tell_measurements(task->messages);
    struct visit_list list = {0};
    const char *failure = visit_list_parse(task->arena, &task->order->revisit, &list, &task->error)
                              ? NULL
                              : task->error.message;
    while (list.count > 0 && !failure) {
        struct measure_request request;
        if (!make_request(task, list.items->point.probe->id, &request)) {
            return task->error.message;
        }
        request.revisit = visit_list_take(&list);
        tell_probe(task->messages, request.probe->id);
        failure = measure_probe(task->arena, task->executor, &request, &listener);
    }
    return failure;
}

/* A kernel that was built is saved even if its launch failed, since its code may show why. */
static const char *compile(struct task_state *task)
{
    const char *failure = measure(task);
    if (!(task->backend->capabilities & BACKEND_GIVES_BINARIES)) {
        return failure;
    }
    tell_activity(task->messages, "giving out the kernel's binary");
    struct inspection built = task->backend->inspect(task->executor, task->order->digest);
    tell_properties(task->messages, &built.resources);
    return built.binary_bytes == 0 || file_write_bytes(task->order->binary_path, built.binary,
                                                       built.binary_bytes, &task->error)
               ? failure
               : task->error.message;
}

/* Each probe starts afresh, as it will in a worker of its own. */
static const char *build_ahead(struct task_state *task)
{
    struct text_list ids = text_words(task->arena, task->order->probes);
    struct measure_listener listener = tell_measurements(task->messages);
    struct prebuild prebuild = {.claims = task->order->claims_folder};
    for (size_t i = 0; i < ids.count; i++) {
        struct measure_request request;
        if (!make_request(task, ids.items[i], &request)) {
            return task->error.message;
        }
        if (!prebuild_probe(task->arena, task->executor, &request, &listener, &prebuild)) {
            return "the driver lost the device";
        }
        task->backend->forget(task->executor);
    }
    return NULL;
}

static const char *try_build(struct task_state *task)
{
    tell_activity(task->messages, "building a trial kernel");
    return task->backend->try_build(task->executor);
}

const char *tasks_do(struct arena *arena, const struct worker_order *order,
                     struct executor *executor, FILE *messages)
{
    static const char *(*const tasks[])(struct task_state *) = {[TASK_TRY] = try_build,
                                                                [TASK_PROBE] = measure,
                                                                [TASK_REVISIT] = revisit,
                                                                [TASK_COMPILE] = compile,
                                                                [TASK_BUILD] = build_ahead};
    struct task_state task = {arena, order, backend_of(order->api), executor, .messages = messages};
    const char *failure = tasks[order->task](&task);
    return failure ? text_copy(arena, failure) : NULL;
}
