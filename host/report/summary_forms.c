/* A summary for a terminal, and for forums. */
#include "report/markup.h"
#include "report/summary.h"

static const char *padded(struct arena *arena, const char *text, size_t width)
{
    return text_format(arena, "%s%*s", text, (int)(width + 2 - text_width(text)), "");
}

static size_t wider(size_t width, const char *text)
{
    return text_width(text) > width ? text_width(text) : width;
}

/* In aligned columns. Several runs get a line of names first. */
static struct text_list table_lines(struct arena *arena, const struct summary *summary)
{
    const struct lineup *runs = summary->runs;
    struct text_list lines = {0};
    struct summary_row *rows = arena_alloc(arena, summary->rows.count + 1, sizeof(*rows));
    size_t count = 0;
    if (runs->count > 1) {
        rows[count++] = (struct summary_row){.title = "", .cells = runs->names, .remark = ""};
    }
    for (size_t i = 0; i < summary->rows.count; i++) {
        rows[count++] = summary->rows.items[i];
    }
    size_t *widths = arena_alloc(arena, runs->count + 1, sizeof(*widths));
    for (const struct summary_row *row = rows; row < rows + count; row++) {
        widths[0] = wider(widths[0], row->title);
        for (size_t r = 0; r < runs->count; r++) {
            widths[r + 1] = wider(widths[r + 1], row->cells[r]);
        }
    }
    for (const struct summary_row *row = rows; row < rows + count; row++) {
        struct text_list cells = {0};
        *ARENA_APPEND(arena, &cells) = padded(arena, row->title, widths[0]);
        for (size_t r = 0; r < runs->count; r++) {
            bool is_last = r + 1 == runs->count && !*row->remark;
            *ARENA_APPEND(arena, &cells) =
                is_last ? row->cells[r] : padded(arena, row->cells[r], widths[r + 1]);
        }
        *ARENA_APPEND(arena, &cells) = row->remark;
        *ARENA_APPEND(arena, &lines) = text_join_list(arena, &cells, "");
    }
    return lines;
}

static void print_text(struct arena *arena, const struct summary *summary, bool colour,
                       FILE *stream)
{
    const char *bold = colour ? "\033[1m" : "";
    const char *yellow = colour ? "\033[33m" : "";
    const char *plain = colour ? "\033[0m" : "";
    fprintf(stream, "%sSummary: %s%s\n%s\n\n", bold, summary->title, plain, summary->subtitle);
    struct text_list lines = table_lines(arena, summary);
    for (size_t i = 0; i < lines.count; i++) {
        fprintf(stream, "  %s\n", lines.items[i]);
    }
    fputc('\n', stream);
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
    const struct lineup *runs = summary->runs;
    markup_markdown(stream, "## waveprobe: %s\n*%s*\n\n| Finding |", summary->title,
                    summary->subtitle);
    for (size_t r = 0; r < runs->count; r++) {
        markup_markdown(stream, " %s |", runs->count > 1 ? runs->names[r] : "Measured");
    }
    fputs(runs->count > 1 ? "\n|---|" : " Remark |\n|---|---|", stream);
    for (size_t r = 0; r < runs->count; r++) {
        fputs("---|", stream);
    }
    for (const struct summary_row *row = summary->rows.items;
         row < summary->rows.items + summary->rows.count; row++) {
        markup_markdown(stream, "\n| %s |", row->title);
        for (size_t r = 0; r < runs->count; r++) {
            markup_markdown(stream, " %s |", row->cells[r]);
        }
        if (runs->count == 1) {
            markup_markdown(stream, " %s |", row->remark);
        }
    }
    fputs("\n\n", stream);
    for (size_t i = 0; i < summary->notices.count; i++) {
        markup_markdown(stream, "- %s\n", summary->notices.items[i]);
    }
    fputs(summary->tips.count ? "- " SUMMARY_TIPS_HEADING ":\n" : "", stream);
    for (size_t i = 0; i < summary->tips.count; i++) {
        markup_markdown(stream, "  - %s\n", summary->tips.items[i]);
    }
}

/* Many forums have no tag for tables, but all have one for fixed-width text. */
static void print_bbcode(struct arena *arena, const struct summary *summary, FILE *stream)
{
    struct text_list lines = table_lines(arena, summary);
    markup_bbcode(stream, "[b]waveprobe: %s[/b]\n%s\n[code]\n%s\n[/code]\n", summary->title,
                  summary->subtitle, text_join_list(arena, &lines, "\n"));
    for (size_t i = 0; i < summary->notices.count; i++) {
        markup_bbcode(stream, "%s\n", summary->notices.items[i]);
    }
    fputs(summary->tips.count ? "[b]" SUMMARY_TIPS_HEADING "[/b][list]\n" : "", stream);
    for (size_t i = 0; i < summary->tips.count; i++) {
        markup_bbcode(stream, "[*]%s\n", summary->tips.items[i]);
    }
    fputs(summary->tips.count ? "[/list]\n" : "", stream);
}

void summary_print(const struct saved_runs *runs, enum summary_form form, FILE *stream)
{
    struct arena arena = {0};
    struct lineup lineup = lineup_of(&arena, runs);
    struct summary summary = summary_of(&arena, &lineup);
    if (form == SUMMARY_JSON) {
        fprintf(stream, "%s\n", summary_json(&arena, &lineup));
    } else if (form == SUMMARY_MARKDOWN) {
        print_markdown(&summary, stream);
    } else if (form == SUMMARY_BBCODE) {
        print_bbcode(&arena, &summary, stream);
    } else {
        print_text(&arena, &summary, form == SUMMARY_IN_COLOUR, stream);
    }
    arena_free(&arena);
}
