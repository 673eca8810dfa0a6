#include "runner/supervisor.h"

#include "base/platform.h"
#include "runner/variables.h"

#include <errno.h>
#include <string.h>

enum {
    TICK_MS = 200,
    /* Drivers save their kernel caches as they unload. */
    EXIT_GRACE_MS = 5000,
    INBOX_BYTES = 1 << 16,
    /* A driver that prints without end would fill the disk before its time is up. */
    MAX_LOG_MIB = 32,
};

struct watch {
    struct arena *arena;
    const struct supervision *supervision;
    struct process *process; /* NULL once it has gone */
    struct error *error;
    enum worker_ending ending;
    const char *activity;
    bool has_device;
    bool ended;
    bool gave_up;
    bool has_flooded; /* its log */

    bool is_waiting; /* for its turn */
    uint64_t turn;
    double processor_s;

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
        } else if (message.kind == MESSAGE_OPENED) {
            watch->has_device = true;
        } else if (message.kind == MESSAGE_TURN) {
            watch->is_waiting = true;
            watch->turn = message.turn;
            watch->processor_s = message.processor_s;
            continue;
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

static bool is_too_long(const char *log_path)
{
    FILE *log = log_path ? platform_open_file(log_path) : NULL;
    bool is_long = log && fseek(log, (long)MAX_LOG_MIB << 20, SEEK_SET) == 0 && fgetc(log) != EOF;
    if (log) {
        fclose(log);
    }
    return is_long;
}

/* Listens until the worker is done, gone or waiting, or the user interrupts. False where it hangs,
 * or floods its log while it is silent.
 */
static bool listen_to(struct watch *watch)
{
    /* Silence is added up tick by tick, so that time spent suspended (Ctrl-Z) doesn't count. */
    double silence_s = 0;
    while (!watch->ended && !watch->is_waiting && !platform_interrupted()) {
        long count = process_read(watch->process, watch->inbox + watch->inbox_bytes,
                                  INBOX_BYTES - watch->inbox_bytes, TICK_MS);
        if (count == PROCESS_ENDED) {
            break;
        }
        if (count == PROCESS_SILENT) {
            pass_on(watch, NULL);
            silence_s += (double)TICK_MS / 1000;
            watch->has_flooded = is_too_long(watch->supervision->log_path);
            if (watch->has_flooded || silence_s >= watch->supervision->timeout_s) {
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

static struct watch *start_worker(struct arena *arena, const struct supervision *supervision,
                                  struct error *error)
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

    struct watch *watch = arena_alloc(arena, 1, sizeof(*watch));
    watch->arena = arena;
    watch->supervision = supervision;
    watch->error = error;
    watch->activity = "starting";
    struct text_list before = variables_set(arena, &supervision->view.variables);
    watch->process = process_start(
        arena, &(struct process_request){.arguments = arguments.items,
                                         .log_path = supervision->log_path,
                                         .library_folder = driver ? driver->folder : NULL,
                                         .has_input = order.rounds_in_turn > 0});
    if (!watch->process) {
        watch->ending = WORKER_FAILED;
        error_set(error, EXIT_PROBE_FAILED, "cannot start a worker process: %s", strerror(errno));
    }
    variables_restore(arena, &before);
    return watch;
}

static enum worker_ending finish(struct watch *watch, bool responsive)
{
    bool interrupted = !watch->ended && platform_interrupted();
    const char *death = process_finish(watch->arena, watch->process,
                                       responsive && !interrupted ? EXIT_GRACE_MS : 0);
    watch->process = NULL;
    if (watch->ended) {
        return watch->gave_up ? WORKER_FAILED : WORKER_FINISHED;
    }
    if (interrupted) {
        return WORKER_INTERRUPTED;
    }
    if (responsive) {
        error_set(watch->error, EXIT_PROBE_FAILED, "the driver %s while %s", death ? death : "quit",
                  watch->activity);
    } else if (watch->has_flooded) {
        error_set(watch->error, EXIT_PROBE_FAILED,
                  "the driver printed over %d MiB of messages while %s", MAX_LOG_MIB,
                  watch->activity);
    } else {
        error_set(watch->error, EXIT_PROBE_FAILED, "the driver made no progress for %g s while %s",
                  watch->supervision->timeout_s, watch->activity);
    }
    return WORKER_FAILED;
}

/* Afterwards the worker is waiting for its turn, or has gone. */
static void follow(struct watch *watch)
{
    if (watch->process) {
        bool responsive = listen_to(watch);
        if (!watch->is_waiting || platform_interrupted()) {
            watch->ending = finish(watch, responsive);
        }
    }
}

/* All start at once. Each is then listened to in turn, while the others' messages wait. */
enum worker_ending supervise_together(struct arena *arena, const struct supervision *supervision,
                                      size_t count, struct error *error)
{
    struct watch **watches = arena_alloc(arena, count, sizeof(struct watch *));
    enum worker_ending worst = WORKER_FINISHED;
    for (size_t i = 0; i < count; i++) {
        watches[i] = start_worker(arena, supervision, error);
    }
    for (size_t i = 0; i < count; i++) {
        follow(watches[i]);
        worst = watches[i]->ending > worst ? watches[i]->ending : worst;
    }
    return worst;
}

enum worker_ending supervise(struct arena *arena, const struct supervision *supervision,
                             struct error *error)
{
    return supervise_together(arena, supervision, 1, error);
}

static size_t whose_turn(struct watch *const *rivals, struct rng *rng)
{
    if (!rivals[0]->process || !rivals[1]->process) {
        return rivals[0]->process ? 0 : 1;
    }
    return rivals[0]->turn == rivals[1]->turn ? rng_below(rng, 2)
                                              : rivals[0]->turn > rivals[1]->turn;
}

void supervise_in_turns(struct arena *arena, const struct supervision *supervisions,
                        struct rng *rng, struct rival_ending *endings)
{
    /* The process that starts first may get other memory, or another share of the device. */
    bool first = rng_below(rng, 2) == 1;
    struct watch *earlier = start_worker(arena, &supervisions[first], &endings[first].error);
    struct watch *later = start_worker(arena, &supervisions[!first], &endings[!first].error);
    struct watch *const rivals[] = {first ? later : earlier, first ? earlier : later};
    follow(earlier);
    follow(later);
    while (rivals[0]->process || rivals[1]->process) {
        size_t next = whose_turn(rivals, rng);
        char answer[32];
        snprintf(answer, sizeof(answer), "%.0f\n", 1e6 * rivals[!next]->processor_s);
        rivals[next]->is_waiting = false;
        process_write(rivals[next]->process, answer);
        follow(rivals[next]);
    }
    for (size_t i = 0; i < 2; i++) {
        endings[i].ending = rivals[i]->ending;
        endings[i].was_refused = rivals[i]->gave_up && !rivals[i]->has_device;
    }
}
