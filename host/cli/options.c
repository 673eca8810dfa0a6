#include "cli/options.h"

#include "base/platform.h"
#include "base/spelling.h"
#include "format/table.h"
#include "results/number.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_TIMEOUT_S 60
#define MAX_REPEAT 1000
#define MAX_DURATION_S 7200
#define MIN_PIXELS 200
#define MAX_PIXELS 8000

enum {
    OPERAND = 1, /* getopt's code, given a leading "-" */
    QUICK = 256,
    THOROUGH,
    REPEAT,
    LABEL,
    NAME,
    SEED,
    TIMEOUT,
    WAVE,
    DURATION,
    CSV,
    FAIL_ON_REGRESSION,
    MARKDOWN,
    BBCODE,
    JSON,
    PNG,
    PROBE,
    DARK,
    SIZE,
    TITLE,
    ARTICLE,
    POINT,
    BUILD_OPTIONS,
    KERNELS,
    COMPILED,
    POINTS,
    ONLY,
    THRESHOLD,
    BISECT,
    OLD_SIDE,
    NEW_SIDE,
    TIME_LIMIT,
    VERBOSE,
    SORT,
    CHART,
};

/* What an option does to the member of `struct options` that its row names. */
enum option_kind {
    CHECKED, /* apply_checked() reads it */
    FLAG,
    TEXT,
    LIST,
};

#define SETS(kind, member) kind, offsetof(struct options, member)

static const struct option_row {
    const char *name;
    int code; /* the short option's letter, where there is one */
    const char *value;
    const char *help;
    enum option_kind kind;
    unsigned offset;
} rows[] = {
    {"old", OLD_SIDE, "SETTING", "NAME=VALUE, device=, build-options= or kernels=; may be repeated",
     SETS(LIST, sides[0])},
    {"new", NEW_SIDE, "SETTING", "the same, for the new side", SETS(LIST, sides[1])},
    {"time-limit", TIME_LIMIT, "SECONDS",
     "when to stop (default: 2.5 for each point, or ten pairs)", CHECKED, 0},
    {"device", 'd', "DEVICE", "an index, part of a name, or all; may be repeated",
     SETS(LIST, devices)},
    {"output", 'o', "PATH", "where to write; - prints a report or a history", SETS(TEXT, output)},
    {"quick", QUICK, NULL, "fewer points and samples", CHECKED, 0},
    {"thorough", THOROUGH, NULL, "more shapes, longer launches and more samples", CHECKED, 0},
    {"verbose", VERBOSE, NULL, "print every finding before the summary", SETS(FLAG, verbose)},
    {"repeat", REPEAT, "N", "make N independent runs, alternating between devices", CHECKED, 0},
    {"label", LABEL, "TEXT", "a note to keep with the results", SETS(TEXT, label)},
    {"name", NAME, "TEXT", "what to call a card; plot takes one for each DIR", SETS(LIST, names)},
    {"seed", SEED, "N", "for the input data and the order of samples (default: a new one)", CHECKED,
     0},
    {"timeout", TIMEOUT, "SECONDS", "how long a driver may go without progress (default: 60)",
     CHECKED, 0},
    {"wave", WAVE, "MODE", "on RDNA, run in waves of 32, 64 or both", CHECKED, 0},
    {"duration", DURATION, "SECONDS", "how long `sustained` runs (default: 180)", CHECKED, 0},
    {"point", POINT, "PROBE.SERIES:X", "only this point, as in fp64.fp32:5; may be repeated",
     CHECKED, 0},
    {"build-options", BUILD_OPTIONS, "TEXT", "options for the driver's compiler",
     SETS(TEXT, build_options)},
    {"kernels", KERNELS, "DIR", "use the edited sources in a folder that `kernels` wrote",
     SETS(TEXT, kernels)},
    {"compiled", COMPILED, NULL, "also save what the driver builds from each source",
     SETS(FLAG, compiled)},
    {"points", POINTS, NULL, "let every curve point count, as a finding does", SETS(FLAG, points)},
    {"only", ONLY, "PATTERN", "only these findings and series, as in 'peak.int*'; may be repeated",
     SETS(LIST, only)},
    {"threshold", THRESHOLD, "PERCENT", "count only changes that are larger than this", CHECKED, 0},
    {"bisect", BISECT, NULL, "exit with 0 if good, 1 if regressed, and 125 if it cannot tell",
     SETS(FLAG, bisect)},
    {"csv", CSV, NULL, "print CSV", SETS(FLAG, csv)},
    {"fail-on-regression", FAIL_ON_REGRESSION, NULL, "exit with 1 if anything is worse or broken",
     SETS(FLAG, fail_on_regression)},
    {"markdown", MARKDOWN, NULL, "print Markdown, for forums and merge requests",
     SETS(FLAG, markdown)},
    {"bbcode", BBCODE, NULL, "print BBCode, for forums", SETS(FLAG, bbcode)},
    {"json", JSON, NULL, "print JSON", SETS(FLAG, json)},
    {"sort", SORT, "FINDING", "order the cards by this finding, the best first", SETS(TEXT, sort)},
    {"chart", CHART, "PROBE.SERIES", "draw this chart by itself; may be repeated",
     SETS(LIST, charts)},
    {"probe", PROBE, "ID", "draw only this probe; may be repeated", SETS(LIST, probes)},
    {"png", PNG, NULL, "also draw the plots as PNG", SETS(FLAG, png)},
    {"dark", DARK, NULL, "draw on a dark background", SETS(FLAG, dark)},
    {"size", SIZE, "WxH", "the size of each plot in pixels, such as 1920x1080", CHECKED, 0},
    {"title", TITLE, "TEXT", "a heading for each plot", SETS(TEXT, title)},
    {"article", ARTICLE, "NAME", "only this article: its number, or words of its title",
     SETS(TEXT, article)},
    {"help", 'h', NULL, "show this help", SETS(FLAG, help)},
};

static bool is_accepted(const struct option_row *row, const char *accepted)
{
    return row->code == 'h' || text_has_word(accepted, row->name);
}

void options_print_help(const char *accepted, FILE *stream)
{
    static const struct table_column columns[] = {TABLE_LEFT(2, 26), {.gap = 1}};
    struct arena arena = {0};
    struct table table = {&arena, .columns = columns, .column_count = COUNT_OF(columns),
                          .ends_in_remarks = true};
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (is_accepted(row, accepted)) {
            TABLE_ADD(&table,
                      text_format(&arena, "%3s --%s",
                                  row->code < QUICK ? text_format(&arena, "-%c,", row->code) : "",
                                  text_join(&arena, row->name, " ", row->value ? row->value : "")),
                      row->help);
        }
    }
    table_print(&table, TABLE_TEXT, stream);
    arena_free(&arena);
}

static bool read_whole(const char *name, double low, double high, double *value,
                       struct error *error)
{
    if (optarg[strspn(optarg, "0123456789")] == '\0' &&
        number_parse(optarg, '.', value) == NUMBER_READ && *value >= low && *value <= high) {
        return true;
    }
    return error_set(error, EXIT_BAD_INPUT,
                     "--%s takes a whole number from %.0f to %.0f, not \"%s\"", name, low, high,
                     optarg);
}

static bool read_seconds(const char *name, double *seconds, struct error *error)
{
    return (number_parse(optarg, '.', seconds) == NUMBER_READ && *seconds > 0) ||
           error_set(error, EXIT_BAD_INPUT, "--%s takes seconds above 0, not \"%s\"", name, optarg);
}

static bool set_effort(struct options *options, enum effort effort, struct error *error)
{
    if (options->effort != EFFORT_DEFAULT && options->effort != effort) {
        return error_set(error, EXIT_BAD_INPUT, "--quick and --thorough exclude each other");
    }
    options->effort = effort;
    return true;
}

static bool set_wave_modes(struct options *options, struct error *error)
{
    bool both = text_is_any_case(optarg, "both");
    options->wave_modes[0] = text_is(optarg, "64") ? 64 : 32;
    options->wave_modes[1] = both ? 64 : 0;
    return both || text_has_word("32 64", optarg) ||
           error_set(error, EXIT_BAD_INPUT, "--wave takes 32, 64 or both, not \"%s\"", optarg);
}

static bool set_size(struct options *options, struct error *error)
{
    char *rest;
    unsigned long width = strtoul(optarg, &rest, 10);
    unsigned long height = *rest == 'x' || *rest == 'X' ? strtoul(rest + 1, &rest, 10) : 0;
    options->width = (unsigned)width;
    options->height = (unsigned)height;
    return (!*rest && width >= MIN_PIXELS && width <= MAX_PIXELS && height >= MIN_PIXELS &&
            height <= MAX_PIXELS) ||
           error_set(error, EXIT_BAD_INPUT,
                     "--size takes a width and a height from %d to %d, as in 1920x1080, not \"%s\"",
                     MIN_PIXELS, MAX_PIXELS, optarg);
}

/* People write "5%" and "2,5" as readily as "5" and "2.5". */
static bool set_threshold(struct options *options, struct error *error)
{
    struct arena arena = {0};
    size_t length = strlen(optarg) - text_ends_with_any_case(optarg, "%");
    double *percent = &options->threshold_percent;
    bool is_number = number_parse(text_one_line(&arena, optarg, length),
                                  strchr(optarg, ',') ? ',' : '.', percent) == NUMBER_READ;
    arena_free(&arena);
    return (is_number && *percent >= 0) ||
           error_set(error, EXIT_BAD_INPUT,
                     "--threshold takes a percentage of 0 or more, such as 10, not \"%s\"", optarg);
}

/* For an option whose value is checked. */
static bool apply_checked(struct arena *arena, const struct option_row *row,
                          struct options *options, struct error *error)
{
    double number = 0;
    bool valid = true;
    switch (row->code) {
    case QUICK:
    case THOROUGH:
        return set_effort(options, row->code == QUICK ? EFFORT_QUICK : EFFORT_THOROUGH, error);
    case REPEAT:
        valid = read_whole(row->name, 1, MAX_REPEAT, &number, error);
        options->repeat = valid ? (unsigned)number : 0;
        return valid;
    case SEED:
        valid = read_whole(row->name, 0, UINT32_MAX, &number, error);
        options->seed = valid ? (uint32_t)number : 0;
        return valid;
    case TIMEOUT:
        return read_seconds(row->name, &options->timeout_s, error);
    case TIME_LIMIT:
        return read_seconds(row->name, &options->time_limit_s, error);
    case WAVE:
        return set_wave_modes(options, error);
    case POINT:
        return point_choice_parse(arena, optarg, &options->chosen_points, error);
    case THRESHOLD:
        return set_threshold(options, error);
    case SIZE:
        return set_size(options, error);
    default:
        valid = read_whole(row->name, 1, MAX_DURATION_S, &number, error);
        options->duration_s = valid ? (unsigned)number : 0;
        return valid;
    }
}

static bool apply(struct arena *arena, const struct option_row *row, struct options *options,
                  struct error *error)
{
    void *member = (char *)options + row->offset;
    if (row->value && !*optarg && row->code != LABEL && row->code != BUILD_OPTIONS) {
        return error_set(error, EXIT_BAD_INPUT, "--%s needs a value", row->name);
    }
    switch (row->kind) {
    case FLAG:
        *(bool *)member = true;
        return true;
    case TEXT:
        *(const char **)member = optarg;
        return true;
    case LIST:
        *ARENA_APPEND(arena, (struct text_list *)member) = optarg;
        return true;
    default:
        return apply_checked(arena, row, options, error);
    }
}

static bool handle(struct arena *arena, int code, const char *word, struct options *options,
                   struct error *error)
{
    if (code == OPERAND) {
        *ARENA_APPEND(arena, &options->operands) = optarg;
        return true;
    }
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (row->code == code) {
            return apply(arena, row, options, error);
        }
    }
    return error_set(error, EXIT_BAD_INPUT,
                     code == ':' ? "%s needs a value" : "unknown option \"%s\"", word);
}

/* `unknown` is an option that the command lacks, or empty. */
static void hint_at_help(struct arena *arena, const char *command, const char *accepted,
                         const char *unknown, struct error *error)
{
    struct text_list known = text_words(arena, accepted);
    for (size_t i = 0; i < known.count; i++) {
        known.items[i] = text_format(arena, "--%s", known.items[i]);
    }
    error_hint(error, "%s",
               spelling_hint(arena, text_one_line(arena, unknown, strcspn(unknown, "=")), &known,
                             text_format(arena, "see `waveprobe %s --help`", command)));
}

bool options_parse(struct arena *arena, int count, char **arguments, const char *accepted,
                   struct options *options, struct error *error)
{
    struct option long_options[COUNT_OF(rows) + 1] = {{0}};
    const char *letters = "-:";
    size_t known = 0;
    for (const struct option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (is_accepted(row, accepted)) {
            long_options[known++] = (struct option){
                row->name, row->value ? required_argument : no_argument, NULL, row->code};
            if (row->code < QUICK) {
                letters = text_format(arena, "%s%c%s", letters, row->code, row->value ? ":" : "");
            }
        }
    }
    struct rng rng = {(uint64_t)platform_now_ns()};
    *options = (struct options){.label = "",
                                .build_options = "",
                                .threshold_percent = NAN,
                                .effort = EFFORT_DEFAULT,
                                .repeat = 1,
                                .seed = rng_next(&rng),
                                .timeout_s = DEFAULT_TIMEOUT_S};
    bool is_valid = true;
    opterr = 0;
    while (optind < count) {
        const char *word = arguments[optind];
        int code = getopt_long(count, arguments, letters, long_options, NULL);
        if (code == -1) {
            break;
        }
        struct error fault = {0};
        if (!handle(arena, code, word, options, &fault) && is_valid) {
            *error = fault;
            is_valid = false;
            if (!*fault.hint) {
                hint_at_help(arena, arguments[0], accepted, code == '?' ? word : "", error);
            }
        }
    }
    for (; optind < count; optind++) {
        *ARENA_APPEND(arena, &options->operands) = arguments[optind];
    }
    return is_valid;
}
