/* `run`. */
#include "base/platform.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "results/folder.h"

#include <time.h>

#define DEFAULT_ROOT "results"

static const char *format_utc(struct arena *arena, time_t moment, bool for_folder)
{
    char text[32];
    strftime(text, sizeof(text), for_folder ? "%Y%m%dT%H%M%SZ" : "%Y-%m-%dT%H:%M:%SZ",
             gmtime(&moment));
    return text_copy(arena, text);
}

/* Completes the request with its folder and time, runs it, and shows the results. */
static enum exit_status run_once(struct run_request request, const char *root, bool in_root,
                                 struct error *error)
{
    struct arena arena = {0};
    const struct properties *device = &request.device->properties;
    time_t now = time(NULL);
    request.started_utc = format_utc(&arena, now, false);
    request.folder =
        in_root ? root
                : folder_make_for_run(&arena, root, device, format_utc(&arena, now, true), error);
    enum exit_status status = EXIT_BAD_INPUT;
    if (request.folder) {
        bool saved = run_probes(&arena, &request, error);
        progress_end_run(request.context);
        status = saved ? command_present(request.folder, error) : error->status;
    }
    arena_free(&arena);
    return status;
}

enum exit_status command_run(struct arena *arena, const struct options *options,
                             struct error *error)
{
    const char *root = options->output ? options->output : DEFAULT_ROOT;
    struct probe_list chosen;
    struct entry_list devices;
    platform_catch_interrupts();
    if (!command_choose_probes(arena, options, &chosen, error) ||
        (options->output && !folder_check_vacant(root, error)) ||
        !command_choose_devices(arena, options, &devices, error) || !folder_make(root, error)) {
        return error->status;
    }
    if (options->devices.count == 0 &&
        !text_is(properties_get(&devices.items[0].properties, "device_type"), "GPU")) {
        fputs("No GPU was found, so a CPU device is used. `waveprobe devices` may say why.\n",
              stderr);
    }

    size_t runs = devices.count * options->repeat;
    struct progress progress = progress_start(runs);
    enum exit_status worst = EXIT_DONE;
    for (size_t i = 0; i < runs && worst < EXIT_BAD_INPUT && !platform_interrupted(); i++) {
        struct run_request request = {
            .device = &devices.items[i % devices.count],
            .probes = chosen,
            .label = options->label,
            .effort = options->effort,
            .seed = options->seed + (uint32_t)(i / devices.count),
            .timeout_s = options->timeout_s,
            .show_progress = progress_show,
            .context = &progress,
        };
        if (i > 0) {
            putchar('\n');
            fflush(stdout);
        }
        enum exit_status status = run_once(request, root, options->output && runs == 1, error);
        worst = status > worst ? status : worst;
    }
    return platform_interrupted() ? EXIT_INTERRUPTED : worst;
}
