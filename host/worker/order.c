#include "worker/order.h"

#include <stdlib.h>
#include <string.h>

static const char *const task_names[] = {"load",    "list",    "try",  "probe",
                                         "revisit", "compile", "build"};

enum field_kind {
    TEXT,
    LIST,
    WHOLE,
    NUMBER,
};

#define FIELD(member, kind)                                                                        \
    {                                                                                              \
        "--" #member "=", offsetof(struct worker_order, member), kind                              \
    }

static const struct field {
    const char *start;
    size_t offset;
    enum field_kind kind;
} fields[] = {
    FIELD(api, WHOLE),
    FIELD(settings, LIST),
    FIELD(driver, TEXT),
    FIELD(platform, WHOLE),
    FIELD(device, WHOLE),
    FIELD(device_name, TEXT),
    FIELD(probes, TEXT),
    FIELD(effort, WHOLE),
    FIELD(lenders, TEXT),
    FIELD(points, TEXT),
    FIELD(build_options, TEXT),
    FIELD(edits_folder, TEXT),
    FIELD(seed, WHOLE),
    FIELD(wave_mode, WHOLE),
    FIELD(duration_s, NUMBER),
    FIELD(reference_iterations, WHOLE),
    FIELD(usual_reference_ns, NUMBER),
    FIELD(device_was_idle, WHOLE),
    FIELD(revisit, LIST),
    FIELD(rounds_in_turn, WHOLE),
    FIELD(digest, TEXT),
    FIELD(binary_path, TEXT),
    FIELD(claims_folder, TEXT),
};

static void add_word(struct arena *arena, const struct field *field, const char *value,
                     struct text_list *words)
{
    if (value && *value) {
        *ARENA_APPEND(arena, words) = text_join(arena, field->start, "", value);
    }
}

void order_write(struct arena *arena, const struct worker_order *order, struct text_list *words)
{
    *ARENA_APPEND(arena, words) = task_names[order->task];
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        const void *member = (const char *)order + field->offset;
        if (field->kind == TEXT) {
            add_word(arena, field, *(const char *const *)member, words);
        } else if (field->kind == LIST) {
            const struct text_list *list = member;
            for (size_t i = 0; i < list->count; i++) {
                add_word(arena, field, list->items[i], words);
            }
        } else {
            double number =
                field->kind == WHOLE ? *(const unsigned *)member : *(const double *)member;
            add_word(arena, field, number > 0 ? text_number(arena, number, 6) : "", words);
        }
    }
}

static bool read_field(struct arena *arena, const struct field *field, const char *value,
                       struct worker_order *order)
{
    void *member = (char *)order + field->offset;
    char *end = NULL;
    if (field->kind == TEXT) {
        *(const char **)member = value;
    } else if (field->kind == LIST) {
        *ARENA_APPEND(arena, (struct text_list *)member) = value;
    } else if (field->kind == WHOLE) {
        *(unsigned *)member = (unsigned)strtoul(value, &end, 10);
    } else {
        *(double *)member = strtod(value, &end);
    }
    return !end || !*end;
}

static bool read_word(struct arena *arena, const char *word, struct worker_order *order)
{
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        if (text_starts_with(word, field->start)) {
            return read_field(arena, field, word + strlen(field->start), order);
        }
    }
    return false;
}

bool order_read(struct arena *arena, int count, char **words, struct worker_order *order)
{
    *order = (struct worker_order){0};
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        if (field->kind == TEXT) {
            read_field(arena, field, "", order);
        }
    }
    bool is_understood = false;
    for (enum worker_task task = 0; count > 0 && task < COUNT_OF(task_names); task++) {
        if (text_is(words[0], task_names[task])) {
            order->task = task;
            is_understood = true;
        }
    }
    for (int i = 1; is_understood && i < count; i++) {
        is_understood = read_word(arena, words[i], order);
    }
    return is_understood && order->api < API_COUNT && order->effort <= EFFORT_THOROUGH;
}
