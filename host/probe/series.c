#include "probe/series.h"

#include "probe/schedule.h"

static void add_once(struct arena *arena, struct text_list *list, const char *name)
{
    if (!text_list_has(list, name)) {
        *ARENA_APPEND(arena, list) = name;
    }
}

static void add_planned_series(struct arena *arena, const struct probe *probe,
                               const struct properties *device, struct text_list *series)
{
    struct plan plan = probe_plan(arena, probe, device, EFFORT_THOROUGH);
    for (const struct point *point = plan.items; point < plan.items + plan.count; point++) {
        const struct schedule *schedule =
            point->sample_kind == SAMPLE_SCHEDULE ? point->params : NULL;
        if (!point->is_helper) {
            add_once(arena, series, point->label.series);
        }
        if (schedule && schedule->timeline) {
            add_once(arena, series, text_format(arena, "%s_end", schedule->timeline));
            add_once(arena, series, text_format(arena, "%s_length", schedule->timeline));
        }
    }
}

/* A plan lacks the series that a search or a sensor adds later, but the findings name those. */
struct text_list probe_series(struct arena *arena, const struct probe *probe)
{
    struct text_list series = {0};
    struct properties device = traits_capable_gpu(arena);
    add_planned_series(arena, probe, &device, &series);
    properties_set(arena, &device, "device_type", "CPU");
    add_planned_series(arena, probe, &device, &series);
    for (size_t i = 0; i < probe->finding_count; i++) {
        struct text_list words = text_words(arena, probe->findings[i].series);
        for (size_t w = 0; w < words.count; w++) {
            add_once(arena, &series, words.items[w]);
        }
    }
    return series;
}
