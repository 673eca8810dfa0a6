/* The picture as data, from which gnuplot draws a PNG. */
#include "picture/shapes.h"
#include "results/schema.h"

struct row {
    const char *kind;
    const char *colour;
    double x;
    double y;
    double width;
    double height;
    double radius;
    double foot; /* the width of a beam at its bottom */
    const char *anchor;
    const char *text;
    bool is_bold;
};

const char *shapes_table(struct arena *arena, const struct shapes *shapes, enum picture_theme theme)
{
    static const struct column columns[] = {
        {"kind", offsetof(struct row, kind), COLUMN_TEXT, true},
        {"colour", offsetof(struct row, colour), COLUMN_TEXT, true},
        {"x", offsetof(struct row, x), COLUMN_NUMBER, true},
        {"y", offsetof(struct row, y), COLUMN_NUMBER, true},
        {"width", offsetof(struct row, width), COLUMN_NUMBER, true},
        {"height", offsetof(struct row, height), COLUMN_NUMBER, true},
        {"radius", offsetof(struct row, radius), COLUMN_NUMBER, true},
        {"foot", offsetof(struct row, foot), COLUMN_NUMBER, true},
        {"anchor", offsetof(struct row, anchor), COLUMN_TEXT, true},
        {"bold", offsetof(struct row, is_bold), COLUMN_FLAG, true},
        {"text", offsetof(struct row, text), COLUMN_TEXT, true}};
    static const struct schema schema = {columns, COUNT_OF(columns), sizeof(struct row), NULL,
                                         NULL};
    static const char *const kinds[] = {
        [SHAPE_BOX] = "box",   [SHAPE_OUTLINE] = "outline", [SHAPE_DASHED_OUTLINE] = "dashed",
        [SHAPE_CELLS] = "box", [SHAPE_BEAM] = "beam",       [SHAPE_TEXT] = "text"};
    static const char *const anchors[] = {
        [ANCHOR_START] = "start", [ANCHOR_MIDDLE] = "middle", [ANCHOR_END] = "end"};
    struct {
        struct row *items;
        size_t count;
    } rows = {0};
    for (const struct shape *shape = shapes->items; shape < shapes->items + shapes->count;
         shape++) {
        for (unsigned i = 0; i < (shape->kind == SHAPE_CELLS ? shape->count : 1); i++) {
            *ARENA_APPEND(arena, &rows) = (struct row){kinds[shape->kind],
                                                       paint_colour(shape->paint, theme),
                                                       shape->x + i * shape->pitch,
                                                       shape->y,
                                                       shape->width,
                                                       shape->height,
                                                       shape->radius,
                                                       shape->pitch,
                                                       anchors[shape->anchor],
                                                       phrase_text(arena, shape->phrase),
                                                       shape->is_bold};
        }
    }
    return schema_text(arena, &schema, rows.items, rows.count);
}
