#include "engine/sampling_in_turns.h"

#include "engine/load_watch.h"
#include "engine/point_run.h"
#include "engine/turns.h"

#include <stdlib.h>

struct step {
    uint64_t place;
    struct point_run *run;
};

static int compare_steps(const void *left, const void *right)
{
    uint64_t a = ((const struct step *)left)->place;
    uint64_t b = ((const struct step *)right)->place;
    return (a > b) - (a < b);
}

void sample_in_turns(struct measurement *measurement, struct point_runs runs)
{
    const struct measure_request *request = measurement->request;
    struct step *steps = arena_alloc(measurement->arena, runs.count, sizeof(*steps));
    measurement_announce(measurement, "timing the kernels");
    for (unsigned round = 1; round <= request->rounds_in_turn; round++) {
        for (size_t i = 0; i < runs.count; i++) {
            struct point_run *run = runs.items[i];
            steps[i] =
                (struct step){turns_place_of_point(measurement, round, &run->point->label), run};
        }
        qsort(steps, runs.count, sizeof(*steps), compare_steps);
        for (const struct step *step = steps; step < steps + runs.count; step++) {
            struct point_run *run = step->run;
            if (point_run_is_live(run) && !run->point->is_helper) {
                turns_await(measurement, step->place);
                run->operations->sample(run, &run->point->label, run->rounds++);
            }
        }
        measurement_advance(measurement, SAMPLING_START, 1,
                            (double)round / request->rounds_in_turn);
        /* The reference kernel must not come between two launches that are set side by side. */
        turns_await_end_of_round(measurement, round);
        load_watch_check(measurement);
    }
}
