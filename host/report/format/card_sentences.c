#include "format/card_sentences.h"

#include "results/card.h"
#include "results/units.h"
#include "runs/identity.h"
#include "runs/names.h"
#include "runs/outliers.h"

#include <math.h>
#include <stdlib.h>

#define MAX_NAMES_LISTED 3
#define MAX_TIME_WIDTH 20

/* An earlier figure is the plainer one to name, so a later one must be this much further off. */
#define CLEARLY_FURTHER 1.1

static const char *count_in_words(struct arena *arena, size_t count)
{
    static const char *const words[] = {"no",  "one",   "two",   "three", "four", "five",
                                        "six", "seven", "eight", "nine",  "ten"};
    return count < COUNT_OF(words) ? words[count] : text_format(arena, "%zu", count);
}

const char *card_sentences_name(struct arena *arena, const struct card_check *check, size_t card)
{
    const struct peer *peer = &check->peers.items[card];
    const char *time = properties_get(&peer->run->properties, "started_utc");
    if (!check->is_of_repeats) {
        return peer->name;
    }
    return *time ? text_format(arena, "the run of %s", text_clipped(arena, time, MAX_TIME_WIDTH))
                 : text_format(arena, "run %zu", card + 1);
}

/* A failure weighs most, then a figure by how far off it is, and an exact answer least. */
static double weight_of(const struct oddity *oddity)
{
    if (oddity->kind != ODDITY_FIGURE) {
        return oddity->kind == ODDITY_FAILURE ? INFINITY : 0;
    }
    return fabs(log(oddity->finding->value.value / oddity->usual));
}

/* What a card's line is about. */
struct lead {
    const struct oddity *oddity; /* NULL where the card has none */
    size_t more;                 /* how many others it has */
};

static void consider(struct lead *lead, const struct oddity *oddity)
{
    lead->more += lead->oddity != NULL;
    if (!lead->oddity || weight_of(oddity) > CLEARLY_FURTHER * weight_of(lead->oddity)) {
        lead->oddity = oddity;
    }
}

static int compare_leads(const void *left, const void *right)
{
    const struct oddity *a = ((const struct lead *)left)->oddity;
    const struct oddity *b = ((const struct lead *)right)->oddity;
    int order = (weight_of(a) < weight_of(b)) - (weight_of(a) > weight_of(b));
    return order ? order : (a->card > b->card) - (a->card < b->card);
}

struct leads {
    struct lead *items;
    size_t count;
};

/* Cards that only differ share one line. */
static struct leads leads_of(struct arena *arena, const struct card_check *check)
{
    struct lead *all = arena_alloc(arena, check->peers.count, sizeof(*all));
    struct leads leads = {all, 0};
    for (size_t i = 0; i < check->oddities.count; i++) {
        const struct oddity *oddity = &check->oddities.items[i];
        consider(&all[check->verdict == CARDS_APART ? oddity->card : 0], oddity);
    }
    for (size_t c = 0; c < check->peers.count; c++) {
        if (all[c].oddity) {
            leads.items[leads.count++] = all[c];
        }
    }
    qsort(leads.items, leads.count, sizeof(*leads.items), compare_leads);
    return leads;
}

struct oddities card_sentences_subjects(struct arena *arena, const struct card_check *check)
{
    struct leads leads = leads_of(arena, check);
    struct oddities subjects = {0};
    for (size_t i = 0; i < leads.count; i++) {
        *ARENA_APPEND(arena, &subjects) = *leads.items[i].oddity;
    }
    return subjects;
}

/* "the other seven", "six others", or one card's name. */
static const char *others_in_words(struct arena *arena, const struct card_check *check,
                                   const struct oddity *oddity)
{
    if (oddity->others == 1) {
        return card_sentences_name(arena, check, oddity->other);
    }
    const char *count = count_in_words(arena, oddity->others);
    return oddity->others + 1 == check->peers.count ? text_format(arena, "the other %s", count)
                                                    : text_format(arena, "%s others", count);
}

static const char *lead_in_words(struct arena *arena, const struct card_check *check,
                                 struct lead lead)
{
    const struct oddity *oddity = lead.oddity;
    const char *name = card_sentences_name(arena, check, oddity->card);
    const char *others = others_in_words(arena, check, oddity);
    const char *text;
    if (oddity->kind == ODDITY_FAILURE) {
        text = text_format(arena, "%s fails in the probe %s, which works on %s", name,
                           oddity->probe, others);
    } else if (oddity->kind == ODDITY_ANSWER) {
        text = text_format(arena, "%s gives %s for %s.%s, where %s give%s %s", name,
                           finding_in_words(arena, oddity->finding), oddity->probe,
                           oddity->finding->name, others, oddity->others == 1 ? "s" : "",
                           unit_in_words(arena, oddity->usual, oddity->finding->unit));
    } else {
        double percent = oddity_percent(oddity);
        text = text_format(
            arena, "%s %s %.0f%% %s than %s", name, oddity->figure->verb, fabs(percent),
            percent < 0 ? oddity->figure->when_lower : oddity->figure->when_higher, others);
    }
    if (lead.more == 0) {
        return text_format(arena, "%s.", text);
    }
    return text_format(arena, "%s, and %s in %s more way%s.", text,
                       check->verdict == CARDS_APART ? "stands apart" : "they differ",
                       count_in_words(arena, lead.more), lead.more > 1 ? "s" : "");
}

/* Labels alone don't show that the runs are of different cards. */
static const char *noun_for(const struct card_check *check)
{
    const struct properties *first = &check->peers.items->run->set_up;
    for (size_t c = 0; c < check->peers.count; c++) {
        const struct properties *run = &check->peers.items[c].run->set_up;
        if (!identity_same_card(first, run) || !identity_same_variant(first, run)) {
            return "cards";
        }
    }
    return "set-ups";
}

/* "eight cards", and which they are where the summary holds other runs too. */
static const char *group_in_words(struct arena *arena, const struct setups *setups,
                                  const struct card_check *check)
{
    const struct peers *peers = &check->peers;
    const char *count = count_in_words(arena, peers->count);
    const char *text = text_join(arena, count, " ", noun_for(check));
    if (peers->count == setups->count) {
        return text;
    }
    const char *model = names_short_card(arena, &peers->items->run->properties);
    size_t of_model = 0;
    for (size_t r = 0; r < setups->count; r++) {
        of_model += text_is(model, names_short_card(arena, &setups->items[r].properties));
    }
    if (of_model == peers->count) {
        return text_format(arena, "%s %s %s", count, model, noun_for(check));
    }
    return text_format(arena, "%s \"%s\" %s \"%s\"", text, peers->items->name,
                       peers->count == 2 ? "and" : "to", peers->items[peers->count - 1].name);
}

static const char *agreement_in_words(struct arena *arena, const struct card_check *check)
{
    const char *band = text_format(arena, "to within %.0f%%", 100 * OUTLIERS_AGREEMENT);
    if (check->figures == 1) {
        return text_format(arena, "%s in the one main figure that was measured", band);
    }
    if (check->agreed == check->figures) {
        return check->figures == 2
                   ? text_format(arena, "%s in both main figures that were measured", band)
                   : text_format(arena, "%s in all %zu main figures", band, check->figures);
    }
    return text_format(arena,
                       "%s in %zu of %zu main figures, and the rest can't be told that closely",
                       band, check->agreed, check->figures);
}

/* Empty where every card could be judged, or none. */
static const char *set_aside_in_words(struct arena *arena, const struct card_check *check)
{
    struct text_list names = {0};
    for (size_t c = 0; c < check->peers.count && names.count < MAX_NAMES_LISTED; c++) {
        if (check->is_set_aside[c]) {
            *ARENA_APPEND(arena, &names) = check->peers.items[c].name;
        }
    }
    if (names.count == 0 || check->set_aside == check->peers.count) {
        return "";
    }
    size_t more = check->set_aside - names.count;
    if (more > 0) {
        *ARENA_APPEND(arena, &names) = text_format(arena, "%zu more", more);
    }
    return text_format(arena, "Too little could be judged of %s.", text_enumerate(arena, &names));
}

static const char *verdict_in_words(struct arena *arena, const struct setups *setups,
                                    const struct card_check *check)
{
    const char *group = group_in_words(arena, setups, check);
    if (check->verdict == CARDS_AGREE) {
        return text_format(arena, "The %s agree %s.", group, agreement_in_words(arena, check));
    }
    if (check->verdict == CARDS_DIFFER) {
        return text_format(arena, "The %s differ%s: %s", group,
                           check->peers.count > 2 ? ", though no one stands apart" : "",
                           lead_in_words(arena, check, *leads_of(arena, check).items));
    }
    if (check->rest_agree) {
        return text_format(arena, "Of the %s, the %s that could be judged agree %s.", group,
                           count_in_words(arena, check->peers.count - check->set_aside),
                           agreement_in_words(arena, check));
    }
    if (check->figures == 0) {
        return text_format(arena, "No main figure was measured, so the %s can't be compared.",
                           group);
    }
    return text_format(
        arena,
        "%s of the %s stands out from the noise, but it is not clear that they agree. "
        "Main figures that are known to be within %.0f%%: %zu of %zu.",
        check->peers.count == 2 ? "Neither" : "None", group, 100 * OUTLIERS_AGREEMENT,
        check->agreed, check->figures);
}

/* It comes before the first line about runs that were merged. */
static const char *repeats_preface(struct arena *arena, const struct setups *setups,
                                   const struct card_check *check, size_t odd)
{
    const struct peer *first = check->peers.items;
    bool says_which = *properties_get(&first->run->properties, PROPERTY_DEVICE_INDEX);
    return text_format(arena, "The %s runs%s%s %s, and %s of them stand%s apart:",
                       count_in_words(arena, check->peers.count), setups->count > 1 ? " of " : "",
                       setups->count > 1 ? first->name : "",
                       says_which ? "are merged as repeats" : "don't say which card they are of",
                       count_in_words(arena, odd), odd == 1 ? "s" : "");
}

struct text_list card_sentences(struct arena *arena, const struct setups *setups,
                                const struct card_check *check)
{
    struct text_list lines = {0};
    struct leads leads = leads_of(arena, check);
    for (size_t i = 0; check->verdict == CARDS_APART && i < leads.count; i++) {
        const char *line = lead_in_words(arena, check, leads.items[i]);
        if (check->is_of_repeats) {
            line = i == 0 ? text_join(arena, repeats_preface(arena, setups, check, leads.count),
                                      " ", line)
                          : text_sentence(arena, line);
        }
        *ARENA_APPEND(arena, &lines) = line;
    }
    if (check->verdict != CARDS_APART) {
        *ARENA_APPEND(arena, &lines) = verdict_in_words(arena, setups, check);
    }
    const char *set_aside = check->is_of_repeats ? "" : set_aside_in_words(arena, check);
    if (*set_aside) {
        *ARENA_APPEND(arena, &lines) = set_aside;
    }
    return lines;
}
