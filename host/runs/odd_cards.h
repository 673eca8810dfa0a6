/* Finds the card that stands apart from its like, or that they agree. */
#ifndef WAVEPROBE_RUNS_ODD_CARDS_H
#define WAVEPROBE_RUNS_ODD_CARDS_H

#include "probe/probe.h"
#include "runs/peers.h"

/* A rate or a time by which cards are judged. Its words go around a percentage, as in "reads
 * memory 31% slower". */
struct card_figure {
    enum role role;
    const char *verb;
    const char *when_lower;
    const char *when_higher;
};

/* The main figures, in order of interest. It ends with a NULL verb. */
extern const struct card_figure card_figures[];

enum oddity_kind {
    ODDITY_FAILURE, /* a probe failed on it, and not on others */
    ODDITY_FIGURE,  /* a rate or a time */
    ODDITY_ANSWER,  /* an exact answer, such as the count of units */
};

struct oddity {
    enum oddity_kind kind;
    size_t card;   /* its place among the peers */
    size_t others; /* how many cards it is set against */
    size_t other;  /* the place of one of them */

    const char *probe;
    const struct finding *finding;    /* the card's own; NULL for a failure */
    const struct card_figure *figure; /* NULL but for a figure */
    double usual;                     /* the others' median or answer; NaN for a failure */
};

struct oddities {
    struct oddity *items;
    size_t count;
};

enum cards_verdict {
    CARDS_AGREE,
    CARDS_UNCLEAR,
    CARDS_DIFFER, /* but neither or none is the odd one */
    CARDS_APART,
};

struct card_check {
    struct peers peers;
    bool is_of_repeats; /* they are the runs of one set-up, and all have its name */
    enum cards_verdict verdict;

    /* For CARDS_DIFFER, each sets one card against one other. */
    struct oddities oddities;

    size_t figures;     /* how many rates and times were measured */
    size_t agreed;      /* in how many of them the cards agree */
    bool *is_set_aside; /* for each card, whether too few of its figures can be judged */
    size_t set_aside;
    bool rest_agree; /* those that are not set aside */
};

struct card_checks {
    struct card_check *items;
    size_t count;
};

/* There is a check for each group of like cards. Runs that were merged as repeats may be of several
 * cards too, so they get one where some of them stand apart. */
struct card_checks odd_cards_check(struct arena *arena, const struct setups *setups);

/* By how much the card's figure is above the others', or below them if it is negative. */
double oddity_percent(const struct oddity *oddity);

#endif
