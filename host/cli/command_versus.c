/* `versus`. */
#include "base/file.h"
#include "base/platform.h"
#include "base/screen.h"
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
        !devices_of_sides(arena, settings, command_named_apis(options, chosen), options->timeout_s,
                          devices, error)) {
        return false;
    }
    struct options both = *options;
    both.build_options =
        text_join(arena, settings[OLD].build_options, " ", settings[NEW].build_options);
    chosen = command_probes_for(arena, &both, chosen, &(struct entry_list){devices, 2});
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

static const char *claim_folder(struct arena *arena, const struct options *options,
                                struct error *error)
{
    const char *root = options->output;
    if (!root) {
        const char *stamp = folder_stamp(arena, properties_time_now(arena));
        root = folder_make_unique(arena, file_path(arena, FOLDER_DEFAULT_ROOT, "versus"), stamp,
                                  error);
    }
    return root && folder_claim(arena, root, error) ? root : NULL;
}

static void print_ending(struct arena *arena, const struct versus *versus, const char *root)
{
    const char *lead = text_format(arena, "%s after %zu pair%s of runs and %.0f s. The runs are in",
                                   platform_interrupted()    ? "Interrupted"
                                   : versus->ran_out_of_time ? "The time was up"
                                                             : "Done",
                                   versus->pairs, versus->pairs == 1 ? "" : "s",
                                   (double)(platform_now_ns() - versus->start_ns) / 1e9);
    screen_print_path(stderr, lead, root);
}

enum exit_status command_versus(struct arena *arena, const struct options *options,
                                struct error *error)
{
    struct progress progress = progress_start(1);
    struct versus versus = {.scope = {options->only, options->threshold_percent},
                            .start_ns = platform_now_ns(),
                            .limit_s = options->time_limit_s,
                            .begin_pair = progress_begin_pair};
    const char *root = NULL;
    platform_catch_interrupts();
    if ((options->output && !folder_check_vacant(options->output, error)) ||
        !make_requests(arena, options, &progress, versus.requests, error) ||
        !(root = claim_folder(arena, options, error))) {
        return error->status;
    }
    versus.folders[OLD] = file_path(arena, root, "old");
    versus.folders[NEW] = file_path(arena, root, "new");
    bool is_measured = versus_measure(arena, &versus, error);
    progress_end_run(&progress);
    folder_release(arena, root);
    if (!is_measured) {
        return error->status;
    }
    print_ending(arena, &versus, root);
    if (platform_interrupted()) {
        return EXIT_INTERRUPTED;
    }
    struct options with_points = *options;
    with_points.points = true;
    return command_compare_folders(arena, &with_points, versus.folders[OLD], versus.folders[NEW],
                                   error);
}
