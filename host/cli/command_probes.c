/* `probes`, and the choice of probes that other commands share. */
#include "cli/commands.h"

bool command_choose_probes(struct arena *arena, const struct options *options, bool for_run,
                           struct probe_list *chosen, struct error *error)
{
    struct text_list ids = {0};
    for (size_t i = 0; i < options->operands.count; i++) {
        const struct probe *probe = probe_find(options->operands.items[i], error);
        if (!probe) {
            return false;
        }
        *ARENA_APPEND(arena, &ids) = probe->id;
    }
    for (size_t i = 0; i < options->chosen_points.count; i++) {
        *ARENA_APPEND(arena, &ids) = options->chosen_points.items[i].probe->id;
    }
    *chosen = (struct probe_list){arena_alloc(arena, probe_count, sizeof(struct probe *)), 0};
    for (size_t i = 0; i < probe_count; i++) {
        bool by_default = !(for_run && probes[i]->is_time_series) &&
                          (!options->wave_modes[0] || probes[i]->has_wave_modes);
        if (ids.count ? text_list_has(&ids, probes[i]->id) : by_default) {
            chosen->items[chosen->count++] = probes[i];
        }
    }
    return true;
}

enum exit_status command_probes(struct arena *arena, const struct options *options,
                                struct error *error)
{
    (void)arena;
    (void)options;
    (void)error;
    for (size_t i = 0; i < probe_count; i++) {
        printf("%-10s %s%s\n", probes[i]->id, probes[i]->question,
               probes[i]->is_time_series ? " (Runs only when named.)" : "");
    }
    return EXIT_DONE;
}
