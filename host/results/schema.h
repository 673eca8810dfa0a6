/* A CSV file as an array of structs: one table of columns drives both reading and writing. */
#ifndef WAVEPROBE_RESULTS_SCHEMA_H
#define WAVEPROBE_RESULTS_SCHEMA_H

#include "base/error.h"
#include "base/json.h"
#include "results/csv_input.h"

#include <stdio.h>

/* The kinds of text come first. */
enum column_kind {
    COLUMN_TEXT,       /* const char *; never NULL once read */
    COLUMN_NAME,       /* the same, read in lower case */
    COLUMN_ADDED_TEXT, /* text, but NULL where the file has no such column */
    COLUMN_NUMBER,     /* double; NaN for an empty cell */
    COLUMN_STATUS,     /* enum status */
    COLUMN_FLAG,       /* bool; 1, or an empty cell */
};

struct column {
    const char *name;
    size_t offset;
    enum column_kind kind;
    bool required;
};

struct schema {
    const struct column *columns;
    size_t column_count;
    size_t record_bytes;
    /* What is wrong with a record just read, or NULL. May itself be NULL. */
    const char *(*fault)(const void *record);
    const char *form; /* told to someone whose file has no such header; may be NULL */
};

/* Accepts a file as spreadsheets and people leave it: see docs/results.md. */
bool schema_read(struct arena *arena, const struct schema *schema, struct csv_input input,
                 void **records, size_t *count, struct error *error);

/* The same, but a file with more rows is refused as soon as they have been counted. */
bool schema_read_at_most(struct arena *arena, const struct schema *schema, struct csv_input input,
                         size_t max_rows, void **records, size_t *count, struct error *error);

const char *schema_text(struct arena *arena, const struct schema *schema, const void *records,
                        size_t count);
void schema_print(const struct schema *schema, const void *records, size_t count, FILE *stream);
bool schema_write(const struct schema *schema, const void *records, size_t count, const char *path,
                  struct error *error);

/* Gives the object a member for each column of the record. */
void schema_fill_json(const struct schema *schema, const void *record, cJSON *object);

/* Adds an array under that key, with such an object for each record. */
void schema_add_json(const struct schema *schema, const void *records, size_t count, cJSON *object,
                     const char *key);

/* A copy of the records and of their columns' text, which can be read but not appended to. */
void *schema_copy(struct arena *arena, const struct schema *schema, const void *records,
                  size_t count);

/* Gives each number the value that it would come back from a file with. Without this, 103.4999
 * would be shown as 103 before it is stored, and as 104 after it is stored as 103.5. */
void schema_round(const struct schema *schema, void *records, size_t count);

/* A number, and a ratio of such numbers, come back from a file within this factor. */
#define SCHEMA_ROUNDING 1.0001

/* A spreadsheet would run text that starts with one of these, so it is written after a '. */
#define SCHEMA_FORMULA_STARTS "=+-@'"

#endif
