#include "probe/includes.h"

#include "base/embedded.h"

#include <string.h>

const char *includes_expand(struct arena *arena, const struct program *program, const char *common,
                            const char *ending)
{
    static const char directive[] = "#include \"";
    const char *source = text_format(arena, "%s\n%s%s\"\n%s%s%s\"\n", program->defines, directive,
                                     common, directive, program->file, ending);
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
