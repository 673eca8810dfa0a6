#include "base/embedded.h"

#include "base/text.h"

const char *embedded_text(const char *name)
{
    for (const struct embedded_file *file = embedded_files; file->name; file++) {
        if (text_is(file->name, name)) {
            return (const char *)file->text;
        }
    }
    return NULL;
}
