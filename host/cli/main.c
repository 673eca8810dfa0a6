#include "base/platform.h"
#include "base/version.h"
#include "cli/commands.h"
#include "cli/terminal.h"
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
    {"summary", "DIR...", 1, SIZE_MAX, "markdown bbcode json csv sort",
     "put the main answers on one screen", command_summary},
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
    puts("Usage: waveprobe [COMMAND] [OPTION...]\n\n"
         "Measures how an OpenCL device is built. With no command, makes a quick run.\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        printf("  %-19s %s\n", text_join(arena, commands[i].name, " ", commands[i].operands),
               commands[i].help);
    }
    puts("\n`waveprobe COMMAND --help` lists a command's options. A report.html can stand in\n"
         "for a run's folder everywhere but in analyze.\n"
         "Exit status: 0 done, 1 a probe failed or regressed, 2 bad usage or input,\n"
         "3 no usable device, 125 compare --bisect cannot tell, 130 interrupted.");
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
                                    char **arguments, struct options *options, struct error *error)
{
    platform_outlive_readers();
    const char *usage = text_join(arena, command->name, " ", command->operands);
    if (!options_parse(arena, count, arguments, command->options, options, error)) {
        return error->status;
    }
    if (options->bisect) {
        arena_set_failure_status(EXIT_CANNOT_TELL);
    }
    if (options->help) {
        printf("Usage: waveprobe %s [OPTION...]\n%s\n\n", usage, command->help);
        options_print_help(command->options, stdout);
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

static enum exit_status dispatch(struct arena *arena, int count, char **arguments,
                                 struct options *options, struct error *error)
{
    const char *word = arguments[0];
    if (text_has_word("--help -h help", word)) {
        print_help(arena);
        return EXIT_DONE;
    }
    if (text_is(word, "--version")) {
        printf("waveprobe %s (commit %s)\n", WAVEPROBE_VERSION, version_commit());
        return EXIT_DONE;
    }
    if (text_is(word, "worker")) {
        return worker_main(count - 1, arguments + 1);
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (text_is(word, commands[i].name)) {
            return run_command(arena, &commands[i], count, arguments, options, error);
        }
    }
    error_set(error, EXIT_BAD_INPUT, "unknown %s \"%s\"", *word == '-' ? "option" : "command",
              word);
    error_hint(error,
               "a command comes first, as in `waveprobe run --quick`; see `waveprobe --help`");
    return error->status;
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct error error = {0};
    struct options options = {0};
    argv = platform_start(&arena, &argc, argv);
    char *quick_run[] = {text_copy(&arena, "run"), text_copy(&arena, "--quick"), NULL};
    enum exit_status status = argc > 1 ? dispatch(&arena, argc - 1, argv + 1, &options, &error)
                                       : dispatch(&arena, 2, quick_run, &options, &error);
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
