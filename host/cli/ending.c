#include "cli/ending.h"

#include "base/platform.h"
#include "base/screen.h"
#include "changes/rerun.h"
#include "cli/terminal.h"
#include "probe/role_lookup.h"
#include "results/folder.h"
#include "summary/finding_rows.h"
#include "summary/summary_forms.h"

#define ROWS_OF_PROMPT 1

/* A core answer that the run lacks is the likeliest thing to be asked about. */
static const char *finding_to_explain(struct arena *arena, const struct findings *findings)
{
    const struct finding *chosen = NULL;
    for (enum role role = ROLE_NONE; role < ROLE_COUNT; role++) {
        const struct finding *own =
            summary_is_core(role) ? role_answer(findings, role, 0).finding : NULL;
        if (own && own->status == STATUS_INCONCLUSIVE && !finding_is_absent(own)) {
            return status_name(own->status);
        }
        chosen = chosen ? chosen : own;
    }
    chosen = chosen || findings->count == 0 ? chosen : findings->items;
    return chosen ? text_join(arena, chosen->probe, ".", chosen->name) : status_name(STATUS_NOISY);
}

/* The same probes on the same devices, without --quick. */
static const char *longer_run(struct arena *arena, const struct options *options)
{
    const char *command = "waveprobe run";
    for (size_t i = 0; i < options->operands.count; i++) {
        command = text_join(arena, command, " ", options->operands.items[i]);
    }
    for (size_t i = 0; i < options->devices.count; i++) {
        command = text_format(arena, "%s -d %s", command,
                              rerun_argument(arena, options->devices.items[i], "DEVICE"));
    }
    return options->operands.count ? command : text_join(arena, command, " ", "--verbose");
}

/* Each command stays on one line, and loses its purpose where there is no room for that. */
static void add_next_commands(struct arena *arena, const struct ending *ending, size_t width,
                              struct text_list *lines)
{
    const struct options *options = ending->options;
    const char *folder = rerun_argument(arena, ending->folder, "DIR");
    bool is_latest = !options->output && ending->runs->count == 1;
    bool was_quick = options->effort == EFFORT_QUICK;
    const char *const steps[][2] = {
        {text_join(arena, "waveprobe summary", " ", is_latest ? "" : folder),
         "the whole summary, with advice"},
        {text_format(arena, "waveprobe explain %s",
                     finding_to_explain(arena, &ending->runs->items->findings)),
         "what that means"},
        {was_quick ? longer_run(arena, options)
                   : text_format(arena, "waveprobe articles %s",
                                 is_latest ? FOLDER_DEFAULT_ROOT : folder),
         !was_quick                ? "which articles' claims hold"
         : options->operands.count ? "a longer run"
                                   : "a longer run, with every finding"}};
    size_t column = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        size_t own = screen_text_width(steps[i][0]);
        column = own > column ? own : column;
    }
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const char *command = text_format(arena, "%-5s %s", i ? "" : "Next:", steps[i][0]);
        const char *whole =
            text_format(arena, "%s%*s  %s", command, (int)(column - screen_text_width(steps[i][0])),
                        "", steps[i][1]);
        *ARENA_APPEND(arena, lines) = screen_text_width(whole) <= width ? whole : command;
    }
}

/* The report's path shows the folder too, so a short screen does without that. */
static struct text_list last_lines(struct arena *arena, const struct ending *ending, size_t width,
                                   bool is_short)
{
    struct text_list lines = {0};
    screen_add(arena, &lines, width, "");
    if (!ending->report || !is_short) {
        screen_add_path(arena, &lines, width, "Results are in", ending->folder);
    }
    if (ending->report) {
        screen_add_path(arena, &lines, width,
                        ending->runs->count > 1 ? "The report on all of the devices is"
                                                : "The report is",
                        platform_full_path(arena, ending->report));
    }
    if (ending->options && ending->has_summary) {
        add_next_commands(arena, ending, width, &lines);
    }
    return lines;
}

void ending_print(struct arena *arena, const struct ending *ending)
{
    size_t width = screen_width(stdout);
    size_t height = screen_height(stdout);
    bool colour = terminal_has_colour(stdout);
    struct text_list summary = {0};
    struct text_list last = last_lines(arena, ending, width, false);
    size_t fixed = ending->rows_to_keep + ROWS_OF_PROMPT;
    if (ending->has_summary) {
        summary = summary_lines(arena, ending->runs, colour, width, SCREEN_UNLIMITED);
    }
    if (ending->has_summary &&
        fixed + screen_rows(&summary, width) + screen_rows(&last, width) > height) {
        last = last_lines(arena, ending, width, true);
        fixed += screen_rows(&last, width);
        summary =
            summary_lines(arena, ending->runs, colour, width, height > fixed ? height - fixed : 0);
    }
    screen_put(&summary, stdout);
    screen_put(&last, stdout);
}
