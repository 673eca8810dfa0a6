/* What a summary says, in whatever form it is written. */
#ifndef WAVEPROBE_SUMMARY_CONTENT_H
#define WAVEPROBE_SUMMARY_CONTENT_H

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

#endif
