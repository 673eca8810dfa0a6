/* Runs each kernel of a probe at a tiny size, for Oclgrind to watch, and the reference kernel too.
 * Each runs twice, and a line after the second says how many more operations are declared for it.
 */
#include "opencl/job.h"
#include "opencl/reference_work.h"
#include "probe/backend.h"
#include "probe/probe.h"

#include <stdio.h>

enum {
    FEW_ITERATIONS = 1,
    MORE_ITERATIONS = 3,
    MAX_GROUP_ITEMS = 32,
    /* Only the longest loops of `icache` have more, and the shorter ones run the same kernel. */
    MAX_OPERATIONS = 4096
};

/* Where an iteration is a launch, a reading kernel also reads what the launch before it left. */
static double declared_per_iteration(const struct workload *workload, const char *operation)
{
    if (!workload->inner_iterations) {
        return workload->content.per_iteration;
    }
    return workload->content.per_iteration * workload->inner_iterations +
           (text_is(operation, "global_load_byte") ? 4 : 0);
}

static bool run_point(struct session *session, const struct probe *probe, const struct point *point,
                      struct text_list *seen)
{
    struct arena *arena = session->arena;
    struct workload workload = point_workload(arena, point, &(struct rng){1});
    if (!workload.program.file) {
        return true;
    }
    const char *operation = workload.content.operation ? workload.content.operation : "nothing";
    if (text_is(operation, "fp16_multiply")) {
        printf("exempt: %s: Oclgrind has no FP16 arithmetic\n", point->label.series);
        return true;
    }
    const char *source = workload_source(arena, &workload);
    const char *variant = text_format(arena, "%s %g", source, workload.content.per_iteration);
    if (text_list_has(seen, variant) || workload.content.per_iteration > MAX_OPERATIONS) {
        return true;
    }
    *ARENA_APPEND(arena, seen) = variant;

    /* A lone group is run whole, since its work-items need not all do the same. */
    bool is_whole = workload.limits.fixed_items == workload.limits.group_items ||
                    workload.limits.group_items < MAX_GROUP_ITEMS;
    size_t items = is_whole ? workload.limits.group_items : MAX_GROUP_ITEMS;
    size_t groups = workload.limits.fixed_items == 0 || workload.limits.fixed_items > items ? 2 : 1;
    struct launch launch = {groups, items, .iterations = FEW_ITERATIONS};

    struct opencl_job job;
    struct timing timing;
    puts("first");
    fflush(stdout);
    bool done = job_open(session, &workload, source, &job) == JOB_DONE &&
                job_run(&job, &launch, &timing) == JOB_DONE;
    if (workload.program.if_refused && job.built.refused) {
        printf("exempt: %s: %s\n", point->label.series, workload.program.if_refused);
        job_close(&job);
        return true;
    }
    puts("second");
    fflush(stdout);
    launch.iterations = MORE_ITERATIONS;
    done = done && job_run(&job, &launch, &timing) == JOB_DONE;
    printf("declared %s-%s-%g %s %.0f %s\n", probe->id, point->label.series, point->label.x,
           operation,
           declared_per_iteration(&workload, operation) * (double)(launch.groups * items) *
               (MORE_ITERATIONS - FEW_ITERATIONS),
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
    if (!probe || !opencl_load(NULL, &error) || session_find_device(&arena, 0, 0, &session) ||
        session_open(&session)) {
        return 2;
    }
    /* Every byte is simulated, so the plan gets a small memory to size its buffers from. */
    properties_set(&arena, &session.properties, "global_memory_bytes", "8388608");
    struct plan plan = probe_plan(&arena, probe, &session.properties, EFFORT_THOROUGH);
    bool done = run_point(&session, probe, opencl_reference_kernel(false), &seen) &&
                run_point(&session, probe, opencl_reference_kernel(true), &seen);
    for (size_t i = 0; i < plan.count; i++) {
        done &= plan.items[i].unsupported || !plan.items[i].prepare ||
                run_point(&session, probe, &plan.items[i], &seen);
    }
    session_close(&session);
    arena_free(&arena);
    return !done;
}
