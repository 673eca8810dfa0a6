#include "worker/worker.h"

#include "base/platform.h"
#include "worker/tasks.h"
#include "worker/tell.h"

static void use_device(struct arena *arena, const struct worker_order *order,
                       struct device_place place, FILE *messages)
{
    const struct backend *backend = backend_of(order->api);
    struct executor executor;
    const char *failure = backend->find(arena, place, &executor);
    if (!failure && !text_is(properties_get(&executor.device, "device_name"), order->device_name)) {
        failure = "another device has taken this one's place in the list";
    }
    if (!failure) {
        tell_activity(messages, "opening the device");
        failure = backend->open(&executor);
    }
    if (!failure) {
        tell_opened(messages);
    }
    /* Said before closing: a driver that hangs on the way out must not spoil the results. */
    tell_end(messages, failure ? failure : tasks_do(arena, order, &executor, messages), NULL);
    backend->close(&executor);
}

static void carry_out(struct arena *arena, const struct worker_order *order, FILE *messages)
{
    const struct backend *backend = backend_of(order->api);
    const char *driver = *order->driver ? order->driver : NULL;
    struct device_place place = {(int)order->platform, (int)order->device};
    struct error error = {0};
    for (size_t i = 0; i < order->settings.count; i++) {
        platform_set_variable(arena, order->settings.items[i]);
    }
    if (!backend->load) {
        tell_end(messages,
                 text_format(arena, "this waveprobe was built without %s", backend->title),
                 "install the headers that docs/installing.md lists, and build it again");
        return;
    }
    tell_activity(messages, "loading");
    /* Most of the drivers that are looked for by name are not there, and that is no failure. */
    bool is_absent = driver && order->task == TASK_LIST && !platform_has_library(driver);
    if (is_absent || !backend->load(driver, &error) || order->task == TASK_LOAD) {
        tell_end(messages, error.message, error.hint);
    } else if (order->task == TASK_LIST) {
        struct device_listener listener = tell_devices(messages);
        tell_end(messages, backend->list(arena, place, &listener), NULL);
    } else {
        use_device(arena, order, place, messages);
    }
}

enum exit_status worker_main(int count, char **arguments)
{
    struct arena arena = {0};
    struct worker_order order;
    FILE *messages = order_read(&arena, count, arguments, &order) ? process_private_output() : NULL;
    if (messages) {
        carry_out(&arena, &order, messages);
        fclose(messages);
    } else {
        fputs("waveprobe: \"worker\" is for waveprobe's own use\n", stderr);
    }
    arena_free(&arena);
    return messages ? EXIT_DONE : EXIT_BAD_INPUT;
}
