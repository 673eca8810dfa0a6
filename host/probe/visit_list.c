#include "probe/visit_list.h"

#include <stdlib.h>

void visit_list_write(struct arena *arena, const struct visit_list *list, struct text_list *words)
{
    for (size_t i = 0; i < list->count; i++) {
        struct visited_point one = list->items[i];
        *ARENA_APPEND(arena, words) = text_format(
            arena, "%.0f,%.0f,%.0f,%.0f,%s", one.items, one.group_items, one.work, one.free_bytes,
            point_choice_text(arena, &(struct point_choice){&one.point, 1}));
    }
}

bool visit_list_parse(struct arena *arena, const struct text_list *words, struct visit_list *list,
                      struct error *error)
{
    for (size_t i = 0; i < words->count; i++) {
        struct visited_point one;
        double *const numbers[] = {&one.items, &one.group_items, &one.work, &one.free_bytes};
        const char *rest = words->items[i];
        for (size_t n = 0; n < COUNT_OF(numbers); n++) {
            char *end;
            *numbers[n] = strtod(rest, &end);
            rest = end + (*end == ',');
        }
        struct point_choice choice = {0};
        if (!point_choice_parse(arena, rest, &choice, error)) {
            return false;
        }
        if (choice.count > 0) {
            one.point = *choice.items;
            *ARENA_APPEND(arena, list) = one;
        }
    }
    return true;
}

struct visit_list visit_list_take(struct visit_list *list)
{
    struct visit_list first = {list->items, 0};
    for (; list->count > 0 && list->items->point.probe == first.items->point.probe; list->count--) {
        list->items++;
        first.count++;
    }
    return first;
}
