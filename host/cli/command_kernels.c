/* `kernels`. */
#include "base/file.h"
#include "base/platform.h"
#include "base/screen.h"
#include "cli/commands.h"
#include "cli/experiment_options.h"
#include "cli/terminal.h"
#include "results/folder.h"
#include "runner/compiled.h"

/* With neither -d nor --compiled, no driver is asked, and the device is an imagined GPU. */
static bool choose_device(struct arena *arena, const struct options *options,
                          struct probe_list *chosen, struct inventory_entry *device,
                          struct error *error)
{
    struct inventory inventory;
    struct entry_list devices;
    if (options->devices.count == 0 && !options->compiled) {
        *device = (struct inventory_entry){.properties = traits_capable_gpu(arena)};
        return true;
    }
    if (!command_choose_devices(arena, options, *chosen, &inventory, &devices, error)) {
        return false;
    }
    *device = devices.items[0];
    *chosen = command_probes_for(arena, options, *chosen, &devices);
    if (devices.count > 1) {
        error_set(error, EXIT_BAD_INPUT, "`waveprobe kernels` takes one device at a time");
        error_hint(
            error,
            "name one with -d, or leave -d out to get the kernels for a GPU with every feature");
    }
    return devices.count == 1;
}

static struct kernel_list list_kernels(struct arena *arena, struct probe_list chosen,
                                       const struct properties *device, enum effort effort,
                                       const struct experiment *experiment)
{
    struct kernel_list list = {0};
    for (size_t p = 0; p < chosen.count; p++) {
        struct kernel_list all = {0};
        bool is_whole = !point_choice_names(&experiment->points, chosen.items[p]);
        kernel_list_add_probe(arena, chosen.items[p], device, is_whole ? &list : &all);
        if (!is_whole) {
            struct plan plan =
                point_choice_plan(arena, &experiment->points, chosen.items[p], device, effort);
            kernel_list_add_like(arena, &plan, &all, &list);
        }
    }
    for (struct kernel_row *row = list.items; row < list.items + list.count; row++) {
        const struct kernel_row *edit =
            kernel_list_find_source(&experiment->edits, row->probe, row->digest);
        row->source = edit ? edit->source : row->source;
    }
    return list;
}

static void print_which_set(struct arena *arena, const struct properties *device)
{
    if (*properties_get(device, "device_name")) {
        screen_print(stdout, "These are the kernels for %s, on %s.",
                     properties_device_title(device), properties_driver_title(arena, device));
        return;
    }
    terminal_print_paragraph(
        "These are the kernels for a GPU with every feature, since no device was named. A CPU runs "
        "some others, such as wider vectors, and so may a real card. To get a device's own "
        "kernels, add -d DEVICE.",
        stdout);
}

static enum exit_status compile(struct arena *arena, struct compile_request *request,
                                struct error *error)
{
    struct progress progress = progress_start(1);
    struct compile_tally tally;
    request->show_progress = progress_show;
    request->context = &progress;
    bool done = compiled_save(arena, request, &tally, error);
    progress_end_run(&progress);
    if (!done) {
        return error->status;
    }
    screen_print(
        stdout,
        "%s lists what the driver built.\nSources: %zu. Binaries: %zu. Readable as text: %zu. "
        "Failed: %zu.",
        text_clean(arena, file_path(arena, request->folder, COMPILED_FILE)), tally.tried,
        tally.saved, tally.readable, tally.failed);
    if (tally.why_unreadable) {
        screen_print(stdout, "Not all of the code can be shown as text: %s.", tally.why_unreadable);
    }
    return platform_interrupted() ? EXIT_INTERRUPTED : tally.failed ? EXIT_PROBE_FAILED : EXIT_DONE;
}

enum exit_status command_kernels(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    const char *folder = options->output;
    struct probe_list chosen;
    struct inventory_entry device;
    struct experiment experiment;
    enum effort effort = options->chosen_points.count ? options->effort : EFFORT_THOROUGH;
    if (!folder || (*options->build_options && !options->compiled)) {
        error_set(error, EXIT_BAD_INPUT, "`waveprobe kernels` %s",
                  folder ? "builds nothing without --compiled, so it can't use --build-options"
                         : "needs a folder to write to");
        error_hint(error, "usage: waveprobe kernels [PROBE...] [--compiled] -o DIR");
        return error->status;
    }
    platform_catch_interrupts();
    if (!command_choose_probes(arena, options, false, &chosen, error) ||
        !folder_check_vacant(folder, error) ||
        !choose_device(arena, options, &chosen, &device, error) ||
        !experiment_from_options(arena, options, chosen, &device.properties, effort, &experiment,
                                 error) ||
        !folder_claim(arena, folder, error)) {
        return error->status;
    }
    struct kernel_list list = list_kernels(arena, chosen, &device.properties, effort, &experiment);
    enum exit_status status = kernel_list_write(&list, folder, error) ? EXIT_DONE : error->status;
    if (status == EXIT_DONE) {
        print_which_set(arena, &device.properties);
        screen_print(
            stdout, "%s lists the source file of each point, and the operations in its timed loop.",
            text_clean(arena, file_path(arena, folder, KERNEL_LIST_FILE)));
        fflush(stdout);
    }
    if (status == EXIT_DONE && options->compiled) {
        status = compile(arena,
                         &(struct compile_request){&device, &list, folder, experiment.build_options,
                                                   .timeout_s = options->timeout_s},
                         error);
    }
    folder_release(arena, folder);
    return status;
}
