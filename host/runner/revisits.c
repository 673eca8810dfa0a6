#include "runner/revisits.h"

#include "base/platform.h"
#include "reduce/headlines.h"
#include "runner/logs.h"

#define NAME "revisits"

static struct text_list points_due(struct run *run, enum api api, unsigned visit)
{
    const struct probe_list *chosen = &run->request->probes;
    struct run_so_far so_far = {run->request->effort, &run->properties, &run->samples,
                                run->revisits_s};
    struct text_list words = {0};
    for (size_t i = 0; i < chosen->count; i++) {
        if (chosen->items[i]->api == api &&
            run->visits[probe_place(chosen->items[i]->id)] == visit - 1) {
            struct visit_list list = headlines_due(run->arena, chosen->items[i], &so_far, visit);
            visit_list_write(run->arena, &list, &words);
        }
    }
    return words;
}

static void visit_through(struct run *run, enum api api, unsigned visit)
{
    for (bool is_done = false; !is_done && !run->has_lost_device[api] && !platform_interrupted();) {
        struct worker_order order = run_order(run, api, TASK_REVISIT);
        order.revisit = points_due(run, api, visit);
        if (order.revisit.count == 0) {
            return;
        }
        size_t first_sample = run->samples.count;
        struct error failure;
        run->activity = NAME;
        int64_t start_ns = platform_now_ns();
        is_done = run_supervise(run, order, logs_path(run, NAME), &failure) != WORKER_FAILED;
        run->revisits_s += (double)(platform_now_ns() - start_ns) / 1e9;
        run->has_lost_device[api] = !is_done && !run->revisited;
        if (!is_done && run->revisited) {
            run_fail_probe(run, run->revisited, failure.message);
        }
        run_count_samples(run);
        logs_share_out(run, NAME, first_sample);
    }
}

void revisits_make(struct run *run, unsigned visit)
{
    for (const struct inventory_entry *entry = run->request->device; entry; entry = entry->twin) {
        visit_through(run, entry->api, visit);
    }
}
