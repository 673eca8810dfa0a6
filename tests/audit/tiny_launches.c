/* Runs each kernel of a probe at a tiny size, for Oclgrind to watch. Each runs twice, and a line
 * after the second launch says how many more operations the probe declares for it. */
#include "opencl/job.h"
#include "probe.h"

#include <stdio.h>

enum {
    FEW_TURNS = 1,
    MORE_TURNS = 3,
    MAX_GROUP_ITEMS = 32
};

static bool run_point(struct session *session, const struct probe *probe, const struct point *point,
                      struct text_list *seen)
{
    struct arena *arena = session->arena;
    struct workload workload = point_workload(arena, point, &(struct rng){1});
    const char *source = workload_source(arena, &workload, probe->id);
    const char *variant = text_format(arena, "%s %g", source, workload.content.per_turn);
    if (text_list_has(seen, variant)) {
        return true;
    }
    *ARENA_APPEND(arena, seen) = variant;

    size_t items = workload.group_items < MAX_GROUP_ITEMS ? workload.group_items : MAX_GROUP_ITEMS;
    struct launch launch = {workload.single_group ? 1 : 2, items, FEW_TURNS};
    struct job job;
    struct timing timing;
    bool done = job_open(session, &workload, source, &job) == JOB_DONE &&
                job_run(&job, &launch, &timing) == JOB_DONE;
    launch.turns = MORE_TURNS;
    done = done && job_run(&job, &launch, &timing) == JOB_DONE;
    printf("declared %s-%s-%g %s %.0f %s\n", probe->id, point->label.series, point->label.x,
           workload.content.operation,
           workload.content.per_turn * (double)(launch.groups * items) * (MORE_TURNS - FEW_TURNS),
           done ? "" : job.failure);
    fflush(stdout);
    job_close(&job);
    return done;
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct error error;
    struct session session;
    struct text_list seen = {0};
    const struct probe *probe = argc == 2 ? probe_find(argv[1], &error) : NULL;
    if (!probe || !opencl_load(&error) || session_find_device(&arena, 0, 0, &session) ||
        session_open(&session)) {
        return 2;
    }
    struct plan plan = probe_plan(&arena, probe, &session.properties, EFFORT_THOROUGH);
    bool done = true;
    for (size_t i = 0; i < plan.count; i++) {
        done &= plan.items[i].unsupported || run_point(&session, probe, &plan.items[i], &seen);
    }
    session_close(&session);
    arena_free(&arena);
    return !done;
}
