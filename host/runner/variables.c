#include "runner/variables.h"

#include "base/platform.h"

#include <string.h>

static const char *present_setting(struct arena *arena, const char *setting)
{
    const char *start = text_format(arena, "%.*s=", (int)strcspn(setting, "="), setting);
    for (char **variable = platform_environment(arena); *variable; variable++) {
        if (text_starts_with(*variable, start)) {
            return text_copy(arena, *variable);
        }
    }
    return start;
}

struct text_list variables_set(struct arena *arena, const struct text_list *variables)
{
    struct text_list before = {0};
    for (size_t i = 0; i < variables->count; i++) {
        *ARENA_APPEND(arena, &before) = present_setting(arena, variables->items[i]);
        platform_set_variable(arena, variables->items[i]);
    }
    return before;
}

void variables_restore(struct arena *arena, const struct text_list *before)
{
    for (size_t i = before->count; i-- > 0;) {
        platform_set_variable(arena, before->items[i]);
    }
}
