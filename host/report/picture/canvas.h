/* What the parts of a chip's picture are laid out with. It collects their shapes. */
#ifndef WAVEPROBE_PICTURE_CANVAS_H
#define WAVEPROBE_PICTURE_CANVAS_H

#include "picture/shapes.h"
#include "probe/roles.h"

/* In the picture's own units, which are about three quarters of a pixel on a phone. */
#define WIDTH 480.0
#define EDGE 14.0
#define LEFT 26.0
#define RIGHT (WIDTH - LEFT)
#define INSET 10.0
#define ROW 30.0
#define GAP 8.0
#define RADIUS 5.0

struct canvas {
    struct arena *arena;
    const struct saved_run *run;
    struct shapes shapes;
    unsigned marks; /* the fact_marks that have been shown */
    double y;       /* the top of the next part */
};

struct lettering {
    double size;
    enum paint paint;
    enum anchor anchor;
    bool is_bold;
};

struct fact canvas_fact(const struct canvas *canvas, enum role role);

/* Whether the fact in that role comes from a shader, in place of a kernel. */
bool canvas_is_of_shader(const struct canvas *canvas, enum role role);

/* The fact in that role between those words; empty where it has no value. */
struct phrase canvas_said(const struct canvas *canvas, const char *before, enum role role,
                          const char *after);

struct phrase canvas_both(const struct canvas *canvas, struct phrase first, struct phrase second);

void canvas_add(struct canvas *canvas, struct shape shape);

/* A box or an outline, with round corners. */
void canvas_frame(struct canvas *canvas, enum shape_kind kind, enum paint paint, double x, double y,
                  double width, double height);

/* Text shrinks to the room that it has. A figure that disagrees gives it the warning's colour. */
void canvas_letter(struct canvas *canvas, double x, double y, double room, struct lettering style,
                   struct phrase phrase);

/* Plain text across the picture, from canvas->y down, in as many lines as it needs up to `most`.
 * A new line in the text starts one. */
void canvas_paragraph(struct canvas *canvas, struct lettering style, size_t most, const char *text);

/* A line with a part's name from `left` on, and its figures in that colour up to `right`. */
void canvas_line(struct canvas *canvas, double left, double right, double y, bool is_found,
                 struct phrase name, struct phrase figures, enum paint paint);

/* Such a line across the whole chip. */
void canvas_caption(struct canvas *canvas, double inset, double y, bool is_found,
                    struct phrase name, struct phrase figures);

#endif
