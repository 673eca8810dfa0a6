#include "base/platform.h"
#include "base/screen.h"
#include "base/spelling.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "format/table.h"
#include "worker/worker.h"

#include <errno.h>
#include <string.h>

static const struct command {
    const char *name;
    const char *operands;
    size_t min_operands;
    size_t max_operands;
    const char *options;
    const char *help;
    command_function *run;
} commands[] = {
    {"devices", "", 0, 0, "csv timeout", "list the OpenCL devices", command_devices},
    {"probes", "", 0, 0, "", "list the probes, and the question that each answers", command_probes},
    {"explain", "NAME", 1, 2, "", "explain a probe, a finding or a status", command_explain},
    {"run", "[PROBE...]", 0, SIZE_MAX,
     "device output quick thorough repeat label seed timeout wave duration point build-options "
     "kernels verbose",
     "measure a device, and write CSVs and plots", command_run},
    {"analyze", "DIR", 1, 1, "name", "derive findings and plots again; needs no OpenCL",
     command_analyze},
    {"compare", "OLD NEW", 2, 2,
     "csv json markdown fail-on-regression points only threshold bisect",
     "say what changed between two sets of runs", command_compare},
    {"versus", "[PROBE...]", 0, SIZE_MAX,
     "old new time-limit device output quick thorough label seed timeout point build-options "
     "kernels "
     "csv json markdown fail-on-regression points only threshold bisect",
     "measure two drivers, devices or kernels against each other", command_versus},
    {"history", "DIR...", 1, SIZE_MAX, "only threshold csv json output",
     "follow each finding through many driver versions", command_history},
    {"summary", "[DIR...]", 0, SIZE_MAX, "markdown bbcode json csv sort",
     "give the main answers, by default of the latest run", command_summary},
    {"report", "DIR...", 1, SIZE_MAX, "output markdown png sort",
     "write one HTML page, with the runs overlaid", command_report},
    {"plot", "DIR...", 1, SIZE_MAX, "output probe chart name png dark size title",
     "draw the runs overlaid, as SVG or PNG", command_plot},
    {"articles", "[DIR...]", 0, SIZE_MAX, "article csv",
     "list five articles' claims, beside what the runs measured", command_articles},
    {"cards", "[NAME]", 0, SIZE_MAX, "csv", "list or search documented chips and published results",
     command_cards},
    {"kernels", "[PROBE...]", 0, SIZE_MAX,
     "output device quick thorough timeout compiled point build-options kernels",
     "write each kernel's source, exactly as it is built", command_kernels},
};

static void print_help(struct arena *arena)
{
    static const struct table_column columns[] = {TABLE_LEFT(2, 19), {.gap = 1}};
    struct table table = {arena, .columns = columns, .column_count = COUNT_OF(columns),
                          .ends_in_remarks = true};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        TABLE_ADD(&table, text_join(arena, commands[i].name, " ", commands[i].operands),
                  commands[i].help);
    }
    screen_print(stdout,
                 "Usage: waveprobe [COMMAND] [OPTION...]\n\n"
                 "Measures how an OpenCL device is built. With no command, makes a quick run.\n\n");
    table_print(&table, TABLE_TEXT, stdout);
    screen_print(stdout,
                 "\n`waveprobe help COMMAND` lists a command's options.\n"
                 "A report.html can stand in for a run's folder everywhere but in analyze.\n"
                 "Exit status:");
    terminal_print_paragraph("0 done, 1 a probe failed or regressed, 2 bad usage or input, 3 no "
                             "usable device, 125 compare --bisect cannot tell, 130 interrupted.",
                             stdout);
}

static void print_help_of(struct arena *arena, const struct command *command)
{
    screen_print(stdout, "Usage: waveprobe %s [OPTION...]\n%s\n\n",
                 text_join(arena, command->name, " ", command->operands), command->help);
    options_print_help(command->options, stdout);
}

/* NULL, with the error set, for an unknown one. */
static const struct command *find_command(struct arena *arena, const char *word,
                                          struct error *error)
{
    struct text_list known = text_words(arena, "help");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (text_is(word, commands[i].name)) {
            return &commands[i];
        }
        *ARENA_APPEND(arena, &known) = commands[i].name;
    }
    const struct probe *probe = probe_find(word, &(struct error){0});
    error_set(error, EXIT_BAD_INPUT, "unknown command \"%s\"", word);
    if (probe) {
        error_hint(error, "did you mean `waveprobe run %s` or `waveprobe explain %s`?", probe->id,
                   probe->id);
    } else {
        error_hint(error, "%s",
                   spelling_hint(arena, word, &known, "see `waveprobe --help` for the commands"));
    }
    return NULL;
}

/* "--csv and --json". */
static const char *forms_chosen(struct arena *arena, const struct options *options)
{
    const struct {
        bool is_chosen;
        const char *option;
    } forms[] = {{options->csv, "--csv"},
                 {options->json, "--json"},
                 {options->markdown, "--markdown"},
                 {options->bbcode, "--bbcode"}};
    struct text_list chosen = {0};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (forms[i].is_chosen) {
            *ARENA_APPEND(arena, &chosen) = forms[i].option;
        }
    }
    return text_enumerate(arena, &chosen);
}

static enum exit_status run_command(struct arena *arena, const struct command *command, int count,
                                    char **arguments, bool is_implied, struct options *options,
                                    struct error *error)
{
    platform_outlive_readers();
    const char *usage = text_join(arena, command->name, " ", command->operands);
    if (!options_parse(arena, count, arguments, command->options, options, error)) {
        return error->status;
    }
    if (is_implied && options->effort == EFFORT_DEFAULT) {
        options->effort = EFFORT_QUICK;
    }
    if (options->bisect) {
        arena_set_failure_status(EXIT_CANNOT_TELL);
    }
    if (options->help) {
        print_help_of(arena, command);
        return EXIT_DONE;
    }
    if (options->operands.count < command->min_operands) {
        error_set(error, EXIT_BAD_INPUT, "%s needs %s%s", command->name,
                  command->min_operands == 1 ? "a " : "",
                  text_replace(arena, command->operands, "...", ""));
    } else if (options->csv + options->json + options->markdown + options->bbcode > 1) {
        error_set(error, EXIT_BAD_INPUT, "%s exclude each other", forms_chosen(arena, options));
        error_hint(error, "run the command once for each form");
        return error->status;
    } else if (options->operands.count > command->max_operands) {
        error_set(error, EXIT_BAD_INPUT, "unexpected argument \"%s\"",
                  options->operands.items[command->max_operands]);
    } else {
        return command->run(arena, options, error);
    }
    error_hint(error, "usage: waveprobe %s", usage);
    return error->status;
}

static enum exit_status give_help(struct arena *arena, const char *topic, struct error *error)
{
    if (!topic || *topic == '-' || text_is(topic, "help")) {
        print_help(arena);
        return EXIT_DONE;
    }
    const struct command *command = find_command(arena, topic, error);
    if (command) {
        print_help_of(arena, command);
    }
    return command ? EXIT_DONE : error->status;
}

/* `arguments[0]` is the program's own name. */
static enum exit_status dispatch(struct arena *arena, int count, char **arguments,
                                 struct options *options, struct error *error)
{
    const char *word = count > 1 ? arguments[1] : "-";
    if (text_has_word("--help -h help", word)) {
        return give_help(arena, count > 2 ? arguments[2] : NULL, error);
    }
    if (text_is(word, "--version")) {
        printf("waveprobe %s (commit %s)\n", WAVEPROBE_VERSION, version_commit());
        return EXIT_DONE;
    }
    if (text_is(word, "worker")) {
        return worker_main(count - 2, arguments + 2);
    }
    /* With no command, any options are those of a quick run. */
    bool is_implied = *word == '-';
    const struct command *command = find_command(arena, is_implied ? "run" : word, error);
    if (!command) {
        return error->status;
    }
    struct {
        char **items;
        size_t count;
    } own = {0};
    *ARENA_APPEND(arena, &own) = text_copy(arena, command->name);
    for (int i = is_implied ? 1 : 2; i < count; i++) {
        *ARENA_APPEND(arena, &own) = arguments[i];
    }
    *ARENA_APPEND(arena, &own) = NULL;
    return run_command(arena, command, (int)own.count - 1, own.items, is_implied, options, error);
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct error error = {0};
    struct options options = {0};
    argv = platform_start(&arena, &argc, argv);
    enum exit_status status = dispatch(&arena, argc, argv, &options, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !platform_reader_has_left()) {
        error_set(&error, EXIT_BAD_INPUT, "cannot write to the standard output: %s",
                  strerror(errno));
        status = error.status;
    }
    if (*error.message) {
        terminal_print_error(&error);
    }
    /* `git bisect run` would take any other failure for a bad commit. */
    if (options.bisect && status > EXIT_PROBE_FAILED) {
        status = EXIT_CANNOT_TELL;
    }
    platform_end();
    arena_free(&arena);
    return (int)status;
}
