/* Chooses what a summary says. summary_forms.c and summary_json.c write it. */
#include "summary/summary.h"

#include "catalogue/chip.h"
#include "format/card_sentences.h"
#include "format/wording.h"
#include "probe/role_lookup.h"
#include "results/power_source.h"
#include "runs/names.h"
#include "runs/ranking.h"
#include "summary/card_rows.h"
#include "summary/tips.h"

#include <string.h>

/* The lines about like cards count among the notices. */
#define MAX_NOTICES 6
#define MAX_LINES_ON_CARDS 4

#define CORE_ROWS 5
#define MAX_REMARK_WIDTH 62

/* The core answers come first. The rest are in order of interest, and are shown while there is
 * room. */
static const struct candidate {
    const char *title;
    enum role role;
    unsigned level;
} candidates[] = {
    {"Wavefront size", ROLE_WAVE_SIZE, 0},
    {"Branch granularity", ROLE_BRANCH_GRANULARITY, 0},
    {"Issue width", ROLE_ISSUE_WIDTH, 0},
    {"Local memory banks", ROLE_LOCAL_BANKS, 0},
    {"FP32 over FP64", ROLE_FP64_RATIO, 0},
    {"FP32 peak", ROLE_FP32_PEAK, 0},
    {"FP64 peak", ROLE_FP64_PEAK, 0},
    {"FP16 matrices", ROLE_MATRIX_PEAK, 0},
    {"Local memory read", ROLE_LOCAL_READ, 0},
    {"Memory read", ROLE_MEMORY_READ, 0},
    {"Memory latency", ROLE_MEMORY_LATENCY, 0},
    {"Host to device", ROLE_HOST_TO_DEVICE, 0},
    {"Clock under load", ROLE_CLOCK, 0},
    {"Compute units", ROLE_UNITS, 0},
    {"Level 1 cache", ROLE_CACHE_SIZE, 1},
    {"Level 2 cache", ROLE_CACHE_SIZE, 2},
    {"Cache line", ROLE_CACHE_LINE, 0},
    {"Instruction cache", ROLE_INSTRUCTION_CACHE, 0},
    {"Bilinear fetches", ROLE_TEXTURE_RATE, 0},
    {"Ray-box tests", ROLE_RAY_RATE, 0},
    {"Global atomics", ROLE_ATOMIC_RATE, 0},
    {"Launch round trip", ROLE_LAUNCH_ROUND_TRIP, 0},
    {"Gain from 3 queues", ROLE_QUEUE_GAIN, 0},
    {"Rate kept under load", ROLE_RATE_KEPT, 0},
    {"Wave's width", ROLE_FOOTPRINT_WIDTH, 0},
    {"Wave's height", ROLE_FOOTPRINT_HEIGHT, 0},
    {"Fill rate", ROLE_FILL_RATE, 0},
    {"Triangles drawn", ROLE_TRIANGLE_RATE, 0},
    {"Tessellation", ROLE_TESSELLATION_RATE, 0},
};

static const char *reason_in_words(const struct finding *finding, size_t room)
{
    static const char *const phrases[][2] = {
        {REASON_NOISE, "the timings are too noisy to tell"},
        {REASON_ABSENT, "the curve is clean, and shows no such thing"},
        {REASON_NO_FIT, "no model explains the curve"},
        {REASON_HIDDEN, "another effect hides it, and the report says which"},
        {REASON_NOT_RUN, "points that it needs were not measured"},
        {"unsupported", "the device or its driver lacks the feature"}};
    const char *phrase = "the report says why";
    for (size_t i = 0; finding->reason && i < COUNT_OF(phrases); i++) {
        phrase = text_is(finding->reason, phrases[i][0]) ? phrases[i][1] : phrase;
    }
    return text_width(finding->note) <= room && *finding->note ? finding->note : phrase;
}

static const char *remark_on(struct arena *arena, const struct finding *finding, size_t room)
{
    if (!status_has_value(finding->status)) {
        return reason_in_words(finding, room);
    }
    /* An exact answer has no interval to show its doubt, so the end of its note gives it. */
    const char *caveat = strrchr(finding->note, ';');
    if (caveat && finding->status == STATUS_NOISY && finding->value.low == finding->value.high) {
        return text_clipped(arena, text_clean(arena, caveat + 1), room);
    }
    const char *certainty = wording_certainty(arena, finding);
    certainty =
        text_join(arena, finding->value.low < finding->value.high ? "from" : "", " ", certainty);
    return text_clipped(arena, text_join(arena, certainty, "; ", wording_claims(arena, finding)),
                        room);
}

const char *summary_title_of(enum role role)
{
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i].role == role) {
            return candidates[i].title;
        }
    }
    return role_holder(role, 0).kind->title;
}

const char *summary_cell(struct arena *arena, const struct finding *finding, bool is_alone)
{
    const char *doubt = "";
    if (finding && finding->status == STATUS_NOISY && !is_alone) {
        doubt = finding->is_busy ? "(busy)" : "(noisy)";
    }
    return text_join(arena, finding_in_words(arena, finding), " ", doubt);
}

const char *summary_style(const struct summary *summary, const struct finding *finding)
{
    const struct card_checks *checks = &summary->checks;
    for (const struct card_check *check = checks->items; check < checks->items + checks->count;
         check++) {
        for (size_t i = 0; check->verdict == CARDS_APART && i < check->oddities.count; i++) {
            if (finding && check->oddities.items[i].finding == finding && !check->is_of_repeats) {
                return "flagged";
            }
        }
    }
    return wording_style(finding);
}

/* A stand-in's remark starts with the stage that it was measured in. */
static const char *remark_with_stage(struct arena *arena, struct role_answer answer)
{
    if (!answer.stage) {
        return answer.finding ? remark_on(arena, answer.finding, MAX_REMARK_WIDTH) : "";
    }
    const char *origin = text_format(arena, "in %s", answer.stage);
    size_t room = MAX_REMARK_WIDTH - text_width(origin) - strlen("; ");
    return text_join(arena, origin, "; ", remark_on(arena, answer.finding, room));
}

static void add_row(struct arena *arena, struct summary *summary, const struct candidate *candidate)
{
    const struct setups *runs = summary->runs;
    struct table *table = &summary->table;
    bool is_core = candidate < candidates + CORE_ROWS;
    bool is_wanted = is_core;
    table_add_row(table)->style = is_core ? "core" : "rate";
    table_add_cell(table, candidate->title);
    struct role_answer answer = {0};
    for (size_t r = 0; r < runs->count; r++) {
        answer = role_answer(&runs->items[r].findings, candidate->role, candidate->level);
        const struct finding *finding = answer.finding;
        const char *cell = summary_cell(arena, finding, runs->count == 1);
        table_add_cell(
            table, text_join(arena, cell, " ", answer.stage && runs->count > 1 ? "(OpenGL)" : ""))
            ->style = summary_style(summary, finding);
        table->items[table->count - 1].items[r + 1].finding = finding;
        is_wanted |= finding && finding->status != STATUS_UNSUPPORTED;
        if (finding) {
            table->items[table->count - 1].items->address =
                text_format(arena, "#%s", finding->probe);
        }
    }
    if (runs->count == 1) {
        struct table_cell *remark = table_add_cell(table, remark_with_stage(arena, answer));
        remark->is_minor = true;
        remark->finding = answer.finding;
    }
    table->count -= !is_wanted;
}

/* A merged run hides neither a failure nor an early end of one of its repeats. */
static void add_run_problems(struct arena *arena, const struct saved_run *run,
                             struct text_list *doubts)
{
    struct text_list failed = {0};
    const char *busy = "";
    bool stopped_early = false;
    for (const struct saved_run *one = run->repeats; one < run->repeats + run->repeat_count;
         one++) {
        for (size_t p = 0; p < probe_count; p++) {
            if (!text_list_has(&failed, probes[p]->id) &&
                wording_failures(arena, one, p, 1).count > 0) {
                *ARENA_APPEND(arena, &failed) = probes[p]->id;
            }
        }
        busy = *busy ? busy : wording_busy(arena, one);
        stopped_early |= properties_stopped_early(&one->properties);
    }
    if (failed.count > 0) {
        *ARENA_APPEND(arena, doubts) =
            text_format(arena, "Some measurements failed in %s. The report lists them.",
                        text_enumerate(arena, &failed));
    }
    if (*busy) {
        *ARENA_APPEND(arena, doubts) = busy;
    }
    if (stopped_early) {
        *ARENA_APPEND(arena, doubts) = "The run was stopped early, so some answers are missing.";
    }
}

struct text_list summary_doubts(struct arena *arena, const struct saved_run *run)
{
    static const char *const checks[][2] = {
        {"above limit", "which is too high to be trusted"},
        {"differs", "which differs from the documented value"},
        {"above clock", "which is more than the clock should allow"}};
    struct text_list doubts = {0};
    const struct findings *findings = &run->findings;
    add_run_problems(arena, run, &doubts);
    if (power_source_is_battery(&run->properties)) {
        *ARENA_APPEND(arena, &doubts) = "The machine was on its battery, which often lowers its "
                                        "clocks. Plug it in, and run it again.";
    }
    const char *experiment = properties_experiment(arena, &run->properties);
    if (*experiment) {
        *ARENA_APPEND(arena, &doubts) =
            text_format(arena, "This is an experiment, %s.", experiment);
    }
    if (*properties_get(&run->properties, PROPERTY_POINTS)) {
        *ARENA_APPEND(arena, &doubts) =
            "Only chosen points were measured, and they give no answer.";
    }
    const char *warning = chip_warning(arena, &run->properties);
    if (*warning) {
        *ARENA_APPEND(arena, &doubts) = text_sentence(arena, warning);
    }
    for (size_t c = 0; c < COUNT_OF(checks); c++) {
        for (const struct finding *one = findings->items; one < findings->items + findings->count;
             one++) {
            if (text_is(one->check, checks[c][0])) {
                *ARENA_APPEND(arena, &doubts) =
                    text_format(arena, "%s (%s.%s) is %s, %s.", probe_finding_title(one),
                                one->probe, one->name, finding_in_words(arena, one),
                                text_join(arena, checks[c][1], ": ", wording_expected(arena, one)));
            }
        }
    }
    return doubts;
}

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
static void add_notices(struct arena *arena, struct summary *summary)
{
    const struct setups *runs = summary->runs;
    struct text_list *doubts = arena_alloc(arena, runs->count, sizeof(*doubts));
    size_t total = 0;
    for (size_t r = 0; r < runs->count; r++) {
        doubts[r] = summary_doubts(arena, &runs->items[r]);
        total += doubts[r].count;
    }
    size_t room = MAX_NOTICES - summary->on_cards.count;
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

/* "a multiple of 32 on A and B; a multiple of 64 on C". */
static const char *compare_tips(struct arena *arena, const struct setups *runs,
                                const struct tips *tips, size_t topic)
{
    struct text_list said = {0};
    const char *text = "";
    for (size_t first = 0; first < runs->count; first++) {
        const struct tip *tip = &tips[first].items[topic];
        if (!tip->advice || text_list_has(&said, tip->brief)) {
            continue;
        }
        *ARENA_APPEND(arena, &said) = tip->brief;
        struct text_list names = {0};
        for (size_t r = first; r < runs->count; r++) {
            if (tips[r].items[topic].advice && text_is(tips[r].items[topic].brief, tip->brief)) {
                *ARENA_APPEND(arena, &names) = runs->names[r];
            }
        }
        const char *where = names.count < runs->count ? text_enumerate(arena, &names)
                            : names.count == 2        ? "both"
                                                      : "all of them";
        text = text_join(arena, text, "; ", text_join(arena, tip->brief, " on ", where));
    }
    return *text ? text_join(arena, tips->items[topic].topic, ": ", text) : NULL;
}

static void add_tips(struct arena *arena, struct summary *summary)
{
    const struct setups *runs = summary->runs;
    struct tips *tips = arena_alloc(arena, runs->count, sizeof(*tips));
    for (size_t r = 0; r < runs->count; r++) {
        tips[r] = tips_for(arena, &runs->items[r].findings);
    }
    for (size_t topic = 0; topic < TIP_TOPICS; topic++) {
        const char *text =
            runs->count == 1 ? tips->items[topic].advice : compare_tips(arena, runs, tips, topic);
        if (text) {
            *ARENA_APPEND(arena, &summary->tips) =
                text_format(arena, "%s (%s).", text, tips->items[topic].finding);
        }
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
                              .checks = odd_cards_check(arena, runs)};
    if (setups_are_many(runs)) {
        summary.table = card_rows_table(arena, &summary);
        summary.table.style = table.style;
    } else {
        for (size_t i = 0;
             i < COUNT_OF(candidates) && summary.table.count < table.count + SUMMARY_MAX_ROWS;
             i++) {
            add_row(arena, &summary, &candidates[i]);
        }
    }
    add_cards(arena, &summary);
    add_notices(arena, &summary);
    add_tips(arena, &summary);
    return summary;
}
