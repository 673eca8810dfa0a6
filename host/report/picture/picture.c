#include "picture/picture.h"

#include "picture/graphics_part.h"
#include "picture/units_part.h"
#include "probe/role_lookup.h"
#include "runs/names.h"

#include <math.h>

#define MAX_SUBTITLE_LINES 6
#define MAX_KEY_LINES 6

/* A box and its outline, whose height is known only once their contents are drawn. */
static size_t open_frame(struct canvas *canvas, enum paint paint, double inset)
{
    double width = WIDTH - 2 * inset;
    canvas_frame(canvas, SHAPE_BOX, paint, inset, canvas->y, width, 0);
    canvas_frame(canvas, SHAPE_OUTLINE, PAINT_OUTLINE, inset + 0.5, canvas->y + 0.5, width - 1, 0);
    return canvas->shapes.count - 2;
}

static void close_frame(struct canvas *canvas, size_t place)
{
    struct shape *box = &canvas->shapes.items[place];
    canvas->y = ceil(canvas->y);
    box[0].height = canvas->y - box->y;
    box[1].height = box->height - 1;
}

/* Where the user names the card, the subtitle says which card that is. */
static void draw_heading(struct canvas *canvas, const char *name)
{
    struct arena *arena = canvas->arena;
    const struct properties *run = &canvas->run->properties;
    const char *card = names_short_card(arena, run);
    name = name ? name : card;
    canvas->shapes.title = text_format(arena, "%s, as waveprobe measured it", name);
    canvas_letter(canvas, EDGE, 34, WIDTH - 2 * EDGE,
                  (struct lettering){24, PAINT_INK, ANCHOR_START, true}, phrase_plain(arena, name));
    canvas->y = 38;
    canvas_paragraph(
        canvas, (struct lettering){13, PAINT_SOFT, ANCHOR_START, false}, MAX_SUBTITLE_LINES,
        text_join(arena, text_is(name, card) ? "" : card, "\n", names_describe(arena, run)));
    canvas->y = ceil(canvas->y) + 13;
}

static void draw_arithmetic(struct canvas *canvas)
{
    struct arena *arena = canvas->arena;
    static const struct {
        const char *name;
        enum role role;
    } precisions[] = {{"FP32", ROLE_FP32_PEAK}, {"FP64", ROLE_FP64_PEAK}};
    struct phrase rates = {0};
    for (size_t i = 0; i < COUNT_OF(precisions); i++) {
        struct fact rate = canvas_fact(canvas, precisions[i].role);
        bool is_of_shader = canvas_is_of_shader(canvas, precisions[i].role);
        rates = canvas_both(canvas, rates,
                            !*rate.text && rate.marks
                                ? phrase_lacking(arena, precisions[i].name, rate)
                                : phrase_of(arena, text_format(arena, "%s ", precisions[i].name),
                                            rate, is_of_shader ? " in pixel shaders" : ""));
    }
    bool has_any = rates.count > 0;
    canvas_letter(
        canvas, WIDTH / 2, canvas->y + 14, RIGHT - LEFT,
        (struct lettering){14, has_any ? PAINT_ORANGE_INK : PAINT_GREY, ANCHOR_MIDDLE, has_any},
        has_any ? rates : phrase_plain(arena, "FP32 and FP64: no rate was found"));
    canvas->y += 26;
}

/* A level of memory. The band under its name is as long as the logarithm of `bytes`. */
static void draw_store(struct canvas *canvas, struct phrase name, struct phrase figures,
                       bool is_found, double bytes)
{
    canvas_frame(canvas, is_found ? SHAPE_BOX : SHAPE_DASHED_OUTLINE,
                 is_found ? PAINT_PANEL : PAINT_GREY, LEFT, canvas->y, RIGHT - LEFT, ROW);
    if (bytes > 0) {
        double share = fmax(0.03, fmin(1, (log2(bytes) - 10) / 18));
        canvas_add(canvas, (struct shape){SHAPE_BOX, PAINT_GREEN, LEFT, canvas->y + ROW - 4,
                                          share * (RIGHT - LEFT), 4, .radius = 2});
    }
    canvas_caption(canvas, INSET, canvas->y + 19, is_found, name, figures);
    canvas->y += ROW + 5;
}

static void draw_caches(struct canvas *canvas)
{
    struct arena *arena = canvas->arena;
    struct cache_facts caches[CHIP_MAX_CACHES];
    size_t count = chip_caches(arena, canvas->run, caches);
    for (const struct cache_facts *cache = caches; cache < caches + count; cache++) {
        const char *name = text_format(arena, "L%u cache", cache->level);
        draw_store(canvas,
                   *cache->size.text
                       ? phrase_of(arena, text_format(arena, "%s, ", name), cache->size, "")
                       : phrase_about(arena, name, cache->size),
                   canvas_both(canvas, phrase_of(arena, "", cache->latency, ""),
                               phrase_of(arena, "", cache->read, "")),
                   true, cache->size.value);
    }
    if (count == 0) {
        const struct finding *first = role_find_level(&canvas->run->findings, ROLE_CACHE_SIZE, 1);
        draw_store(canvas, phrase_lacking(arena, "Caches", chip_fact(arena, first)),
                   (struct phrase){0}, false, 0);
    }
}

/* Wires lead down to the part. They stand for no count. */
static void draw_outside(struct canvas *canvas, unsigned wires, const char *name,
                         struct phrase figures, struct fact chief)
{
    bool is_found = figures.count > 0;
    canvas_add(canvas, (struct shape){SHAPE_CELLS, is_found ? PAINT_GREEN : PAINT_GREY,
                                      WIDTH / 2 - 4.5 * (wires - 1) - 1, canvas->y, 2, 12,
                                      .pitch = 9, .count = wires});
    canvas->y += 12;
    draw_store(canvas, (is_found ? phrase_about : phrase_lacking)(canvas->arena, name, chief),
               figures, is_found, 0);
    canvas->y -= 5;
}

static void draw_beyond_die(struct canvas *canvas)
{
    struct fact read = canvas_fact(canvas, ROLE_MEMORY_READ);
    draw_outside(canvas, 15, "Memory",
                 canvas_both(canvas, canvas_said(canvas, "", ROLE_MEMORY_LATENCY, ""),
                             canvas_said(canvas, "reads ", ROLE_MEMORY_READ, "")),
                 read.finding ? read : canvas_fact(canvas, ROLE_MEMORY_LATENCY));
    draw_outside(canvas, 3, "Link to the host",
                 canvas_both(canvas, canvas_said(canvas, "in ", ROLE_HOST_TO_DEVICE, ""),
                             canvas_said(canvas, "out ", ROLE_DEVICE_TO_HOST, "")),
                 canvas_fact(canvas, ROLE_HOST_TO_DEVICE));
}

/* It explains only the marks that the picture shows. */
static void draw_key(struct canvas *canvas, enum picture_theme theme)
{
    const char *lead =
        theme == PICTURE_AS_PAGE ? "Each figure leads to its chart." : "Drawn by waveprobe.";
    canvas->y += 5;
    canvas_paragraph(canvas, (struct lettering){13, PAINT_GREY, ANCHOR_MIDDLE, false},
                     MAX_KEY_LINES,
                     text_format(canvas->arena, "%s What is grey was not found.\n%s", lead,
                                 phrase_key(canvas->arena, canvas->marks)));
    canvas->y += 12;
}

static struct shapes shapes_of(struct arena *arena, const struct picture *picture)
{
    struct canvas canvas = {arena, .run = picture->run};
    size_t paper = open_frame(&canvas, PAINT_PAPER, 0);
    draw_heading(&canvas, picture->name);
    size_t die = open_frame(&canvas, PAINT_DIE, EDGE);
    units_part_draw(&canvas);
    draw_arithmetic(&canvas);
    graphics_part_draw(&canvas);
    draw_caches(&canvas);
    canvas.y += 7;
    close_frame(&canvas, die);
    draw_beyond_die(&canvas);
    draw_key(&canvas, picture->theme);
    close_frame(&canvas, paper);
    return canvas.shapes;
}

static void print_svg(const struct picture *picture, FILE *stream)
{
    struct arena arena = {0};
    struct shapes shapes = shapes_of(&arena, picture);
    shapes_print_svg(&shapes, picture->theme, stream);
    arena_free(&arena);
}

void picture_print_style(FILE *stream)
{
    fputs(".chip {", stream);
    paint_print_variables(PICTURE_LIGHT, stream);
    fputs(" }\n@media screen and (prefers-color-scheme: dark) { .chip {", stream);
    paint_print_variables(PICTURE_DARK, stream);
    fputs(" } }\n.chip a { fill: inherit; text-decoration: none }\n"
          ".chip a:hover, .chip a:focus-visible { text-decoration: underline }\n",
          stream);
}

void picture_print(const struct saved_run *run, FILE *stream)
{
    print_svg(&(struct picture){run, NULL, PICTURE_AS_PAGE}, stream);
}

bool picture_write(struct ledger *ledger, const struct picture *picture, const char *file_name,
                   struct error *error)
{
    struct guarded_file file = guard_derived(ledger, file_name);
    struct draft draft;
    if (!draft_open(ledger->arena, file.path, &draft, error)) {
        return false;
    }
    print_svg(picture, draft.stream);
    return guard_commit(&file, &draft, error);
}

const char *picture_table(struct arena *arena, const struct picture *picture)
{
    struct shapes shapes = shapes_of(arena, picture);
    return shapes_table(arena, &shapes, picture->theme);
}
