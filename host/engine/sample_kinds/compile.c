/* A sample that is the time, in ms, to build a source that is new and to launch it once. */
#include "engine/point_run.h"
#include "probe/backend.h"

/* Each takes as long as all of another point's samples. So few give a median, and no interval. */
#define QUICK_SAMPLES 3

/* The clock's reading goes into the machine code, so that no cache of any driver has seen it. The
 * top bit keeps it above any count of iterations. */
static void sample(struct point_run *run, const struct point_label *label, unsigned round)
{
    struct measurement *measurement = run->measurement;
    struct arena *arena = measurement->arena;
    if (measurement->request->effort == EFFORT_QUICK && round >= QUICK_SAMPLES) {
        return;
    }
    const char *number =
        text_format(arena, "%#xu", (unsigned)measurement_now_ns(measurement) | 1U << 31);
    point_run_close_job(run, &run->job);
    run->job.source =
        text_replace(arena, workload_source(arena, &run->workload), COMPILE_UNSEEN_NUMBER, number);
    measurement_keep_alive(measurement);

    const struct executor *executor = measurement->executor;
    struct timing timing;
    int64_t start_ns = measurement_now_ns(measurement);
    if (point_run_survives(run, point_run_open_job(run, &run->job)) &&
        point_run_survives(
            run, executor->operations->run(executor->context, &run->job, &run->launch, &timing))) {
        measurement_record_reading(measurement, *label, round,
                                   (double)(measurement_now_ns(measurement) - start_ns) / 1e6);
    }
}

const struct sample_operations compile_sample = {.open = point_run_build, .sample = sample};
