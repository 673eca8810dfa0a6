/* `run`. */
#include "base/file.h"
#include "base/platform.h"
#include "base/screen.h"
#include "cli/advice.h"
#include "cli/commands.h"
#include "cli/ending.h"
#include "cli/experiment_options.h"
#include "cli/terminal.h"
#include "html/report.h"
#include "listing/listing.h"
#include "listing/point_repeats.h"
#include "results/card.h"
#include "results/folder.h"
#include "runner/like_cards.h"
#include "runs/load.h"

/* What the runs of one command have left. */
struct outcome {
    struct text_list folders;
    bool last_has_report;
    bool has_printed;
};

/* Completes the request with its folder and time, runs it, and shows the results. */
static enum exit_status run_once(struct arena *arena, struct run_request *request, const char *root,
                                 bool in_root, struct presentation *presentation,
                                 struct error *error)
{
    request->started_utc = properties_time_now(arena);
    const char *stamp = folder_stamp(arena, request->started_utc);
    if (request->wave_mode) {
        stamp = text_format(arena, "%s-wave%u", stamp, request->wave_mode);
    }
    request->folder =
        in_root ? root
                : folder_make_for_run(arena, root, &request->device->properties, stamp, error);
    if (!request->folder) {
        return EXIT_BAD_INPUT;
    }
    struct arena scratch = {0};
    bool saved = run_probes(&scratch, request, error);
    arena_free(&scratch);
    progress_end_run(request->context);
    return saved ? command_present(request->folder, presentation, error) : error->status;
}

static void print_side_by_side(const char *wave32_folder, const char *wave64_folder)
{
    struct arena arena = {0};
    struct analysis modes[2];
    struct error unread;
    if (analyze_read(&arena, wave32_folder, &modes[0], &unread) &&
        analyze_read(&arena, wave64_folder, &modes[1], &unread)) {
        listing_print_wave_modes(&arena, modes, stdout);
    }
    arena_free(&arena);
}

/* Writes one report for the runs of several devices. */
static bool report_together(struct arena *arena, const char *path, const struct saved_runs *runs,
                            struct error *error)
{
    struct ledger ledger = ledger_open(arena, file_folder(arena, path));
    struct guarded_file file = {&ledger, path, .must_be_kept = true};
    bool done = report_write(&file, runs, (struct report_form){0}, error);
    terminal_print_backups(&ledger);
    return done;
}

/* The default folder collects the runs of many commands, so a report there has the time in its
 * name. */
static const char *machine_report_path(struct arena *arena, const struct options *options)
{
    return options->output
               ? file_path(arena, options->output, REPORT_FILE)
               : file_path(arena, FOLDER_DEFAULT_ROOT,
                           text_format(arena, "report-%s.html",
                                       folder_stamp(arena, properties_time_now(arena))));
}

static bool present_all(struct arena *arena, const struct options *options, size_t device_count,
                        const struct outcome *outcome, struct error *error)
{
    const struct text_list *folders = &outcome->folders;
    struct saved_runs runs = {0};
    for (size_t i = 0; i < folders->count; i++) {
        if (!load_runs(arena, folders->items[i], &runs, error)) {
            return false;
        }
    }
    struct ending ending = {&runs, options->chosen_points.count == 0,
                            options->output ? options->output : FOLDER_DEFAULT_ROOT,
                            .options = options};
    bool done = true;
    if (folders->count == 1) {
        ending.folder = folders->items[0];
        ending.report =
            outcome->last_has_report ? file_path(arena, ending.folder, REPORT_FILE) : NULL;
    } else if (device_count > 1) {
        const char *path = machine_report_path(arena, options);
        done = report_together(arena, path, &runs, error);
        ending.report = done ? path : NULL;
    }
    ending.rows_to_keep = terminal_take_remark_rows();
    point_repeats_print(arena, &runs, stdout);
    fputs(ending.has_summary && outcome->has_printed ? "\n" : "", stdout);
    ending_print(arena, &ending);
    return done;
}

/* `-d all` passes over a device that can't be used. Where its like agree, that would hide it. */
static void name_cards_left_out(struct arena *arena, const struct entry_list *all,
                                const struct entry_list *chosen)
{
    for (const struct inventory_entry *entry = all->items; entry < all->items + all->count;
         entry++) {
        bool has_like = false;
        for (size_t i = 0; i < chosen->count; i++) {
            has_like |= like_cards_match(entry, &chosen->items[i]);
        }
        if (has_like && entry->problem) {
            terminal_remark("One of the like cards, %s, was not measured: %s",
                            card_title(arena, &entry->properties), entry->problem);
        }
    }
}

/* Wave modes take turns fastest, then devices, so that drift reaches them all alike. */
static enum exit_status run_all(struct arena *arena, const struct options *options,
                                const struct entry_list *devices, struct probe_list chosen,
                                const struct experiment *experiments, struct outcome *outcome,
                                struct error *error)
{
    const char *root = options->output ? options->output : FOLDER_DEFAULT_ROOT;
    size_t modes = options->wave_modes[1] ? 2 : 1;
    size_t runs = modes * devices->count * options->repeat;
    struct progress progress = progress_start(runs);
    enum exit_status worst = EXIT_DONE;
    struct text_list *folders = &outcome->folders;
    for (size_t i = 0; i < runs && worst < EXIT_BAD_INPUT && !platform_interrupted(); i++) {
        struct inventory_entry *device = &devices->items[i / modes % devices->count];
        struct run_request request = {
            .device = device,
            .probes = command_probes_for(arena, options, chosen, &(struct entry_list){device, 1}),
            .label = options->label,
            .effort = options->effort,
            .seed = options->seed + (uint32_t)(i / modes / devices->count),
            .timeout_s = options->timeout_s,
            .wave_mode = options->wave_modes[i % modes],
            .duration_s = options->duration_s,
            .experiment = experiments[i / modes % devices->count],
            .show_progress = progress_show,
            .context = &progress,
        };
        /* A card's second API comes unasked, so a broken one must not fail the run. Whoever names a
         * probe or edits a kernel is after more than the summary has. */
        bool is_named = command_named_apis(options, chosen) != 0;
        struct presentation presentation = {is_named ? 0 : entry_apis(device->twin),
                                            .lists_findings =
                                                options->verbose || is_named || options->kernels};
        fputs(i > 0 && presentation.lists_findings ? "\n" : "", stdout);
        fflush(stdout);
        enum exit_status status =
            run_once(arena, &request, root, options->output && runs == 1, &presentation, error);
        if (status < EXIT_BAD_INPUT || presentation.has_report) {
            if (runs > 1) {
                screen_print_path(stdout, text_format(arena, "Run %zu of %zu is in", i + 1, runs),
                                  request.folder);
            }
            if (i % modes == 1 && folders->count > 0) {
                print_side_by_side(folders->items[folders->count - 1], request.folder);
            }
            *ARENA_APPEND(arena, folders) = request.folder;
            outcome->last_has_report = presentation.has_report;
            outcome->has_printed = presentation.lists_findings || runs > 1;
        }
        worst = status > worst ? status : worst;
    }
    return worst;
}

/* One for each device, or NULL. */
static struct experiment *plan_experiments(struct arena *arena, const struct options *options,
                                           struct probe_list chosen,
                                           const struct entry_list *devices, struct error *error)
{
    struct experiment *experiments = arena_alloc(arena, devices->count, sizeof(*experiments));
    for (size_t i = 0; i < devices->count; i++) {
        struct probe_list own =
            command_probes_for(arena, options, chosen, &(struct entry_list){&devices->items[i], 1});
        if (!experiment_from_options(arena, options, own, &devices->items[i].properties,
                                     options->effort, &experiments[i], error)) {
            return NULL;
        }
    }
    return experiments;
}

enum exit_status command_run(struct arena *arena, const struct options *options,
                             struct error *error)
{
    const char *root = options->output ? options->output : FOLDER_DEFAULT_ROOT;
    struct probe_list chosen;
    struct inventory inventory;
    struct entry_list devices;
    platform_catch_interrupts();
    if (!command_choose_probes(arena, options, true, &chosen, error) ||
        (options->output && !folder_check_vacant(root, error)) ||
        !command_choose_devices(arena, options, chosen, &inventory, &devices, error)) {
        return error->status;
    }
    struct experiment *experiments = plan_experiments(arena, options, chosen, &devices, error);
    if (!experiments ||
        !(options->output ? folder_claim(arena, root, error) : folder_make(root, error))) {
        return error->status;
    }
    if (options->devices.count == 0) {
        advice_on_default(arena, &inventory, devices.items, options->timeout_s, stderr);
    }
    struct outcome outcome = {0};
    enum exit_status status =
        run_all(arena, options, &devices, chosen, experiments, &outcome, error);
    name_cards_left_out(arena, &inventory.devices, &devices);
    advice_on_missing_apis(&inventory.devices, &devices, command_named_apis(options, chosen));
    if (status == EXIT_PROBE_FAILED && !platform_interrupted() &&
        experiment_is_empty(experiments)) {
        advice_on_other_devices(arena, &inventory, &devices, options->timeout_s);
    }
    struct error failure;
    if (outcome.folders.count > 0 &&
        !present_all(arena, options, devices.count, &outcome, &failure) &&
        status < EXIT_BAD_INPUT) {
        *error = failure;
        status = EXIT_BAD_INPUT;
    }
    if (options->output) {
        folder_release(arena, root);
    }
    return platform_interrupted() ? EXIT_INTERRUPTED : status;
}
