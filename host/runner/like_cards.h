/* Tells the like cards of a machine apart. */
#ifndef WAVEPROBE_RUNNER_LIKE_CARDS_H
#define WAVEPROBE_RUNNER_LIKE_CARDS_H

#include "runner/inventory_entry.h"

/* Whether one driver lists both under one name. */
bool like_cards_match(const struct inventory_entry *a, const struct inventory_entry *b);

/* Adds each device's index to its properties, and its place among any like cards. */
void like_cards_number(struct arena *arena, struct entry_list *devices);

#endif
