/* `plot`. */
#include "base/screen.h"
#include "cli/commands.h"
#include "cli/named_setups.h"
#include "cli/terminal.h"
#include "plot/plot.h"
#include "results/folder.h"

/* More can't be told apart, and gnuplot's time grows with the square of their count. */
#define MAX_OVERLAID 24

static bool has_a_chart(const struct setups *runs, size_t probe)
{
    struct arena arena = {0};
    bool has = runs->count == 1
                   ? curves_highest(&runs->items->curves[probe], NULL) != NULL
                   : charts_of(&arena, runs, probe, &(struct published_list){0}).count > 0;
    arena_free(&arena);
    return has;
}

/* With neither --probe nor --chart, it draws all that the runs have. */
static bool wants_all(const struct options *options)
{
    return options->probes.count == 0 && options->charts.count == 0;
}

static bool choose_probes(struct arena *arena, const struct options *options,
                          const struct setups *runs, struct text_list *ids, struct error *error)
{
    struct text_list named = {0};
    for (size_t i = 0; i < options->probes.count; i++) {
        const struct probe *probe = probe_find(options->probes.items[i], error);
        if (!probe) {
            return false;
        }
        *ARENA_APPEND(arena, &named) = probe->id;
    }
    for (size_t p = 0; p < probe_count; p++) {
        bool is_named = text_list_has(&named, probes[p]->id);
        if ((is_named || wants_all(options)) && has_a_chart(runs, p)) {
            *ARENA_APPEND(arena, ids) = probes[p]->id;
        } else if (is_named) {
            error_set(error, EXIT_BAD_INPUT, "none of the runs has a curve of %s", probes[p]->id);
            return error_hint(error, "`waveprobe run %s` measures it", probes[p]->id);
        }
    }
    if (ids->count == 0 && wants_all(options)) {
        error_set(error, EXIT_BAD_INPUT, "none of the runs has a curve to draw");
        return error_hint(error,
                          "name runs that have their curve files or samples, or their reports");
    }
    return true;
}

static bool choose_charts(struct arena *arena, const struct options *options,
                          const struct setups *runs, struct chart_choices *charts,
                          struct error *error)
{
    struct text_list names = {0};
    for (size_t i = 0; i < options->charts.count; i++) {
        struct chart_choice choice;
        if (!choice_find(arena, runs, options->charts.items[i], &choice, error)) {
            return false;
        }
        if (!text_list_has(&names, choice.name)) {
            *ARENA_APPEND(arena, &names) = choice.name;
            *ARENA_APPEND(arena, charts) = choice;
        }
    }
    return true;
}

/* The pictures come first, since as SVG they need no gnuplot. */
static bool draw_all(const struct options *options, const struct named_setups *named,
                     const struct plot_request *request, struct error *error)
{
    struct ledger *ledger = request->ledger;
    struct arena *arena = ledger->arena;
    const struct setups *runs = &named->setups;
    bool done = true;
    for (size_t r = 0; done && wants_all(options) && r < runs->count; r++) {
        struct picture picture = {&runs->items[r], named->given.items[r],
                                  options->dark ? PICTURE_DARK : PICTURE_LIGHT};
        const char *stem = runs->count == 1 ? PICTURE_STEM
                                            : text_format(arena, PICTURE_STEM "-%zu-%s", r + 1,
                                                          text_slug(arena, runs->names[r]));
        done = request->look.is_png
                   ? plot_picture(ledger, &picture, stem, error)
                   : picture_write(ledger, &picture, text_join(arena, stem, ".", "svg"), error);
    }
    return done && plot_setups(arena, runs, request, error);
}

static void print_outcome(struct arena *arena, const struct options *options,
                          const struct plot_request *request)
{
    struct text_list drawn = {0};
    for (size_t i = 0; i < request->probes->count; i++) {
        *ARENA_APPEND(arena, &drawn) = request->probes->items[i];
    }
    for (size_t i = 0; i < request->charts.count; i++) {
        *ARENA_APPEND(arena, &drawn) = request->charts.items[i].name;
    }
    bool is_one = drawn.count == 1 && !options->png;
    screen_print_path(stdout,
                      text_format(arena, "The plot%s of %s %s in", is_one ? "" : "s",
                                  text_enumerate(arena, &drawn), is_one ? "is" : "are"),
                      text_clean(arena, options->output));
}

enum exit_status command_plot(struct arena *arena, const struct options *options,
                              struct error *error)
{
    struct named_setups named;
    struct text_list ids = {0};
    struct text_list notices = {0};
    if (!options->output) {
        error_set(error, EXIT_BAD_INPUT, "plot needs a folder to write to");
        error_hint(error, "name one with -o, as in `waveprobe plot old new -o plots`");
        return error->status;
    }
    if (!named_setups_read(arena, options, &named, error)) {
        return error->status;
    }
    if (named.setups.count > MAX_OVERLAID) {
        error_set(error, EXIT_BAD_INPUT,
                  "the runs are of %zu cards or set-ups, and one plot has room for %d",
                  named.setups.count, MAX_OVERLAID);
        error_hint(error, "name fewer of them, or use `waveprobe report`, which has no such limit");
        return error->status;
    }
    struct ledger ledger = ledger_open(arena, options->output);
    struct plot_request request = {&ledger,
                                   &ids,
                                   options->title,
                                   {false, options->dark, options->width, options->height},
                                   .card = named.given.items[0],
                                   .notices = &notices};
    bool done = choose_probes(arena, options, &named.setups, &ids, error) &&
                choose_charts(arena, options, &named.setups, &request.charts, error) &&
                folder_make(options->output, error) && draw_all(options, &named, &request, error);
    /* A PNG has the layout of its SVG, of which the notices have told already. */
    request.look.is_png = true;
    request.notices = NULL;
    done = done && (!options->png || draw_all(options, &named, &request, error));
    terminal_print_backups(&ledger);
    if (!done) {
        return error->status = EXIT_BAD_INPUT;
    }
    terminal_print_notices(&notices);
    print_outcome(arena, options, &request);
    return EXIT_DONE;
}
