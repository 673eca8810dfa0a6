#include "summary/card_rows.h"

#include "format/card_sentences.h"
#include "runs/ranking.h"
#include "summary/finding_rows.h"

/* More like cards than these have names that are too long for a column each. */
#define MAX_LIKE_CARDS_IN_COLUMNS 4

#define MAX_COLUMNS 8

/* Like cards have one structure, so only the main rates and times can tell them apart. */
#define MAX_COLUMNS_OF_LIKE_CARDS 4

struct role_answer card_column_answer(const struct card_column *column, const struct saved_run *run)
{
    if (column->role != ROLE_NONE) {
        return role_answer(&run->findings, column->role, 0);
    }
    return (struct role_answer){ranking_finding(run, column->holder), NULL};
}

/* A figure that no card has an answer for would be an empty column. */
static void add_role(struct arena *arena, const struct setups *runs, enum role role,
                     struct card_columns *columns)
{
    struct card_column column = {summary_title_of(role), role, role_holder(role, 0)};
    bool is_wanted = false;
    for (size_t r = 0; r < runs->count; r++) {
        const struct finding *own = card_column_answer(&column, &runs->items[r]).finding;
        is_wanted |= own && (status_has_value(own->status) || finding_is_absent(own));
    }
    for (size_t i = 0; i < columns->count; i++) {
        is_wanted &= columns->items[i].holder.kind != column.holder.kind;
    }
    if (is_wanted) {
        *ARENA_APPEND(arena, columns) = column;
    }
}

/* The count of cards in the largest group of like ones. */
static size_t most_like_cards(const struct summary *summary)
{
    size_t most = 0;
    for (size_t c = 0; c < summary->checks.count; c++) {
        const struct card_check *check = &summary->checks.items[c];
        most = !check->is_of_repeats && check->peers.count > most ? check->peers.count : most;
    }
    return most;
}

/* Those that the lines on like cards name. */
static void add_odd_figures(struct arena *arena, const struct summary *summary,
                            struct card_columns *columns)
{
    for (size_t c = 0; c < summary->checks.count; c++) {
        const struct card_check *check = &summary->checks.items[c];
        struct oddities subjects = card_sentences_subjects(arena, check);
        for (size_t i = 0; !check->is_of_repeats && i < subjects.count; i++) {
            if (subjects.items[i].figure) {
                add_role(arena, summary->runs, subjects.items[i].figure->role, columns);
            }
        }
    }
}

struct card_columns card_rows_columns(struct arena *arena, const struct summary *summary)
{
    static const enum role of_unlike_cards[] = {
        ROLE_FP32_PEAK,   ROLE_MEMORY_READ, ROLE_WAVE_SIZE,          ROLE_ISSUE_WIDTH,
        ROLE_LOCAL_BANKS, ROLE_FP64_RATIO,  ROLE_BRANCH_GRANULARITY, ROLE_MEMORY_LATENCY};
    const struct setups *runs = summary->runs;
    struct card_columns columns = {0};
    const struct finding_kind *key = runs->sorted_by.kind;
    if (key) {
        bool has_title = key->role != ROLE_NONE && role_holder(key->role, 0).kind == key;
        *ARENA_APPEND(arena, &columns) = (struct card_column){
            has_title ? summary_title_of(key->role) : key->title, ROLE_NONE, runs->sorted_by};
    }
    add_odd_figures(arena, summary, &columns);
    bool are_alike = most_like_cards(summary) == runs->count;
    for (size_t i = 0; !are_alike && i < COUNT_OF(of_unlike_cards); i++) {
        add_role(arena, runs, of_unlike_cards[i], &columns);
    }
    for (const struct card_figure *figure = card_figures; figure->verb; figure++) {
        add_role(arena, runs, figure->role, &columns);
    }
    for (size_t i = 0; are_alike && i < COUNT_OF(of_unlike_cards); i++) {
        add_role(arena, runs, of_unlike_cards[i], &columns);
    }
    size_t most = are_alike ? MAX_COLUMNS_OF_LIKE_CARDS : MAX_COLUMNS;
    columns.count = columns.count < most ? columns.count : most;
    return columns;
}

bool card_rows_are_needed(const struct summary *summary)
{
    return setups_are_many(summary->runs) || most_like_cards(summary) > MAX_LIKE_CARDS_IN_COLUMNS;
}

struct table card_rows_table(struct arena *arena, const struct summary *summary)
{
    const struct setups *runs = summary->runs;
    struct card_columns columns = card_rows_columns(arena, summary);
    struct table table = {arena, .has_heading = true};
    TABLE_ADD(&table, "Card");
    for (size_t i = 0; i < columns.count; i++) {
        table_add_cell(&table, columns.items[i].title);
    }
    for (size_t r = 0; r < runs->count; r++) {
        TABLE_ADD(&table, runs->names[r]);
        for (size_t i = 0; i < columns.count; i++) {
            struct role_answer answer = card_column_answer(&columns.items[i], &runs->items[r]);
            const char *cell = summary_cell(arena, answer.finding, false);
            table_add_cell(&table, text_join(arena, cell, " ", answer.stage ? "(OpenGL)" : ""))
                ->style = summary_style(summary, answer.finding);
            table.items[r + 1].items[i + 1].finding = answer.finding;
        }
    }
    return table;
}
