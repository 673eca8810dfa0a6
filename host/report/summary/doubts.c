#include "summary/doubts.h"

#include "catalogue/chip.h"
#include "format/wording.h"
#include "results/power_source.h"

#define MAX_FAILURE_WIDTH 160

/* A merged run hides neither a failure nor an early end of one of its repeats. */
static void add_run_problems(struct arena *arena, const struct saved_run *run,
                             struct text_list *doubts)
{
    struct text_list failed = {0};
    const char *first = "";
    const char *busy = "";
    bool stopped_early = false;
    for (const struct saved_run *one = run->repeats; one < run->repeats + run->repeat_count;
         one++) {
        for (size_t p = 0; p < probe_count; p++) {
            struct text_list failures = wording_failures(arena, one, p, 1);
            if (!text_list_has(&failed, probes[p]->id) && failures.count > 0) {
                first = failed.count ? first : failures.items[0];
                *ARENA_APPEND(arena, &failed) = probes[p]->id;
            }
        }
        busy = *busy ? busy : wording_busy(arena, one);
        stopped_early |= properties_stopped_early(&one->properties);
    }
    if (failed.count > 0) {
        const char *where =
            failed.count > 1 ? text_format(arena, ". In %s,", failed.items[0]) : ", where";
        *ARENA_APPEND(arena, doubts) =
            text_sentence(arena, text_format(arena, "Some measurements failed in %s%s %s",
                                             text_enumerate(arena, &failed), where,
                                             text_shortened(arena, first, MAX_FAILURE_WIDTH)));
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
