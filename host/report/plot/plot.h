/* Writes a probe's plot, one chart or a picture as a file, through gnuplot. */
#ifndef WAVEPROBE_PLOT_PLOT_H
#define WAVEPROBE_PLOT_PLOT_H

#include "picture/picture.h"
#include "plot/choice.h"
#include "plot/gnuplot.h"

/* Writes <probe>.svg or <probe>.png in the ledger's folder. A failure of gnuplot is a warning, with
 * the status EXIT_DONE, since the results stand without. */
bool plot_run(struct ledger *ledger, const struct saved_run *run, bool is_png,
              struct error *warning);

struct plot_request {
    struct ledger *ledger;          /* of the folder to write in */
    const struct text_list *probes; /* their ids */
    const char *title;              /* NULL for each probe's own */
    struct gnuplot_look look;
    struct chart_choices charts; /* each is written by itself, under its own name */
    const char *card;            /* what to call a lone set-up; NULL for its device's name */

    /* Gains a sentence for each image that its size is too small for. May be NULL. */
    struct text_list *notices;
};

/* The same for the chosen probes and charts, in any folder, with the runs overlaid. */
bool plot_setups(struct arena *arena, const struct setups *runs, const struct plot_request *request,
                 struct error *error);

/* Writes <stem>.png, at a size of its own. */
bool plot_picture(struct ledger *ledger, const struct picture *picture, const char *stem,
                  struct error *error);

#endif
