#include "summary/summary_forms.h"

#include "base/screen.h"
#include "format/markup.h"
#include "runs/ranking.h"
#include "summary/card_rows.h"
#include "summary/summary.h"
#include "summary/summary_csv.h"
#include "summary/summary_json.h"
#include "summary/summary_text.h"

/* The table and the sentences get what the headings and the blank lines leave of 30 lines. */
#define MAX_ENTRIES 24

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

static struct summary summary_for(struct arena *arena, const struct setups *setups,
                                  bool is_markdown)
{
    struct summary summary = summary_of(arena, setups, start_table(arena, setups, is_markdown));
    if (card_rows_are_needed(&summary)) {
        summary.table = card_rows_table(arena, &summary);
        return summary;
    }
    size_t others = summary.table.count + summary.on_cards.count + summary.notices.count;
    while (summary.tips.count > 0 && others + summary.tips.count > MAX_ENTRIES) {
        summary.tips.count--;
    }
    return summary;
}

struct text_list summary_lines(struct arena *arena, const struct saved_runs *runs, bool colour,
                               size_t width, size_t most_rows)
{
    struct setups setups = setups_of(arena, runs);
    struct summary summary = summary_for(arena, &setups, false);
    struct text_list lines = summary_text(arena, &summary, colour, width);
    while (screen_rows(&lines, width) > most_rows && summary_shorten(arena, &summary)) {
        lines = summary_text(arena, &summary, colour, width);
    }
    return lines;
}

void summary_print(const struct saved_runs *runs, enum summary_form form, struct role_holder order,
                   FILE *stream)
{
    struct arena arena = {0};
    struct setups setups = setups_of(&arena, runs);
    ranking_sort(&arena, &setups, order);
    struct summary summary = summary_for(&arena, &setups, form == SUMMARY_MARKDOWN);
    if (form == SUMMARY_CSV) {
        summary_csv_print(&arena, &setups, stream);
    } else if (form == SUMMARY_JSON) {
        fprintf(stream, "%s\n", summary_json(&arena, &summary));
    } else if (form == SUMMARY_MARKDOWN) {
        print_markdown(&summary, stream);
    } else if (form == SUMMARY_BBCODE) {
        print_bbcode(&summary, stream);
    } else {
        struct text_list lines =
            summary_text(&arena, &summary, form == SUMMARY_IN_COLOUR, screen_width(stream));
        screen_put(&lines, stream);
    }
    arena_free(&arena);
}
