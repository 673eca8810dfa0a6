#include "runner/revisits.h"

#include "base/file.h"
#include "base/platform.h"
#include "reduce/headlines.h"

#include <string.h>

#define NAME "revisits"

static struct visit_list points_due(struct run *run, unsigned visit)
{
    const struct run_request *request = run->request;
    struct visit_list list = {0};
    for (size_t i = 0; i < request->probes.count; i++) {
        const struct probe *probe = request->probes.items[i];
        unsigned made = run->visits[probe_place(probe->id)];
        struct visit_list own = {0};
        if (made == 0 || made >= visit ||
            !headlines_are_due(request->effort, visit, run->revisits_s, true)) {
            continue;
        }
        bool any_noisy = headlines_add(run->arena, probe, request->effort, &run->properties,
                                       &run->samples, &own);
        for (size_t k = 0;
             k < own.count && headlines_are_due(request->effort, visit, run->revisits_s, any_noisy);
             k++) {
            *ARENA_APPEND(run->arena, &list) = own.items[k];
        }
    }
    return list;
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
        struct visit_list list = points_due(run, visit);
        if (list.count == 0) {
            return;
        }
        struct worker_order order = run_order(run, TASK_REVISIT);
        size_t first_sample = run->samples.count;
        struct error failure;
        order.revisit = visit_list_words(run->arena, &list);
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
