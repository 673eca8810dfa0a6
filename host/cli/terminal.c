#include "cli/terminal.h"

#include "base/platform.h"
#include "base/screen.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PARAGRAPH_COLUMNS 80
#define PARAGRAPH_INDENT "  "
#define BAR_CELLS 30
#define COLUMNS_BESIDE_BAR 40

/* Before this much is done, the time left would be a wild guess. */
#define MIN_FRACTION_TO_PREDICT 0.02

static bool is_capable_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return platform_terminal_size(stream).columns > 0 && !(kind && text_is(kind, "dumb"));
}

bool terminal_has_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(stream) && !(refusal && *refusal) && platform_enable_colour(stream);
}

static size_t remark_rows;

void terminal_remark(const char *format, ...)
{
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_format_list(&arena, format, arguments);
    va_end(arguments);
    fflush(stdout);
    remark_rows += screen_print(stderr, "%s", text_clean(&arena, text));
    arena_free(&arena);
}

size_t terminal_take_remark_rows(void)
{
    size_t rows = remark_rows;
    remark_rows = 0;
    return platform_terminal_size(stderr).rows > 0 ? rows : 0;
}

void terminal_print_error(const struct error *error)
{
    terminal_remark("waveprobe: %s", error->message);
    if (*error->hint) {
        terminal_remark("hint: %s", error->hint);
    }
}

void terminal_print_notices(const struct text_list *notices)
{
    for (size_t i = 0; i < notices->count; i++) {
        terminal_remark("note: %s", notices->items[i]);
    }
}

void terminal_print_backups(const struct ledger *ledger)
{
    struct arena *arena = ledger->arena;
    struct text_list names = {0};
    for (size_t i = 0; i < ledger->backups.count; i++) {
        *ARENA_APPEND(arena, &names) = file_name(ledger->backups.items[i]);
    }
    const char *notice =
        names.count == 1 ? text_format(arena, "the file that was replaced is kept as %s",
                                       ledger->backups.items[0])
                         : text_format(arena, "the files that were replaced in %s are kept as %s",
                                       ledger->folder, text_enumerate(arena, &names));
    terminal_print_notices(&(struct text_list){&notice, names.count > 0});
}

void terminal_print_paragraph(const char *text, FILE *stream)
{
    struct arena arena = {0};
    size_t width = screen_width(stream);
    size_t room =
        (width < PARAGRAPH_COLUMNS ? width : PARAGRAPH_COLUMNS) - strlen(PARAGRAPH_INDENT);
    struct text_list lines = screen_wrap(&arena, text, room, room);
    for (size_t i = 0; i < lines.count; i++) {
        fprintf(stream, PARAGRAPH_INDENT "%s\n", lines.items[i]);
    }
    arena_free(&arena);
}

struct progress progress_start(size_t runs)
{
    return (struct progress){.start_ns = platform_now_ns(), .runs = runs};
}

/* With no escape codes, which old Windows lacks. A line that wrapped could not be drawn over. */
static void draw_over(const char *text)
{
    struct arena arena = {0};
    int width = platform_terminal_size(stderr).columns - 1;
    fputs(text_format(&arena, "\r%-*.*s\r", width, width, text), stderr);
    fflush(stderr);
    arena_free(&arena);
}

static void draw_bar(const struct progress *progress, double done)
{
    struct arena arena = {0};
    char bar[BAR_CELLS + 1] = "";
    int cells = platform_terminal_size(stderr).columns - COLUMNS_BESIDE_BAR;
    cells = cells < BAR_CELLS ? cells : BAR_CELLS;
    for (int i = 0; i < cells; i++) {
        bar[i] = i < done * cells - 0.5 ? '#' : '.';
    }
    const char *left = "";
    if (progress->pair) {
        left = text_format(&arena, "of pair %zu", progress->pair);
    } else if (done >= MIN_FRACTION_TO_PREDICT) {
        double spent_s = (double)(platform_now_ns() - progress->start_ns) / 1e9;
        long left_s = lround(ceil(spent_s * (1 - done) / done));
        left = text_format(&arena, "about %ld:%02ld left", left_s / 60, left_s % 60);
    }
    draw_over(text_format(&arena, "%-10s [%s] %3.0f%%  %s",
                          progress->probe ? progress->probe : "compiling", bar, 100 * done, left));
    arena_free(&arena);
}

void progress_show(void *context, const char *probe, double fraction)
{
    struct progress *progress = context;
    bool is_new = progress->probe != probe;
    progress->probe = probe;
    if (is_capable_terminal(stderr)) {
        draw_bar(progress, ((double)progress->runs_done + fraction) / (double)progress->runs);
        progress->drawn = true;
    } else if (is_new && progress->pair <= 1) {
        fprintf(stderr, "Running %s\n", probe);
        fflush(stderr);
    }
}

void progress_begin_pair(void *context, size_t number)
{
    struct progress *progress = context;
    progress->pair = number;
    if (number == 2 && !is_capable_terminal(stderr)) {
        screen_print(stderr, "Running further pairs, for what is not yet decided");
        fflush(stderr);
    }
}

void progress_end_run(struct progress *progress)
{
    if (progress->drawn) {
        draw_over("");
    }
    progress->drawn = false;
    progress->probe = NULL;
    progress->runs_done++;
}
