#include "picture/canvas.h"

#include "format/markup.h"
#include "probe/role_lookup.h"

#include <math.h>

struct fact canvas_fact(const struct canvas *canvas, enum role role)
{
    return chip_fact(canvas->arena, role_answer(&canvas->run->findings, role, 0).finding);
}

bool canvas_is_of_shader(const struct canvas *canvas, enum role role)
{
    return role_answer(&canvas->run->findings, role, 0).stage != NULL;
}

const char *canvas_said(const struct canvas *canvas, const char *before, struct fact fact,
                        const char *after)
{
    return *fact.text ? text_format(canvas->arena, "%s%s%s", before, fact.text, after) : "";
}

const char *canvas_both(const struct canvas *canvas, const char *first, const char *second)
{
    return text_join(canvas->arena, first, " · ", second);
}

void canvas_box(const struct canvas *canvas, double x, double y, double width, double height,
                const char *fill, double radius)
{
    markup_html(
        canvas->stream,
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" fill=\"%s\"/>\n", x,
        y, width, height, radius, fill);
}

void canvas_outline(const struct canvas *canvas, double x, double y, double width, double height,
                    const char *colour, bool is_dashed)
{
    markup_html(canvas->stream,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"5\" fill=\"none\" "
                "stroke=\"%s\" stroke-dasharray=\"%s\"/>\n",
                x, y, width, height, colour, is_dashed ? "4 4" : "none");
}

double canvas_letter(const struct canvas *canvas, double x, double y, double room,
                     struct lettering style, const char *text)
{
    double each = style.size * LETTER * (style.is_bold ? 1.12 : 1);
    text = text_clipped(canvas->arena, text, (size_t)fmax(1, room / each));
    if (*text) {
        markup_html(canvas->stream,
                    "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.0f\" fill=\"%s\" text-anchor=\"%s\" "
                    "font-weight=\"%s\">%s</text>\n",
                    x, y, style.size, style.colour, style.anchor, style.is_bold ? "bold" : "normal",
                    text);
    }
    return each * (double)text_width(text);
}

void canvas_line(const struct canvas *canvas, double left, double right, double y, bool is_found,
                 const char *name, const char *figures, const char *colour)
{
    double room = right - left;
    room -= canvas_letter(canvas, left, y, room,
                          (struct lettering){14, is_found ? INK : GREY, "start", is_found}, name);
    canvas_letter(canvas, right, y, room, (struct lettering){13, colour, "end", false}, figures);
}

void canvas_caption(const struct canvas *canvas, double inset, double y, bool is_found,
                    const char *name, const char *figures)
{
    canvas_line(canvas, LEFT + inset, RIGHT - inset, y, is_found, name, figures, SOFT);
}

const char *canvas_lacking(const struct canvas *canvas, const char *what, struct fact fact)
{
    return text_join(canvas->arena, what, ": ", fact.lack);
}
