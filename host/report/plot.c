#include "report/plot.h"

#include "base/embedded.h"
#include "base/platform.h"
#include "report/overlay.h"
#include "results/folder.h"

#include <string.h>

/* The key in the scripts' copy of run.csv. */
#define TITLE_KEY "plot_title"

struct plotter {
    struct gnuplot gnuplot;
    struct ledger ledger;
    const struct plot_request *request;
};

/* For a plot from a release that kept no ledger. */
static bool is_our_svg(const char *bytes, size_t size_bytes)
{
    (void)size_bytes;
    return strstr(bytes, "<svg \n viewBox=\"0 0 1100 ") && strstr(bytes, "Produced by GNUPLOT") &&
           strstr(bytes, ">waveprobe ");
}

/* A PNG holds no text of ours, so only the ledger can vouch for one. */
static const struct file_form *form_of(const struct plotter *plotter)
{
    static const struct file_form forms[] = {{is_our_svg, false}, {NULL, false}};
    return &forms[plotter->request->look.is_png];
}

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
    struct draft draft;
    if (!gnuplot_add_table(&plotter->gnuplot, analysis_curve_file(arena, probe),
                           curves_text(arena, curves), error) ||
        !gnuplot_draw(&plotter->gnuplot, script, probe->id, &plotter->request->look, &drawing,
                      &size_bytes, error) ||
        !ledger_draft(&plotter->ledger, name, &draft, error)) {
        return false;
    }
    fwrite(drawing, 1, size_bytes, draft.stream);
    return ledger_commit(&plotter->ledger, name, form_of(plotter), &draft, error);
}

static bool draw_alone(struct plotter *plotter, const struct saved_run *run, size_t p,
                       struct error *error)
{
    struct arena *arena = plotter->gnuplot.arena;
    if (curves_highest(&run->curves[p], NULL)) {
        const char *script = text_format(arena, "%s.gp", probes[p]->id);
        return draw(plotter, embedded_text(script) ? script : "generic.gp", probes[p],
                    &run->curves[p], error);
    }
    /* An earlier plot would show values that are gone. */
    const char *name = gnuplot_file_name(arena, probes[p]->id, &plotter->request->look);
    const char *path = folder_find(arena, plotter->ledger.folder, name);
    if (path && ledger_may_replace(&plotter->ledger, name, form_of(plotter))) {
        platform_remove_file(path);
    }
    return true;
}

static bool draw_overlaid(struct plotter *plotter, const struct lineup *runs, size_t p,
                          struct error *error)
{
    struct overlay overlay = overlay_of(plotter->gnuplot.arena, runs, p);
    return add_run(plotter, &(struct properties){0}, 0, &overlay.findings, error) &&
           gnuplot_add_table(&plotter->gnuplot, OVERLAY_CHARTS_FILE, overlay.charts_csv, error) &&
           draw(plotter, "overlay.gp", probes[p], &overlay.curves, error);
}

/* A file that is in the way doesn't hold up the others. */
bool plot_lineup(struct arena *arena, const struct lineup *runs, const struct plot_request *request,
                 struct error *error)
{
    struct plotter plotter = {.ledger = ledger_open(arena, request->folder), .request = request};
    const struct saved_run *first = runs->items;
    bool ready = gnuplot_open(arena, &plotter.gnuplot, error) &&
                 (runs->count > 1 || add_run(&plotter, &first->properties, first->repeat_count,
                                             &first->findings, error));
    bool done = ready;
    for (size_t p = 0; ready && p < probe_count; p++) {
        if (text_list_has(request->probes, probes[p]->id)) {
            done &= runs->count == 1 ? draw_alone(&plotter, first, p, error)
                                     : draw_overlaid(&plotter, runs, p, error);
        }
    }
    gnuplot_close(&plotter.gnuplot);
    return ledger_save(&plotter.ledger, error) && done;
}

bool plot_run(struct arena *arena, const struct saved_run *run, bool is_png, struct error *warning)
{
    struct saved_run alone = *run;
    struct text_list ids = {0};
    for (size_t p = 0; p < probe_count; p++) {
        if (run->curves[p].count > 0) {
            *ARENA_APPEND(arena, &ids) = probes[p]->id;
        }
    }
    return plot_lineup(arena, &(struct lineup){.items = &alone, .count = 1},
                       &(struct plot_request){run->folder, &ids, .look.is_png = is_png}, warning);
}
