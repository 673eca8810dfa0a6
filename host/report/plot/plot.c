#include "plot/plot.h"

#include "base/embedded.h"
#include "base/platform.h"
#include "plot/overlay.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "runs/run_files.h"

#include <math.h>

/* The keys in the scripts' copy of run.csv. */
#define TITLE_KEY "plot_title"
#define SET_UPS_KEY "plot_set_ups"

#define SHAPES_FILE "shapes.csv"

/* Smaller text is hard to read on most screens. */
#define READABLE_PIXELS 9

struct plotter {
    struct gnuplot gnuplot;
    const struct plot_request *request;
    const struct setups *runs;
};

/* Several set-ups are named in the legends, and not here. */
static bool add_run(const struct plotter *plotter, struct error *error)
{
    static const char *const keys[] = {"device_name", "board_name", "platform_name",
                                       "driver_version", "label"};
    struct arena *arena = plotter->gnuplot.arena;
    const struct plot_request *request = plotter->request;
    const struct saved_run *first = plotter->runs->items;
    struct properties run = {0};
    properties_set(arena, &run, TITLE_KEY, request->title ? request->title : "");
    properties_set(arena, &run, SET_UPS_KEY, text_format(arena, "%zu", plotter->runs->count));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        properties_set(arena, &run, keys[i], properties_get(&first->properties, keys[i]));
    }
    if (request->card) {
        properties_set(arena, &run, "device_name", request->card);
        properties_set(arena, &run, "board_name", "");
        properties_set(arena, &run, "label", "");
    }
    if (first->repeat_count > 1) {
        properties_set(arena, &run, "label",
                       text_join(arena, properties_get(&run, "label"), "; ",
                                 text_format(arena, "medians of %zu runs", first->repeat_count)));
    }
    return gnuplot_add_table(&plotter->gnuplot, RUN_FILE, properties_text(arena, &run), error);
}

static void note_fit(const struct plotter *plotter, const char *name, const char *probe,
                     const struct gnuplot_drawing *drawing)
{
    struct arena *arena = plotter->gnuplot.arena;
    struct text_list *notices = plotter->request->notices;
    if (notices && drawing->charts_drawn < drawing->chart_count) {
        *ARENA_APPEND(arena, notices) = text_format(
            arena,
            "%s has room for %u of its %u charts at this size. `--chart %s` names the charts "
            "that can be drawn by themselves",
            name, drawing->charts_drawn, drawing->chart_count, probe);
    }
    if (notices && drawing->chart_count > 0 && drawing->smallest_text_pixels < READABLE_PIXELS) {
        *ARENA_APPEND(arena, notices) = text_format(arena,
                                                    "%s has text of only %.0f pixels. It needs a "
                                                    "larger --size, fewer cards or shorter names",
                                                    name, floor(drawing->smallest_text_pixels));
    }
}

/* Writes <stem>.svg or <stem>.png. */
static bool draw(const struct plotter *plotter, const char *script, const struct probe *probe,
                 const struct curves *curves, const char *stem, struct error *error)
{
    struct arena *arena = plotter->gnuplot.arena;
    const struct gnuplot_look *look = &plotter->request->look;
    const char *name = gnuplot_file_name(arena, stem, look);
    struct guarded_file file = guard_derived(plotter->request->ledger, name);
    struct gnuplot_drawing drawing;
    bool done = gnuplot_add_table(&plotter->gnuplot, run_files_curve_name(arena, probe),
                                  curves_text(arena, curves), error) &&
                gnuplot_draw(&plotter->gnuplot, script, probe->id, look, &drawing, error) &&
                guard_write(&file, drawing.bytes, drawing.size_bytes, error);
    if (done) {
        note_fit(plotter, name, probe->id, &drawing);
    }
    return done;
}

static bool add_findings(const struct plotter *plotter, const struct findings *findings,
                         struct error *error)
{
    return gnuplot_add_table(&plotter->gnuplot, FINDINGS_FILE,
                             findings_text(plotter->gnuplot.arena, findings), error);
}

static bool draw_alone(const struct plotter *plotter, const struct saved_run *run, size_t p,
                       struct error *error)
{
    struct arena *arena = plotter->gnuplot.arena;
    if (curves_highest(&run->curves[p], NULL)) {
        const char *script = text_format(arena, "%s.gp", probes[p]->id);
        return draw(plotter, embedded_text(script) ? script : "lib/generic.gp", probes[p],
                    &run->curves[p], probes[p]->id, error);
    }
    /* An earlier plot would show values that are gone. */
    const char *name = gnuplot_file_name(arena, probes[p]->id, &plotter->request->look);
    struct guarded_file file = guard_derived(plotter->request->ledger, name);
    return guard_remove(&file, error);
}

static bool draw_recast(const struct plotter *plotter, struct overlay overlay, size_t p,
                        const char *stem, struct error *error)
{
    return add_findings(plotter, &overlay.findings, error) &&
           gnuplot_add_table(&plotter->gnuplot, OVERLAY_CHARTS_FILE, overlay.charts_csv, error) &&
           draw(plotter, "lib/overlay.gp", probes[p], &overlay.curves, stem, error);
}

/* The probes come first, and then the charts, since those replace a lone run's table of findings.
 */
static bool draw_nth(const struct plotter *plotter, size_t n, struct error *error)
{
    struct arena *arena = plotter->gnuplot.arena;
    const struct plot_request *request = plotter->request;
    const struct setups *runs = plotter->runs;
    if (n >= probe_count) {
        struct chart_choice choice = request->charts.items[n - probe_count];
        return draw_recast(plotter, overlay_of_choice(arena, runs, choice), choice.probe,
                           choice.name, error);
    }
    if (!text_list_has(request->probes, probes[n]->id)) {
        return true;
    }
    return runs->count == 1
               ? draw_alone(plotter, runs->items, n, error)
               : draw_recast(plotter, overlay_of_probe(arena, runs, n, request->look.width > 0), n,
                             probes[n]->id, error);
}

/* A file that is in the way doesn't hold up the others. No later warning hides that error. */
bool plot_setups(struct arena *arena, const struct setups *runs, const struct plot_request *request,
                 struct error *error)
{
    struct plotter plotter = {.request = request, .runs = runs};
    bool ready = gnuplot_open(arena, &plotter.gnuplot, error) && add_run(&plotter, error) &&
                 add_findings(&plotter, &runs->items->findings, error);
    bool done = ready;
    size_t count = probe_count + request->charts.count;
    for (size_t n = 0; ready && n < count && !platform_interrupt_is_waiting(); n++) {
        struct error problem = {0};
        bool is_drawn = draw_nth(&plotter, n, &problem);
        if (!is_drawn && (done || problem.status >= error->status)) {
            *error = problem;
        }
        done &= is_drawn;
    }
    gnuplot_close(&plotter.gnuplot);
    return done;
}

bool plot_picture(struct ledger *ledger, const struct picture *picture, const char *stem,
                  struct error *error)
{
    struct arena *arena = ledger->arena;
    struct gnuplot_look look = {.is_png = true};
    struct guarded_file file = guard_derived(ledger, gnuplot_file_name(arena, stem, &look));
    struct gnuplot gnuplot;
    struct gnuplot_drawing drawing;
    bool done = gnuplot_open(arena, &gnuplot, error) &&
                gnuplot_add_table(&gnuplot, SHAPES_FILE, picture_table(arena, picture), error) &&
                gnuplot_draw(&gnuplot, "lib/picture.gp", PICTURE_STEM, &look, &drawing, error) &&
                guard_write(&file, drawing.bytes, drawing.size_bytes, error);
    gnuplot_close(&gnuplot);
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
