/* What the summary and the report say of like cards. */
#ifndef WAVEPROBE_FORMAT_CARD_SENTENCES_H
#define WAVEPROBE_FORMAT_CARD_SENTENCES_H

#include "runs/odd_cards.h"

/* Such as "Card 3 (0000:47:00.0) reads memory 31% slower than the other seven." There is a line for
 * each odd card, the worst first, or else one for them all. */
struct text_list card_sentences(struct arena *arena, const struct setups *setups,
                                const struct card_check *check);

/* What those lines name: one oddity for each odd card, or the largest difference between two. */
struct oddities card_sentences_subjects(struct arena *arena, const struct card_check *check);

/* The card's name, or for a repeat its time, since a report names no folder. */
const char *card_sentences_name(struct arena *arena, const struct card_check *check, size_t card);

#endif
