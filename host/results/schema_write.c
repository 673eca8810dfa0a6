#include "base/file.h"
#include "results/schema.h"
#include "results/status.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Finer than any interval that we measure. Integers are always written whole. */
enum {
    SIGNIFICANT_DIGITS = 6
};

static const char *safe_text(struct arena *arena, const char *text)
{
    if (!text) {
        return "";
    }
    const char *line = text_clean(arena, text);
    return *line && strchr(SCHEMA_FORMULA_STARTS, *line) ? text_format(arena, "'%s", line) : line;
}

static const char *cell_text(struct arena *arena, const struct column *column, const void *record)
{
    const void *field = (const char *)record + column->offset;
    switch (column->kind) {
    case COLUMN_NUMBER:
        return text_number(arena, *(const double *)field, SIGNIFICANT_DIGITS);
    case COLUMN_FLAG:
        return *(const bool *)field ? "1" : "";
    case COLUMN_STATUS:
        return status_name(*(const enum status *)field);
    default:
        return safe_text(arena, *(const char *const *)field);
    }
}

void schema_round(const struct schema *schema, void *records, size_t count)
{
    struct arena scratch = {0};
    for (size_t row = 0; row < count; row++) {
        char *record = (char *)records + row * schema->record_bytes;
        for (const struct column *column = schema->columns;
             column < schema->columns + schema->column_count; column++) {
            void *field = record + column->offset;
            if (column->kind == COLUMN_NUMBER && isfinite(*(double *)field)) {
                *(double *)field = strtod(cell_text(&scratch, column, record), NULL);
            }
        }
    }
    arena_free(&scratch);
}

/* A column's text is most often that of the row before, and is then shared with it. */
void *schema_copy(struct arena *arena, const struct schema *schema, const void *records,
                  size_t count)
{
    char *copy = count ? memcpy(arena_alloc(arena, count, schema->record_bytes), records,
                                count * schema->record_bytes)
                       : NULL;
    for (const struct column *column = schema->columns;
         column < schema->columns + schema->column_count; column++) {
        bool is_text = column->kind < COLUMN_NUMBER;
        const char *last = "";
        for (size_t row = 0; is_text && row < count; row++) {
            const char **text = (void *)(copy + row * schema->record_bytes + column->offset);
            last = !*text || text_is(*text, last) ? last : text_copy(arena, *text);
            *text = *text ? last : NULL;
        }
    }
    return copy;
}

void schema_fill_json(const struct schema *schema, const void *record, cJSON *object)
{
    for (const struct column *column = schema->columns;
         column < schema->columns + schema->column_count; column++) {
        const void *field = (const char *)record + column->offset;
        if (column->kind == COLUMN_NUMBER) {
            json_add_number(object, column->name, *(const double *)field);
        } else if (column->kind == COLUMN_FLAG) {
            cJSON_AddBoolToObject(object, column->name, *(const bool *)field);
        } else {
            json_add_text(object, column->name,
                          column->kind == COLUMN_STATUS ? status_name(*(const enum status *)field)
                                                        : *(const char *const *)field);
        }
    }
}

void schema_add_json(const struct schema *schema, const void *records, size_t count, cJSON *object,
                     const char *key)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (size_t row = 0; row < count; row++) {
        schema_fill_json(schema, (const char *)records + row * schema->record_bytes,
                         json_append_object(list));
    }
}

/* Semicolons are quoted too, since some spreadsheets split on them. */
static const char *quoted(struct arena *arena, const char *text)
{
    if (!strpbrk(text, ",;\"")) {
        return text;
    }
    size_t size_bytes = csv_write(NULL, 0, text, strlen(text));
    char *cell = arena_alloc(arena, size_bytes + 1, 1);
    csv_write(cell, size_bytes, text, strlen(text));
    return cell;
}

/* Row 0 is the header. */
static const char *row_text(struct arena *arena, const struct schema *schema, const void *records,
                            size_t row)
{
    struct arena scratch = {0};
    struct text_list cells = {0};
    for (const struct column *column = schema->columns;
         column < schema->columns + schema->column_count; column++) {
        *ARENA_APPEND(&scratch, &cells) = quoted(
            &scratch, row ? cell_text(&scratch, column,
                                      (const char *)records + (row - 1) * schema->record_bytes)
                          : column->name);
    }
    const char *text = text_format(arena, "%s\n", text_join_list(&scratch, &cells, ","));
    arena_free(&scratch);
    return text;
}

const char *schema_text(struct arena *arena, const struct schema *schema, const void *records,
                        size_t count)
{
    struct text_list rows = {0};
    for (size_t row = 0; row <= count; row++) {
        *ARENA_APPEND(arena, &rows) = row_text(arena, schema, records, row);
    }
    return text_join_list(arena, &rows, "");
}

void schema_print(const struct schema *schema, const void *records, size_t count, FILE *stream)
{
    for (size_t row = 0; row <= count; row++) {
        struct arena arena = {0};
        fputs(row_text(&arena, schema, records, row), stream);
        arena_free(&arena);
    }
}

bool schema_write(const struct schema *schema, const void *records, size_t count, const char *path,
                  struct error *error)
{
    struct arena arena = {0};
    struct draft draft;
    bool done = draft_open(&arena, path, &draft, error);
    if (done) {
        schema_print(schema, records, count, draft.stream);
        done = draft_commit(&draft, error);
    }
    arena_free(&arena);
    return done;
}
