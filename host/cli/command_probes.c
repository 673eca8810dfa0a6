/* `probes`, and the choice of probes that other commands share. */
#include "cli/commands.h"
#include "format/table.h"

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

unsigned command_named_apis(const struct options *options, struct probe_list chosen)
{
    return options->operands.count + options->chosen_points.count > 0 ? probe_list_apis(chosen) : 0;
}

struct probe_list command_probes_for(struct arena *arena, const struct options *options,
                                     struct probe_list chosen, const struct entry_list *devices)
{
    struct probe_list kept = {arena_alloc(arena, probe_count, sizeof(struct probe *)), 0};
    for (size_t i = 0; i < chosen.count; i++) {
        bool can_run = false;
        for (size_t d = 0; d < devices->count; d++) {
            can_run |=
                !entry_refusal(arena, &devices->items[d], chosen.items[i], options->build_options);
        }
        if (can_run) {
            kept.items[kept.count++] = chosen.items[i];
        }
    }
    /* Where none can run, each is to say why. */
    return kept.count == 0 || command_named_apis(options, chosen) ? chosen : kept;
}

enum exit_status command_probes(struct arena *arena, const struct options *options,
                                struct error *error)
{
    (void)options;
    (void)error;
    static const struct table_column columns[] = {TABLE_LEFT(0, 10), {.gap = 1}};
    struct table table = {arena, .columns = columns, .column_count = COUNT_OF(columns)};
    for (size_t i = 0; i < probe_count; i++) {
        const char *api = probes[i]->api == API_FIRST
                              ? ""
                              : text_format(arena, " (%s.)", backend_of(probes[i]->api)->title);
        TABLE_ADD(&table, probes[i]->id,
                  text_format(arena, "%s%s%s", probes[i]->question, api,
                              probes[i]->is_time_series ? " (Runs only when named.)" : ""));
    }
    table_print(&table, TABLE_TEXT, stdout);
    return EXIT_DONE;
}
