#include "picture/canvas.h"

#include "probe/role_lookup.h"

#include <math.h>
#include <string.h>

#define NAME_SIZE 14.0
#define FIGURE_SIZE 13.0
#define LINE_SPACING 1.3

/* Only an absurd figure is too long for this size, and it is then cut. */
#define SMALLEST_SIZE 8.0

struct fact canvas_fact(const struct canvas *canvas, enum role role)
{
    return chip_fact(canvas->arena, role_answer(&canvas->run->findings, role, 0).finding);
}

bool canvas_is_of_shader(const struct canvas *canvas, enum role role)
{
    return role_answer(&canvas->run->findings, role, 0).stage != NULL;
}

struct phrase canvas_said(const struct canvas *canvas, const char *before, enum role role,
                          const char *after)
{
    return phrase_of(canvas->arena, before, canvas_fact(canvas, role), after);
}

struct phrase canvas_both(const struct canvas *canvas, struct phrase first, struct phrase second)
{
    return phrase_join(canvas->arena, first, " · ", second);
}

void canvas_add(struct canvas *canvas, struct shape shape)
{
    *ARENA_APPEND(canvas->arena, &canvas->shapes) = shape;
    canvas->marks |= shape.phrase.marks;
}

void canvas_frame(struct canvas *canvas, enum shape_kind kind, enum paint paint, double x, double y,
                  double width, double height)
{
    canvas_add(canvas, (struct shape){kind, paint, x, y, width, height, .radius = RADIUS});
}

/* About a byte's width over the font's size in DejaVu Sans, the widest of the usual sans-serif
 * fonts. A character's first byte stands for it, and from 0xe3 on those are East Asian. */
static double byte_width(unsigned char byte)
{
    if (byte >= 0x80) {
        return byte < 0xc0 ? 0 : byte < 0xe3 ? 0.7 : 1;
    }
    if (strchr(" .,:;/()!'-fijlrtIJ", byte)) {
        return 0.35;
    }
    if (strchr("mwMW~%@&<>=+#", byte)) {
        return 0.92;
    }
    return byte >= 'a' ? 0.61 : byte >= 'A' ? 0.7 : 0.64;
}

static double width_of(const char *text, size_t size_bytes, struct lettering style)
{
    double width = 0;
    for (size_t i = 0; i < size_bytes; i++) {
        width += byte_width((unsigned char)text[i]);
    }
    return width * style.size * (style.is_bold ? 1.14 : 1);
}

static double phrase_width(struct arena *arena, struct phrase phrase, struct lettering style)
{
    const char *text = phrase_text(arena, phrase);
    return width_of(text, strlen(text), style);
}

void canvas_letter(struct canvas *canvas, double x, double y, double room, struct lettering style,
                   struct phrase phrase)
{
    struct arena *arena = canvas->arena;
    if (phrase.count == 0) {
        return;
    }
    double size = style.size * fmin(1, room / phrase_width(arena, phrase, style));
    if (size < SMALLEST_SIZE) {
        const char *text = phrase_text(arena, phrase);
        double most = (double)text_width(text) * size / SMALLEST_SIZE;
        phrase = phrase_plain(arena, text_clipped(arena, text, (size_t)fmax(1, most)));
    }
    canvas_add(canvas, (struct shape){SHAPE_TEXT,
                                      phrase.marks & FACT_DISAGREES ? PAINT_WARNING : style.paint,
                                      x, y, .height = fmax(size, SMALLEST_SIZE), .phrase = phrase,
                                      .anchor = style.anchor, .is_bold = style.is_bold});
}

/* The bytes of the words that fit in a line. It is at least one word. */
static size_t fitting_bytes(const char *text, double room, struct lettering style)
{
    size_t fitting = strcspn(text, " \n");
    while (text[fitting] == ' ') {
        size_t longer = fitting + 1 + strcspn(text + fitting + 1, " \n");
        if (width_of(text, longer, style) > room) {
            break;
        }
        fitting = longer;
    }
    return fitting;
}

void canvas_paragraph(struct canvas *canvas, struct lettering style, size_t most, const char *text)
{
    double room = WIDTH - 2 * EDGE;
    for (size_t line = 1; *text && line <= most; line++) {
        size_t size_bytes = line == most ? strlen(text) : fitting_bytes(text, room, style);
        canvas->y += LINE_SPACING * style.size;
        canvas_letter(canvas, style.anchor == ANCHOR_START ? EDGE : WIDTH / 2, canvas->y, room,
                      style,
                      phrase_plain(canvas->arena, text_one_line(canvas->arena, text, size_bytes)));
        text += size_bytes + (text[size_bytes] != '\0');
    }
}

void canvas_line(struct canvas *canvas, double left, double right, double y, bool is_found,
                 struct phrase name, struct phrase figures, enum paint paint)
{
    struct lettering of_name = {NAME_SIZE, is_found ? PAINT_INK : PAINT_GREY, ANCHOR_START,
                                is_found};
    struct lettering of_figures = {FIGURE_SIZE, paint, ANCHOR_END, false};
    double name_width = phrase_width(canvas->arena, name, of_name);
    double figures_width = phrase_width(canvas->arena, figures, of_figures);
    double share = (right - left - GAP) / (name_width + figures_width);
    canvas_letter(canvas, left, y, share * name_width, of_name, name);
    canvas_letter(canvas, right, y, share * figures_width, of_figures, figures);
}

void canvas_caption(struct canvas *canvas, double inset, double y, bool is_found,
                    struct phrase name, struct phrase figures)
{
    canvas_line(canvas, LEFT + inset, RIGHT - inset, y, is_found, name, figures, PAINT_SOFT);
}
