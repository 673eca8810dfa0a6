/* The summary's table for many cards, which has a row for each in place of a column. */
#ifndef WAVEPROBE_SUMMARY_CARD_ROWS_H
#define WAVEPROBE_SUMMARY_CARD_ROWS_H

#include "summary/content.h"

struct card_column {
    const char *title;
    enum role role; /* ROLE_NONE for the finding that the cards are sorted by */
    struct role_holder holder;
};

struct card_columns {
    struct card_column *items;
    size_t count;
};

/* Whether there are too many set-ups, or too many like cards, for a column each. */
bool card_rows_are_needed(const struct summary *summary);

/* In order of interest: the finding that the cards are sorted by, the figures in which a card
 * stands apart from its like, and then the headline rates and the core answers. */
struct card_columns card_rows_columns(struct arena *arena, const struct summary *summary);

struct role_answer card_column_answer(const struct card_column *column,
                                      const struct saved_run *run);

/* A heading, and then a row for each set-up, in their order: its name, and those columns. */
struct table card_rows_table(struct arena *arena, const struct summary *summary);

#endif
