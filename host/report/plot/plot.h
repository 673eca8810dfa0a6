/* Writes each probe's plot as a file, through gnuplot. */
#ifndef WAVEPROBE_PLOT_PLOT_H
#define WAVEPROBE_PLOT_PLOT_H

#include "plot/gnuplot.h"
#include "results/guard.h"
#include "runs/setups.h"

/* Writes <probe>.svg or <probe>.png in the ledger's folder. A failure of gnuplot is a warning, with
 * the status EXIT_DONE, since the results stand without. */
bool plot_run(struct ledger *ledger, const struct saved_run *run, bool is_png,
              struct error *warning);

struct plot_request {
    struct ledger *ledger;          /* of the folder to write in */
    const struct text_list *probes; /* their ids */
    const char *title;              /* NULL for each probe's own */
    struct gnuplot_look look;
};

/* The same for the chosen probes, in any folder, with the runs overlaid. */
bool plot_setups(struct arena *arena, const struct setups *runs, const struct plot_request *request,
                 struct error *error);

#endif
