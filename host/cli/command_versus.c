/* `versus`. */
#include "base/file.h"
#include "base/platform.h"
#include "cli/commands.h"
#include "cli/experiment_options.h"
#include "cli/terminal.h"
#include "results/folder.h"
#include "versus/devices.h"
#include "versus/versus.h"

static bool check_options(const struct options *options, struct probe_list chosen,
                          struct error *error)
{
    for (size_t i = 0; i < chosen.count; i++) {
        if (chosen.items[i]->is_time_series) {
            error_set(error, EXIT_BAD_INPUT,
                      "%s needs the device to itself, so two sides can't take turns at it",
                      chosen.items[i]->id);
            return error_hint(error, "use `waveprobe run` for each side, and `waveprobe compare`");
        }
    }
    if (options->devices.count > 1) {
        error_set(error, EXIT_BAD_INPUT, "-d names the one device of both sides");
        return error_hint(error, "for two devices, write --old device=%s --new device=%s",
                          options->devices.items[0], options->devices.items[1]);
    }
    return true;
}

static bool read_settings(struct arena *arena, const struct options *options,
                          struct side_settings *settings, struct error *error)
{
    for (int side = OLD; side <= NEW; side++) {
        settings[side] = (struct side_settings){
            .device = options->devices.count ? options->devices.items[0] : NULL,
            .build_options = options->build_options,
            .kernels = options->kernels};
        if (!settings_parse(arena, side == OLD ? "old" : "new", &options->sides[side],
                            &settings[side], error)) {
            return false;
        }
    }
    return true;
}

static bool make_requests(struct arena *arena, const struct options *options,
                          struct progress *progress, struct run_request *requests,
                          struct error *error)
{
    struct probe_list chosen;
    struct side_settings settings[2];
    struct inventory_entry *devices = arena_alloc(arena, 2, sizeof(*devices));
    if (!command_choose_probes(arena, options, true, &chosen, error) ||
        !check_options(options, chosen, error) || !read_settings(arena, options, settings, error) ||
        !devices_of_sides(arena, settings, options->timeout_s, devices, error)) {
        return false;
    }
    for (int side = OLD; side <= NEW; side++) {
        struct options own = *options;
        own.build_options = settings[side].build_options;
        own.kernels = settings[side].kernels;
        requests[side] = (struct run_request){.device = &devices[side],
                                              .probes = chosen,
                                              .label = options->label,
                                              .effort = options->effort,
                                              .seed = options->seed,
                                              .timeout_s = options->timeout_s,
                                              .show_progress = progress_show,
                                              .context = progress};
        if (!experiment_from_options(arena, &own, chosen, &devices[side].properties,
                                     options->effort, &requests[side].experiment, error)) {
            return false;
        }
    }
    return true;
}

static void begin_pair(void *context, size_t number, double time_used)
{
    (void)context;
    (void)number;
    (void)time_used;
}

enum exit_status command_versus(struct arena *arena, const struct options *options,
                                struct error *error)
{
    struct progress progress = progress_start(1);
    struct versus versus = {.scope = {options->only, options->threshold_percent},
                            .start_ns = platform_now_ns(),
                            .limit_s = options->time_limit_s,
                            .begin_pair = begin_pair};
    const char *root = options->output;
    platform_catch_interrupts();
    if (!make_requests(arena, options, &progress, versus.requests, error)) {
        return error->status;
    }
    versus.folders[OLD] = file_path(arena, root, "old");
    versus.folders[NEW] = file_path(arena, root, "new");
    return versus_measure(arena, &versus, error) ? EXIT_DONE : error->status;
}
