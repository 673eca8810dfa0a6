#include "probe/experiment.h"

#include "base/file.h"
#include "base/platform.h"
#include "probe/backend.h"
#include "results/privacy.h"

#include <errno.h>
#include <string.h>

#define MAX_FILES_NAMED 3

static bool add_if_edited(struct arena *arena, const char *path, struct kernel_row row,
                          struct kernel_list *edits, struct error *error)
{
    char *text;
    size_t size_bytes;
    if (!file_read(arena, path, &text, &size_bytes, error)) {
        return false;
    }
    if (size_bytes == 0 || strlen(text) != size_bytes) {
        error_set(error, EXIT_BAD_INPUT, "%s is %s", path, size_bytes ? "not plain text" : "empty");
        return error_hint(error, "save the source as UTF-8, or remove it to get waveprobe's own");
    }
    row.source = text;
    if (!text_is(kernel_list_digest(arena, text), row.digest)) {
        *ARENA_APPEND(arena, edits) = row;
    }
    return true;
}

bool experiment_read_edits(struct arena *arena, const char *folder, const struct kernel_list *known,
                           struct kernel_list *edits, struct text_list *unknown_files,
                           struct error *error)
{
    struct text_list names;
    struct kernel_list index;
    if (!platform_list_folder(arena, folder, &names)) {
        error_set(error, EXIT_BAD_INPUT, "cannot read the folder %s: %s", folder, strerror(errno));
        return error_hint(error, "--kernels takes a folder that `waveprobe kernels -o DIR` wrote");
    }
    bool done = kernel_list_read(arena, folder, &index, error);
    size_t sources = 0;
    for (size_t i = 0; done && i < names.count; i++) {
        const char *name = names.items[i];
        const struct kernel_row *row = kernel_list_find_file(&index, name);
        row = row && *row->digest ? row : kernel_list_find_file(known, name);
        if (row) {
            sources++;
            done = add_if_edited(arena, file_path(arena, folder, name), *row, edits, error);
        } else if (backend_is_source_file(name)) {
            *ARENA_APPEND(arena, unknown_files) = name;
        }
    }
    if (done && sources == 0) {
        error_set(error, EXIT_BAD_INPUT, "%s holds no source of these probes' kernels", folder);
        return error_hint(error, "`waveprobe kernels -d DEVICE -o DIR` writes them, and each must "
                                 "keep its name");
    }
    return done;
}

bool experiment_apply(struct arena *arena, const struct experiment *experiment, const char *probe,
                      struct workload *workload)
{
    struct program *program = &workload->program;
    if (experiment->build_options && *experiment->build_options) {
        program->options = text_join(arena, program->options ? program->options : "", " ",
                                     experiment->build_options);
    }
    const char *source = experiment->edits.count ? workload_source(arena, workload) : NULL;
    const struct kernel_row *edit =
        source
            ? kernel_list_find_source(&experiment->edits, probe, kernel_list_digest(arena, source))
            : NULL;
    if (edit) {
        /* A mistake in an edit must not pass for a feature that the device lacks. */
        program->edited = edit->source;
        program->if_refused = NULL;
        program->unadvertised = false;
    }
    return edit != NULL;
}

bool experiment_is_empty(const struct experiment *experiment)
{
    return experiment->points.count == 0 && experiment->edits.count == 0 &&
           (!experiment->build_options || !*experiment->build_options);
}

/* The digest tells two edits of the same files apart. */
static const char *describe_edits(struct arena *arena, const struct kernel_list *edits)
{
    struct text_list files = {0};
    const char *digests = "";
    for (size_t i = 0; i < edits->count; i++) {
        *ARENA_APPEND(arena, &files) = edits->items[i].file;
        digests = text_join(arena, digests, " ", kernel_list_digest(arena, edits->items[i].source));
    }
    if (files.count == 0) {
        return "no edited kernel";
    }
    return text_format(arena, "edits to %s (digest %.8s)",
                       files.count > MAX_FILES_NAMED
                           ? text_format(arena, "%zu kernels", files.count)
                           : text_enumerate(arena, &files),
                       kernel_list_digest(arena, digests));
}

void experiment_record(struct arena *arena, const struct experiment *experiment,
                       struct properties *run)
{
    if (experiment->points.count > 0) {
        properties_set(arena, run, PROPERTY_POINTS, point_choice_text(arena, &experiment->points));
    }
    if (experiment->build_options && *experiment->build_options) {
        properties_set(arena, run, PROPERTY_BUILD_OPTIONS,
                       privacy_build_options(arena, experiment->build_options));
    }
    if (experiment->has_kernels) {
        properties_set(arena, run, PROPERTY_KERNELS, describe_edits(arena, &experiment->edits));
    }
}
