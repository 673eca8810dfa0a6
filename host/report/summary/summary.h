/* The main answers of some runs, their doubts, and advice. */
#ifndef WAVEPROBE_SUMMARY_SUMMARY_H
#define WAVEPROBE_SUMMARY_SUMMARY_H

#include "format/table.h"
#include "runs/odd_cards.h"

struct summary {
    const struct setups *runs;
    const char *title;
    const char *subtitle;
    struct table table; /* a column or a row for each set-up */
    bool has_remarks;   /* the table ends in a column of them, as it does for a lone set-up */
    struct card_checks checks;
    struct text_list on_cards; /* which like cards stand apart, or that they agree */
    bool cards_agree;
    struct text_list notices; /* doubts about the runs, then what differs from the documents */
    size_t doubts;            /* how many of the notices call for care */
    struct text_list tips;
};

#define SUMMARY_TIPS_HEADING "For those who write kernels"

/* Its rows are added to `table`, which holds any heading. Where setups_are_many(), the table is
 * that of summary/card_rows.h instead, with the style of this one. */
struct summary summary_of(struct arena *arena, const struct setups *runs, struct table table);

/* Leaves out the least of what it still says, for a short screen: the advice goes first, and the
 * caches late. False where only the core answers and the first doubts are left. */
bool summary_shorten(struct arena *arena, struct summary *summary);

/* The heading of a finding's row, and a run's cell in it. The finding may be NULL. */
const char *summary_title_of(enum role role);
const char *summary_cell(struct arena *arena, const struct finding *finding, bool is_alone);

/* The class in report.css for that cell. */
const char *summary_style(const struct summary *summary, const struct finding *finding);

/* All of one merged run's doubts and disagreements with the documented values, as sentences. */
struct text_list summary_doubts(struct arena *arena, const struct saved_run *run);

#endif
