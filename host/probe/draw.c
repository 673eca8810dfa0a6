#include "probe/draw.h"

void draw_attach(struct arena *arena, struct workload *workload, struct draw draw,
                 unsigned row_multiple)
{
    struct draw *kept = arena_alloc(arena, 1, sizeof(*kept));
    *kept = draw;
    workload->draw = kept;
    workload->program.options = NULL;
    workload->limits.item_multiple = (size_t)draw.width * row_multiple;
    workload->limits.most_items = (size_t)draw.width * DRAW_MAX_SIDE;
}

unsigned draw_rows(const struct draw *draw, const struct launch *launch)
{
    return (unsigned)((launch->groups * launch->group_items + draw->width - 1) / draw->width);
}

unsigned draw_pixel_words(enum draw_format format)
{
    return format == DRAW_RGBA32F ? 4 : format == DRAW_RGBA16F ? 2 : 1;
}
