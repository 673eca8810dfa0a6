/* `probes` and `explain`. */
#include "cli/commands.h"
#include "cli/terminal.h"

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

static void print_section(const char *heading, const char *text)
{
    printf("\n%s\n", heading);
    terminal_print_paragraph(text, stdout);
}

enum exit_status command_explain(struct arena *arena, const struct options *options,
                                 struct error *error)
{
    (void)arena;
    const struct probe *probe = probe_find(options->operands.items[0], error);
    if (!probe) {
        return error->status;
    }
    printf("%s: %s\n", probe->id, probe->question);
    print_section("Method", probe->method);
    print_section("Reading the plot", probe->reading);
    print_section("Limits", probe->limits);
    puts("\nFindings");
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding_kind *kind = &probe->findings[i];
        printf("  %-20s %s (%s)\n", kind->name, kind->title, kind->unit);
    }
    return EXIT_DONE;
}
