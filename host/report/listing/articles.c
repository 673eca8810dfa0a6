#include "listing/articles.h"

#include "base/screen.h"
#include "format/table.h"
#include "format/wording.h"
#include "results/schema.h"
#include "results/wave_model.h"

#include <stdlib.h>

const char *articles_tally(struct arena *arena, const struct article *articles, size_t count)
{
    size_t counts[CLAIM_VERDICTS] = {0};
    size_t total = 0;
    for (const struct article *article = articles; article < articles + count; article++) {
        for (size_t i = 0; i < article->count; i++, total++) {
            counts[article->items[i].tests.items->verdict]++;
        }
    }
    static const char *const phrases[CLAIM_VERDICTS] = {
        "contradicted", "reproduced",   "inconclusive", "measured only for comparison",
        "not measured", "out of reach", "derived"};
    struct text_list parts = {0};
    for (size_t verdict = 0; verdict < CLAIM_VERDICTS; verdict++) {
        if (counts[verdict] > 0) {
            *ARENA_APPEND(arena, &parts) =
                text_format(arena, "%zu %s", counts[verdict], phrases[verdict]);
        }
    }
    return text_format(arena, "Of %zu claims: %s.", total, text_enumerate(arena, &parts));
}

const char *articles_claimed(struct arena *arena, const struct claim *claim)
{
    return text_format(arena, "Claimed for %s%s: %s", claim->example ? "the " : "", claim->hardware,
                       wording_spelt_out(arena, claim->claimed));
}

const char *articles_outcome(struct arena *arena, const struct setups *runs,
                             const struct claim_test *test)
{
    const char *text = wording_spelt_out(arena, test->answer);
    if (test->run) {
        text = text_join(arena, text, " ",
                         text_join(arena, "on", " ", runs->names[test->run - runs->items]));
    }
    text = text_join(arena, text, "; ", test->note);
    return *text ? text_format(arena, "%s %s", *test->answer ? ":" : "", text) : "";
}

static bool has_run(const struct saved_run *run, size_t probe)
{
    return curves_highest(&run->curves[probe], NULL) != NULL;
}

/* The probe of an article's first claim is the article's own test. Those of its other claims draw
 * the graph only for a run that lacks that one. */
static bool gives_graph(const struct setups *runs, const struct article *article, size_t probe)
{
    size_t own = probe_place(article->items->probe);
    bool is_named = false;
    for (size_t i = 0; i < article->count; i++) {
        is_named |= text_is(article->items[i].probe, probes[probe]->id);
    }
    for (size_t r = 0; is_named && own < probe_count && r < runs->count; r++) {
        if (has_run(&runs->items[r], probe) && (probe == own || !has_run(&runs->items[r], own))) {
            return true;
        }
    }
    return false;
}

struct charts articles_model_charts(struct arena *arena, const struct setups *runs,
                                    const struct article *article, size_t probe)
{
    struct charts kept = {0};
    if (!gives_graph(runs, article, probe)) {
        return kept;
    }
    struct charts all = charts_of(arena, runs, probe, &(struct published_list){0});
    for (size_t i = 0; i < all.count; i++) {
        if (*spec_setting(&all.items[i].spec, "model")) {
            *ARENA_APPEND(arena, &kept) = all.items[i];
        }
    }
    return kept;
}

/* A terminal gets the chart as a table, at those widths that the first run has up to `WIDEST`. */
#define WIDEST 128
static void print_model_table(struct arena *arena, const struct chart *chart, const char *probe,
                              FILE *stream)
{
    struct chart_spec models = spec_entries(arena, &chart->spec, "model");
    const struct curves *widths = &chart->lines.items->points;
    struct table_column *columns = arena_alloc(arena, widths->count + 1, sizeof(*columns));
    struct table table = {arena, .has_heading = true, .columns = columns, .may_be_split = true};
    columns[table.column_count++] = (struct table_column){.gap = 4};
    TABLE_ADD(&table, "pixels");
    for (size_t i = 0; i < widths->count && widths->items[i].x <= WIDEST; i++) {
        columns[table.column_count++] = (struct table_column)TABLE_RIGHT(1, 4);
        table_add_cell(&table, text_number(arena, widths->items[i].x, 3));
    }
    for (size_t row = 0; row < chart->lines.count; row++) {
        const struct chart_line *line = &chart->lines.items[row];
        TABLE_ADD(&table, line->name);
        for (size_t i = 0; i + 1 < table.column_count; i++) {
            const struct curve_point *point = curves_at(&line->points, NULL, widths->items[i].x);
            table_add_cell(&table, point ? text_format(arena, "%.2f", point->y.value) : "-");
        }
    }
    for (size_t row = 0; row < models.count; row++) {
        unsigned wave_size = (unsigned)strtoul(models.items[row].name, NULL, 10);
        TABLE_ADD(&table, models.items[row].text);
        for (size_t i = 0; i + 1 < table.column_count; i++) {
            table_add_cell(
                &table, text_format(arena, "%.2f", wave_model_time(wave_size, widths->items[i].x)));
        }
    }
    screen_print(stream, "\n  %s, by column width. %s.svg draws this.",
                 spec_setting(&chart->spec, "y"), probe);
    table_print(&table, TABLE_TEXT, stream);
}

static void print_timetable(struct arena *arena, const struct worked_example *example, FILE *stream)
{
    struct graph_timetable table = graph_schedule(example->graph, example->chosen, example->policy);
    for (unsigned cycle = 0; cycle < table.cycles; cycle++) {
        fprintf(stream, "      cycle %u ", cycle + 1);
        for (unsigned slot = 0; slot < example->graph->slots; slot++) {
            fprintf(stream, "[%2s]", worked_example_task(arena, example, &table, cycle, slot));
        }
        fputc('\n', stream);
    }
}

static const char *plot_of(struct arena *arena, const struct claim *claim)
{
    return *claim->probe ? text_format(arena, "%s.svg", claim->probe) : "";
}

static void print_claim(struct arena *arena, const struct setups *runs, const struct claim *claim,
                        FILE *stream)
{
    screen_print(stream, "\n  %s\n    %s", claim->claim, articles_claimed(arena, claim));
    for (const struct claim_test *test = claim->tests.items;
         test < claim->tests.items + claim->tests.count; test++) {
        screen_print(stream, "    %s%s", claim_verdict_name(test->verdict),
                     articles_outcome(arena, runs, test));
    }
    if (claim->example) {
        print_timetable(arena, claim->example, stream);
    }
    if (*claim->correction) {
        screen_print(stream, "    %s", claim->correction);
    }
    if (*claim->finding) {
        screen_print(stream, "    The plot that tests it is %s (%s.%s)", plot_of(arena, claim),
                     claim->probe, claim->finding);
    } else if (*claim->probe) {
        screen_print(stream, "    The plot that bears on it is %s", plot_of(arena, claim));
    }
}

void articles_print(struct arena *arena, const struct setups *runs, const struct articles *articles,
                    FILE *stream)
{
    screen_print(stream, "%s", articles_tally(arena, articles->items, articles->count));
    for (size_t a = 0; articles->count > 1 && a < articles->count; a++) {
        screen_print(stream, "  %zu. %s. %s", a + 1, articles->items[a].title,
                     articles_tally(arena, &articles->items[a], 1));
    }
    for (const struct article *article = articles->items;
         article < articles->items + articles->count; article++) {
        screen_print(stream, "\n== %s", article->title);
        for (size_t p = 0; p < probe_count; p++) {
            struct charts charts = articles_model_charts(arena, runs, article, p);
            for (size_t i = 0; i < charts.count; i++) {
                print_model_table(arena, &charts.items[i], probes[p]->id, stream);
            }
        }
        for (size_t i = 0; i < article->count; i++) {
            print_claim(arena, runs, &article->items[i], stream);
        }
    }
}

struct row {
    const char *article;
    struct claim claim;
    struct claim_test test;
    const char *verdict;
    const char *device;
    const char *driver;
    const char *plot;
};

#define AT(member) offsetof(struct row, member)
static const struct column columns[] = {
    {"article", AT(article), COLUMN_TEXT, true},
    {"claim", AT(claim.claim), COLUMN_TEXT, true},
    {"hardware", AT(claim.hardware), COLUMN_TEXT, true},
    {"claimed", AT(claim.claimed), COLUMN_TEXT, true},
    {"measured", AT(test.measured), COLUMN_NUMBER, true},
    {"verdict", AT(verdict), COLUMN_TEXT, true},
    {"unit", AT(test.unit), COLUMN_TEXT, true},
    {"probe", AT(claim.probe), COLUMN_TEXT, true},
    {"finding", AT(claim.finding), COLUMN_TEXT, true},
    {"device", AT(device), COLUMN_TEXT, true},
    {"correction", AT(claim.correction), COLUMN_TEXT, true},
    {"driver", AT(driver), COLUMN_TEXT, true},
    {"plot", AT(plot), COLUMN_TEXT, true},
    {"note", AT(test.note), COLUMN_TEXT, true},
};
static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct row), NULL, NULL};

void articles_print_csv(struct arena *arena, const struct articles *articles, FILE *stream)
{
    struct {
        struct row *items;
        size_t count;
    } rows = {0};
    for (const struct article *article = articles->items;
         article < articles->items + articles->count; article++) {
        for (const struct claim *claim = article->items; claim < article->items + article->count;
             claim++) {
            for (const struct claim_test *test = claim->tests.items;
                 test < claim->tests.items + claim->tests.count; test++) {
                const struct properties *run =
                    test->run ? &test->run->properties : &(struct properties){0};
                *ARENA_APPEND(arena, &rows) = (struct row){article->title,
                                                           *claim,
                                                           *test,
                                                           claim_verdict_id(test->verdict),
                                                           properties_device_title(run),
                                                           properties_driver_title(arena, run),
                                                           plot_of(arena, claim)};
            }
        }
    }
    schema_print(&schema, rows.items, rows.count, stream);
}
