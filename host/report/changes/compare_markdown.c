#include "changes/compare_markdown.h"

#include "changes/compare_output.h"
#include "changes/rerun.h"
#include "format/markup.h"

/* GitHub refuses a comment of over 65,536 characters, and a row takes about 130. */
#define MAX_ROWS_IN_A_TABLE 50

static void print_paragraph(const char *text, FILE *stream)
{
    if (*text) {
        markup_markdown(stream, "\n%s\n", text);
    }
}

static void print_rows(struct arena *arena, struct verdict_rows rows, FILE *stream)
{
    size_t further = rows.count > MAX_ROWS_IN_A_TABLE ? rows.count - MAX_ROWS_IN_A_TABLE : 0;
    rows.count -= further;
    fputc('\n', stream);
    compare_print_rows(arena, &rows, TABLE_MARKDOWN, stream);
    if (further) {
        fprintf(stream, "\nThe table leaves out %zu more. `--csv --points` lists every row.\n",
                further);
    }
}

static void open_fold(const char *title, size_t count, FILE *stream)
{
    markup_html(stream, "\n<details><summary>%s (%zu)</summary>\n", title, count);
}

static void close_fold(FILE *stream)
{
    fputs("\n</details>\n", stream);
}

static void print_folded_rows(struct arena *arena, const char *title, struct verdict_rows rows,
                              FILE *stream)
{
    if (rows.count > 0) {
        open_fold(title, rows.count, stream);
        print_rows(arena, rows, stream);
        close_fold(stream);
    }
}

static void print_differences(struct arena *arena, const struct pairing *pairing, FILE *stream)
{
    struct pairing_differences differences = pairing_differences(arena, pairing);
    if (differences.count == 0) {
        return;
    }
    struct table table = {arena, .has_heading = true};
    TABLE_ADD(&table, "Key", "Old", "New");
    for (size_t i = 0; i < differences.count; i++) {
        const struct pairing_difference *one = &differences.items[i];
        TABLE_ADD(&table, one->key, one->values[OLD], one->values[NEW]);
    }
    open_fold("Differences in the set-up", differences.count, stream);
    fputc('\n', stream);
    table_print(&table, TABLE_MARKDOWN, stream);
    close_fold(stream);
}

/* Adds the findings, and then the points, that count and have a verdict in that range. */
static void add_rows(struct arena *arena, const struct device_comparison *comparison,
                     enum verdict first, enum verdict last, struct verdict_rows *chosen)
{
    const struct verdict_rows *lists[] = {&comparison->findings, &comparison->points};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (size_t r = 0; r < lists[i]->count; r++) {
            const struct verdict_row *row = &lists[i]->items[r];
            if (row->counts && row->verdict >= first && row->verdict <= last) {
                *ARENA_APPEND(arena, chosen) = *row;
            }
        }
    }
}

static void print_device(struct arena *arena, const struct gate *gate,
                         const struct device_comparison *comparison, FILE *stream)
{
    const struct pairing *pairing = comparison->pairing;
    markup_markdown(stream, "\n- %s\n- %s\n", compare_side_in_words(arena, pairing, OLD),
                    compare_side_in_words(arena, pairing, NEW));
    struct text_list notices = compare_notices(arena, pairing);
    for (size_t i = 0; i < notices.count; i++) {
        print_paragraph(notices.items[i], stream);
    }

    /* The regressions come first, so that gains never push them out of the table. */
    struct verdict_rows moved = {0};
    add_rows(arena, comparison, VERDICT_BROKEN, VERDICT_BROKEN, &moved);
    add_rows(arena, comparison, VERDICT_WORSE, VERDICT_WORSE, &moved);
    add_rows(arena, comparison, VERDICT_FIXED, VERDICT_FIXED, &moved);
    add_rows(arena, comparison, VERDICT_BETTER, VERDICT_CHANGED, &moved);
    if (moved.count > 0) {
        print_rows(arena, moved, stream);
    }
    print_paragraph(compare_totals(arena, gate, comparison), stream);

    struct verdict_rows open = {0};
    add_rows(arena, comparison, VERDICT_INCOMPARABLE, VERDICT_UNCLEAR, &open);
    add_rows(arena, comparison, VERDICT_MISSING, VERDICT_MISSING, &open);
    print_folded_rows(arena, "Unclear, incomparable or missing", open, stream);
    print_folded_rows(arena, "Curve points that moved, but do not count",
                      compare_moved_without_counting(arena, &comparison->points), stream);
    print_differences(arena, pairing, stream);
    const char *command = rerun_what_moved(arena, comparison);
    if (*command) {
        fprintf(stream, "\nTo measure again what moved, run this for each side: `%s`\n", command);
    }
}

void compare_print_markdown(struct arena *arena, const struct gate *gate, FILE *stream)
{
    markup_markdown(stream, "**waveprobe: %s**, since %s.\n", gate_outcome_name(gate->outcome),
                    gate->reason);
    print_paragraph(compare_coverage(arena, gate), stream);
    for (size_t i = 0; i < gate->count; i++) {
        print_device(arena, gate, &gate->items[i], stream);
    }
}
