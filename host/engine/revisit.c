#include "engine/revisit.h"

#include "engine/memory_plan.h"

#include <math.h>

bool revisit_is_under_way(const struct measurement *measurement)
{
    return measurement->request->revisit.count > 0;
}

struct plan revisit_plan(struct measurement *measurement)
{
    struct arena *arena = measurement->arena;
    const struct measure_request *request = measurement->request;
    struct properties *device = &measurement->executor->device;
    properties_set(arena, device, TRAITS_FREE_BYTES,
                   text_format(arena, "%.0f", request->revisit.items->free_bytes));
    struct plan plan = point_choice_plan(arena, &request->experiment.points, request->probe, device,
                                         request->effort);
    struct plan visited = {0};
    for (size_t i = 0; i < request->revisit.count; i++) {
        size_t place = point_choice_place(&plan, &request->revisit.items[i].point);
        if (place < plan.count) {
            *ARENA_APPEND(arena, &visited) = plan.items[place];
        }
    }
    return memory_plan_fits(measurement->executor, &visited) ? plan : (struct plan){0};
}

void revisit_narrow(struct measurement *measurement)
{
    const struct visit_list *list = &measurement->request->revisit;
    for (size_t i = 0; i < measurement->runs.count; i++) {
        struct point_run *run = measurement->runs.items[i];
        for (const struct visited_point *one = list->items; one < list->items + list->count;
             one++) {
            if (text_is(one->point.series, run->point->label.series) &&
                one->point.x == run->point->label.x) {
                run->earlier = one;
            }
        }
        run->active &= run->earlier && !run->point->unsupported;
        run->is_borrowed = false;
    }
}

bool revisit_restore_launch(struct point_run *run)
{
    const struct visited_point *earlier = run->earlier;
    if (!earlier || earlier->work == 0) {
        return false;
    }
    /* Work without a kernel has one work-item. */
    double items = fmax(earlier->items, 1);
    double fixed_items = (double)run->workload.limits.fixed_items;
    if (fmax(earlier->group_items, 1) != (double)run->launch.group_items ||
        (fixed_items > 0 && fixed_items != items)) {
        return false;
    }
    run->launch.groups = (size_t)items / run->launch.group_items;
    run->launch.iterations =
        (uint32_t)round(earlier->work / items / run->workload.work_per_iteration);
    return true;
}
