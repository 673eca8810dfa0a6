#include "report/trends.h"

#include "report/comparison.h"

#include <math.h>

/* With more versions, the table has only the first and the last. */
#define MAX_COLUMNS 5
#define MAX_MOVES_LISTED 4
#define CELL_WIDTH 14

const char *trends_heading(struct arena *arena, const struct lineage *lineage)
{
    size_t runs = 0;
    for (size_t v = 0; v < lineage->count; v++) {
        runs += lineage->items[v].merged.repeat_count;
    }
    return text_format(arena, "%s: %zu version%s, %zu run%s",
                       text_join(arena, lineage->device, ", ", lineage->driver), lineage->count,
                       lineage->count == 1 ? "" : "s", runs, runs == 1 ? "" : "s");
}

static const char *size_of(struct arena *arena, const struct compared *row)
{
    return comparison_change_in_words(arena, (struct estimate){row->percent.value, NAN, NAN});
}

const char *trends_verdict(const struct trend *trend)
{
    return trend->overall ? verdict_name(trend->overall->verdict) : "";
}

const char *trends_overall(struct arena *arena, const struct trend *trend)
{
    return text_join(arena, trends_verdict(trend), ", ",
                     trend->overall ? size_of(arena, trend->overall) : "");
}

struct text_list trends_moves(struct arena *arena, const struct lineage *lineage,
                              const struct trend *trend)
{
    struct text_list moves = {0};
    for (const struct reading *one = trend->items; one < trend->items + trend->count; one++) {
        if (!reading_has_moved(one)) {
            continue;
        }
        /* The versions in between have no answer, so it may have moved at any of them. */
        const char *name = lineage->items[one->version].name;
        const char *place =
            one->since + 1 == one->version
                ? text_format(arena, "at %s", name)
                : text_format(arena, "between %s and %s", lineage->items[one->since].name, name);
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

static bool has_column(const struct lineage *lineage, size_t version)
{
    return lineage->count <= MAX_COLUMNS || version == 0 || version + 1 == lineage->count;
}

static int width_of(const struct version *version)
{
    return (int)fmax(CELL_WIDTH, (double)text_width(version->name) + 1);
}

static void print_trend(struct arena *arena, const struct lineage *lineage,
                        const struct trend *trend, int width, FILE *stream)
{
    const char *line = text_format(
        arena, "  %-*s", width, comparison_title(arena, trend->probe, trend->name, trend->point));
    for (size_t v = 0, i = 0; v < lineage->count; v++) {
        const struct finding *finding =
            i < trend->count && trend->items[i].version == v ? &trend->items[i++].merged : NULL;
        if (has_column(lineage, v)) {
            line = text_format(arena, "%s %*s", line, width_of(&lineage->items[v]),
                               finding_in_words(arena, finding));
        }
    }
    struct text_list moves = trends_moves(arena, lineage, trend);
    if (moves.count > MAX_MOVES_LISTED) {
        moves.items[MAX_MOVES_LISTED - 1] =
            text_format(arena, "%zu more times", moves.count - MAX_MOVES_LISTED + 1);
        moves.count = MAX_MOVES_LISTED;
    }
    const char *overall = trends_overall(arena, trend);
    if (moves.count > 0) {
        overall = text_format(arena, "%-16s %s", overall, text_join_list(arena, &moves, "; "));
    }
    fprintf(stream, "%s\n", text_join(arena, line, "  ", overall));
}

static void print_history(struct arena *arena, const struct history *history, FILE *stream)
{
    const struct lineage *lineage = history->lineage;
    int width = 0;
    for (const struct trend *one = history->items; one < history->items + history->count; one++) {
        const char *title = comparison_title(arena, one->probe, one->name, one->point);
        width = (int)fmax(width, (double)text_width(title));
    }
    fprintf(stream, "%s\n\n  %*s", trends_heading(arena, lineage), width, "");
    for (size_t v = 0; v < lineage->count; v++) {
        if (has_column(lineage, v)) {
            fprintf(stream, " %*s", width_of(&lineage->items[v]), lineage->items[v].name);
        }
    }
    fputs(lineage->count > 1 ? "  First to last    Moved\n" : "\n", stream);
    for (size_t t = 0; t < history->count; t++) {
        struct arena scratch = {0};
        print_trend(&scratch, lineage, &history->items[t], width, stream);
        arena_free(&scratch);
    }
}

void trends_print(struct arena *arena, const struct histories *histories, FILE *stream)
{
    for (size_t i = 0; i < histories->count; i++) {
        fputs(i ? "\n" : "", stream);
        print_history(arena, &histories->items[i], stream);
    }
}
