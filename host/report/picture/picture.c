#include "picture/picture.h"

#include "format/markup.h"
#include "picture/chip_facts.h"
#include "probe/role_lookup.h"
#include "runs/names.h"

#include <math.h>

/* In the picture's own units, which are about three quarters of a pixel on a phone. */
#define WIDTH 480.0
#define EDGE 14.0
#define LEFT 26.0
#define RIGHT (WIDTH - LEFT)
#define INSET 10.0
#define ROW 30.0
#define GAP 8.0
#define UNIT_HEIGHT 196.0

/* A letter's width over the font's size, in the widest of the usual sans-serif fonts. */
#define LETTER 0.58

/* More than these can't be told apart, and are drawn as one block. */
#define MAX_UNITS 640
#define MAX_CELLS 128

#define PAPER "#101820"
#define DIE "#1b2733"
#define PANEL "#243342"
#define OUTLINE "#46596c"
#define INK "#f2f6fa"
#define SOFT "#bccad8"
#define GREY "#8e99a4"
#define BLUE "#56b4e9"
#define ORANGE "#f0a830"
#define PINK "#e08fbb"
#define GREEN "#2fc79a"

struct canvas {
    struct arena *arena;
    FILE *stream;
    const struct saved_run *run;
    double y; /* the top of the next part */
};

static struct fact fact(const struct canvas *canvas, enum role role)
{
    return chip_fact(canvas->arena, role_find(&canvas->run->findings, role));
}

/* The fact between those words; empty where it has no value. */
static const char *said(const struct canvas *canvas, const char *before, struct fact fact,
                        const char *after)
{
    return *fact.text ? text_format(canvas->arena, "%s%s%s", before, fact.text, after) : "";
}

static const char *both(const struct canvas *canvas, const char *first, const char *second)
{
    return text_join(canvas->arena, first, " · ", second);
}

static void box(const struct canvas *canvas, double x, double y, double width, double height,
                const char *fill, double radius)
{
    markup_html(
        canvas->stream,
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" fill=\"%s\"/>\n", x,
        y, width, height, radius, fill);
}

static void outline(const struct canvas *canvas, double x, double y, double width, double height,
                    const char *colour, bool is_dashed)
{
    markup_html(canvas->stream,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"5\" fill=\"none\" "
                "stroke=\"%s\" stroke-dasharray=\"%s\"/>\n",
                x, y, width, height, colour, is_dashed ? "4 4" : "none");
}

struct lettering {
    double size;
    const char *colour;
    const char *anchor;
    bool is_bold;
};

/* Text is cut to the room that it has. Gives about the width that it takes. */
static double letter(const struct canvas *canvas, double x, double y, double room,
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

/* A line with a part's name on the left, and its figures on the right. */
static void caption(const struct canvas *canvas, double inset, double y, bool is_found,
                    const char *name, const char *figures)
{
    double room = RIGHT - LEFT - 2 * inset;
    room -= letter(canvas, LEFT + inset, y, room,
                   (struct lettering){14, is_found ? INK : GREY, "start", is_found}, name);
    letter(canvas, RIGHT - inset, y, room, (struct lettering){13, SOFT, "end", false}, figures);
}

static const char *lacking(const struct canvas *canvas, const char *what, struct fact fact)
{
    return text_join(canvas->arena, what, ": ", fact.lack);
}

/* That many cells in a row inside the unit, or a dashed box where the count isn't known. */
static void cells(const struct canvas *canvas, double y, double count, double most_width,
                  const char *colour)
{
    double span = RIGHT - LEFT - 2 * INSET;
    if (count < 1) {
        outline(canvas, LEFT + INSET, y, span, 16, GREY, true);
        return;
    }
    unsigned drawn = count > MAX_CELLS ? 1 : (unsigned)count;
    double pitch = count > MAX_CELLS ? span : fmin(span / drawn, most_width);
    for (unsigned i = 0; i < drawn; i++) {
        box(canvas, LEFT + INSET + i * pitch, y, pitch - fmin(3, pitch / 4), 16, colour, 1.5);
    }
}

static void draw_heading(struct canvas *canvas)
{
    const struct properties *run = &canvas->run->properties;
    const char *card = names_short_card(canvas->arena, run);
    double room = WIDTH - 2 * EDGE;
    double size = fmax(16, fmin(24, floor(room / (1.13 * LETTER * (double)text_width(card)))));
    letter(canvas, EDGE, 34, room, (struct lettering){size, INK, "start", true}, card);
    letter(canvas, EDGE, 55, room + 20, (struct lettering){13, SOFT, "start", false},
           names_describe(canvas->arena, run));
    canvas->y = 68;
}

struct tiling {
    unsigned count;
    unsigned columns;
    double pitch;
    double height;
};

/* The largest tiles that fit a band of the die. */
static struct tiling tile_units(double units)
{
    unsigned count = units < 1 || units > MAX_UNITS ? 0 : (unsigned)units;
    struct tiling tiling = {count, 1, 0, 22};
    for (unsigned rows = 1; count > 0 && rows <= 10; rows++) {
        unsigned columns = (count + rows - 1) / rows;
        double pitch = fmin(fmin((RIGHT - LEFT) / columns, 88.0 / rows), 36);
        if (pitch > tiling.pitch) {
            tiling = (struct tiling){count, columns, pitch, pitch * rows};
        }
    }
    return tiling;
}

static void draw_units(struct canvas *canvas, struct fact units, struct tiling tiling)
{
    caption(canvas, 0, canvas->y + 23, *units.text,
            *units.text
                ? said(canvas, "", units, units.value == 1 ? " compute unit" : " compute units")
                : lacking(canvas, "Compute units", units),
            said(canvas, "", fact(canvas, ROLE_CLOCK), " under load"));
    double top = canvas->y + 32;
    double side = tiling.pitch * 0.84;
    canvas->y = top + tiling.height + 12;
    if (tiling.count == 0) {
        outline(canvas, LEFT, top, RIGHT - LEFT, tiling.height, GREY, true);
        return;
    }
    /* The first tile of the last row opens out into the panel below. */
    unsigned last_row = (tiling.count - 1) / tiling.columns;
    double foot = top + last_row * tiling.pitch + side;
    markup_html(canvas->stream,
                "<path d=\"M%.1f %.1fh%.1fL%.1f %.1fH%.1fz\" fill=\"" BLUE "\" opacity=\".22\"/>\n",
                LEFT, foot, side, RIGHT - 4, canvas->y, LEFT);
    for (unsigned i = 0; i < tiling.count; i++) {
        unsigned row = i / tiling.columns;
        box(canvas, LEFT + i % tiling.columns * tiling.pitch, top + row * tiling.pitch, side, side,
            i == last_row * tiling.columns ? INK : BLUE, side / 7);
    }
}

static void draw_lanes(const struct canvas *canvas, double y)
{
    struct fact wave = fact(canvas, ROLE_WAVE_SIZE);
    struct fact width = fact(canvas, ROLE_ISSUE_WIDTH);
    caption(canvas, INSET, y, *wave.text,
            *wave.text
                ? said(canvas, "Wave of ", wave, wave.value == 1 ? " work-item" : " work-items")
                : lacking(canvas, "Wave size", wave),
            said(canvas, "branches by ", fact(canvas, ROLE_BRANCH_GRANULARITY), ""));
    cells(canvas, y + 7, wave.value, 26, BLUE);
    caption(canvas, INSET, y + 46, *width.text,
            *width.text ? said(canvas, "", width, width.value == 1 ? " issue slot" : " issue slots")
                        : lacking(canvas, "Issue slots", width),
            said(canvas, "FP32 takes ", fact(canvas, ROLE_FP32_LATENCY), ""));
    cells(canvas, y + 53, width.value, 68, ORANGE);
}

static void draw_local_memory(const struct canvas *canvas, double y)
{
    struct fact banks = fact(canvas, ROLE_LOCAL_BANKS);
    const char *figures = both(canvas, said(canvas, "", fact(canvas, ROLE_LOCAL_LATENCY), ""),
                               said(canvas, "", fact(canvas, ROLE_LOCAL_READ), " over all units"));
    const char *size = said(canvas, "", fact(canvas, ROLE_LOCAL_SIZE), "");
    bool has_none = banks.finding && finding_is_absent(banks.finding);
    caption(canvas, INSET, y, *banks.text || *figures || *size,
            text_join(canvas->arena, "Local memory", ", ", size),
            *banks.text ? said(canvas, "", banks, " banks")
            : has_none  ? "no banks"
                        : lacking(canvas, "banks", banks));
    cells(canvas, y + 7, has_none ? 1 : banks.value, WIDTH, PINK);
    letter(canvas, RIGHT - INSET, y + 39, RIGHT - LEFT, (struct lettering){13, SOFT, "end", false},
           figures);
}

static void draw_unit(struct canvas *canvas)
{
    double y = canvas->y;
    box(canvas, LEFT, y, RIGHT - LEFT, UNIT_HEIGHT, PANEL, 5);
    outline(canvas, LEFT, y, RIGHT - LEFT, UNIT_HEIGHT, BLUE, false);
    const char *held =
        text_join(canvas->arena, said(canvas, "", fact(canvas, ROLE_ITEMS_PER_UNIT), " work-items"),
                  ", ", said(canvas, "", fact(canvas, ROLE_REGISTERS), " registers each"));
    letter(canvas, LEFT + INSET, y + 20, RIGHT - LEFT - 2 * INSET,
           (struct lettering){13, BLUE, "start", false},
           *held ? text_join(canvas->arena, "One unit holds", " ", held) : "Inside one unit");
    draw_lanes(canvas, y + 45);
    draw_local_memory(canvas, y + 137 + 6);
    canvas->y += UNIT_HEIGHT + GAP;
}

static const char *arithmetic(const struct canvas *canvas)
{
    return both(canvas, said(canvas, "FP32 ", fact(canvas, ROLE_FP32_PEAK), ""),
                said(canvas, "FP64 ", fact(canvas, ROLE_FP64_PEAK), ""));
}

/* A level of memory. The band under its name is as long as the logarithm of `bytes`. */
static void draw_store(struct canvas *canvas, const char *name, const char *figures, bool is_found,
                       double bytes)
{
    if (is_found) {
        box(canvas, LEFT, canvas->y, RIGHT - LEFT, ROW, PANEL, 5);
    } else {
        outline(canvas, LEFT, canvas->y, RIGHT - LEFT, ROW, GREY, true);
    }
    if (bytes > 0) {
        double share = fmax(0.03, fmin(1, (log2(bytes) - 10) / 18));
        box(canvas, LEFT, canvas->y + ROW - 4, share * (RIGHT - LEFT), 4, GREEN, 2);
    }
    caption(canvas, INSET, canvas->y + 19, is_found, name, figures);
    canvas->y += ROW + 5;
}

static void draw_caches(struct canvas *canvas, const struct cache_facts *caches, size_t count)
{
    for (const struct cache_facts *cache = caches; cache < caches + count; cache++) {
        draw_store(canvas,
                   text_join(canvas->arena, text_format(canvas->arena, "L%u cache", cache->level),
                             ", ", cache->size.text),
                   both(canvas, cache->latency.text, cache->read.text), true, cache->size.value);
    }
    if (count == 0) {
        const struct finding *first = role_find_level(&canvas->run->findings, ROLE_CACHE_SIZE, 1);
        draw_store(canvas, lacking(canvas, "Caches", chip_fact(canvas->arena, first)), "", false,
                   0);
    }
}

static void draw_die(struct canvas *canvas, struct tiling tiling, double height,
                     const struct cache_facts *caches, size_t cache_count)
{
    double top = canvas->y;
    box(canvas, EDGE, top, WIDTH - 2 * EDGE, height, DIE, 5);
    outline(canvas, EDGE, top, WIDTH - 2 * EDGE, height, OUTLINE, false);
    draw_units(canvas, fact(canvas, ROLE_UNITS), tiling);
    draw_unit(canvas);
    const char *rates = arithmetic(canvas);
    letter(canvas, WIDTH / 2, canvas->y + 14, WIDTH - 2 * EDGE,
           (struct lettering){14, *rates ? ORANGE : GREY, "middle", *rates},
           *rates ? rates : "FP32 and FP64: no rate was found");
    canvas->y += 26;
    draw_caches(canvas, caches, cache_count);
    canvas->y = top + height;
}

/* Wires lead down to the part. They stand for no count. */
static void draw_outside(struct canvas *canvas, int wires, const char *name, const char *figures,
                         struct fact chief)
{
    for (int i = -wires / 2; i <= wires / 2; i++) {
        box(canvas, WIDTH / 2 + 9 * i - 1, canvas->y, 2, 12, *figures ? GREEN : GREY, 0);
    }
    canvas->y += 12;
    draw_store(canvas, *figures ? name : lacking(canvas, name, chief), figures, *figures, 0);
    canvas->y -= 5;
}

static void draw_beyond_die(struct canvas *canvas)
{
    struct fact read = fact(canvas, ROLE_MEMORY_READ);
    struct fact latency = fact(canvas, ROLE_MEMORY_LATENCY);
    struct fact inward = fact(canvas, ROLE_HOST_TO_DEVICE);
    draw_outside(canvas, 15, "Memory", both(canvas, latency.text, said(canvas, "reads ", read, "")),
                 read.finding ? read : latency);
    draw_outside(canvas, 3, "Link to the host",
                 both(canvas, said(canvas, "in ", inward, ""),
                      said(canvas, "out ", fact(canvas, ROLE_DEVICE_TO_HOST), "")),
                 inward);
}

void picture_print(const struct saved_run *run, FILE *stream)
{
    struct arena arena = {0};
    struct canvas canvas = {&arena, stream, run, 0};
    struct cache_facts caches[CHIP_MAX_CACHES];
    size_t cache_count = chip_caches(&arena, run, caches);
    struct tiling tiling = tile_units(fact(&canvas, ROLE_UNITS).value);
    double die_height =
        44 + tiling.height + UNIT_HEIGHT + GAP + 26 + (ROW + 5) * fmax(1, (double)cache_count) + 7;
    double height = 68 + die_height + 2 * (12 + ROW) + 34;
    markup_html(
        stream,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"chip\" viewBox=\"0 0 %.0f %.0f\" "
        "width=\"%.0f\" height=\"%.0f\" role=\"img\" font-family=\"system-ui, sans-serif\">\n"
        "<title>%s, as waveprobe measured it</title>\n",
        WIDTH, height, 1.5 * WIDTH, 1.5 * height, names_short_card(&arena, &run->properties));
    box(&canvas, 0, 0, WIDTH, height, PAPER, 5);
    outline(&canvas, 0.5, 0.5, WIDTH - 1, height - 1, OUTLINE, false);
    draw_heading(&canvas);
    draw_die(&canvas, tiling, die_height, caches, cache_count);
    draw_beyond_die(&canvas);
    letter(&canvas, WIDTH / 2, canvas.y + 22, WIDTH, (struct lettering){13, GREY, "middle", false},
           "Drawn by waveprobe. Grey: not found. ~: noisy.");
    fputs("</svg>\n", stream);
    arena_free(&arena);
}

bool picture_write(struct ledger *ledger, const struct saved_run *run, const char *name,
                   struct error *error)
{
    struct guarded_file file = guard_derived(ledger, name);
    struct draft draft;
    if (!draft_open(ledger->arena, file.path, &draft, error)) {
        return false;
    }
    picture_print(run, draft.stream);
    return guard_commit(&file, &draft, error);
}
