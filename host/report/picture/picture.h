/* A picture of the chip. It is drawn from the findings alone: no driver's claim and no documented
 * value is in it, though a figure that is at odds with one is marked. What was not found is grey,
 * or left out. */
#ifndef WAVEPROBE_PICTURE_PICTURE_H
#define WAVEPROBE_PICTURE_PICTURE_H

#include "picture/paint.h"
#include "results/guard.h"
#include "runs/saved_run.h"

#define PICTURE_STEM "chip"
#define PICTURE_FILE PICTURE_STEM ".svg"

/* The CSS that a page needs once, however many pictures it holds. */
void picture_print_style(FILE *stream);

/* One <svg> element for a page, with no ids. It follows the page's light or dark theme, and each
 * figure links to #<probe id>, for which the run has a finding. */
void picture_print(const struct saved_run *run, FILE *stream);

/* A picture by itself, which needs no page. */
struct picture {
    const struct saved_run *run;
    const char *name; /* its heading; NULL for the card's own name */
    enum picture_theme theme;
};

/* Writes it as SVG in the ledger's folder. */
bool picture_write(struct ledger *ledger, const struct picture *picture, const char *file_name,
                   struct error *error);

/* Its shapes as CSV, from which scripts/lib/picture.gp draws a PNG. */
const char *picture_table(struct arena *arena, const struct picture *picture);

#endif
