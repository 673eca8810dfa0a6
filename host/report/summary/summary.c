/* Chooses what a summary says. summary_forms.c and the files that it calls write it. */
#include "summary/summary.h"

#include "format/card_sentences.h"
#include "runs/names.h"
#include "runs/ranking.h"
#include "summary/card_rows.h"
#include "summary/doubts.h"
#include "summary/finding_rows.h"
#include "summary/tips_compared.h"

/* The lines about like cards count among the notices. */
#define MAX_NOTICES 6
#define MAX_LINES_ON_CARDS 4

/* One, and a count of the others. */
#define MIN_NOTICES 2

/* Said where nothing disagrees, so that silence isn't taken for agreement. */
static const char *agreement(struct arena *arena, const struct setups *runs)
{
    size_t agreeing = 0;
    for (size_t r = 0; r < runs->count; r++) {
        for (size_t i = 0; i < runs->items[r].findings.count; i++) {
            const struct finding *finding = &runs->items[r].findings.items[i];
            if (finding_disagrees(finding)) {
                return "";
            }
            agreeing += *finding->check != '\0';
        }
    }
    if (agreeing <= 1) {
        return agreeing ? "The one answer that has a documented value agrees with it."
                        : "No answer here has a documented value to be checked against.";
    }
    return text_format(arena, "All %zu answers that have a documented value agree with it.",
                       agreeing);
}

/* Each group's first line comes before any group's second, so that none is crowded out. */
static void add_cards(struct arena *arena, struct summary *summary)
{
    const struct card_checks *checks = &summary->checks;
    struct text_list *lines = arena_alloc(arena, checks->count + 1, sizeof(*lines));
    size_t total = 0;
    summary->cards_agree = true;
    for (size_t i = 0; i < checks->count; i++) {
        lines[i] = card_sentences(arena, summary->runs, &checks->items[i]);
        total += lines[i].count;
        summary->cards_agree &= checks->items[i].verdict == CARDS_AGREE;
    }
    size_t listed = total > MAX_LINES_ON_CARDS ? MAX_LINES_ON_CARDS - 1 : total;
    for (size_t turn = 0; summary->on_cards.count < listed; turn++) {
        if (turn / checks->count < lines[turn % checks->count].count) {
            *ARENA_APPEND(arena, &summary->on_cards) =
                lines[turn % checks->count].items[turn / checks->count];
        }
    }
    if (listed < total) {
        *ARENA_APPEND(arena, &summary->on_cards) = text_format(
            arena, "There are %zu more such lines. `waveprobe summary --json` has them all.",
            total - listed);
    }
}

/* The runs take turns, so that one run's doubts don't crowd out another's. */
static void set_notices(struct arena *arena, struct summary *summary, size_t room)
{
    const struct setups *runs = summary->runs;
    struct text_list *doubts = arena_alloc(arena, runs->count, sizeof(*doubts));
    size_t total = 0;
    for (size_t r = 0; r < runs->count; r++) {
        doubts[r] = summary_doubts(arena, &runs->items[r]);
        total += doubts[r].count;
    }
    summary->notices = (struct text_list){0};
    size_t listed = total > room ? room - 1 : total;
    for (size_t turn = 0; summary->notices.count < listed; turn++) {
        size_t r = turn % runs->count;
        if (turn / runs->count < doubts[r].count) {
            *ARENA_APPEND(arena, &summary->notices) =
                text_join(arena, runs->count > 1 ? runs->names[r] : "", ": ",
                          doubts[r].items[turn / runs->count]);
        }
    }
    if (listed < total) {
        *ARENA_APPEND(arena, &summary->notices) = text_format(
            arena, "There are %zu more such remarks. `waveprobe summary --json` has them all.",
            total - listed);
    }
    summary->doubts = summary->notices.count;
    const char *agreed = agreement(arena, runs);
    if (summary->doubts < room && *agreed) {
        *ARENA_APPEND(arena, &summary->notices) = agreed;
    }
}

static const char *subtitle_of(struct arena *arena, const struct setups *runs)
{
    size_t total = runs->unmerged->count;
    if (runs->count > 1) {
        const char *text =
            total > runs->count
                ? text_format(arena, "%zu runs; repeats are merged into their medians", total)
                : text_format(arena, "%zu runs side by side", total);
        return text_join(arena, text, "; ", ranking_in_words(arena, runs));
    }
    return text_join(arena, names_describe(arena, &runs->items->properties), "; ",
                     total > 1 ? text_format(arena, "medians of %zu runs", total) : "");
}

struct summary summary_of(struct arena *arena, const struct setups *runs, struct table table)
{
    struct summary summary = {.runs = runs,
                              .title = names_title(arena, runs->unmerged),
                              .subtitle = subtitle_of(arena, runs),
                              .table = table,
                              .has_remarks = runs->count == 1,
                              .checks = odd_cards_check(arena, runs)};
    if (setups_are_many(runs)) {
        summary.table = card_rows_table(arena, &summary);
        summary.table.style = table.style;
    } else {
        finding_rows_add(arena, &summary);
    }
    add_cards(arena, &summary);
    set_notices(arena, &summary, MAX_NOTICES - summary.on_cards.count);
    summary.tips = tips_compared(arena, runs, card_rows_are_needed(&summary));
    return summary;
}

static bool drop_notice(struct arena *arena, struct summary *summary)
{
    if (summary->notices.count <= MIN_NOTICES) {
        return false;
    }
    set_notices(arena, summary, summary->notices.count - 1);
    return true;
}

/* Without a lone run's column of remarks, each doubt stands beside its value. */
static bool drop_remarks(struct arena *arena, struct summary *summary)
{
    if (!summary->has_remarks) {
        return false;
    }
    summary->has_remarks = false;
    summary->table.count = summary->table.has_heading;
    finding_rows_add(arena, summary);
    return true;
}

bool summary_shorten(struct arena *arena, struct summary *summary)
{
    if (summary->tips.count > 0) {
        summary->tips.count--;
        return true;
    }
    if (card_rows_are_needed(summary)) {
        return drop_notice(arena, summary);
    }
    return finding_rows_drop(summary, ROW_MINOR) || finding_rows_drop(summary, ROW_HEADLINE) ||
           drop_notice(arena, summary) || finding_rows_drop(summary, ROW_CACHE) ||
           drop_remarks(arena, summary);
}
