#include "summary/card_rows.h"

#include "format/card_sentences.h"
#include "probe/role_lookup.h"

/* More columns than these don't fit a terminal, whether they are cards or figures. */
#define MAX_COLUMNS 4

struct roles {
    enum role items[MAX_COLUMNS];
    size_t count;
};

/* What the lines on like cards name, with each card's place among the set-ups. */
static struct oddities subjects_of(struct arena *arena, const struct summary *summary)
{
    struct oddities all = {0};
    for (size_t c = 0; c < summary->checks.count; c++) {
        const struct card_check *check = &summary->checks.items[c];
        struct oddities own = card_sentences_subjects(arena, check);
        for (size_t i = 0; !check->is_of_repeats && i < own.count; i++) {
            own.items[i].card =
                (size_t)(check->peers.items[own.items[i].card].run - summary->runs->items);
            *ARENA_APPEND(arena, &all) = own.items[i];
        }
    }
    return all;
}

/* A figure that no card has a value of would be an empty column. */
static void add_role(const struct setups *runs, enum role role, struct roles *roles)
{
    bool is_wanted = false;
    for (size_t r = 0; r < runs->count; r++) {
        const struct finding *own = role_find(&runs->items[r].findings, role);
        is_wanted |= own && status_has_value(own->status);
    }
    for (size_t i = 0; i < roles->count; i++) {
        is_wanted &= roles->items[i] != role;
    }
    if (is_wanted && roles->count < MAX_COLUMNS) {
        roles->items[roles->count++] = role;
    }
}

/* The figures that the lines name come first. */
static struct roles roles_of(const struct setups *runs, const struct oddities *subjects)
{
    struct roles roles = {0};
    for (size_t i = 0; i < subjects->count; i++) {
        if (subjects->items[i].figure) {
            add_role(runs, subjects->items[i].figure->role, &roles);
        }
    }
    for (const struct card_figure *figure = card_figures; figure->verb; figure++) {
        add_role(runs, figure->role, &roles);
    }
    return roles;
}

bool card_rows_are_needed(const struct summary *summary)
{
    bool has_many = false;
    for (size_t c = 0; c < summary->checks.count; c++) {
        const struct card_check *check = &summary->checks.items[c];
        has_many |= !check->is_of_repeats && check->peers.count > MAX_COLUMNS;
    }
    return has_many && roles_of(summary->runs, &(struct oddities){0}).count > 0;
}

/* Where there is no room for all, the odd cards are chosen first. */
static bool *choose_rows(struct arena *arena, const struct oddities *subjects, size_t count,
                         size_t room)
{
    bool *is_shown = arena_alloc(arena, count, sizeof(*is_shown));
    for (size_t i = 0; room > 0 && i < subjects->count + count; i++) {
        size_t row = i < subjects->count ? subjects->items[i].card : i - subjects->count;
        room -= !is_shown[row];
        is_shown[row] = true;
    }
    return is_shown;
}

struct table card_rows_table(struct arena *arena, const struct summary *summary)
{
    const struct setups *runs = summary->runs;
    struct oddities subjects = subjects_of(arena, summary);
    struct roles roles = roles_of(runs, &subjects);
    size_t shown = runs->count > SUMMARY_MAX_ROWS ? SUMMARY_MAX_ROWS - 1 : runs->count;
    bool *is_shown = choose_rows(arena, &subjects, runs->count, shown);
    struct table table = {arena, .has_heading = true};
    TABLE_ADD(&table, "");
    for (size_t i = 0; i < roles.count; i++) {
        table_add_cell(&table, summary_title_of(roles.items[i]));
    }
    for (size_t r = 0; r < runs->count; r++) {
        if (!is_shown[r]) {
            continue;
        }
        TABLE_ADD(&table, runs->names[r]);
        for (size_t i = 0; i < roles.count; i++) {
            const struct finding *own = role_find(&runs->items[r].findings, roles.items[i]);
            table_add_cell(&table, summary_cell(arena, own, false));
        }
    }
    if (shown < runs->count) {
        TABLE_ADD(&table, text_format(arena, "and %zu more", runs->count - shown));
    }
    return table;
}
