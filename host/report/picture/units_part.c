#include "picture/units_part.h"

#include <math.h>

#define UNIT_HEIGHT 196.0
#define CELL_HEIGHT 16.0

/* More than these can't be told apart, and are drawn as one block. */
#define MAX_UNITS 640
#define MAX_CELLS 128

/* That many cells in a row inside the unit, or a dashed box where the count isn't known. */
static void draw_cells(struct canvas *canvas, double y, double count, double most_width,
                       enum paint paint)
{
    double span = RIGHT - LEFT - 2 * INSET;
    if (count < 1) {
        canvas_frame(canvas, SHAPE_DASHED_OUTLINE, PAINT_GREY, LEFT + INSET, y, span, CELL_HEIGHT);
        return;
    }
    unsigned drawn = count > MAX_CELLS ? 1 : (unsigned)count;
    double pitch = count > MAX_CELLS ? span : fmin(span / drawn, most_width);
    canvas_add(canvas,
               (struct shape){SHAPE_CELLS, paint, LEFT + INSET, y, pitch - fmin(3, pitch / 4),
                              CELL_HEIGHT, .pitch = pitch, .count = drawn});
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

/* "5 issue slots", or "Issue slots: inconclusive". */
static struct phrase counted(struct arena *arena, struct fact count, const char *thing,
                             const char *title)
{
    const char *after = text_format(arena, " %s%s", thing, text_is(count.text, "1") ? "" : "s");
    return *count.text ? phrase_of(arena, "", count, after) : phrase_lacking(arena, title, count);
}

static void draw_tiles(struct canvas *canvas)
{
    struct fact units = canvas_fact(canvas, ROLE_UNITS);
    struct tiling tiling = tile_units(units.value);
    canvas_caption(canvas, 0, canvas->y + 23, *units.text,
                   counted(canvas->arena, units, "compute unit", "Compute units"),
                   canvas_said(canvas, "", ROLE_CLOCK, " under load"));
    double top = canvas->y + 32;
    double side = tiling.pitch * 0.84;
    canvas->y = top + tiling.height + 12;
    if (tiling.count == 0) {
        canvas_frame(canvas, SHAPE_DASHED_OUTLINE, PAINT_GREY, LEFT, top, RIGHT - LEFT,
                     tiling.height);
        return;
    }
    /* The first tile of the last row opens out into the panel below. */
    unsigned last_row = (tiling.count - 1) / tiling.columns;
    double foot = top + last_row * tiling.pitch + side;
    canvas_add(canvas, (struct shape){SHAPE_BEAM, PAINT_BEAM, LEFT, foot, side, canvas->y - foot,
                                      .pitch = RIGHT - LEFT - 4});
    canvas_add(canvas,
               (struct shape){SHAPE_BOX, PAINT_INK, LEFT, foot - side, side, side, .radius = 0});
    for (unsigned row = 0; row <= last_row; row++) {
        bool is_last = row == last_row;
        unsigned count = is_last ? (tiling.count - 1) % tiling.columns : tiling.columns;
        if (count > 0) {
            canvas_add(canvas,
                       (struct shape){SHAPE_CELLS, PAINT_BLUE, is_last ? LEFT + tiling.pitch : LEFT,
                                      top + row * tiling.pitch, side, side, .pitch = tiling.pitch,
                                      .count = count});
        }
    }
}

static void draw_lanes(struct canvas *canvas, double y)
{
    struct arena *arena = canvas->arena;
    struct fact wave = canvas_fact(canvas, ROLE_WAVE_SIZE);
    struct fact width = canvas_fact(canvas, ROLE_ISSUE_WIDTH);
    const char *members = canvas_is_of_shader(canvas, ROLE_WAVE_SIZE) ? " pixels"
                          : wave.value == 1                           ? " work-item"
                                                                      : " work-items";
    const char *branching = canvas_is_of_shader(canvas, ROLE_BRANCH_GRANULARITY)
                                ? "vertices branch by "
                                : "branches by ";
    canvas_caption(canvas, INSET, y, *wave.text,
                   *wave.text ? phrase_of(arena, "Wave of ", wave, members)
                              : phrase_lacking(arena, "Wave size", wave),
                   canvas_said(canvas, branching, ROLE_BRANCH_GRANULARITY, ""));
    draw_cells(canvas, y + 7, wave.value, 26, PAINT_BLUE);
    canvas_caption(canvas, INSET, y + 46, *width.text,
                   counted(arena, width, "issue slot", "Issue slots"),
                   canvas_is_of_shader(canvas, ROLE_ISSUE_WIDTH)
                       ? phrase_plain(arena, "in pixel shaders")
                       : canvas_said(canvas, "FP32 takes ", ROLE_FP32_LATENCY, ""));
    draw_cells(canvas, y + 53, width.value, 68, PAINT_ORANGE);
}

static void draw_local_memory(struct canvas *canvas, double y)
{
    struct arena *arena = canvas->arena;
    struct fact banks = canvas_fact(canvas, ROLE_LOCAL_BANKS);
    struct phrase figures =
        canvas_both(canvas, canvas_said(canvas, "", ROLE_LOCAL_LATENCY, ""),
                    canvas_said(canvas, "", ROLE_LOCAL_READ, " over all units"));
    struct phrase size = canvas_said(canvas, "Local memory, ", ROLE_LOCAL_SIZE, "");
    bool has_none = banks.finding && finding_is_absent(banks.finding);
    canvas_caption(canvas, INSET, y, *banks.text || figures.count || size.count,
                   size.count ? size : phrase_about(arena, "Local memory", banks),
                   has_none ? phrase_about(arena, "no banks", banks)
                            : counted(arena, banks, "bank", "banks"));
    draw_cells(canvas, y + 7, has_none ? 1 : banks.value, WIDTH, PAINT_PINK);
    canvas_letter(canvas, RIGHT - INSET, y + 39, RIGHT - LEFT - 2 * INSET,
                  (struct lettering){13, PAINT_SOFT, ANCHOR_END, false}, figures);
}

void units_part_draw(struct canvas *canvas)
{
    struct arena *arena = canvas->arena;
    draw_tiles(canvas);
    double y = canvas->y;
    canvas_frame(canvas, SHAPE_BOX, PAINT_PANEL, LEFT, y, RIGHT - LEFT, UNIT_HEIGHT);
    canvas_frame(canvas, SHAPE_OUTLINE, PAINT_BLUE, LEFT, y, RIGHT - LEFT, UNIT_HEIGHT);
    struct phrase held =
        phrase_join(arena, canvas_said(canvas, "", ROLE_ITEMS_PER_UNIT, " work-items"), ", ",
                    canvas_said(canvas, "", ROLE_REGISTERS, " registers each"));
    struct phrase lead = phrase_plain(arena, held.count ? "One unit holds" : "Inside one unit");
    canvas_letter(canvas, LEFT + INSET, y + 20, RIGHT - LEFT - 2 * INSET,
                  (struct lettering){13, PAINT_BLUE, ANCHOR_START, false},
                  phrase_join(arena, lead, " ", held));
    draw_lanes(canvas, y + 45);
    draw_local_memory(canvas, y + 143);
    canvas->y += UNIT_HEIGHT + GAP;
}
