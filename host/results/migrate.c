#include "results/migrate.h"

#include <string.h>

/* A longer part of a note is a remark on the result, and no description of the kernel. */
#define MAX_DESCRIPTION_BYTES 40

static bool has_word(struct arena *arena, const char *note, const char *word)
{
    return strstr(note, word) && text_has_word(text_replace(arena, note, ";", ""), word);
}

/* A note's parts are separated by semicolons. Where there is no value, it gives only the reason. */
struct kernel_facts migrate_kernel_facts(struct arena *arena, const char *note, bool has_value)
{
    struct kernel_facts kernel = {"", .is_unproven = has_word(arena, note, "unproven")};
    kernel.is_edited = kernel.is_unproven || (has_value && has_word(arena, note, "edited"));
    while (has_value && *note) {
        size_t length = strcspn(note, ";");
        if (length <= MAX_DESCRIPTION_BYTES) {
            kernel.description =
                text_join(arena, kernel.description, ", ", text_one_line(arena, note, length));
        }
        note += length + (note[length] == ';');
    }
    return kernel;
}

bool migrate_has_too_few_samples(const char *note)
{
    return text_is(note, "too few samples");
}
