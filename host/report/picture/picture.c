#include "picture/picture.h"

#include "format/markup.h"
#include "picture/graphics_part.h"
#include "probe/role_lookup.h"
#include "runs/names.h"

#include <math.h>

#define UNIT_HEIGHT 196.0

/* More than these can't be told apart, and are drawn as one block. */
#define MAX_UNITS 640
#define MAX_CELLS 128

/* That many cells in a row inside the unit, or a dashed box where the count isn't known. */
static void cells(const struct canvas *canvas, double y, double count, double most_width,
                  const char *colour)
{
    double span = RIGHT - LEFT - 2 * INSET;
    if (count < 1) {
        canvas_outline(canvas, LEFT + INSET, y, span, 16, GREY, true);
        return;
    }
    unsigned drawn = count > MAX_CELLS ? 1 : (unsigned)count;
    double pitch = count > MAX_CELLS ? span : fmin(span / drawn, most_width);
    for (unsigned i = 0; i < drawn; i++) {
        canvas_box(canvas, LEFT + INSET + i * pitch, y, pitch - fmin(3, pitch / 4), 16, colour,
                   1.5);
    }
}

static void draw_heading(struct canvas *canvas)
{
    const struct properties *run = &canvas->run->properties;
    const char *card = names_short_card(canvas->arena, run);
    double room = WIDTH - 2 * EDGE;
    double size = fmax(16, fmin(24, floor(room / (1.13 * LETTER * (double)text_width(card)))));
    canvas_letter(canvas, EDGE, 34, room, (struct lettering){size, INK, "start", true}, card);
    canvas_letter(canvas, EDGE, 55, room + 20, (struct lettering){13, SOFT, "start", false},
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
    canvas_caption(canvas, 0, canvas->y + 23, *units.text,
                   *units.text ? canvas_said(canvas, "", units,
                                             units.value == 1 ? " compute unit" : " compute units")
                               : canvas_lacking(canvas, "Compute units", units),
                   canvas_said(canvas, "", canvas_fact(canvas, ROLE_CLOCK), " under load"));
    double top = canvas->y + 32;
    double side = tiling.pitch * 0.84;
    canvas->y = top + tiling.height + 12;
    if (tiling.count == 0) {
        canvas_outline(canvas, LEFT, top, RIGHT - LEFT, tiling.height, GREY, true);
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
        canvas_box(canvas, LEFT + i % tiling.columns * tiling.pitch, top + row * tiling.pitch, side,
                   side, i == last_row * tiling.columns ? INK : BLUE, side / 7);
    }
}

static void draw_lanes(const struct canvas *canvas, double y)
{
    struct fact wave = canvas_fact(canvas, ROLE_WAVE_SIZE);
    struct fact width = canvas_fact(canvas, ROLE_ISSUE_WIDTH);
    canvas_caption(canvas, INSET, y, *wave.text,
                   *wave.text ? canvas_said(canvas, "Wave of ", wave,
                                            canvas_is_of_shader(canvas, ROLE_WAVE_SIZE) ? " pixels"
                                            : wave.value == 1 ? " work-item"
                                                              : " work-items")
                              : canvas_lacking(canvas, "Wave size", wave),
                   canvas_said(canvas,
                               canvas_is_of_shader(canvas, ROLE_BRANCH_GRANULARITY)
                                   ? "vertices branch by "
                                   : "branches by ",
                               canvas_fact(canvas, ROLE_BRANCH_GRANULARITY), ""));
    cells(canvas, y + 7, wave.value, 26, BLUE);
    canvas_caption(
        canvas, INSET, y + 46, *width.text,
        *width.text
            ? canvas_said(canvas, "", width, width.value == 1 ? " issue slot" : " issue slots")
            : canvas_lacking(canvas, "Issue slots", width),
        canvas_is_of_shader(canvas, ROLE_ISSUE_WIDTH)
            ? "in pixel shaders"
            : canvas_said(canvas, "FP32 takes ", canvas_fact(canvas, ROLE_FP32_LATENCY), ""));
    cells(canvas, y + 53, width.value, 68, ORANGE);
}

static void draw_local_memory(const struct canvas *canvas, double y)
{
    struct fact banks = canvas_fact(canvas, ROLE_LOCAL_BANKS);
    const char *figures = canvas_both(
        canvas, canvas_said(canvas, "", canvas_fact(canvas, ROLE_LOCAL_LATENCY), ""),
        canvas_said(canvas, "", canvas_fact(canvas, ROLE_LOCAL_READ), " over all units"));
    const char *size = canvas_said(canvas, "", canvas_fact(canvas, ROLE_LOCAL_SIZE), "");
    bool has_none = banks.finding && finding_is_absent(banks.finding);
    canvas_caption(canvas, INSET, y, *banks.text || *figures || *size,
                   text_join(canvas->arena, "Local memory", ", ", size),
                   *banks.text ? canvas_said(canvas, "", banks, " banks")
                   : has_none  ? "no banks"
                               : canvas_lacking(canvas, "banks", banks));
    cells(canvas, y + 7, has_none ? 1 : banks.value, WIDTH, PINK);
    canvas_letter(canvas, RIGHT - INSET, y + 39, RIGHT - LEFT,
                  (struct lettering){13, SOFT, "end", false}, figures);
}

static void draw_unit(struct canvas *canvas)
{
    double y = canvas->y;
    canvas_box(canvas, LEFT, y, RIGHT - LEFT, UNIT_HEIGHT, PANEL, 5);
    canvas_outline(canvas, LEFT, y, RIGHT - LEFT, UNIT_HEIGHT, BLUE, false);
    const char *held = text_join(
        canvas->arena,
        canvas_said(canvas, "", canvas_fact(canvas, ROLE_ITEMS_PER_UNIT), " work-items"), ", ",
        canvas_said(canvas, "", canvas_fact(canvas, ROLE_REGISTERS), " registers each"));
    canvas_letter(canvas, LEFT + INSET, y + 20, RIGHT - LEFT - 2 * INSET,
                  (struct lettering){13, BLUE, "start", false},
                  *held ? text_join(canvas->arena, "One unit holds", " ", held)
                        : "Inside one unit");
    draw_lanes(canvas, y + 45);
    draw_local_memory(canvas, y + 137 + 6);
    canvas->y += UNIT_HEIGHT + GAP;
}

static const char *arithmetic(const struct canvas *canvas)
{
    return canvas_both(
        canvas,
        canvas_said(canvas, "FP32 ", canvas_fact(canvas, ROLE_FP32_PEAK),
                    canvas_is_of_shader(canvas, ROLE_FP32_PEAK) ? " in pixel shaders" : ""),
        canvas_said(canvas, "FP64 ", canvas_fact(canvas, ROLE_FP64_PEAK), ""));
}

/* A level of memory. The band under its name is as long as the logarithm of `bytes`. */
static void draw_store(struct canvas *canvas, const char *name, const char *figures, bool is_found,
                       double bytes)
{
    if (is_found) {
        canvas_box(canvas, LEFT, canvas->y, RIGHT - LEFT, ROW, PANEL, 5);
    } else {
        canvas_outline(canvas, LEFT, canvas->y, RIGHT - LEFT, ROW, GREY, true);
    }
    if (bytes > 0) {
        double share = fmax(0.03, fmin(1, (log2(bytes) - 10) / 18));
        canvas_box(canvas, LEFT, canvas->y + ROW - 4, share * (RIGHT - LEFT), 4, GREEN, 2);
    }
    canvas_caption(canvas, INSET, canvas->y + 19, is_found, name, figures);
    canvas->y += ROW + 5;
}

static void draw_caches(struct canvas *canvas, const struct cache_facts *caches, size_t count)
{
    for (const struct cache_facts *cache = caches; cache < caches + count; cache++) {
        draw_store(canvas,
                   text_join(canvas->arena, text_format(canvas->arena, "L%u cache", cache->level),
                             ", ", cache->size.text),
                   canvas_both(canvas, cache->latency.text, cache->read.text), true,
                   cache->size.value);
    }
    if (count == 0) {
        const struct finding *first = role_find_level(&canvas->run->findings, ROLE_CACHE_SIZE, 1);
        draw_store(canvas, canvas_lacking(canvas, "Caches", chip_fact(canvas->arena, first)), "",
                   false, 0);
    }
}

static void draw_die(struct canvas *canvas, struct tiling tiling, double height,
                     const struct cache_facts *caches, size_t cache_count)
{
    double top = canvas->y;
    canvas_box(canvas, EDGE, top, WIDTH - 2 * EDGE, height, DIE, 5);
    canvas_outline(canvas, EDGE, top, WIDTH - 2 * EDGE, height, OUTLINE, false);
    draw_units(canvas, canvas_fact(canvas, ROLE_UNITS), tiling);
    draw_unit(canvas);
    const char *rates = arithmetic(canvas);
    canvas_letter(canvas, WIDTH / 2, canvas->y + 14, WIDTH - 2 * EDGE,
                  (struct lettering){14, *rates ? ORANGE : GREY, "middle", *rates},
                  *rates ? rates : "FP32 and FP64: no rate was found");
    canvas->y += 26;
    graphics_part_draw(canvas);
    draw_caches(canvas, caches, cache_count);
    canvas->y = top + height;
}

/* Wires lead down to the part. They stand for no count. */
static void draw_outside(struct canvas *canvas, int wires, const char *name, const char *figures,
                         struct fact chief)
{
    for (int i = -wires / 2; i <= wires / 2; i++) {
        canvas_box(canvas, WIDTH / 2 + 9 * i - 1, canvas->y, 2, 12, *figures ? GREEN : GREY, 0);
    }
    canvas->y += 12;
    draw_store(canvas, *figures ? name : canvas_lacking(canvas, name, chief), figures, *figures, 0);
    canvas->y -= 5;
}

static void draw_beyond_die(struct canvas *canvas)
{
    struct fact read = canvas_fact(canvas, ROLE_MEMORY_READ);
    struct fact latency = canvas_fact(canvas, ROLE_MEMORY_LATENCY);
    struct fact inward = canvas_fact(canvas, ROLE_HOST_TO_DEVICE);
    draw_outside(canvas, 15, "Memory",
                 canvas_both(canvas, latency.text, canvas_said(canvas, "reads ", read, "")),
                 read.finding ? read : latency);
    draw_outside(
        canvas, 3, "Link to the host",
        canvas_both(canvas, canvas_said(canvas, "in ", inward, ""),
                    canvas_said(canvas, "out ", canvas_fact(canvas, ROLE_DEVICE_TO_HOST), "")),
        inward);
}

void picture_print(const struct saved_run *run, FILE *stream)
{
    struct arena arena = {0};
    struct canvas canvas = {&arena, stream, run, 0};
    struct cache_facts caches[CHIP_MAX_CACHES];
    size_t cache_count = chip_caches(&arena, run, caches);
    struct tiling tiling = tile_units(canvas_fact(&canvas, ROLE_UNITS).value);
    double die_height = 44 + tiling.height + UNIT_HEIGHT + GAP + 26 +
                        graphics_part_height(&canvas) + (ROW + 5) * fmax(1, (double)cache_count) +
                        7;
    double height = 68 + die_height + 2 * (12 + ROW) + 34;
    markup_html(
        stream,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"chip\" viewBox=\"0 0 %.0f %.0f\" "
        "width=\"%.0f\" height=\"%.0f\" role=\"img\" font-family=\"system-ui, sans-serif\">\n"
        "<title>%s, as waveprobe measured it</title>\n",
        WIDTH, height, 1.5 * WIDTH, 1.5 * height, names_short_card(&arena, &run->properties));
    canvas_box(&canvas, 0, 0, WIDTH, height, PAPER, 5);
    canvas_outline(&canvas, 0.5, 0.5, WIDTH - 1, height - 1, OUTLINE, false);
    draw_heading(&canvas);
    draw_die(&canvas, tiling, die_height, caches, cache_count);
    draw_beyond_die(&canvas);
    canvas_letter(&canvas, WIDTH / 2, canvas.y + 22, WIDTH,
                  (struct lettering){13, GREY, "middle", false},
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
