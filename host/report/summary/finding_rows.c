#include "summary/finding_rows.h"

#include "format/wording.h"
#include "probe/role_lookup.h"

#include <string.h>

/* The caches come on top of these. */
#define MAX_ROWS 12

/* A note up to this long is given in place of its reason's general phrase. */
#define MAX_BRIEF_NOTE 62
#define MAX_NOTE 160

/* The core answers come first. The rest are in order of interest, and all but the caches are shown
 * only while there is room. */
static const struct candidate {
    const char *title;
    enum role role;
    unsigned level;
    enum row_rank rank;
} candidates[] = {
    {"Wavefront size", ROLE_WAVE_SIZE, 0, ROW_CORE},
    {"Branch granularity", ROLE_BRANCH_GRANULARITY, 0, ROW_CORE},
    {"Issue width", ROLE_ISSUE_WIDTH, 0, ROW_CORE},
    {"Local memory banks", ROLE_LOCAL_BANKS, 0, ROW_CORE},
    {"FP32 over FP64", ROLE_FP64_RATIO, 0, ROW_CORE},
    {"FP32 peak", ROLE_FP32_PEAK, 0, ROW_HEADLINE},
    {"FP64 peak", ROLE_FP64_PEAK, 0, ROW_MINOR},
    {"FP16 matrices", ROLE_MATRIX_PEAK, 0, ROW_MINOR},
    {"Local memory read", ROLE_LOCAL_READ, 0, ROW_MINOR},
    {"Level 1 cache", ROLE_CACHE_SIZE, 1, ROW_CACHE},
    {"Level 2 cache", ROLE_CACHE_SIZE, 2, ROW_CACHE},
    {"Level 3 cache", ROLE_CACHE_SIZE, 3, ROW_CACHE},
    {"Level 4 cache", ROLE_CACHE_SIZE, 4, ROW_CACHE},
    {"Memory read", ROLE_MEMORY_READ, 0, ROW_HEADLINE},
    {"Memory latency", ROLE_MEMORY_LATENCY, 0, ROW_HEADLINE},
    {"Host to device", ROLE_HOST_TO_DEVICE, 0, ROW_MINOR},
    {"Clock under load", ROLE_CLOCK, 0, ROW_MINOR},
    {"Compute units", ROLE_UNITS, 0, ROW_MINOR},
    {"Cache line", ROLE_CACHE_LINE, 0, ROW_MINOR},
    {"Instruction cache", ROLE_INSTRUCTION_CACHE, 0, ROW_MINOR},
    {"Bilinear fetches", ROLE_TEXTURE_RATE, 0, ROW_MINOR},
    {"Ray-box tests", ROLE_RAY_RATE, 0, ROW_MINOR},
    {"Global atomics", ROLE_ATOMIC_RATE, 0, ROW_MINOR},
    {"Launch round trip", ROLE_LAUNCH_ROUND_TRIP, 0, ROW_MINOR},
    {"Gain from 3 queues", ROLE_QUEUE_GAIN, 0, ROW_MINOR},
    {"Rate kept under load", ROLE_RATE_KEPT, 0, ROW_MINOR},
    {"Wave's width", ROLE_FOOTPRINT_WIDTH, 0, ROW_MINOR},
    {"Wave's height", ROLE_FOOTPRINT_HEIGHT, 0, ROW_MINOR},
    {"Fill rate", ROLE_FILL_RATE, 0, ROW_MINOR},
    {"Triangles drawn", ROLE_TRIANGLE_RATE, 0, ROW_MINOR},
    {"Tessellation", ROLE_TESSELLATION_RATE, 0, ROW_MINOR},
};

static const char *reason_in_words(struct arena *arena, const struct finding *finding)
{
    static const char *const phrases[][2] = {
        {REASON_NOISE, "the timings are too noisy to tell"},
        {REASON_ABSENT, "the curve is clean, and shows no such thing"},
        {REASON_NO_FIT, "no model explains the curve"},
        {REASON_NOT_RUN, "points that it needs were not measured"},
        {"unsupported", "the device or its driver lacks the feature"}};
    bool is_brief = *finding->note && text_width(finding->note) <= MAX_BRIEF_NOTE;
    const char *reason = finding->reason ? finding->reason : "";
    for (size_t i = 0; !is_brief && i < COUNT_OF(phrases); i++) {
        if (text_is(reason, phrases[i][0])) {
            return phrases[i][1];
        }
    }
    if (*finding->note) {
        return text_shortened(arena, finding->note, MAX_NOTE);
    }
    return text_is(reason, REASON_HIDDEN) ? "another effect hides it" : "no reason is recorded";
}

static const char *remark_on(struct arena *arena, const struct finding *finding)
{
    if (!status_has_value(finding->status)) {
        return reason_in_words(arena, finding);
    }
    /* An exact answer has no interval to show its doubt, so the end of its note gives it. */
    const char *caveat = strrchr(finding->note, ';');
    if (caveat && finding->status == STATUS_NOISY && finding->value.low == finding->value.high) {
        return text_shortened(arena, text_clean(arena, caveat + 1), MAX_NOTE);
    }
    const char *certainty = wording_certainty(arena, finding);
    certainty =
        text_join(arena, finding->value.low < finding->value.high ? "from" : "", " ", certainty);
    return text_shortened(arena, text_join(arena, certainty, "; ", wording_claims(arena, finding)),
                          MAX_NOTE);
}

bool summary_is_core(enum role role)
{
    bool is_core = false;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        is_core |= candidates[i].role == role && candidates[i].rank == ROW_CORE;
    }
    return is_core;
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
    if (finding && !is_alone && !finding->is_busy && wording_is_rough(finding)) {
        return wording_range(arena, finding, " to ");
    }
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
    return text_join(arena, answer.stage ? text_format(arena, "in %s", answer.stage) : "", "; ",
                     answer.finding ? remark_on(arena, answer.finding) : "");
}

/* Such a run lists every cache that its curve shows. */
static bool reaches_memory(const struct saved_run *run)
{
    const struct finding *latency = role_find(&run->findings, ROLE_MEMORY_LATENCY);
    return latency && status_has_value(latency->status);
}

/* False where no run has anything to put in it. */
static bool add_row(struct arena *arena, struct summary *summary, const struct candidate *candidate)
{
    const struct setups *runs = summary->runs;
    struct table *table = &summary->table;
    bool is_core = candidate->rank == ROW_CORE;
    bool is_wanted = is_core;
    table_add_row(table)->style = is_core ? "core" : "rate";
    table_add_cell(table, candidate->title);
    struct role_answer answer = {0};
    for (size_t r = 0; r < runs->count; r++) {
        answer = role_answer(&runs->items[r].findings, candidate->role, candidate->level);
        const struct finding *finding = answer.finding;
        const char *cell =
            !finding && candidate->rank == ROW_CACHE && reaches_memory(&runs->items[r])
                ? "none found"
                : summary_cell(arena, finding, summary->has_remarks);
        table_add_cell(table, text_join(arena, cell, " ",
                                        answer.stage && !summary->has_remarks ? "(OpenGL)" : ""))
            ->style = summary_style(summary, finding);
        table->items[table->count - 1].items[r + 1].finding = finding;
        is_wanted |= finding && finding->status != STATUS_UNSUPPORTED;
        if (finding) {
            table->items[table->count - 1].items->address =
                text_format(arena, "#%s", finding->probe);
        }
    }
    if (summary->has_remarks) {
        struct table_cell *remark = table_add_cell(table, remark_with_stage(arena, answer));
        remark->is_minor = true;
        remark->finding = answer.finding;
    }
    table->count -= !is_wanted;
    return is_wanted;
}

void finding_rows_add(struct arena *arena, struct summary *summary)
{
    size_t counted = 0;
    for (const struct candidate *one = candidates; one < candidates + COUNT_OF(candidates); one++) {
        if (one->rank == ROW_CACHE) {
            add_row(arena, summary, one);
        } else if (counted < MAX_ROWS) {
            counted += add_row(arena, summary, one);
        }
    }
}

bool finding_rows_drop(struct summary *summary, enum row_rank rank)
{
    struct table *table = &summary->table;
    for (size_t i = COUNT_OF(candidates); i-- > 0;) {
        for (size_t r = table->has_heading; candidates[i].rank == rank && r < table->count; r++) {
            if (text_is(table->items[r].items->text, candidates[i].title)) {
                memmove(&table->items[r], &table->items[r + 1],
                        (--table->count - r) * sizeof(*table->items));
                return true;
            }
        }
    }
    return false;
}
