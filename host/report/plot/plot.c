#include "plot/plot.h"

#include "base/embedded.h"
#include "base/platform.h"
#include "plot/overlay.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "runs/run_files.h"

/* The key in the scripts' copy of run.csv. */
#define TITLE_KEY "plot_title"

struct plotter {
    struct gnuplot gnuplot;
    const struct plot_request *request;
};

static bool add_run(const struct plotter *plotter, const struct properties *own, size_t repeats,
                    const struct findings *findings, struct error *error)
{
    static const char *const keys[] = {"device_name", "board_name", "platform_name",
                                       "driver_version", "label"};
    struct arena *arena = plotter->gnuplot.arena;
    struct properties run = {0};
    properties_set(arena, &run, TITLE_KEY, plotter->request->title ? plotter->request->title : "");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        properties_set(arena, &run, keys[i], properties_get(own, keys[i]));
    }
    if (repeats > 1) {
        properties_set(arena, &run, "label",
                       text_join(arena, properties_get(own, "label"), "; ",
                                 text_format(arena, "medians of %zu runs", repeats)));
    }
    return gnuplot_add_table(&plotter->gnuplot, RUN_FILE, properties_text(arena, &run), error) &&
           gnuplot_add_table(&plotter->gnuplot, FINDINGS_FILE, findings_text(arena, findings),
                             error);
}

static bool draw(struct plotter *plotter, const char *script, const struct probe *probe,
                 const struct curves *curves, struct error *error)
{
    struct arena *arena = plotter->gnuplot.arena;
    const char *name = gnuplot_file_name(arena, probe->id, &plotter->request->look);
    const char *drawing;
    size_t size_bytes;
    struct guarded_file file = guard_derived(plotter->request->ledger, name);
    return gnuplot_add_table(&plotter->gnuplot, run_files_curve_name(arena, probe),
                             curves_text(arena, curves), error) &&
           gnuplot_draw(&plotter->gnuplot, script, probe->id, &plotter->request->look, &drawing,
                        &size_bytes, error) &&
           guard_write(&file, drawing, size_bytes, error);
}

static bool draw_alone(struct plotter *plotter, const struct saved_run *run, size_t p,
                       struct error *error)
{
    struct arena *arena = plotter->gnuplot.arena;
    if (curves_highest(&run->curves[p], NULL)) {
        const char *script = text_format(arena, "%s.gp", probes[p]->id);
        return draw(plotter, embedded_text(script) ? script : "lib/generic.gp", probes[p],
                    &run->curves[p], error);
    }
    /* An earlier plot would show values that are gone. */
    const char *name = gnuplot_file_name(arena, probes[p]->id, &plotter->request->look);
    struct guarded_file file = guard_derived(plotter->request->ledger, name);
    return guard_remove(&file, error);
}

static bool draw_overlaid(struct plotter *plotter, const struct setups *runs, size_t p,
                          struct error *error)
{
    struct overlay overlay = overlay_of(plotter->gnuplot.arena, runs, p);
    return add_run(plotter, &(struct properties){0}, 0, &overlay.findings, error) &&
           gnuplot_add_table(&plotter->gnuplot, OVERLAY_CHARTS_FILE, overlay.charts_csv, error) &&
           draw(plotter, "lib/overlay.gp", probes[p], &overlay.curves, error);
}

/* A file that is in the way doesn't hold up the others. No later warning hides that error. */
bool plot_setups(struct arena *arena, const struct setups *runs, const struct plot_request *request,
                 struct error *error)
{
    struct plotter plotter = {.request = request};
    const struct saved_run *first = runs->items;
    bool ready = gnuplot_open(arena, &plotter.gnuplot, error) &&
                 (runs->count > 1 || add_run(&plotter, &first->properties, first->repeat_count,
                                             &first->findings, error));
    bool done = ready;
    for (size_t p = 0; ready && p < probe_count && !platform_interrupt_is_waiting(); p++) {
        if (text_list_has(request->probes, probes[p]->id)) {
            struct error problem = {0};
            bool is_drawn = runs->count == 1 ? draw_alone(&plotter, first, p, &problem)
                                             : draw_overlaid(&plotter, runs, p, &problem);
            if (!is_drawn && (done || problem.status >= error->status)) {
                *error = problem;
            }
            done &= is_drawn;
        }
    }
    gnuplot_close(&plotter.gnuplot);
    return done;
}

bool plot_run(struct ledger *ledger, const struct saved_run *run, bool is_png,
              struct error *warning)
{
    struct arena *arena = ledger->arena;
    struct saved_run alone = *run;
    struct text_list ids = {0};
    for (size_t p = 0; p < probe_count; p++) {
        if (run->curves[p].count > 0) {
            *ARENA_APPEND(arena, &ids) = probes[p]->id;
        }
    }
    return plot_setups(arena, &(struct setups){.items = &alone, .count = 1},
                       &(struct plot_request){ledger, &ids, .look.is_png = is_png}, warning);
}
