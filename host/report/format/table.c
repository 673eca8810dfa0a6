#include "format/table.h"

#include "base/screen.h"
#include "format/explained.h"
#include "format/markup.h"

struct table_row *table_add_row(struct table *table)
{
    struct table_row *row = ARENA_APPEND(table->arena, table);
    *row = (struct table_row){0};
    return row;
}

struct table_cell *table_add_cell(struct table *table, const char *text)
{
    struct table_cell *cell = ARENA_APPEND(table->arena, &table->items[table->count - 1]);
    *cell = (struct table_cell){.text = text};
    return cell;
}

void table_add_texts(struct table *table, const char *const *texts)
{
    table_add_row(table);
    for (; *texts; texts++) {
        table_add_cell(table, *texts);
    }
}

void table_add_aside(struct table *table, const char *text)
{
    struct table_row *row = &table->items[table->count - 1];
    if (*text) {
        *ARENA_APPEND(table->arena, &row->items[row->count - 1].asides) =
            (struct table_aside){.text = text};
    }
}

const char *table_cell_text(struct arena *arena, const struct table_cell *cell)
{
    const char *asides = "";
    for (size_t i = 0; i < cell->asides.count; i++) {
        asides = text_join(arena, asides, "; ", cell->asides.items[i].text);
    }
    return *asides ? text_format(arena, "%s (%s)", cell->text, asides) : cell->text;
}

static void print_text(const struct table *table, FILE *stream)
{
    struct text_list lines = table_lines(table, screen_width(stream));
    screen_put(&lines, stream);
}

static void print_markdown(const struct table *table, FILE *stream)
{
    for (const struct table_row *row = table->items; row < table->items + table->count; row++) {
        for (size_t c = 0; c < row->count; c++) {
            markup_markdown(stream, "| %s ", table_cell_text(table->arena, &row->items[c]));
        }
        fputs("|\n", stream);
        for (size_t c = 0; row == table->items && c < row->count; c++) {
            fputs(c + 1 < row->count ? "|---" : "|---|\n", stream);
        }
    }
}

/* Many forums have no tag for tables, but all have one for fixed-width text. It needs no margin. */
static void print_bbcode(const struct table *table, FILE *stream)
{
    struct text_list lines = table_lines(table, SCREEN_UNLIMITED);
    fputs("[code]\n", stream);
    for (size_t i = 0; i < lines.count; i++) {
        size_t margin = !*lines.items[i]      ? 0
                        : table->column_count ? table->columns->gap
                                              : TABLE_GAP;
        markup_bbcode(stream, "%s\n", lines.items[i] + margin);
    }
    fputs("[/code]\n", stream);
}

static void print_html_content(const struct table_cell *cell, FILE *stream)
{
    if (cell->address) {
        markup_html(stream, "<a href=\"%s\">%s</a>", cell->address, cell->text);
    } else if (cell->style) {
        markup_html(stream, "<b class=\"%s\">", cell->style);
        explained_print(cell->text, cell->finding, stream);
        fputs("</b>", stream);
    } else {
        fputs(cell->is_minor ? "<small>" : "", stream);
        explained_print(cell->text, cell->finding, stream);
        fputs(cell->is_minor ? "</small>" : "", stream);
    }
    for (size_t i = 0; i < cell->asides.count; i++) {
        const struct table_aside *aside = &cell->asides.items[i];
        fputs(" <small>", stream);
        explained_print(aside->text, cell->finding, stream);
        if (aside->address) {
            markup_html(stream, "<a href=\"%s\">%s</a>", aside->address, aside->link_text);
        }
        fputs("</small>", stream);
    }
}

static void print_html_heading(const struct table_row *row, FILE *stream)
{
    fputs("<thead><tr>", stream);
    for (const struct table_cell *cell = row->items; cell < row->items + row->count; cell++) {
        if (cell->style) {
            markup_html(stream, "<th class=\"%s\"><span>%s</span></th>", cell->style, cell->text);
        } else {
            markup_html(stream, "<th>%s</th>", cell->text);
        }
    }
    fputs("</tr></thead>\n", stream);
}

static void print_html(const struct table *table, FILE *stream)
{
    markup_html(stream, "<div class=\"wide\"><table class=\"%s\">\n",
                table->style ? table->style : "");
    if (table->has_heading) {
        print_html_heading(table->items, stream);
    }
    fputs("<tbody>\n", stream);
    for (size_t r = table->has_heading; r < table->count; r++) {
        const struct table_row *row = &table->items[r];
        if (row->style) {
            markup_html(stream, "<tr class=\"%s\">", row->style);
        } else {
            fputs("<tr>", stream);
        }
        for (size_t c = 0; c < row->count; c++) {
            if (c && table->names_columns_in_cells) {
                markup_html(stream, "<td data-column=\"%s\">", table->items->items[c].text);
            } else {
                fputs(c ? "<td>" : "<th scope=\"row\">", stream);
            }
            print_html_content(&row->items[c], stream);
            fputs(c ? "</td>" : "</th>", stream);
        }
        fputs("</tr>\n", stream);
    }
    fputs("</tbody></table></div>", stream);
}

void table_print(const struct table *table, enum table_form form, FILE *stream)
{
    static void (*const forms[])(const struct table *, FILE *) = {print_text, print_markdown,
                                                                  print_bbcode, print_html};
    forms[form](table, stream);
}
