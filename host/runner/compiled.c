#include "runner/compiled.h"

#include "base/file.h"
#include "base/platform.h"
#include "results/point_name.h"
#include "results/schema.h"
#include "runner/disassembly.h"
#include "runner/driver_settings.h"
#include "runner/environment.h"
#include "runner/logs.h"
#include "runner/supervisor.h"

#include <math.h>
#include <string.h>

struct row {
    struct kernel_row kernel;
    enum status status;
    const char *binary;
    const char *code;
    const char *log;
    double binary_bytes;
    double resources[4];
    const char *note;
};

#define AT(member) offsetof(struct row, member)

static const struct column columns[] = {
    {"file", AT(kernel.file), COLUMN_TEXT, true},
    {"probe", AT(kernel.probe), COLUMN_TEXT, true},
    {"series", AT(kernel.label.series), COLUMN_TEXT, true},
    {"x", AT(kernel.label.x), COLUMN_NUMBER, true},
    {"status", AT(status), COLUMN_STATUS, true},
    {"binary", AT(binary), COLUMN_TEXT, true},
    {"code", AT(code), COLUMN_TEXT, true},
    {"log", AT(log), COLUMN_TEXT, true},
    {"binary_bytes", AT(binary_bytes), COLUMN_NUMBER, true},
    {"max_group_items", AT(resources[0]), COLUMN_NUMBER, true},
    {"group_multiple", AT(resources[1]), COLUMN_NUMBER, true},
    {"local_bytes", AT(resources[2]), COLUMN_NUMBER, true},
    {"private_bytes", AT(resources[3]), COLUMN_NUMBER, true},
    {"note", AT(note), COLUMN_TEXT, true},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct row), NULL, NULL};

/* A property from the worker has the name of its column. */
static void listen(void *context, const struct message *message)
{
    struct row *row = context;
    if (message && message->kind == MESSAGE_SAMPLE && message->sample.status > row->status) {
        row->status = message->sample.status;
        row->note = message->sample.note;
    }
    for (size_t i = 0; message && message->kind == MESSAGE_PROPERTY && i < COUNT_OF(columns); i++) {
        if (columns[i].offset >= AT(resources) && columns[i].offset < AT(note) &&
            text_is(columns[i].name, message->key)) {
            struct property said = {message->key, message->text};
            row->resources[(columns[i].offset - AT(resources)) / sizeof(double)] =
                properties_number(&(struct properties){&said, 1}, said.key);
        }
    }
}

static void build(struct arena *arena, const struct compile_request *request, struct row *row)
{
    const struct kernel_row *kernel = &row->kernel;
    const char *refusal = entry_refusal(arena, request->device, probes[probe_place(kernel->probe)],
                                        request->build_options);
    if (refusal) {
        row->status = STATUS_UNSUPPORTED;
        row->note = refusal;
        row->log = "";
        return;
    }
    const struct inventory_entry *device = entry_through(request->device, kernel->api);
    /* With this option, NVIDIA's build log gives the registers and the spills. */
    bool can_say_more = traits_has(&device->properties, "cl_nv_compiler_options");
    struct worker_order order = inventory_order(device, TASK_COMPILE);
    order.probes = kernel->probe;
    order.effort = kernel->effort;
    order.points = text_join(arena, kernel->probe, ".",
                             point_key(arena, kernel->label.series, kernel->label.x));
    order.build_options =
        text_join(arena, request->build_options, " ", can_say_more ? "-cl-nv-verbose" : "");
    order.edits_folder = request->folder;
    order.digest = kernel_list_digest(arena, kernel->source);
    order.binary_path = file_path(arena, request->folder, row->binary);
    struct supervision supervision = {order,
                                      {.only_driver = device->view.only_driver},
                                      file_path(arena, request->folder, row->log),
                                      request->timeout_s,
                                      listen,
                                      row};
    for (size_t i = 0; i < device->view.settings.count; i++) {
        *ARENA_APPEND(arena, &supervision.view.settings) = device->view.settings.items[i];
    }
    driver_settings_add_one_wave(arena, &device->properties, &supervision.view.settings);
    driver_settings_add_no_cache(arena, &device->properties, &supervision.view.settings);
    struct error failure;
    enum worker_ending ending = supervise(arena, &supervision, &failure);
    if (ending != WORKER_FINISHED) {
        row->status = ending == WORKER_FAILED ? STATUS_FAILED : STATUS_INCONCLUSIVE;
        row->note = ending == WORKER_FAILED ? text_copy(arena, failure.message) : "interrupted";
    }
    row->note =
        environment_redact(arena, row->note, &supervision.view.settings, request->build_options);
    logs_redact(supervision.log_path, &supervision.view.settings, request->build_options);
}

static bool make_readable(struct arena *arena, const char *folder, struct row *row,
                          struct compile_tally *tally, struct error *error)
{
    struct arena scratch = {0};
    char *binary;
    size_t size_bytes;
    const char *text = NULL;
    const char *reason = row->status == STATUS_OK ? "the driver gives no binary" : "";
    if (file_read(&scratch, file_path(&scratch, folder, row->binary), &binary, &size_bytes,
                  &(struct error){0})) {
        row->binary_bytes = (double)size_bytes;
        text = disassembly_of(&scratch, binary, size_bytes, &reason);
        tally->saved++;
    } else {
        row->binary = "";
    }
    row->code = text ? row->code : "";
    row->note = text_copy(arena, text_join(&scratch, row->note, "; ", reason));
    tally->readable += text != NULL;
    tally->why_unreadable = *reason ? text_copy(arena, reason) : tally->why_unreadable;
    bool done = !text || file_write(file_path(&scratch, folder, row->code), text, error);
    arena_free(&scratch);
    return done;
}

static struct row row_for(struct arena *arena, const struct kernel_row *kernel)
{
    int stem = (int)(strlen(kernel->file) - strlen(backend_of(kernel->api)->source_ending));
    return (struct row){*kernel,
                        STATUS_OK,
                        text_format(arena, "%.*s.bin", stem, kernel->file),
                        text_format(arena, "%.*s.s", stem, kernel->file),
                        text_format(arena, "%.*s.log", stem, kernel->file),
                        NAN,
                        {NAN, NAN, NAN, NAN},
                        ""};
}

bool compiled_save(struct arena *arena, const struct compile_request *request,
                   struct compile_tally *tally, struct error *error)
{
    const struct kernel_list *kernels = request->kernels;
    struct row *rows = arena_alloc(arena, kernels->count + 1, sizeof(*rows));
    size_t count = 0;
    *tally = (struct compile_tally){0};
    for (; count < kernels->count && !platform_interrupted(); count++) {
        const struct kernel_row *kernel = &kernels->items[count];
        const struct kernel_row *first = kernel_list_find_file(kernels, kernel->file);
        if (first != kernel) {
            rows[count] = rows[first - kernels->items];
            rows[count].kernel = *kernel;
            continue;
        }
        request->show_progress(request->context, kernel->probe,
                               (double)count / (double)kernels->count);
        rows[count] = row_for(arena, kernel);
        build(arena, request, &rows[count]);
        tally->tried++;
        tally->failed += rows[count].status == STATUS_FAILED;
        if (!make_readable(arena, request->folder, &rows[count], tally, error)) {
            return false;
        }
    }
    return schema_write(&schema, rows, count, file_path(arena, request->folder, COMPILED_FILE),
                        error);
}
