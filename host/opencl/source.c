#include "opencl/source.h"

#include "base/embedded.h"

#include <string.h>

const char *source_of(struct arena *arena, const struct program *program)
{
    static const char directive[] = "#include \"";
    const char *source = text_format(arena, "%s\n%scommon.h\"\n%s%s.cl\"\n", program->defines,
                                     directive, directive, program->file);
    for (const char *at = strstr(source, directive); at; at = strstr(source, directive)) {
        const char *name = at + strlen(directive);
        size_t length = strcspn(name, "\"");
        const char *file = text_one_line(arena, name, length);
        const char *text = embedded_text(file);
        text = text ? text : text_format(arena, "#error there is no file kernels/%s", file);
        source =
            text_format(arena, "%.*s%s%s", (int)(at - source), source, text, name + length + 1);
    }
    return source;
}
