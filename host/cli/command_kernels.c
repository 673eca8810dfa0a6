/* `kernels`. */
#include "base/file.h"
#include "cli/commands.h"
#include "results/folder.h"
#include "results/schema.h"

#define INDEX_FILE "kernels.csv"

struct kernel_row {
    const char *file;
    const char *probe;
    struct point_label label;
    double group_items;
    struct loop_content content;
    const char *note;
    const char *source;
};

struct kernel_rows {
    struct kernel_row *items;
    size_t count;
};

#define AT(member) offsetof(struct kernel_row, member)

static const struct column columns[] = {
    {"file", AT(file), COLUMN_TEXT, true},
    {"probe", AT(probe), COLUMN_TEXT, true},
    {"series", AT(label.series), COLUMN_TEXT, true},
    {"x", AT(label.x), COLUMN_NUMBER, true},
    {"group_items", AT(group_items), COLUMN_NUMBER, true},
    {"operation", AT(content.operation), COLUMN_TEXT, true},
    {"in_loop_body", AT(content.in_body), COLUMN_NUMBER, true},
    {"per_turn", AT(content.per_iteration), COLUMN_NUMBER, true},
    {"note", AT(note), COLUMN_TEXT, true},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct kernel_row), NULL,
                                     NULL};

/* Points of one probe that share a source share the first one's file. */
static bool add_point(struct arena *arena, const char *folder, const struct probe *probe,
                      const struct point *point, struct kernel_rows *rows, struct error *error)
{
    struct arena scratch = {0};
    struct workload workload = point_workload(&scratch, point, &(struct rng){0});
    if (!workload.program.file) {
        arena_free(&scratch);
        return true;
    }
    struct kernel_row row = {
        .probe = probe->id,
        .label = point->label,
        .group_items = (double)workload.limits.group_items,
        .content = workload.content,
        .note = point->note,
        .source = text_copy(arena, workload_source(&scratch, &workload)),
    };
    arena_free(&scratch);
    for (size_t i = 0; i < rows->count && !row.file; i++) {
        row.file =
            text_is(rows->items[i].source, row.source) && text_is(rows->items[i].probe, row.probe)
                ? rows->items[i].file
                : NULL;
    }
    bool is_new = !row.file;
    if (is_new) {
        row.file =
            text_format(arena, "%s-%s-%.0f.cl", probe->id, point->label.series, point->label.x);
    }
    *ARENA_APPEND(arena, rows) = row;
    return !is_new || file_write(file_path(arena, folder, row.file), row.source, error);
}

static bool choose_device(struct arena *arena, const struct options *options,
                          struct properties *device, struct error *error)
{
    struct inventory inventory;
    struct entry_list devices;
    if (options->devices.count == 0) {
        *device = traits_capable_gpu(arena);
        return true;
    }
    if (!command_choose_devices(arena, options, &inventory, &devices, error)) {
        return false;
    }
    *device = devices.items[0].properties;
    if (devices.count > 1) {
        error_set(error, EXIT_BAD_INPUT, "`waveprobe kernels` takes one device at a time");
        error_hint(
            error,
            "name one with -d, or leave -d out to get the kernels for a GPU with every feature");
    }
    return devices.count == 1;
}

enum exit_status command_kernels(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    const char *folder = options->output;
    struct probe_list chosen;
    struct properties device;
    struct kernel_rows rows = {0};
    if (!folder) {
        error_set(error, EXIT_BAD_INPUT, "`waveprobe kernels` needs a folder to write to");
        error_hint(error, "usage: waveprobe kernels [PROBE...] -o DIR");
        return error->status;
    }
    if (!command_choose_probes(arena, options, false, &chosen, error) ||
        !folder_check_vacant(folder, error) || !choose_device(arena, options, &device, error) ||
        !folder_claim(arena, folder, error)) {
        return error->status;
    }
    bool done = true;
    for (size_t p = 0; done && p < chosen.count; p++) {
        struct plan plan = probe_plan(arena, chosen.items[p], &device, EFFORT_THOROUGH);
        for (size_t i = 0; done && i < plan.count; i++) {
            done = !plan.items[i].prepare || plan.items[i].unsupported ||
                   add_point(arena, folder, chosen.items[p], &plan.items[i], &rows, error);
        }
    }
    const char *index = file_path(arena, folder, INDEX_FILE);
    done = done && schema_write(&schema, rows.items, rows.count, index, error);
    folder_release(arena, folder);
    if (!done) {
        return error->status;
    }
    printf("%s lists the source file of each point, and the operations in its timed loop.\n",
           text_clean(arena, index));
    return EXIT_DONE;
}
