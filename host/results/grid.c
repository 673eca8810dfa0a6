#include "results/grid.h"

#include <csv.h>
#include <string.h>

struct scan {
    struct arena arena; /* of the row in hand */
    grid_visitor *visit;
    void *context;
    struct grid_row row;
    bool row_has_text;
    bool has_stopped;
    size_t line;
};

static void add_cell(void *bytes, size_t size_bytes, void *context)
{
    struct scan *scan = context;
    if (scan->row.cells.count > GRID_MAX_CELLS) {
        return;
    }
    const char *text = size_bytes ? text_one_line(&scan->arena, bytes, size_bytes) : "";
    if (*text || scan->row.cells.count < GRID_MAX_CELLS) {
        *ARENA_APPEND(&scan->arena, &scan->row.cells) = text;
    }
    scan->row_has_text |= *text != '\0';
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    struct scan *scan = context;
    if (scan->row_has_text && !scan->has_stopped) {
        scan->has_stopped = !scan->visit(scan->context, &scan->row);
    }
    arena_free(&scan->arena);
    scan->row = (struct grid_row){.line = scan->line + 1};
    scan->row_has_text = false;
}

/* libcsv would trim tabs too, even where they are the separator. */
static int is_space(unsigned char letter)
{
    return letter == ' ';
}

size_t grid_scan(const char *text, char separator, grid_visitor *visit, void *context)
{
    struct scan scan = {.visit = visit, .context = context, .row.line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, 1 << 20);

    /* Fed a line at a time, so that each row knows its line. */
    while (*text && !scan.has_stopped) {
        size_t length = strcspn(text, "\r\n");
        length += text_starts_with(text + length, "\r\n") ? 2 : text[length] != '\0';
        scan.line++;
        if (csv_parse(&parser, text, length, add_cell, end_row, &scan) != length) {
            arena_out_of_memory();
        }
        text += length;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    size_t open_quote_line = csv_fini(&parser, add_cell, end_row, &scan) != 0 ? scan.row.line : 0;
    csv_free(&parser);
    arena_free(&scan.arena);
    return open_quote_line;
}

struct builder {
    struct arena *arena;
    struct grid grid;
};

static bool keep_row(void *context, const struct grid_row *row)
{
    struct builder *builder = context;
    struct grid_row *kept = ARENA_APPEND(builder->arena, &builder->grid);
    *kept = (struct grid_row){.line = row->line};
    for (size_t i = 0; i < row->cells.count; i++) {
        size_t size_bytes = strlen(row->cells.items[i]) + 1;
        *ARENA_APPEND(builder->arena, &kept->cells) =
            memcpy(arena_alloc(builder->arena, size_bytes, 1), row->cells.items[i], size_bytes);
    }
    return true;
}

struct grid grid_parse(struct arena *arena, const char *text, char separator)
{
    struct builder builder = {.arena = arena};
    builder.grid.open_quote_line = grid_scan(text, separator, keep_row, &builder);
    return builder.grid;
}

const char *grid_cell(const struct grid_row *row, size_t column)
{
    return column < row->cells.count ? row->cells.items[column] : "";
}
