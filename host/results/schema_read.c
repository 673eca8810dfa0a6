#include "base/file.h"
#include "results/grid.h"
#include "results/number.h"
#include "results/redaction.h"
#include "results/schema.h"
#include "results/status.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define ABSENT SIZE_MAX

/* The header is looked for in this much of a file, which leaves room for any title. */
#define HEAD_BYTES 32768

/* What a first pass learns of the rows below the header. It keeps none of them, so a file that has
 * too many is refused before they take any memory. */
struct survey {
    size_t rows;
    size_t last_line;
    bool is_last_short; /* the last row has fewer cells than the header */
    bool proves_point;  /* some number shows that this is the decimal mark */
    bool proves_comma;
    bool has_comma; /* in any number */
};

struct reader {
    struct arena *arena;   /* owns the records */
    struct arena *scratch; /* owns the file's text and header */
    const struct schema *schema;
    const char *path;
    size_t max_rows;
    struct error *error;
    char separator;
    char decimal_mark;
    struct grid_row header;
    size_t *places; /* for each column of the schema, its place in a row, or ABSENT */
    struct survey survey;
    void *records;
    size_t count;
};

static bool refuse(const struct reader *reader, size_t line, const char *cause, const char *hint)
{
    error_set(reader->error, EXIT_BAD_INPUT, "%s, line %zu: %s", reader->path, line, cause);
    return error_hint(reader->error, "%s", hint);
}

/* "Y Low" names y_low. */
static bool names_column(const char *cell, const char *name)
{
    for (; *cell && *name; cell++, name++) {
        if (tolower((unsigned char)*cell) != *name && !(*name == '_' && strchr(" -", *cell))) {
            return false;
        }
    }
    return *cell == *name;
}

static size_t place_of(const struct grid_row *row, const char *name, size_t from)
{
    for (size_t i = from; i < row->cells.count; i++) {
        if (names_column(row->cells.items[i], name)) {
            return i;
        }
    }
    return ABSENT;
}

/* The required columns that a row doesn't name, and how many it does. */
static const char *missing_columns(const struct reader *reader, const struct grid_row *row,
                                   size_t *named)
{
    const char *missing = "";
    *named = 0;
    for (size_t c = 0; c < reader->schema->column_count; c++) {
        const struct column *column = &reader->schema->columns[c];
        if (column->required && place_of(row, column->name, 0) == ABSENT) {
            missing = text_join(reader->scratch, missing, ", ", column->name);
        } else if (column->required) {
            ++*named;
        }
    }
    return missing;
}

/* The header is the first row, under any separator, that names every required column. */
static bool find_header(struct reader *reader, const char *text)
{
    static const struct grid_row no_row = {.line = 1};
    const char *head = text_format(reader->scratch, "%.*s", HEAD_BYTES, text);
    size_t most_named;
    size_t closest_line = 1;
    const char *least_missing = missing_columns(reader, &no_row, &most_named);
    for (const char *separator = ",;\t|"; *separator; separator++) {
        reader->separator = *separator;
        struct grid grid = grid_parse(reader->scratch, head, *separator);
        for (size_t r = 0; r < grid.count; r++) {
            const struct grid_row *row = &grid.items[r];
            size_t named;
            const char *missing = missing_columns(reader, row, &named);
            if (!*missing) {
                reader->header = *row;
                return true;
            }
            if (named > most_named) {
                most_named = named;
                least_missing = missing;
                closest_line = row->line;
            }
        }
    }
    return refuse(reader, closest_line,
                  text_format(reader->scratch, "no header names the column(s) %s", least_missing),
                  reader->schema->form
                      ? reader->schema->form
                      : "name the columns in one row, separated by commas, semicolons or tabs");
}

static bool place_columns(struct reader *reader)
{
    const struct grid_row *header = &reader->header;
    reader->places = arena_alloc(reader->scratch, reader->schema->column_count, sizeof(size_t));
    for (size_t c = 0; c < reader->schema->column_count; c++) {
        const char *name = reader->schema->columns[c].name;
        reader->places[c] = place_of(header, name, 0);
        if (reader->places[c] != ABSENT &&
            place_of(header, name, reader->places[c] + 1) != ABSENT) {
            return refuse(reader, header->line,
                          text_format(reader->scratch, "two columns are named %s", name),
                          "rename or remove one of them");
        }
    }
    return true;
}

static bool survey_row(void *context, const struct grid_row *row)
{
    struct reader *reader = context;
    struct survey *survey = &reader->survey;
    if (row->line <= reader->header.line) {
        return true;
    }
    for (size_t c = 0; c < reader->schema->column_count; c++) {
        if (reader->schema->columns[c].kind == COLUMN_NUMBER) {
            const char *cell = grid_cell(row, reader->places[c]);
            char mark = number_proven_mark(cell);
            survey->proves_point |= mark == '.';
            survey->proves_comma |= mark == ',';
            survey->has_comma |= strchr(cell, ',') != NULL;
        }
    }
    survey->last_line = row->line;
    survey->is_last_short = row->cells.count < reader->header.cells.count;
    return ++survey->rows <= reader->max_rows;
}

/* The decimal mark that the file's own numbers prove, or 0 where they conflict. With no proof at
 * all, a point is the mark only where commas part the cells and no number holds one. Spreadsheets
 * write the other separators in every country. */
static char find_decimal_mark(const struct reader *reader)
{
    const struct survey *survey = &reader->survey;
    if (survey->proves_point != survey->proves_comma) {
        return survey->proves_point ? '.' : ',';
    }
    return survey->proves_point || survey->has_comma || reader->separator != ',' ? 0 : '.';
}

static bool read_number(const struct reader *reader, size_t line, const struct column *column,
                        const char *cell, double *value)
{
    *value = NAN;
    enum number_outcome outcome =
        *cell ? number_parse(cell, reader->decimal_mark, value) : NUMBER_READ;
    if (outcome == NUMBER_READ) {
        return true;
    }
    return refuse(reader, line,
                  text_format(reader->scratch, "%s is \"%.40s\", which %s", column->name, cell,
                              outcome == NUMBER_INVALID ? "is not a number"
                                                        : "could be a decimal or thousands"),
                  outcome == NUMBER_INVALID
                      ? "write plain numbers with a decimal point, such as 1500 or 1.5"
                      : "write thousands with no mark, as in 2720, or give a fraction other than "
                        "three decimals, as in 2.72 or 2.7200");
}

static bool read_cell(const struct reader *reader, size_t line, const struct column *column,
                      const char *cell, void *field)
{
    switch (column->kind) {
    case COLUMN_NUMBER:
        return read_number(reader, line, column, cell, field);
    case COLUMN_FLAG:
        *(bool *)field = text_is(cell, "1");
        return !*cell || text_has_word("0 1", cell) ||
               refuse(reader, line,
                      text_format(reader->scratch, "%s is \"%.40s\"", column->name, cell),
                      "write 1 for yes, and leave the cell empty for no");
    case COLUMN_STATUS:
        return status_parse(cell, field) ||
               refuse(reader, line, text_format(reader->scratch, "\"%.40s\" is no status", cell),
                      "use ok, noisy, inconclusive, unsupported or failed");
    default:
        if (cell[0] == '\'' && cell[1] && strchr(SCHEMA_FORMULA_STARTS, cell[1])) {
            cell++;
        }
        /* A note goes on into reports, and a stored one may name a path. */
        if (text_is(column->name, "note")) {
            cell = redaction_of(reader->scratch, cell, &(struct text_list){0});
        }
        *(const char **)field = column->kind == COLUMN_NAME ? text_lower(reader->arena, cell)
                                                            : text_copy(reader->arena, cell);
        return true;
    }
}

static bool read_row(const struct reader *reader, const struct grid_row *row, char *record)
{
    const struct schema *schema = reader->schema;
    for (size_t i = reader->header.cells.count; i < row->cells.count; i++) {
        if (*row->cells.items[i]) {
            return refuse(reader, row->line, "the row has more cells than the header",
                          "put quotes round any cell that holds the separator");
        }
    }
    for (size_t c = 0; c < schema->column_count; c++) {
        const struct column *column = &schema->columns[c];
        if (column->kind == COLUMN_ADDED_TEXT && reader->places[c] == ABSENT) {
            *(const char **)(void *)(record + column->offset) = NULL;
        } else if (!read_cell(reader, row->line, column, grid_cell(row, reader->places[c]),
                              record + column->offset)) {
            return false;
        }
    }
    const char *fault = schema->fault ? schema->fault(record) : NULL;
    return !fault || refuse(reader, row->line, fault, "docs/results.md describes the columns");
}

static bool add_record(void *context, const struct grid_row *row)
{
    struct reader *reader = context;
    size_t record_bytes = reader->schema->record_bytes;
    if (row->line <= reader->header.line) {
        return true;
    }
    reader->records = arena_grow(reader->arena, reader->records, reader->count, record_bytes);
    bool done = read_row(reader, row, (char *)reader->records + reader->count * record_bytes);
    reader->count += done;
    return done;
}

static bool survey_rows(struct reader *reader, const char *text)
{
    static const char hint[] = "the file looks cut short: get a whole copy";
    size_t open_quote_line = grid_scan(text, reader->separator, survey_row, reader);
    if (reader->survey.rows > reader->max_rows) {
        error_set(reader->error, EXIT_BAD_INPUT, "%s has more than the limit of %zu rows",
                  reader->path, reader->max_rows);
        return error_hint(reader->error, "no run has so many: check that it is the right file");
    }
    if (open_quote_line) {
        return refuse(reader, open_quote_line, "a quote is never closed", hint);
    }
    if (!strchr("\r\n", text[strlen(text) - 1]) && reader->survey.is_last_short) {
        return refuse(reader, reader->survey.last_line, "the file ends in the middle of a row",
                      hint);
    }
    return true;
}

static bool load_file(const struct reader *reader, const char **text)
{
    char *bytes;
    size_t size_bytes;
    if (!file_read(reader->scratch, reader->path, &bytes, &size_bytes, reader->error)) {
        return false;
    }
    *text = bytes;
    return strlen(bytes) == size_bytes ||
           refuse(reader, 1, "this is not UTF-8 text", "save the file as \"CSV UTF-8\"");
}

static bool read_text(struct reader *reader, const char *text)
{
    if (text_starts_with(text, "\xef\xbb\xbf")) {
        text += 3;
    }
    if (!find_header(reader, text) || !place_columns(reader) || !survey_rows(reader, text)) {
        return false;
    }
    reader->decimal_mark = find_decimal_mark(reader);
    grid_scan(text, reader->separator, add_record, reader);
    return reader->count == reader->survey.rows;
}

bool schema_read_at_most(struct arena *arena, const struct schema *schema, struct csv_input input,
                         size_t max_rows, void **records, size_t *count, struct error *error)
{
    struct arena scratch = {0};
    struct reader reader = {arena, &scratch, schema, input.path, max_rows, .error = error};
    bool done = (input.text || load_file(&reader, &input.text)) && read_text(&reader, input.text);
    *records = reader.records;
    *count = reader.count;
    arena_free(&scratch);
    return done;
}

bool schema_read(struct arena *arena, const struct schema *schema, struct csv_input input,
                 void **records, size_t *count, struct error *error)
{
    return schema_read_at_most(arena, schema, input, SIZE_MAX, records, count, error);
}
