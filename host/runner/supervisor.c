#include "runner/supervisor.h"

#include "base/platform.h"

#include <errno.h>
#include <string.h>

enum {
    TICK_MS = 200,
    /* Drivers save their kernel caches as they unload. */
    EXIT_GRACE_MS = 5000,
    INBOX_BYTES = 1 << 16,
};

struct watch {
    struct arena *arena;
    const struct supervision *supervision;
    struct error *error;
    const char *activity;
    bool ended;
    bool gave_up;
    char inbox[INBOX_BYTES];
    size_t inbox_bytes;
};

static void pass_on(const struct watch *watch, const struct message *message)
{
    if (watch->supervision->listen) {
        watch->supervision->listen(watch->supervision->context, message);
    }
}

static void deliver(struct watch *watch)
{
    size_t taken = 0;
    while (!watch->ended) {
        struct message message;
        size_t length =
            message_take(watch->arena, watch->inbox + taken, watch->inbox_bytes - taken, &message);
        if (length == 0) {
            break;
        }
        taken += length;
        if (message.kind == MESSAGE_PROGRESS) {
            watch->activity = message.text;
        } else if (message.kind == MESSAGE_END) {
            watch->ended = true;
            watch->gave_up = *message.text != '\0';
            if (watch->gave_up) {
                error_set(watch->error, EXIT_PROBE_FAILED, "%s", message.text);
                error_hint(watch->error, "%s", message.key);
            }
        }
        pass_on(watch, &message);
    }
    watch->inbox_bytes -= taken;
    memmove(watch->inbox, watch->inbox + taken, watch->inbox_bytes);
}

/* Listens until the worker is done or gone, or the user interrupts. False where it hangs. */
static bool listen_to(struct watch *watch, struct process *process)
{
    /* Silence is added up tick by tick, so that time spent suspended (Ctrl-Z) doesn't count. */
    double silence_s = 0;
    while (!watch->ended && !platform_interrupted()) {
        long count = process_read(process, watch->inbox + watch->inbox_bytes,
                                  INBOX_BYTES - watch->inbox_bytes, TICK_MS);
        if (count == PROCESS_ENDED) {
            break;
        }
        if (count == PROCESS_SILENT) {
            pass_on(watch, NULL);
            silence_s += (double)TICK_MS / 1000;
            if (silence_s >= watch->supervision->timeout_s) {
                return false;
            }
        } else {
            silence_s = 0;
            watch->inbox_bytes += (size_t)count;
            deliver(watch);
        }
    }
    return true;
}

static struct process *start_worker(struct arena *arena, const struct supervision *supervision)
{
    const struct driver *driver = supervision->view.only_driver;
    struct text_list arguments = {0};
    *ARENA_APPEND(arena, &arguments) = platform_own_executable(arena);
    *ARENA_APPEND(arena, &arguments) = "worker";
    struct worker_order order = supervision->order;
    order.settings = supervision->view.settings;
    order.driver = driver ? driver->library : NULL;
    order_write(arena, &order, &arguments);
    *ARENA_APPEND(arena, &arguments) = NULL;
    return process_start(
        arena, &(struct process_request){.arguments = arguments.items,
                                         .log_path = supervision->log_path,
                                         .library_folder = driver ? driver->folder : NULL});
}

static enum worker_ending watch_worker(struct arena *arena, const struct supervision *supervision,
                                       struct process *process, struct error *error)
{
    struct watch watch = {
        .arena = arena, .supervision = supervision, .error = error, .activity = "starting"};
    bool responsive = listen_to(&watch, process);
    bool interrupted = !watch.ended && platform_interrupted();
    const char *death =
        process_finish(arena, process, responsive && !interrupted ? EXIT_GRACE_MS : 0);

    if (watch.ended) {
        return watch.gave_up ? WORKER_FAILED : WORKER_FINISHED;
    }
    if (interrupted) {
        return WORKER_INTERRUPTED;
    }
    if (responsive) {
        error_set(error, EXIT_PROBE_FAILED, "the driver %s while %s", death ? death : "quit",
                  watch.activity);
    } else {
        error_set(error, EXIT_PROBE_FAILED, "the driver made no progress for %g s while %s",
                  supervision->timeout_s, watch.activity);
    }
    return WORKER_FAILED;
}

/* All start at once. Each is then listened to in turn, while the others' messages wait. */
enum worker_ending supervise_together(struct arena *arena, const struct supervision *supervision,
                                      size_t count, struct error *error)
{
    struct process **processes = arena_alloc(arena, count, sizeof(struct process *));
    enum worker_ending worst = WORKER_FINISHED;
    for (size_t i = 0; i < count; i++) {
        processes[i] = start_worker(arena, supervision);
        if (!processes[i]) {
            error_set(error, EXIT_PROBE_FAILED, "cannot start a worker process: %s",
                      strerror(errno));
        }
    }
    for (size_t i = 0; i < count; i++) {
        enum worker_ending ending =
            processes[i] ? watch_worker(arena, supervision, processes[i], error) : WORKER_FAILED;
        worst = ending > worst ? ending : worst;
    }
    return worst;
}

enum worker_ending supervise(struct arena *arena, const struct supervision *supervision,
                             struct error *error)
{
    return supervise_together(arena, supervision, 1, error);
}
