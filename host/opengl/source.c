#include "opengl/source.h"

#include "probe/draw.h"
#include "probe/includes.h"

const char *opengl_source(struct arena *arena, const struct program *program)
{
    struct program whole = *program;
    whole.defines =
        text_format(arena, "%s#define MARGIN %d.0\n#define SPAN %d.0\n#define INPUT_WIDTH %uu\n",
                    program->defines, DRAW_MARGIN, DRAW_SPAN, DRAW_INPUT_WIDTH);
    return includes_expand(arena, &whole, "common" OPENGL_SOURCE_ENDING, OPENGL_SOURCE_ENDING);
}
