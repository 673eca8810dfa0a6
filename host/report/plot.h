/* Writes each probe's plot as a file, through gnuplot. */
#ifndef WAVEPROBE_REPORT_PLOT_H
#define WAVEPROBE_REPORT_PLOT_H

#include "report/gnuplot.h"
#include "report/lineup.h"

/* Writes <probe>.svg or <probe>.png in the run's folder. A failure of gnuplot is a warning, with
 * the status EXIT_DONE, since the results stand without. */
bool plot_run(struct arena *arena, const struct saved_run *run, bool is_png, struct error *warning);

struct plot_request {
    const char *folder;
    const struct text_list *probes; /* their ids */
    const char *title;              /* NULL for each probe's own */
    struct gnuplot_look look;
};

/* The same for the chosen probes, in any folder, with the runs overlaid. */
bool plot_lineup(struct arena *arena, const struct lineup *runs, const struct plot_request *request,
                 struct error *error);

#endif
