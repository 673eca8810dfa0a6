#include "changes/history_output.h"

#include "base/screen.h"
#include "changes/compare_output.h"
#include "format/table.h"

#include <math.h>

/* With more versions, the table has only the first and the last. */
#define MAX_COLUMNS 5
#define MAX_MOVES_LISTED 4
#define CELL_WIDTH 13

const char *history_heading(struct arena *arena, const struct version_list *versions)
{
    size_t runs = 0;
    for (size_t v = 0; v < versions->count; v++) {
        runs += versions->items[v].merged.repeat_count;
    }
    return text_format(arena, "%s: %zu version%s, %zu run%s",
                       text_join(arena, versions->device, ", ", versions->driver), versions->count,
                       versions->count == 1 ? "" : "s", runs, runs == 1 ? "" : "s");
}

static const char *size_of(struct arena *arena, const struct verdict_row *row)
{
    return compare_change_in_words(arena, (struct estimate){row->percent.value, NAN, NAN});
}

const char *history_verdict(const struct trend *trend)
{
    return trend->overall ? verdict_name(trend->overall->verdict) : "";
}

const char *history_overall(struct arena *arena, const struct trend *trend)
{
    return text_join(arena, history_verdict(trend), ", ",
                     trend->overall ? size_of(arena, trend->overall) : "");
}

struct text_list history_moves(struct arena *arena, const struct version_list *versions,
                               const struct trend *trend)
{
    struct text_list moves = {0};
    for (const struct version_value *one = trend->items; one < trend->items + trend->count; one++) {
        if (!version_value_has_moved(one)) {
            continue;
        }
        /* The versions in between have no answer, so it may have moved at any of them. */
        const char *name = versions->items[one->version].name;
        const char *place =
            one->since + 1 == one->version
                ? text_format(arena, "at %s", name)
                : text_format(arena, "between %s and %s", versions->items[one->since].name, name);
        const char *size = size_of(arena, one->step);
        *ARENA_APPEND(arena, &moves) =
            text_format(arena, "%s %s%s", verdict_name(one->step->verdict), place,
                        *size ? text_format(arena, " (%s)", size) : "");
    }
    if (moves.count == 0 && trend->overall && verdict_has_moved(trend->overall->verdict)) {
        *ARENA_APPEND(arena, &moves) = "the runs can't tell at which version";
    }
    return moves;
}

static bool has_column(const struct version_list *versions, size_t version)
{
    return versions->count <= MAX_COLUMNS || version == 0 || version + 1 == versions->count;
}

static void add_trend(const struct version_list *versions, const struct trend *trend,
                      struct table *table)
{
    struct arena *arena = table->arena;
    TABLE_ADD(table, compare_row_title(arena, trend->probe, trend->name, trend->point));
    for (size_t v = 0, i = 0; v < versions->count; v++) {
        const struct finding *finding =
            i < trend->count && trend->items[i].version == v ? &trend->items[i++].merged : NULL;
        if (has_column(versions, v)) {
            table_add_cell(table, finding_in_words(arena, finding));
        }
    }
    struct text_list moves = history_moves(arena, versions, trend);
    if (moves.count > MAX_MOVES_LISTED) {
        moves.items[MAX_MOVES_LISTED - 1] =
            text_format(arena, "%zu more times", moves.count - MAX_MOVES_LISTED + 1);
        moves.count = MAX_MOVES_LISTED;
    }
    table_add_cell(table, history_overall(arena, trend));
    table_add_cell(table, text_join_list(arena, &moves, "; "));
}

static void print_history(struct arena *arena, const struct history *history, FILE *stream)
{
    const struct version_list *versions = history->versions;
    struct table_column columns[MAX_COLUMNS + 3] = {{.gap = 2}};
    struct table table = {arena,
                          .has_heading = true,
                          .columns = columns,
                          .column_count = 1,
                          .ends_in_remarks = true,
                          .may_be_split = true};
    TABLE_ADD(&table, "");
    for (size_t v = 0; v < versions->count; v++) {
        if (has_column(versions, v)) {
            size_t width = (size_t)fmax(CELL_WIDTH, (double)text_width(versions->items[v].name));
            columns[table.column_count++] = (struct table_column)TABLE_RIGHT(2, width);
            table_add_cell(&table, versions->items[v].name);
        }
    }
    columns[table.column_count++] = (struct table_column)TABLE_LEFT(2, 16);
    columns[table.column_count++] = (struct table_column){.gap = 1};
    table_add_cell(&table, versions->count > 1 ? "First to last" : "");
    table_add_cell(&table, versions->count > 1 ? "Moved" : "");
    for (size_t t = 0; t < history->count; t++) {
        add_trend(versions, &history->items[t], &table);
    }
    screen_print(stream, "%s\n\n", history_heading(arena, versions));
    table_print(&table, TABLE_TEXT, stream);
}

void history_print(struct arena *arena, const struct histories *histories, FILE *stream)
{
    for (size_t i = 0; i < histories->count; i++) {
        fputs(i ? "\n" : "", stream);
        print_history(arena, &histories->items[i], stream);
    }
}
