/* Runs the built-in gnuplot scripts.
 *
 * gnuplot runs in a scratch folder, on clean copies with fixed names. So no outside text, not even
 * a path, is ever part of a command. Its failures have the status EXIT_DONE, since a run's results
 * stand without their plots. A file that can't be written whole is an error, as it is anywhere. */
#ifndef WAVEPROBE_PLOT_GNUPLOT_H
#define WAVEPROBE_PLOT_GNUPLOT_H

#include "base/error.h"

struct gnuplot_look {
    bool is_png;
    bool is_dark;
    unsigned width; /* in pixels; 0 for a size that suits the charts */
    unsigned height;
};

struct gnuplot {
    struct arena *arena;
    const char *scratch;
};

/* gnuplot_close() follows, whether or not this succeeds. Ctrl-C waits for that. */
bool gnuplot_open(struct arena *arena, struct gnuplot *gnuplot, struct error *error);
void gnuplot_close(struct gnuplot *gnuplot);

/* Gives the scripts a CSV file of that name. */
bool gnuplot_add_table(const struct gnuplot *gnuplot, const char *name, const char *csv,
                       struct error *error);

/* "branch.svg" or "branch.png". */
const char *gnuplot_file_name(struct arena *arena, const char *stem,
                              const struct gnuplot_look *look);

struct gnuplot_drawing {
    const char *bytes;
    size_t size_bytes;

    /* How the charts fitted a size that was given; all 0 where none was. */
    unsigned charts_drawn;
    unsigned chart_count;
    double smallest_text_pixels;
};

/* Runs a script for that probe, and gives what it drew. */
bool gnuplot_draw(const struct gnuplot *gnuplot, const char *script, const char *probe,
                  const struct gnuplot_look *look, struct gnuplot_drawing *drawing,
                  struct error *error);

#endif
