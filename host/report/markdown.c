/* Every finding of every run, as a table in Markdown. */
#include "base/version.h"
#include "report/lineup.h"
#include "report/markup.h"
#include "report/report.h"
#include "report/wording.h"

#define MAX_FAILURES_LISTED 3

static void print_cell(struct arena *arena, const struct finding *finding, FILE *stream)
{
    const char *asides = finding ? wording_certainty(arena, finding) : "";
    asides = text_join(arena, asides, "; ", finding ? wording_claims(arena, finding) : "");
    asides = text_join(arena, asides, "; ", finding ? finding->check : "");
    markup_markdown(stream, " %s%s%s%s |", finding_in_words(arena, finding), *asides ? " (" : "",
                    asides, *asides ? ")" : "");
}

static void print_findings(struct arena *arena, const struct saved_runs *runs, FILE *stream)
{
    struct findings all = saved_runs_findings(arena, runs);
    fputs("\n| Probe | Finding |", stream);
    for (size_t r = 0; r < runs->count; r++) {
        fprintf(stream, " Run %zu |", r + 1);
    }
    fputs("\n|---|---|", stream);
    for (size_t r = 0; r < runs->count; r++) {
        fputs("---|", stream);
    }
    for (const struct finding *kind = all.items; kind < all.items + all.count; kind++) {
        markup_markdown(stream, "\n| %s | %s |", kind->probe, probe_finding_title(kind));
        for (size_t r = 0; r < runs->count; r++) {
            print_cell(arena, findings_find(&runs->items[r].findings, kind->probe, kind->name),
                       stream);
        }
    }
    fputs("\n\n", stream);
}

/* Gives the count of lines. */
static size_t print_remarks(struct arena *arena, const struct saved_runs *runs, FILE *stream)
{
    struct published_list published = published_for(arena, runs);
    size_t count = published.count;
    for (const struct published *figure = published.items;
         figure < published.items + published.count; figure++) {
        markup_markdown(stream, "- Published %s: %s, by [%s]",
                        probe_finding_title(&figure->finding),
                        finding_in_words(arena, &figure->finding), wording_credit(arena, figure));
        fprintf(stream, "(%s)\n", figure->address); /* from our own table */
    }
    for (size_t r = 0; r < runs->count; r++) {
        for (size_t p = 0; p < probe_count; p++) {
            struct text_list failures =
                wording_failures(arena, &runs->items[r], p, MAX_FAILURES_LISTED);
            for (size_t i = 0; i < failures.count; i++, count++) {
                markup_markdown(stream, "- Run %zu, %s: %s\n", r + 1, probes[p]->id,
                                failures.items[i]);
            }
        }
    }
    return count;
}

void report_markdown(const struct saved_runs *runs, FILE *stream)
{
    struct arena arena = {0};
    markup_markdown(stream, "## waveprobe: %s\n\n", lineup_title(&arena, runs));
    for (size_t r = 0; r < runs->count; r++) {
        const struct saved_run *run = &runs->items[r];
        const char *about = text_join(&arena, saved_run_name(&arena, run), ". ",
                                      wording_circumstances(&arena, &run->properties));
        markup_markdown(stream, "- Run %zu: %s\n", r + 1,
                        text_join(&arena, about, ". ", wording_busy(&arena, run)));
    }
    print_findings(&arena, runs, stream);
    fputs(print_remarks(&arena, runs, stream) ? "\n" : "", stream);
    fputs(REPORT_SIGNATURE " " WAVEPROBE_VERSION ". Ranges are 95% intervals within a run.\n",
          stream);
    arena_free(&arena);
}
