#include "listing/listing.h"

#include "base/screen.h"
#include "catalogue/chip.h"
#include "format/table.h"
#include "format/wording.h"
#include "results/point_name.h"

#include <math.h>

#define BOLD "1"
#define FAINT "2"
#define RED "31"
#define YELLOW "33"

#define MAX_FAILURES_LISTED 3

struct screen {
    struct arena *arena;
    bool colour;
    FILE *stream;
};

static const char *styled(const struct screen *screen, const char *style, const char *text)
{
    return screen->colour && *text ? text_format(screen->arena, "\033[%sm%s\033[0m", style, text)
                                   : text;
}

static const char *asides(const struct screen *screen, const struct finding *finding)
{
    struct arena *arena = screen->arena;
    const char *text = wording_certainty(arena, finding);
    text = finding->status == STATUS_NOISY ? styled(screen, YELLOW, text) : text;
    if (*finding->reported) {
        text =
            text_join(arena, text, "; ", text_format(arena, "driver says %s", finding->reported));
    }
    if (*finding->expected) {
        const char *values = wording_documented(arena, finding);
        text = text_join(arena, text, "; ",
                         finding_disagrees(finding) ? styled(screen, RED, values) : values);
    }
    text = text_join(arena, text, "; ", wording_per_clock(arena, finding));
    return *text ? text_format(arena, " (%s)", text) : "";
}

static void print_finding(const struct screen *screen, const char *title,
                          const struct finding *finding)
{
    const char *style = finding->status == STATUS_FAILED ? RED : YELLOW;
    const char *answer = styled(
        screen, status_has_value(finding->status) || finding_is_absent(finding) ? BOLD : style,
        finding_in_words(screen->arena, finding));
    screen_print(screen->stream, "  %s: %s%s%s%s", title, answer, asides(screen, finding),
                 *finding->note ? " - " : "", styled(screen, FAINT, finding->note));
}

/* A failed point is listed even where no finding rests on it. */
static void print_failed_points(const struct screen *screen, const struct curves *curves)
{
    size_t failed = 0;
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (point->status == STATUS_FAILED && ++failed <= MAX_FAILURES_LISTED) {
            screen_print(screen->stream, "  The point %s %s: %s",
                         point_name(screen->arena, point->series, point->x, point->x_unit),
                         styled(screen, RED, "failed"), point->note);
        }
    }
    if (failed > MAX_FAILURES_LISTED) {
        screen_print(screen->stream, "  %zu more points failed", failed - MAX_FAILURES_LISTED);
    }
}

static void print_point(const struct screen *screen, const char *title,
                        const struct curve_point *point)
{
    struct finding finding = {.unit = "", .reported = "", .expected = "", .per_clock = NAN};
    finding_from_point(&finding, point, "");
    print_finding(screen, title, &finding);
}

/* A run of chosen points has no findings. Points of edited kernels are what the user is after. */
static void print_points(const struct screen *screen, const struct curves *curves, bool all)
{
    for (const struct curve_point *point = curves->items; point < curves->items + curves->count;
         point++) {
        if (all || point->kernel.is_unproven ||
            (point->kernel.is_edited && status_has_value(point->status))) {
            print_point(screen, point_title(screen->arena, point), point);
        }
    }
}

static void print_probe(const struct screen *screen, const struct probe_result *result,
                        const struct properties *run)
{
    const struct probe *probe = result->probe;
    const struct curve_point *first = &result->curves.items[0];
    screen_print(screen->stream, "\n%s: %s", styled(screen, BOLD, probe->id), probe->question);
    if (!*first->series) {
        print_point(screen, "The probe", first);
        return;
    }
    if (properties_chose_points(run, probe->id)) {
        print_points(screen, &result->curves, true);
        return;
    }
    for (size_t i = 0; i < probe->finding_count; i++) {
        if (result->findings[i].name) {
            print_finding(screen, probe->findings[i].title, &result->findings[i]);
        }
    }
    print_points(screen, &result->curves, false);
    if (curves_highest(&result->curves, NULL)) {
        print_failed_points(screen, &result->curves);
    }
}

static void print_heading(const struct screen *screen, const struct properties *run)
{
    const char *title = properties_device_title(run);
    const char *driver = properties_driver_title(screen->arena, run);
    const char *heading = styled(screen, BOLD, *title ? title : "Unnamed device");
    struct properties chip = chip_identify(screen->arena, run);
    heading = text_join(screen->arena, heading, ", ", properties_get(&chip, "architecture"));
    heading = text_join(screen->arena, heading, ", ", driver);
    screen_print(screen->stream, "%s",
                 text_join(screen->arena, heading, ": ", properties_get(run, "label")));
    if (text_is(properties_get(run, "device_type"), "CPU")) {
        screen_print(screen->stream, "This is a CPU device, not a GPU.");
    }
    const char *warning = chip_warning(screen->arena, run);
    if (*warning) {
        screen_print(screen->stream, "%s.", styled(screen, YELLOW, warning));
    }
    if (*properties_get(run, "wave_mode")) {
        screen_print(screen->stream, "The driver was asked for wave%s.",
                     properties_get(run, "wave_mode"));
    }
    const char *experiment = properties_experiment(screen->arena, run);
    if (*experiment) {
        screen_print(screen->stream, "This is an experiment, %s.", experiment);
    }
    if (properties_stopped_early(run)) {
        screen_print(screen->stream, "The run was stopped early. This is what it had measured.");
    }
}

void listing_print(struct arena *arena, const struct analysis *analysis, bool colour, FILE *stream)
{
    struct screen screen = {arena, colour, stream};
    print_heading(&screen, &analysis->run);
    for (size_t i = 0; i < analysis->count; i++) {
        print_probe(&screen, &analysis->items[i], &analysis->run);
    }
}

void listing_print_wave_modes(struct arena *arena, const struct analysis *modes, FILE *stream)
{
    static const struct table_column columns[] = {TABLE_LEFT(0, 32), TABLE_RIGHT(1, 18)};
    struct table table = {arena, .has_heading = true, .columns = columns,
                          .column_count = COUNT_OF(columns)};
    struct findings findings = analysis_findings(arena, &modes[0]);
    struct findings others = analysis_findings(arena, &modes[1]);
    TABLE_ADD(&table, "", "wave32", "wave64");
    for (size_t i = 0; i < findings.count; i++) {
        const struct finding *finding = &findings.items[i];
        TABLE_ADD(&table, text_join(arena, finding->probe, ".", finding->name),
                  finding_in_words(arena, finding),
                  finding_in_words(arena, findings_find(&others, finding->probe, finding->name)));
    }
    fputc('\n', stream);
    table_print(&table, TABLE_TEXT, stream);
}
