/* `plot`. */
#include "chart/chart.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "picture/picture.h"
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

/* Those that were named, or else all that have something to draw. */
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
        if ((is_named || named.count == 0) && has_a_chart(runs, p)) {
            *ARENA_APPEND(arena, ids) = probes[p]->id;
        } else if (is_named) {
            error_set(error, EXIT_BAD_INPUT, "none of the runs has a curve of %s", probes[p]->id);
            return error_hint(error, "`waveprobe run %s` measures it", probes[p]->id);
        }
    }
    if (ids->count == 0) {
        error_set(error, EXIT_BAD_INPUT, "none of the runs has a curve to draw");
        return error_hint(error,
                          "name runs that have their curve files or samples, or their reports");
    }
    return true;
}

static bool draw_pictures(struct ledger *ledger, const struct setups *runs, struct error *error)
{
    struct arena *arena = ledger->arena;
    bool done = true;
    for (size_t r = 0; done && r < runs->count; r++) {
        done = picture_write(ledger, &(struct picture){&runs->items[r], NULL, PICTURE_DARK},
                             runs->count == 1 ? PICTURE_FILE
                                              : text_format(arena, "chip-%zu-%s.svg", r + 1,
                                                            text_slug(arena, runs->names[r])),
                             error);
    }
    return done;
}

enum exit_status command_plot(struct arena *arena, const struct options *options,
                              struct error *error)
{
    struct saved_runs runs;
    struct text_list ids = {0};
    if (!options->output) {
        error_set(error, EXIT_BAD_INPUT, "plot needs a folder to write to");
        error_hint(error, "name one with -o, as in `waveprobe plot old new -o plots`");
        return error->status;
    }
    if (!command_read_operands(arena, options, &runs, error)) {
        return error->status;
    }
    struct setups setups = setups_of(arena, &runs);
    if (setups.count > MAX_OVERLAID) {
        error_set(error, EXIT_BAD_INPUT,
                  "the runs are of %zu cards or set-ups, and one plot has room for %d",
                  setups.count, MAX_OVERLAID);
        error_hint(error, "name fewer of them, or use `waveprobe report`, which has no such limit");
        return error->status;
    }
    struct ledger ledger = ledger_open(arena, options->output);
    struct plot_request request = {
        &ledger, &ids, options->title, {false, options->dark, options->width, options->height}};
    bool done = choose_probes(arena, options, &setups, &ids, error) &&
                folder_make(options->output, error) &&
                (options->probes.count > 0 || draw_pictures(&ledger, &setups, error)) &&
                plot_setups(arena, &setups, &request, error);
    request.look.is_png = true;
    done = done && (!options->png || plot_setups(arena, &setups, &request, error));
    terminal_print_backups(&ledger);
    if (!done) {
        return error->status = EXIT_BAD_INPUT;
    }
    printf("The plots of %s are in %s\n", text_enumerate(arena, &ids),
           text_clean(arena, options->output));
    return EXIT_DONE;
}
