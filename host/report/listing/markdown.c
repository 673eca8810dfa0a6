#include "listing/markdown.h"

#include "base/version.h"
#include "format/card_sentences.h"
#include "format/markup.h"
#include "format/table.h"
#include "format/wording.h"
#include "runs/names.h"

#define MAX_FAILURES_LISTED 3

static void print_findings(struct arena *arena, const struct saved_runs *runs, FILE *stream)
{
    struct findings all = saved_runs_findings(arena, runs);
    struct table table = {arena, .has_heading = true};
    TABLE_ADD(&table, "Probe", "Finding");
    for (size_t r = 0; r < runs->count; r++) {
        table_add_cell(&table, text_format(arena, "Run %zu", r + 1));
    }
    for (const struct finding *kind = all.items; kind < all.items + all.count; kind++) {
        TABLE_ADD(&table, kind->probe, probe_finding_title(kind));
        for (size_t r = 0; r < runs->count; r++) {
            const struct finding *finding =
                findings_find(&runs->items[r].findings, kind->probe, kind->name);
            table_add_cell(&table, finding_in_words(arena, finding));
            if (finding) {
                table_add_aside(&table, wording_certainty(arena, finding));
                table_add_aside(&table, wording_claims(arena, finding));
                table_add_aside(&table, finding->check);
            }
        }
    }
    fputc('\n', stream);
    table_print(&table, TABLE_MARKDOWN, stream);
    fputc('\n', stream);
}

/* Gives the count of lines. */
static size_t print_remarks(struct arena *arena, const struct saved_runs *runs, FILE *stream)
{
    struct published_list published = saved_runs_published(arena, runs);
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

static void print_cards(struct arena *arena, const struct saved_runs *runs, FILE *stream)
{
    struct setups setups = setups_of(arena, runs);
    struct card_checks checks = odd_cards_check(arena, &setups);
    for (size_t c = 0; c < checks.count; c++) {
        struct text_list lines = card_sentences(arena, &setups, &checks.items[c]);
        for (size_t i = 0; i < lines.count; i++) {
            markup_markdown(stream, "**%s**\n\n", lines.items[i]);
        }
    }
}

void markdown_report(const struct saved_runs *runs, FILE *stream)
{
    struct arena arena = {0};
    markup_markdown(stream, "## waveprobe: %s\n\n", names_title(&arena, runs));
    print_cards(&arena, runs, stream);
    for (size_t r = 0; r < runs->count; r++) {
        const struct saved_run *run = &runs->items[r];
        const char *about = text_join(&arena, names_full(&arena, run), ". ",
                                      wording_circumstances(&arena, &run->properties));
        markup_markdown(stream, "- Run %zu: %s\n", r + 1,
                        text_join(&arena, about, ". ", wording_busy(&arena, run)));
    }
    print_findings(&arena, runs, stream);
    fputs(print_remarks(&arena, runs, stream) ? "\n" : "", stream);
    fputs("Made by waveprobe " WAVEPROBE_VERSION ". Ranges are 95% intervals for the next run.\n",
          stream);
    arena_free(&arena);
}
