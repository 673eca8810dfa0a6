/* `explain`: what a probe, a finding or a word such as `noisy` means. */
#include "base/screen.h"
#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "format/table.h"
#include "format/terms.h"
#include "probe/series.h"
#include "results/units.h"
#include "runs/ranking.h"

#include <string.h>

static void print_section(const char *heading, const char *text)
{
    screen_print(stdout, "\n%s", heading);
    terminal_print_paragraph(text, stdout);
}

static void print_probe(struct arena *arena, const struct probe *probe)
{
    screen_print(stdout, "%s: %s", probe->id, probe->question);
    print_section("Method", probe->method);
    print_section("Reading the plot", probe->plot_guide);
    print_section("Limits", probe->limits);
    struct text_list series = probe_series(arena, probe);
    print_section(text_format(arena, "Series in %s.csv", probe->id),
                  text_join_list(arena, &series, ", "));
    screen_print(stdout, "\nFindings");
    struct table table = {arena, .ends_in_remarks = true};
    for (size_t i = 0; i < probe->finding_count; i++) {
        TABLE_ADD(&table, probe->findings[i].name, probe->findings[i].title);
        table_add_aside(&table, probe->findings[i].unit);
    }
    table_print(&table, TABLE_TEXT, stdout);
    screen_print(stdout, "\n`waveprobe explain %s.FINDING` says what a finding means.", probe->id);
}

static const char *unit_sentence(struct arena *arena, const char *unit)
{
    static const char *const spelt_out[][2] = {
        {"x", "a ratio"},
        {"flag", "1 for yes, and 0 for no"},
        {"B", "bytes"},
        {"C", "degrees Celsius"},
        {"items", "work-items"},
        {"groups", "work-groups"},
        {"units", "compute units"},
        {"1/s", "times a second"},
        {"GB/s", "billions of bytes a second"},
        {"GFLOP/s", "billions of floating-point operations a second"},
        {"GOP/s", "billions of operations a second"},
        {"Gtest/s", "billions of tests a second"},
        {"Gtexel/s", "billions of texels a second"},
    };
    for (size_t i = 0; i < COUNT_OF(spelt_out); i++) {
        if (text_is(unit, spelt_out[i][0])) {
            return text_format(arena, "The unit is %s (%s).", unit, spelt_out[i][1]);
        }
    }
    return text_format(arena, "The unit is %s.", unit);
}

static const char *direction_sentence(const struct finding_kind *kind)
{
    enum unit_direction direction = unit_find(kind->unit)->direction;
    if (kind->is_neutral || direction == UNIT_NEUTRAL) {
        return "Neither higher nor lower counts as better: `waveprobe compare` says only that it "
               "has changed.";
    }
    return direction == UNIT_MORE_IS_BETTER ? "Higher is better." : "Lower is better.";
}

static void print_finding(struct arena *arena, const struct probe *probe,
                          const struct finding_kind *kind)
{
    screen_print(stdout, "%s.%s: %s", probe->id, kind->name, kind->title);
    if (kind->meaning) {
        print_section("Meaning", kind->meaning);
    }
    print_section(
        "Value", text_join(arena, unit_sentence(arena, kind->unit), " ", direction_sentence(kind)));
    print_section("Source", text_format(arena,
                                        "It rests on the series %s in %s.csv. The probe's question "
                                        "is \"%s\", and `waveprobe explain %s` gives its method.",
                                        text_replace(arena, kind->series, " ", ", "), probe->id,
                                        probe->question, probe->id));
}

/* Prints each finding that has the word as its name or as PROBE.NAME, and gives their number. */
static size_t print_findings(struct arena *arena, const char *word)
{
    size_t count = 0;
    for (size_t p = 0; p < probe_count; p++) {
        for (size_t i = 0; i < probes[p]->finding_count; i++) {
            const struct finding_kind *kind = &probes[p]->findings[i];
            if (text_is_any_case(word, kind->name) ||
                text_is_any_case(word, text_join(arena, probes[p]->id, ".", kind->name))) {
                fputs(count++ ? "\n" : "", stdout);
                print_finding(arena, probes[p], kind);
            }
        }
    }
    return count;
}

static void print_term(const struct term *term)
{
    screen_print(stdout, "%s: %s", term->name, term->role);
    print_section("Meaning", term->meaning);
    print_section("What to do", term->advice);
}

static void refuse(struct arena *arena, const char *word, struct error *error)
{
    const char *before_dot = text_format(arena, "%.*s", (int)strcspn(word, "."), word);
    const struct probe *probe = probe_find(before_dot, &(struct error){0});
    struct text_list known = ranking_finding_names(arena);
    const char *names = "";
    if (probe) {
        for (size_t i = 0; i < probe->finding_count; i++) {
            names = text_join(arena, names, ", ", probe->findings[i].name);
        }
        error_set(error, EXIT_BAD_INPUT, "the probe %s has no finding \"%s\"", probe->id,
                  word + strlen(before_dot) + 1);
        error_hint(
            error, "%s",
            spelling_hint(arena, word, &known, text_format(arena, "its findings are %s", names)));
        return;
    }
    for (size_t p = 0; p < probe_count; p++) {
        *ARENA_APPEND(arena, &known) = probes[p]->id;
    }
    for (const struct term *term = term_table; term->name; term++) {
        *ARENA_APPEND(arena, &known) = term->name;
        const char *quote = strchr(term->name, ' ') ? "\"" : "";
        names =
            text_join(arena, names, ", ", text_format(arena, "%s%s%s", quote, term->name, quote));
    }
    error_set(error, EXIT_BAD_INPUT, "\"%s\" is not a probe, a finding or a status", word);
    const char *advice = text_format(
        arena,
        "give a probe from `waveprobe probes`, a finding such as wavefront.size, or one of %s",
        names);
    error_hint(error, "%s", spelling_hint(arena, word, &known, advice));
}

enum exit_status command_explain(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    /* A word such as "no fit" may come as two operands. */
    const char *word = text_join_list(arena, &options->operands, " ");
    const struct probe *probe = probe_find(word, &(struct error){0});
    const struct term *term = term_find(arena, word);
    if (probe) {
        print_probe(arena, probe);
    } else if (term) {
        print_term(term);
    } else if (print_findings(arena, word) == 0) {
        refuse(arena, word, error);
        return error->status;
    }
    return EXIT_DONE;
}
