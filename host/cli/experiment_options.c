#include "cli/experiment_options.h"

#include "cli/terminal.h"

#define MAX_FILES_NAMED 3

static const char *name_files(struct arena *arena, struct text_list files)
{
    size_t count = files.count;
    if (count > MAX_FILES_NAMED) {
        files.count = MAX_FILES_NAMED;
        files.items[files.count - 1] = text_format(arena, "%zu more", count - files.count + 1);
    }
    return text_clean(arena, text_enumerate(arena, &files));
}

/* Keeps the edits of sources that are in `used`, and gives the names of the others. */
static struct text_list keep_used(struct arena *arena, const struct kernel_list *used,
                                  struct kernel_list *edits)
{
    struct text_list unused = {0};
    size_t kept = 0;
    for (const struct kernel_row *edit = edits->items; edit < edits->items + edits->count; edit++) {
        const struct kernel_row *row = kernel_list_find_source(used, edit->probe, edit->digest);
        if (row) {
            const char *source = edit->source;
            edits->items[kept] = *row;
            edits->items[kept++].source = source;
        } else {
            *ARENA_APPEND(arena, &unused) = edit->file;
        }
    }
    edits->count = kept;
    return unused;
}

static bool read_edits(struct arena *arena, const char *folder, const struct kernel_list *known,
                       const struct kernel_list *used, struct kernel_list *edits,
                       struct error *error)
{
    struct text_list unknown_files = {0};
    struct text_list notices = {0};
    if (!experiment_read_edits(arena, folder, known, edits, &unknown_files, error)) {
        return false;
    }
    struct text_list unused = keep_used(arena, used, edits);
    if (unused.count > 0 && edits->count == 0) {
        error_set(error, EXIT_BAD_INPUT, "none of these points uses the edited %s",
                  name_files(arena, unused));
        return error_hint(error,
                          KERNEL_LIST_FILE " gives each file's points, which --point takes. "
                                           "Sources differ between devices, so write them with "
                                           "`waveprobe kernels -d DEVICE`");
    }
    if (unused.count > 0) {
        *ARENA_APPEND(arena, &notices) = text_format(
            arena, "none of these points uses the edited %s", name_files(arena, unused));
    }
    if (unknown_files.count > 0) {
        *ARENA_APPEND(arena, &notices) =
            text_format(arena, "no kernel of these probes is named %s, so that is not used",
                        name_files(arena, unknown_files));
    }
    if (edits->count == 0) {
        *ARENA_APPEND(arena, &notices) =
            text_format(arena, "no source in %s has been edited", text_clean(arena, folder));
    }
    terminal_print_notices(&notices);
    return true;
}

bool experiment_from_options(struct arena *arena, const struct options *options,
                             struct probe_list chosen, const struct properties *device,
                             enum effort effort, struct experiment *experiment, struct error *error)
{
    *experiment =
        (struct experiment){options->chosen_points, text_clean(arena, options->build_options),
                            .has_kernels = options->kernels != NULL};
    for (size_t i = 0; i < experiment->points.count; i++) {
        if (!point_choice_check(&experiment->points.items[i], device, effort, error)) {
            return false;
        }
    }
    struct kernel_list known = {0};
    struct kernel_list used = {0};
    for (size_t p = 0; options->kernels && p < chosen.count; p++) {
        struct plan plan =
            point_choice_plan(arena, &experiment->points, chosen.items[p], device, effort);
        kernel_list_add_probe(arena, chosen.items[p], device, &known);
        kernel_list_add_like(arena, &plan, &known, &used);
    }
    return !options->kernels ||
           read_edits(arena, options->kernels, &known, &used, &experiment->edits, error);
}
