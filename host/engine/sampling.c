#include "engine/sampling.h"

#include "analysis/derive.h"
#include "analysis/reduce.h"
#include "base/platform.h"
#include "engine/sensors.h"

#include <math.h>

#define MAX_ROUNDS 100

/* A probe with few points gets the time of this many, so that it can outlast a spell of noise. */
#define MIN_POINTS_OF_TIME 32

/* Sampling goes into overtime while the chance is above this that all of some point's launches
 * were stalled. Such a point would look steady, and be wrong. */
#define MAX_CHANCE_ALL_STALLED 0.05

/* Both in multiples of the least number of rounds. */
#define OVERTIME 2
#define OVERTIME_FOR_AN_ANSWER 8

/* Where the least rounds already take long, stalls are outlasted without overtime. */
#define MAX_TIME_USED 2

#define WINDOWS 40
#define MIN_WINDOW_S 0.5

static const struct budget {
    unsigned min_rounds;
    double point_ns; /* rounds beyond the minimum stop at this much for each point */
    double duration_s;
} budgets[] = {
    [EFFORT_QUICK] = {STATS_MIN_COUNT, 30e6, 30},
    [EFFORT_DEFAULT] = {9, 120e6, 180},
    [EFFORT_THOROUGH] = {21, 800e6, 600},
};

static bool awaits_answer(struct arena *arena, const struct probe *probe,
                          const struct curves *curves)
{
    const struct finding *findings = derive_findings(arena, probe, curves, &(struct properties){0});
    for (size_t i = 0; i < probe->finding_count; i++) {
        if (probe->findings[i].worth_waiting && findings[i].status == STATUS_INCONCLUSIVE) {
            return true;
        }
    }
    return false;
}

/* Judged on the curves that the samples so far would give. `time_used` is 1 at the limit. */
static bool has_enough(const struct measurement *measurement, const struct budget *budget,
                       unsigned rounds, double time_used)
{
    struct arena arena = {0};
    struct reduction so_far = reduce_samples(&arena, &measurement->samples, measurement->probe->id);
    bool settled = true;
    for (size_t i = 0; i < so_far.curves.count; i++) {
        enum status status = so_far.curves.items[i].status;
        settled &= status != STATUS_NOISY && status != STATUS_INCONCLUSIVE;
    }
    bool unanswered = !settled && awaits_answer(&arena, measurement->probe, &so_far.curves);
    arena_free(&arena);
    if (unanswered) {
        return rounds >= OVERTIME_FOR_AN_ANSWER * budget->min_rounds;
    }
    /* The launch that each point is anchored on can't count as stalled, so it is no evidence. */
    double share = so_far.stalled_share * rounds / (rounds - 1);
    if ((double)so_far.curves.count * pow(share, rounds) > MAX_CHANCE_ALL_STALLED) {
        return time_used >= MAX_TIME_USED ||
               (time_used >= 1 && rounds >= OVERTIME * budget->min_rounds);
    }
    return settled || time_used >= 1;
}

void sample_in_rounds(struct measurement *measurement, enum effort effort)
{
    const struct budget *budget = &budgets[effort];
    uint32_t count = (uint32_t)measurement->count;
    uint32_t *order = arena_alloc(measurement->session->arena, count, sizeof(*order));
    int64_t start_ns = platform_now_ns();
    double limit_ns = budget->point_ns * fmax(count, MIN_POINTS_OF_TIME);
    double time_used = 0;
    measurement_announce(measurement, "sampling");
    for (unsigned round = 0; round < MAX_ROUNDS; round++) {
        if (round >= budget->min_rounds && has_enough(measurement, budget, round, time_used)) {
            return;
        }
        rng_permutation(&measurement->rng, order, count);
        for (uint32_t i = 0; i < count; i++) {
            struct point_run *run = &measurement->runs[order[i]];
            if (point_run_is_live(run) && !run->point->is_helper) {
                point_run_sample(run, &run->point->label, round);
            }
            time_used = (double)(platform_now_ns() - start_ns) / limit_ns;
            measurement_advance(measurement, SAMPLING_START, 1,
                                fmin(time_used, (round + (double)i / count) / budget->min_rounds));
        }
    }
}

double sampling_duration_s(enum effort effort, double duration_s)
{
    return duration_s > 0 ? duration_s : budgets[effort].duration_s;
}

void sample_over_time(struct measurement *measurement, enum effort effort, double duration_s)
{
    struct session *session = measurement->session;
    struct point_run *run = &measurement->runs[0];
    struct sensors sensors = sensors_open(
        session->arena, device_pci_address(session->arena, session->device, &session->properties));
    double total_s = sampling_duration_s(effort, duration_s);
    int windows = (int)fmax(1, fmin(WINDOWS, total_s / MIN_WINDOW_S));
    int64_t start_ns = platform_now_ns();
    measurement_announce(measurement, "sampling");
    for (int window = 1; window <= windows; window++) {
        struct point_label label = run->point->label;
        label.x = round(1000 * total_s * window / windows) / 1000;
        double elapsed_s = 0;
        for (unsigned round = 0; elapsed_s < label.x && point_run_is_live(run); round++) {
            point_run_sample(run, &label, round);
            for (size_t i = 0; i < SENSOR_COUNT && round < 2 * STATS_MIN_COUNT; i++) {
                measurement_record_reading(measurement,
                                           label_absolute(sensor_kinds[i].name, label.x,
                                                          label.x_unit, sensor_kinds[i].unit),
                                           round, sensors_read(&sensors, i));
            }
            elapsed_s = (double)(platform_now_ns() - start_ns) / 1e9;
            measurement_advance(measurement, 0, 1, elapsed_s / total_s);
        }
    }
    sensors_close(&sensors);
}
