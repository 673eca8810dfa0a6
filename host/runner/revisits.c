#include "runner/revisits.h"

#include "base/file.h"
#include "base/platform.h"
#include "reduce/headlines.h"

#include <string.h>

#define NAME "revisits"

static struct text_list points_due(struct run *run, unsigned visit)
{
    const struct probe_list *chosen = &run->request->probes;
    struct run_so_far so_far = {run->request->effort, &run->properties, &run->samples,
                                run->revisits_s};
    struct text_list words = {0};
    for (size_t i = 0; i < chosen->count; i++) {
        if (run->visits[probe_place(chosen->items[i]->id)] == visit - 1) {
            struct visit_list list = headlines_due(run->arena, chosen->items[i], &so_far, visit);
            visit_list_write(run->arena, &list, &words);
        }
    }
    return words;
}

/* What the driver printed is added to the log of each probe that has failed meanwhile. */
static void share_out_log(const struct run *run, size_t first_sample)
{
    struct arena arena = {0};
    struct error ignored;
    char *news;
    size_t size_bytes;
    bool has_news =
        file_read(&arena, run_log_path(run, NAME), &news, &size_bytes, &ignored) && size_bytes > 0;
    for (size_t p = 0; has_news && p < probe_count; p++) {
        if (run_has_failure(run, probes[p]->id, first_sample)) {
            const char *path = run_log_path(run, probes[p]->id);
            char *old;
            bool has_old = file_read(&arena, path, &old, &size_bytes, &ignored);
            const char *text = text_join(&arena, has_old ? old : "", "", news);
            file_write_bytes(path, text, strlen(text), &ignored);
        }
    }
    platform_remove_file(run_log_path(run, NAME));
    arena_free(&arena);
}

void revisits_make(struct run *run, unsigned visit)
{
    for (bool is_done = false; !is_done && !run->has_lost_device && !platform_interrupted();) {
        struct worker_order order = run_order(run, TASK_REVISIT);
        order.revisit = points_due(run, visit);
        if (order.revisit.count == 0) {
            return;
        }
        size_t first_sample = run->samples.count;
        struct error failure;
        run->activity = NAME;
        int64_t start_ns = platform_now_ns();
        is_done = run_supervise(run, order, run_log_path(run, NAME), &failure) != WORKER_FAILED;
        run->revisits_s += (double)(platform_now_ns() - start_ns) / 1e9;
        run->has_lost_device = !is_done && !run->revisited;
        if (!is_done && run->revisited) {
            run_fail_probe(run, run->revisited, failure.message);
        }
        run_count_samples(run);
        share_out_log(run, first_sample);
    }
}
