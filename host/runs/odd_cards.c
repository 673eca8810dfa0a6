#include "runs/odd_cards.h"

#include "probe/role_lookup.h"
#include "results/units.h"
#include "runs/outliers.h"

#include <math.h>

/* Each part of a card that can be slow has one or two figures here. More would only repeat them,
 * and each one raises the bar for all. */
const struct card_figure card_figures[] = {
    {ROLE_FP32_PEAK, "computes FP32", "slower", "faster"},
    {ROLE_MEMORY_READ, "reads memory", "slower", "faster"},
    {ROLE_HOST_TO_DEVICE, "copies from the host", "slower", "faster"},
    {ROLE_FP64_PEAK, "computes FP64", "slower", "faster"},
    {ROLE_MATRIX_PEAK, "multiplies matrices", "slower", "faster"},
    {ROLE_MEMORY_WRITE, "writes memory", "slower", "faster"},
    {ROLE_DEVICE_TO_HOST, "copies to the host", "slower", "faster"},
    {ROLE_LOCAL_READ, "reads local memory", "slower", "faster"},
    {ROLE_TEXTURE_RATE, "filters textures", "slower", "faster"},
    {ROLE_RAY_RATE, "tests rays", "slower", "faster"},
    {ROLE_ATOMIC_RATE, "does atomic additions", "slower", "faster"},
    {ROLE_RATE_KEPT, "keeps", "less of its rate under load", "more of its rate under load"},
    {ROLE_MEMORY_LATENCY, "waits", "less for memory", "longer for memory"},
    {ROLE_FP32_LATENCY, "waits", "less for an FP32 result", "longer for an FP32 result"},
    {ROLE_LAUNCH_ROUND_TRIP, "takes", "less time to launch a kernel", "longer to launch a kernel"},
    {0},
};

/* Cards are said to agree only where at least this share of their figures show it. */
#define LEAST_SHARE_AGREED (2.0 / 3)

/* One figure of every card. */
struct column {
    const struct card_figure *figure;
    const struct finding **findings; /* NULL where a card has none */
    struct outlier_entry *entries;
};

struct columns {
    struct column *items;
    size_t count;
};

/* Other work can only slow a card, so a busy value is a bound, as is one with an open interval. */
static bool is_doubtful(const struct finding *finding)
{
    return finding->is_busy || isnan(finding->value.low) != isnan(finding->value.high) ||
           (finding->check && text_is(finding->check, "above limit"));
}

/* A figure counts as measured where noise or a failure took its value, since it is then unjudged.
 */
static bool was_measured(const struct finding *finding)
{
    return status_has_value(finding->status) || finding->status == STATUS_FAILED ||
           (finding->reason && text_is(finding->reason, REASON_NOISE));
}

static struct columns columns_of(struct arena *arena, const struct peers *peers)
{
    struct columns columns = {0};
    for (const struct card_figure *figure = card_figures; figure->verb; figure++) {
        struct column column = {figure,
                                arena_alloc(arena, peers->count, sizeof(const struct finding *)),
                                arena_alloc(arena, peers->count, sizeof(*column.entries))};
        const char *unit = NULL;
        bool is_measured = false;
        for (size_t c = 0; c < peers->count; c++) {
            const struct finding *own = role_find(&peers->items[c].run->findings, figure->role);
            column.findings[c] = own;
            column.entries[c].figure = estimate_none();
            is_measured |= own && was_measured(own);
            if (own && status_has_value(own->status)) {
                unit = unit ? unit : own->unit;
                column.entries[c].figure = own->value;
                column.entries[c].is_doubtful =
                    is_doubtful(own) || !text_is_any_case(own->unit, unit);
            }
        }
        if (is_measured) {
            *ARENA_APPEND(arena, &columns) = column;
        }
    }
    return columns;
}

/* One busy or interrupted run must not keep the other cards from agreeing. */
static void set_cards_aside(struct columns *columns, struct card_check *check)
{
    for (size_t c = 0; c < check->peers.count; c++) {
        size_t sound = 0;
        for (size_t i = 0; i < columns->count; i++) {
            const struct outlier_entry *entry = &columns->items[i].entries[c];
            sound += !isnan(entry->figure.value) && !entry->is_doubtful;
        }
        check->is_set_aside[c] = (double)sound < LEAST_SHARE_AGREED * (double)columns->count;
        check->set_aside += check->is_set_aside[c];
        for (size_t i = 0; i < columns->count; i++) {
            columns->items[i].entries[c].is_set_aside = check->is_set_aside[c];
        }
    }
}

static struct oddity figure_oddity(const struct column *column, size_t card, size_t others,
                                   size_t other, double usual)
{
    const struct finding *own = column->findings[card];
    return (struct oddity){ODDITY_FIGURE, card, others,         other,
                           own->probe,    own,  column->figure, usual};
}

/* Of two that differ, the worse is set against the better. */
static struct oddity spread_oddity(const struct column *column, const struct outliers *found)
{
    bool is_time =
        unit_find(column->findings[found->lowest]->unit)->direction == UNIT_LESS_IS_BETTER;
    size_t worse = is_time ? found->highest : found->lowest;
    size_t better = is_time ? found->lowest : found->highest;
    return figure_oddity(column, worse, 1, better, column->entries[better].figure.value);
}

/* `checks` is the count of checks that share one chance of a false alarm. */
static void judge_figures(struct arena *arena, size_t checks, struct card_check *check,
                          struct oddities *spreads)
{
    struct columns columns = columns_of(arena, &check->peers);
    size_t count = check->peers.count;
    bool look_alike = true;
    check->figures = columns.count;
    set_cards_aside(&columns, check);
    for (const struct column *column = columns.items; column < columns.items + columns.count;
         column++) {
        struct outliers found = outliers_find(column->entries, count, checks * columns.count);
        for (size_t c = 0; c < count; c++) {
            if (column->entries[c].is_apart) {
                *ARENA_APPEND(arena, &check->oddities) =
                    figure_oddity(column, c, found.others, found.lowest, found.centre);
            }
        }
        if (found.are_spread) {
            *ARENA_APPEND(arena, spreads) = spread_oddity(column, &found);
        }
        look_alike &= found.look_alike;
        check->agreed += found.agree;
    }
    check->rest_agree = look_alike && check->agreed > 0 && count - check->set_aside > 1 &&
                        (double)check->agreed >= LEAST_SHARE_AGREED * (double)check->figures;
}

/* NULL unless the card has a sure value of it. */
static const struct finding *sure_answer(const struct peer *peer, const struct probe *probe,
                                         const struct finding_kind *kind)
{
    const struct finding *own = findings_find(&peer->run->findings, probe->id, kind->name);
    return own && own->status == STATUS_OK && !is_doubtful(own) ? own : NULL;
}

/* Each card that doesn't give the commonest answer is odd. Where no answer has a majority, the
 * cards only differ. */
static void judge_answer(struct arena *arena, const struct probe *probe,
                         const struct finding_kind *kind, struct card_check *check,
                         struct oddities *spreads)
{
    const struct peers *peers = &check->peers;
    double *answers = arena_alloc(arena, peers->count, sizeof(*answers));
    struct oddity oddity = {ODDITY_ANSWER, .probe = probe->id};
    size_t answered = 0;
    for (size_t c = 0; c < peers->count; c++) {
        const struct finding *own = sure_answer(&peers->items[c], probe, kind);
        answers[c] = own ? own->value.value : NAN;
        answered += own != NULL;
        size_t alike = 0;
        for (size_t k = 0; k <= c; k++) {
            alike += answers[k] == answers[c];
        }
        if (alike > oddity.others) {
            oddity.others = alike;
            oddity.other = c;
            oddity.usual = answers[c];
        }
    }
    for (size_t c = 0; c < peers->count; c++) {
        if (!isnan(answers[c]) && answers[c] != oddity.usual) {
            oddity.card = c;
            oddity.finding = sure_answer(&peers->items[c], probe, kind);
            if (2 * oddity.others <= answered) {
                oddity.others = 1;
                *ARENA_APPEND(arena, spreads) = oddity;
                return;
            }
            *ARENA_APPEND(arena, &check->oddities) = oddity;
        }
    }
}

enum outcome {
    NOT_RUN,
    WORKED,
    FAILED,
};

/* A merged value may hide the failure of one repeat, so each repeat is asked. */
static enum outcome outcome_of(const struct saved_run *merged, size_t probe)
{
    bool has_run = false;
    bool has_failed = false;
    for (const struct saved_run *run = merged->repeats;
         run < merged->repeats + merged->repeat_count; run++) {
        for (size_t i = 0; i < run->findings.count; i++) {
            bool is_its_own = text_is(run->findings.items[i].probe, probes[probe]->id);
            has_run |= is_its_own;
            has_failed |= is_its_own && run->findings.items[i].status == STATUS_FAILED;
        }
        for (size_t i = 0; i < run->curves[probe].count; i++) {
            has_failed |= run->curves[probe].items[i].status == STATUS_FAILED;
        }
    }
    return has_failed ? FAILED : has_run ? WORKED : NOT_RUN;
}

/* A probe that fails on every card says nothing of any one of them. */
static void judge_failures(struct arena *arena, size_t probe, struct card_check *check)
{
    const struct peers *peers = &check->peers;
    enum outcome *outcomes = arena_alloc(arena, peers->count, sizeof(*outcomes));
    struct oddity oddity = {ODDITY_FAILURE, .probe = probes[probe]->id, .usual = NAN};
    for (size_t c = 0; c < peers->count; c++) {
        outcomes[c] = outcome_of(peers->items[c].run, probe);
        oddity.others += outcomes[c] == WORKED;
        oddity.other = outcomes[c] == WORKED ? c : oddity.other;
    }
    for (oddity.card = 0; oddity.others > 0 && oddity.card < peers->count; oddity.card++) {
        if (outcomes[oddity.card] == FAILED) {
            *ARENA_APPEND(arena, &check->oddities) = oddity;
        }
    }
}

static struct card_check start_check(struct arena *arena, struct peers peers)
{
    return (struct card_check){peers, .verdict = CARDS_APART,
                               .is_set_aside = arena_alloc(arena, peers.count, sizeof(bool))};
}

static struct card_check check_cards(struct arena *arena, struct peers peers, size_t checks)
{
    struct card_check check = start_check(arena, peers);
    struct oddities spreads = {0};
    judge_figures(arena, checks, &check, &spreads);
    for (size_t p = 0; p < probe_count; p++) {
        judge_failures(arena, p, &check);
        for (size_t k = 0; k < probes[p]->finding_count; k++) {
            if (probes[p]->findings[k].precision == PRECISION_EXACT) {
                judge_answer(arena, probes[p], &probes[p]->findings[k], &check, &spreads);
            }
        }
    }
    if (check.oddities.count == 0) {
        check.oddities = spreads;
        check.verdict = spreads.count > 0                          ? CARDS_DIFFER
                        : check.rest_agree && check.set_aside == 0 ? CARDS_AGREE
                                                                   : CARDS_UNCLEAR;
    }
    return check;
}

/* The merged run already shows its repeats' failures, and any exact answer that they differ on. */
static struct card_check check_repeats(struct arena *arena, const struct setups *setups,
                                       size_t place)
{
    const struct saved_run *merged = &setups->items[place];
    struct peers peers = {0};
    for (size_t r = 0; r < merged->repeat_count; r++) {
        *ARENA_APPEND(arena, &peers) = (struct peer){&merged->repeats[r], setups->names[place]};
    }
    struct card_check check = start_check(arena, peers);
    check.is_of_repeats = true;
    judge_figures(arena, setups->count, &check, &(struct oddities){0});
    return check;
}

struct card_checks odd_cards_check(struct arena *arena, const struct setups *setups)
{
    struct card_checks checks = {0};
    struct peer_groups groups = peers_of(arena, setups);
    for (size_t g = 0; g < groups.count; g++) {
        *ARENA_APPEND(arena, &checks) = check_cards(arena, groups.items[g], groups.count);
    }
    for (size_t r = 0; r < setups->count; r++) {
        if (setups->items[r].repeat_count > 2) {
            struct card_check check = check_repeats(arena, setups, r);
            if (check.oddities.count > 0) {
                *ARENA_APPEND(arena, &checks) = check;
            }
        }
    }
    return checks;
}

double oddity_percent(const struct oddity *oddity)
{
    return oddity->figure ? 100 * (oddity->finding->value.value / oddity->usual - 1) : NAN;
}
