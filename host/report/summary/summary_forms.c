#include "summary/summary_forms.h"

#include "format/markup.h"
#include "summary/card_rows.h"
#include "summary/summary.h"
#include "summary/summary_json.h"

static void print_text(const struct summary *summary, bool colour, FILE *stream)
{
    const char *bold = colour ? "\033[1m" : "";
    const char *yellow = colour ? "\033[33m" : "";
    const char *plain = colour ? "\033[0m" : "";
    fprintf(stream, "%sSummary: %s%s\n%s\n\n", bold, summary->title, plain, summary->subtitle);
    table_print(&summary->table, TABLE_TEXT, stream);
    fputc('\n', stream);
    for (size_t i = 0; i < summary->on_cards.count; i++) {
        fprintf(stream, "%s%s%s%s\n", bold, summary->cards_agree ? "" : yellow,
                summary->on_cards.items[i], plain);
    }
    for (size_t i = 0; i < summary->notices.count; i++) {
        fprintf(stream, "%s%s%s\n", i < summary->doubts ? yellow : "", summary->notices.items[i],
                plain);
    }
    if (summary->tips.count > 0) {
        fprintf(stream, "\n%s" SUMMARY_TIPS_HEADING ":%s\n", bold, plain);
    }
    for (size_t i = 0; i < summary->tips.count; i++) {
        fprintf(stream, "  %s\n", summary->tips.items[i]);
    }
}

static void print_markdown(const struct summary *summary, FILE *stream)
{
    markup_markdown(stream, "## waveprobe: %s\n*%s*\n\n", summary->title, summary->subtitle);
    table_print(&summary->table, TABLE_MARKDOWN, stream);
    fputc('\n', stream);
    for (size_t i = 0; i < summary->on_cards.count; i++) {
        markup_markdown(stream, "- **%s**\n", summary->on_cards.items[i]);
    }
    for (size_t i = 0; i < summary->notices.count; i++) {
        markup_markdown(stream, "- %s\n", summary->notices.items[i]);
    }
    fputs(summary->tips.count ? "- " SUMMARY_TIPS_HEADING ":\n" : "", stream);
    for (size_t i = 0; i < summary->tips.count; i++) {
        markup_markdown(stream, "  - %s\n", summary->tips.items[i]);
    }
}

static void print_bbcode(const struct summary *summary, FILE *stream)
{
    markup_bbcode(stream, "[b]waveprobe: %s[/b]\n%s\n", summary->title, summary->subtitle);
    table_print(&summary->table, TABLE_BBCODE, stream);
    for (size_t i = 0; i < summary->on_cards.count; i++) {
        markup_bbcode(stream, "[b]%s[/b]\n", summary->on_cards.items[i]);
    }
    for (size_t i = 0; i < summary->notices.count; i++) {
        markup_bbcode(stream, "%s\n", summary->notices.items[i]);
    }
    fputs(summary->tips.count ? "[b]" SUMMARY_TIPS_HEADING "[/b][list]\n" : "", stream);
    for (size_t i = 0; i < summary->tips.count; i++) {
        markup_bbcode(stream, "[*]%s\n", summary->tips.items[i]);
    }
    fputs(summary->tips.count ? "[/list]\n" : "", stream);
}

/* Several runs need their names, and a table in Markdown always needs a heading. */
static struct table start_table(struct arena *arena, const struct setups *runs, bool is_markdown)
{
    struct table table = {arena, .has_heading = is_markdown || runs->count > 1};
    if (runs->count > 1) {
        TABLE_ADD(&table, is_markdown ? "Finding" : "");
        for (size_t r = 0; r < runs->count; r++) {
            table_add_cell(&table, runs->names[r]);
        }
    } else if (is_markdown) {
        TABLE_ADD(&table, "Finding", "Measured", "Remark");
    }
    return table;
}

void summary_print(const struct saved_runs *runs, enum summary_form form, FILE *stream)
{
    struct arena arena = {0};
    struct setups setups = setups_of(&arena, runs);
    struct summary summary =
        summary_of(&arena, &setups, start_table(&arena, &setups, form == SUMMARY_MARKDOWN));
    if (card_rows_are_needed(&summary)) {
        summary.table = card_rows_table(&arena, &summary);
    }
    if (form == SUMMARY_JSON) {
        fprintf(stream, "%s\n", summary_json(&arena, &summary));
    } else if (form == SUMMARY_MARKDOWN) {
        print_markdown(&summary, stream);
    } else if (form == SUMMARY_BBCODE) {
        print_bbcode(&summary, stream);
    } else {
        print_text(&summary, form == SUMMARY_IN_COLOUR, stream);
    }
    arena_free(&arena);
}
