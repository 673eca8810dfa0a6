/* The articles' claims, in words. */
#ifndef WAVEPROBE_LISTING_ARTICLES_H
#define WAVEPROBE_LISTING_ARTICLES_H

#include "chart/chart.h"
#include "runs/claims.h"

#include <stdio.h>

/* "Of 7 claims: 2 reproduced, 3 not measured and 2 out of reach." */
const char *articles_tally(struct arena *arena, const struct article *articles, size_t count);

/* "Claimed for Cayman: 4". */
const char *articles_claimed(struct arena *arena, const struct claim *claim);

/* What follows a verdict: ": 4 on Cayman", or nothing. */
const char *articles_outcome(struct arena *arena, const struct setups *runs,
                             const struct claim_test *test);

/* The probe's charts that set a measured curve beside a model's, if the article rests on it. */
struct charts articles_model_charts(struct arena *arena, const struct setups *runs,
                                    const struct article *article, size_t probe);

void articles_print(struct arena *arena, const struct setups *runs, const struct articles *articles,
                    FILE *stream);
void articles_print_csv(struct arena *arena, const struct articles *articles, FILE *stream);

#endif
