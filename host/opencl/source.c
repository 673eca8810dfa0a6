#include "opencl/source.h"

#include "probe/includes.h"

const char *source_of(struct arena *arena, const struct program *program)
{
    return includes_expand(arena, program, "common.h", ".cl");
}
