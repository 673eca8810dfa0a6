/* The top of a report of many set-ups. */
#include "format/card_sentences.h"
#include "format/explained.h"
#include "format/wording.h"
#include "html/sections.h"
#include "runs/names.h"
#include "summary/card_rows.h"

/* Of each ranking. The rest are folded. */
#define OPEN_BARS 10

static void print_heading(const struct page *page, const struct table_row *row)
{
    fputs("<div class=\"heading\">", page->stream);
    for (size_t c = 0; c < row->count; c++) {
        markup_html(page->stream, "<span>%s</span>", row->items[c].text);
    }
    fputs("</div>\n", page->stream);
}

static void print_card(const struct page *page, const struct table_row *row, size_t setup)
{
    FILE *stream = page->stream;
    markup_html(stream, "<details class=\"card\"><summary><span>%s</span>", row->items->text);
    for (const struct table_cell *cell = row->items + 1; cell < row->items + row->count; cell++) {
        markup_html(stream, "<b class=\"%s\">", cell->style);
        explained_print(cell->text, cell->finding, stream);
        fputs("</b>", stream);
    }
    struct arena scratch = {0};
    struct page own = page_of_one(page, &scratch, setup);
    struct summary summary = summary_of(&scratch, &own.runs, page_start_table(&own, "summary"));
    bool is_charted =
        text_list_has(&(struct text_list){page->runs.names, page->runs.count}, own.runs.names[0]);
    markup_html(stream, "</summary>\n<p class=\"hint\">%s.", names_full(&scratch, own.runs.items));
    fputs(is_charted ? "</p>\n"
                     : " It is not among the <a href=\"#charted\">set-ups in the charts</a>.</p>\n",
          stream);
    section_overview(&own, &summary);
    section_findings_in_brief(&own);
    fputs("</details>\n", stream);
    arena_free(&scratch);
}

static void print_ranking(const struct page *page, const struct card_column *column)
{
    struct chart chart = {.kind = CHART_BARS, .title = column->title, .open_bars = OPEN_BARS};
    for (size_t r = 0; r < page->all.count; r++) {
        struct role_answer answer = card_column_answer(column, &page->all.items[r]);
        if (answer.finding && !answer.stage) {
            *ARENA_APPEND(page->arena, &chart.bars) =
                (struct chart_bar){"", page->all.names[r], .finding = *answer.finding};
        } else {
            *ARENA_APPEND(page->arena, &chart.missing) = page->all.names[r];
        }
    }
    if (chart_scale_bars(&chart)) {
        chart_rank_bars(&chart);
        page_chart(page, &chart);
    }
}

/* A rate or a time that the cards are sorted by comes before the headline rates. */
static void print_rankings(const struct page *page, const struct summary *summary)
{
    static const enum role headlines[] = {ROLE_FP32_PEAK, ROLE_FP64_PEAK, ROLE_MEMORY_READ,
                                          ROLE_MEMORY_LATENCY};
    const struct finding_kind *key = page->all.sorted_by.kind;
    bool is_key_ranked = key && key->precision == PRECISION_CONTINUOUS;
    fputs("<div id=\"rankings\">\n", page->stream);
    if (is_key_ranked) {
        print_ranking(page, card_rows_columns(page->arena, summary).items);
    }
    for (size_t i = 0; i < COUNT_OF(headlines); i++) {
        struct card_column column = {summary_title_of(headlines[i]), headlines[i],
                                     role_holder(headlines[i], 0)};
        if (!is_key_ranked || column.holder.kind != key) {
            print_ranking(page, &column);
        }
    }
    fputs("</div>\n", page->stream);
}

void section_cards(const struct page *page, const struct summary *summary)
{
    const struct table *table = &summary->table;
    markup_html(page->stream,
                "<p class=\"hint\">A row opens to that card's picture and figures. Below the rows "
                "are the <a href=\"#rankings\">rankings</a> and the <a href=\"#contents\">"
                "contents</a>.</p>\n<div id=\"cards\" style=\"--columns:%zu\">\n",
                table->items->count > 1 ? table->items->count - 1 : 1);
    print_heading(page, table->items);
    for (size_t r = 0; r < page->all.count; r++) {
        print_card(page, &table->items[r + 1], r);
    }
    fputs("</div>\n", page->stream);
    section_notices(page, summary);
    print_rankings(page, summary);
}

struct setups section_cards_to_chart(struct arena *arena, const struct summary *summary)
{
    const struct setups *all = summary->runs;
    bool *is_chosen = arena_alloc(arena, all->count, sizeof(*is_chosen));
    size_t room = SETUPS_MAX_COLUMNS;
    /* Odd cards take half of the room at most, so that they have others to be seen against. */
    for (const struct card_check *check = summary->checks.items;
         check < summary->checks.items + summary->checks.count; check++) {
        struct oddities odd = card_sentences_subjects(arena, check);
        for (size_t i = 0; !check->is_of_repeats && i < odd.count && room > SETUPS_MAX_COLUMNS / 2;
             i++) {
            bool *own = &is_chosen[check->peers.items[odd.items[i].card].run - all->items];
            room -= !*own;
            *own = true;
        }
    }
    struct setups chosen = {arena_alloc(arena, SETUPS_MAX_COLUMNS, sizeof(*all->items)),
                            .names = arena_alloc(arena, SETUPS_MAX_COLUMNS, sizeof(*all->names)),
                            .unmerged = all->unmerged};
    for (size_t r = 0; r < all->count; r++) {
        if (is_chosen[r] || room > 0) {
            room -= !is_chosen[r];
            chosen.names[chosen.count] = all->names[r];
            chosen.items[chosen.count++] = all->items[r];
        }
    }
    return chosen;
}
