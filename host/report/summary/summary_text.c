#include "summary/summary_text.h"

#include "base/screen.h"
#include "summary/card_rows.h"
#include "summary/card_rows_text.h"

struct page {
    struct arena *arena;
    struct text_list lines;
    bool colour;
    size_t width;
};

#define PLAIN ""
#define BOLD "\033[1m"
#define YELLOW "\033[33m"

static void add(struct page *page, const char *style, const char *text)
{
    screen_add(page->arena, &page->lines, page->width,
               page->colour && *style ? text_format(page->arena, "%s%s\033[0m", style, text)
                                      : text);
}

static struct text_list lines_of_table(struct arena *arena, const struct summary *summary,
                                       size_t width)
{
    if (card_rows_are_needed(summary)) {
        return card_rows_text(arena, summary, width);
    }
    struct table table = summary->table;
    table.ends_in_remarks = summary->has_remarks;
    table.may_be_split = table.has_heading;
    return table_lines(&table, width);
}

struct text_list summary_text(struct arena *arena, const struct summary *summary, bool colour,
                              size_t width)
{
    struct page page = {arena, .colour = colour, .width = width};
    add(&page, BOLD, text_format(arena, "Summary: %s", summary->title));
    add(&page, PLAIN, summary->subtitle);
    add(&page, PLAIN, "");
    struct text_list table = lines_of_table(arena, summary, width);
    for (size_t i = 0; i < table.count; i++) {
        *ARENA_APPEND(arena, &page.lines) = table.items[i];
    }
    if (summary->on_cards.count + summary->notices.count > 0) {
        add(&page, PLAIN, "");
    }
    for (size_t i = 0; i < summary->on_cards.count; i++) {
        add(&page, summary->cards_agree ? BOLD : BOLD YELLOW, summary->on_cards.items[i]);
    }
    for (size_t i = 0; i < summary->notices.count; i++) {
        add(&page, i < summary->doubts ? YELLOW : PLAIN, summary->notices.items[i]);
    }
    if (summary->tips.count > 0) {
        add(&page, PLAIN, "");
        add(&page, BOLD, SUMMARY_TIPS_HEADING ":");
    }
    for (size_t i = 0; i < summary->tips.count; i++) {
        add(&page, PLAIN, text_format(arena, "  %s", summary->tips.items[i]));
    }
    return page.lines;
}
