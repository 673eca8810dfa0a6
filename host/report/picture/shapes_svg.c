/* The picture as SVG. It has no ids and no styles, so a page can hold any number of them. */
#include "format/markup.h"
#include "picture/shapes.h"

#include <math.h>

/* The size that a file is shown at, over the picture's own units. */
#define FILE_SCALE 1.5

struct svg {
    FILE *stream;
    enum picture_theme theme;
};

static double tenths(double length)
{
    return round(10 * length) / 10;
}

/* A variable is allowed only in a style. */
static void print_paint(const struct svg *svg, const char *property, enum paint paint)
{
    fprintf(svg->stream, svg->theme == PICTURE_AS_PAGE ? " style=\"%s:%s\"" : " %s=\"%s\"",
            property, paint_colour(paint, svg->theme));
}

static void print_rectangle(const struct svg *svg, const struct shape *shape)
{
    fprintf(svg->stream, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" rx=\"%g\"",
            tenths(shape->x), tenths(shape->y), tenths(shape->width), tenths(shape->height),
            shape->radius);
    print_paint(svg, shape->kind == SHAPE_BOX ? "fill" : "stroke", shape->paint);
    fputs(shape->kind == SHAPE_DASHED_OUTLINE ? " stroke-dasharray=\"4\"" : "", svg->stream);
    fputs(shape->kind == SHAPE_BOX ? "/>\n" : " fill=\"none\"/>\n", svg->stream);
}

/* The cells are the dashes of one thick line, which ends in the middle of the last gap. */
static void print_cells(const struct svg *svg, const struct shape *shape)
{
    double gap = shape->pitch - shape->width;
    fprintf(svg->stream,
            "<path d=\"M%g %gh%.2f\" stroke-width=\"%g\" stroke-dasharray=\"%.4g %.4g\"",
            tenths(shape->x), tenths(shape->y + shape->height / 2),
            shape->count * shape->pitch - gap / 2, tenths(shape->height), shape->width, gap);
    print_paint(svg, "stroke", shape->paint);
    fputs("/>\n", svg->stream);
}

static void print_beam(const struct svg *svg, const struct shape *shape)
{
    fprintf(svg->stream, "<path d=\"M%g %gh%gL%g %gH%gz\"", tenths(shape->x), tenths(shape->y),
            tenths(shape->width), tenths(shape->x + shape->pitch), tenths(shape->y + shape->height),
            tenths(shape->x));
    print_paint(svg, "fill", shape->paint);
    fputs("/>\n", svg->stream);
}

static void print_text(const struct svg *svg, const struct shape *shape)
{
    static const char *const anchors[] = {[ANCHOR_START] = "",
                                          [ANCHOR_MIDDLE] = " text-anchor=\"middle\"",
                                          [ANCHOR_END] = " text-anchor=\"end\""};
    fprintf(svg->stream, "<text x=\"%g\" y=\"%g\" font-size=\"%g\"%s%s", tenths(shape->x),
            tenths(shape->y), tenths(shape->height), anchors[shape->anchor],
            shape->is_bold ? " font-weight=\"bold\"" : "");
    print_paint(svg, "fill", shape->paint);
    fputc('>', svg->stream);
    for (size_t i = 0; i < shape->phrase.count; i++) {
        const struct phrase_piece *piece = &shape->phrase.items[i];
        if (piece->probe && svg->theme == PICTURE_AS_PAGE) {
            markup_html(svg->stream, "<a href=\"#%s\">%s</a>", piece->probe, piece->text);
        } else {
            markup_html(svg->stream, "%s", piece->text);
        }
    }
    fputs("</text>\n", svg->stream);
}

void shapes_print_svg(const struct shapes *shapes, enum picture_theme theme, FILE *stream)
{
    static void (*const kinds[])(const struct svg *,
                                 const struct shape *) = {[SHAPE_BOX] = print_rectangle,
                                                          [SHAPE_OUTLINE] = print_rectangle,
                                                          [SHAPE_DASHED_OUTLINE] = print_rectangle,
                                                          [SHAPE_CELLS] = print_cells,
                                                          [SHAPE_BEAM] = print_beam,
                                                          [SHAPE_TEXT] = print_text};
    const struct shape *paper = shapes->items;
    /* A screen reader finds no links inside an image. */
    markup_html(
        stream,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"chip\" viewBox=\"0 0 %.0f %.0f\" "
        "width=\"%.0f\" height=\"%.0f\" role=\"%s\" font-family=\"system-ui, sans-serif\">\n"
        "<title>%s</title>\n",
        paper->width, paper->height, FILE_SCALE * paper->width, FILE_SCALE * paper->height,
        theme == PICTURE_AS_PAGE ? "group" : "img", shapes->title);
    for (size_t i = 0; i < shapes->count; i++) {
        kinds[shapes->items[i].kind](&(struct svg){stream, theme}, &shapes->items[i]);
    }
    fputs("</svg>\n", stream);
}
