#include "probe/kernel_list.h"

#include "base/file.h"
#include "probe/backend.h"
#include "results/folder.h"
#include "results/schema.h"

#include <string.h>

#define AT(member) offsetof(struct kernel_row, member)

static const struct column columns[] = {
    {"file", AT(file), COLUMN_TEXT, true},
    {"probe", AT(probe), COLUMN_NAME, true},
    {"series", AT(label.series), COLUMN_NAME, false},
    {"x", AT(label.x), COLUMN_NUMBER, false},
    {"group_items", AT(group_items), COLUMN_NUMBER, false},
    {"operation", AT(content.operation), COLUMN_TEXT, false},
    {"in_loop_body", AT(content.in_body), COLUMN_NUMBER, false},
    {"per_turn", AT(content.per_iteration), COLUMN_NUMBER, false},
    {"note", AT(note), COLUMN_TEXT, false},
    {"digest", AT(digest), COLUMN_NAME, false},
    {"options", AT(options), COLUMN_TEXT, false},
};

static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct kernel_row), NULL,
                                     NULL};

const char *kernel_list_digest(struct arena *arena, const char *source)
{
    return file_digest(arena, source, strlen(source));
}

const struct kernel_row *kernel_list_find_file(const struct kernel_list *list, const char *file)
{
    for (size_t i = 0; i < list->count; i++) {
        if (text_is_any_case(list->items[i].file, file)) {
            return &list->items[i];
        }
    }
    return NULL;
}

const struct kernel_row *kernel_list_find_source(const struct kernel_list *list, const char *probe,
                                                 const char *digest)
{
    for (size_t i = 0; i < list->count; i++) {
        if (text_is(list->items[i].digest, digest) && text_is(list->items[i].probe, probe)) {
            return &list->items[i];
        }
    }
    return NULL;
}

static const char *file_for(struct arena *arena, const struct kernel_list *list,
                            const struct kernel_row *row)
{
    const char *stem =
        text_format(arena, "%s-%s-%.0f", row->probe, row->label.series, row->label.x);
    const char *ending = backend_of(row->api)->source_ending;
    const char *file = text_join(arena, stem, "", ending);
    return kernel_list_find_file(list, file)
               ? text_format(arena, "%s-%s%s", stem, effort_name(row->effort), ending)
               : file;
}

static void add_point(struct arena *arena, const struct point *point, enum effort effort,
                      const struct kernel_list *model, struct kernel_list *list)
{
    struct arena scratch = {0};
    struct workload workload = point_workload(&scratch, point, &(struct rng){0});
    const char *source = workload_source(&scratch, &workload);
    if (source) {
        struct kernel_row row = {.probe = point->probe_id,
                                 .label = point->label,
                                 .group_items = (double)workload.limits.group_items,
                                 .content = workload.content,
                                 .note = point_note(arena, point),
                                 .digest = kernel_list_digest(arena, source),
                                 .options =
                                     workload.program.options ? workload.program.options : "",
                                 .api = point->api,
                                 .effort = effort};
        const struct kernel_row *twin = kernel_list_find_source(model, row.probe, row.digest);
        row.file = twin ? twin->file : file_for(arena, list, &row);
        row.source = twin ? twin->source : text_copy(arena, source);
        if (!twin || effort == EFFORT_THOROUGH || model != list) {
            *ARENA_APPEND(arena, list) = row;
        }
    }
    arena_free(&scratch);
}

void kernel_list_add_like(struct arena *arena, const struct plan *plan,
                          const struct kernel_list *model, struct kernel_list *list)
{
    for (const struct point *point = plan->items; point < plan->items + plan->count; point++) {
        if (point_has_work(point)) {
            add_point(arena, point, plan->effort, model, list);
        }
    }
}

void kernel_list_add_probe(struct arena *arena, const struct probe *probe,
                           const struct properties *device, struct kernel_list *list)
{
    for (unsigned effort = EFFORT_THOROUGH + 1; effort-- > 0;) {
        struct plan plan = probe_plan(arena, probe, device, (enum effort)effort);
        kernel_list_add_like(arena, &plan, list, list);
    }
}

bool kernel_list_write(const struct kernel_list *list, const char *folder, struct error *error)
{
    struct arena arena = {0};
    bool done = true;
    for (size_t i = 0; done && i < list->count; i++) {
        const struct kernel_row *row = &list->items[i];
        done = kernel_list_find_file(list, row->file) != row ||
               file_write(file_path(&arena, folder, row->file), row->source, error);
    }
    done = done && schema_write(&schema, list->items, list->count,
                                file_path(&arena, folder, KERNEL_LIST_FILE), error);
    arena_free(&arena);
    return done;
}

bool kernel_list_read(struct arena *arena, const char *folder, struct kernel_list *list,
                      struct error *error)
{
    const char *path = folder_find(arena, folder, KERNEL_LIST_FILE);
    void *records = NULL;
    size_t count = 0;
    bool done = !path || schema_read(arena, &schema, (struct csv_input){path, NULL}, &records,
                                     &count, error);
    *list = (struct kernel_list){records, count};
    return done;
}
