/* Does the card hold its rate for minutes?
 *
 * Multiply-adds of random numbers run without a break. A card that reaches its power or heat limit
 * lowers its clock, and the rate falls and stays down. The output counts the iterations.
 */
#include "probe/probe.h"

#include <math.h>

enum {
    SEEDS = 1024,
    CHAINS = 8,
    FACTORS = 8,
    ROUNDS_PER_ITERATION = 4,
    /* Seven factors times a value, all of this size, stay exact beside the count of iterations. */
    LARGEST = 1023,
    /* The stretches that make the start and the end. */
    EDGE = 3,
};

/* Above a boost clock's ordinary steps. */
#define THROTTLED_SHARE 0.97

enum {
    START_RATE,
    END_RATE,
    RETAINED,
    THROTTLED,
    THROTTLED_AFTER,
    FIRST_SENSOR
};

static const struct finding_kind kinds[] = {
    [START_RATE] =
        {"start_rate", "Rate at the start", "GFLOP/s", .series = "rate",
         .documented = "fp32_per_clock", .scaling = SCALING_RATE,
         .meaning =
             "The rate of FP32 multiply-adds at the start of the run, before the card has heated "
             "up. The numbers are random and draw more power, so it can be below the FP32 peak."},
    [END_RATE] = {"end_rate", "Rate at the end", "GFLOP/s", .series = "rate",
                  .meaning = "The rate of FP32 multiply-adds at the end of the run. This is the "
                             "rate that a long job can expect."},
    [RETAINED] = {"retained", "Share of the starting rate kept", "%", .series = "rate",
                  .role = ROLE_RATE_KEPT,
                  .meaning = "The rate at the end of the run, as a percentage of the rate at the "
                             "start. 100% means that the card lost no speed."},
    [THROTTLED] = {"throttled", "Throttled during the run", "flag", .series = "rate",
                   .precision = PRECISION_EXACT,
                   .meaning =
                       "Whether the rate fell by over 3%, and by well over the noise, and stayed "
                       "down. Yes usually means that the card met its limit on power or heat."},
    [THROTTLED_AFTER] = {"throttled_after", "Time until throttling", "s", .series = "rate",
                         .optional = true,
                         .meaning = "The time from the start of the run until the rate fell and "
                                    "stayed down. It is listed only where the card throttled."},
    [FIRST_SENSOR] = {"clock", "Clock at the end", "MHz", .series = "clock",
                      .meaning = "The clock that the card's sensor gave at the end of the run. If "
                                 "it fell along with the rate, the card slowed itself down."},
    {"power", "Power at the end", "W", .series = "power",
     .meaning = "The power that the card's sensor gave at the end of the run. If it stayed level "
                "while the rate fell, the card is at its power limit."},
    {"temperature", "Temperature at the end", "C", .series = "temperature",
     .meaning = "The temperature that the card's sensor gave at the end of the run. If it levelled "
                "off as the rate fell, the card is at its heat limit."},
};

static void expect(const struct workload *workload, const struct launch *launch, uint32_t *words)
{
    (void)workload;
    words[0] = CHAINS * launch->iterations * ROUNDS_PER_ITERATION / 2 + CHAINS * (CHAINS - 1) / 2;
}

static void prepare(struct arena *arena, const void *params, struct rng *rng,
                    struct workload *workload)
{
    (void)params;
    workload_define_number(arena, workload, "SEEDS", SEEDS);
    workload_random_input(arena, workload, SEEDS * (FACTORS + CHAINS), 0, rng);
    for (uint32_t *given = workload->input; given < workload->input + workload->input_words;
         given += FACTORS + CHAINS) {
        float last = 1;
        for (size_t i = 0; i < FACTORS + CHAINS; i++) {
            float value =
                i == FACTORS - 1 ? last : (float)rng_below(rng, 2 * LARGEST + 1) - (float)LARGEST;
            given[i] = workload_float_bits(value);
            last -= value;
        }
    }
    workload_add_float(arena, workload, -1);
    workload_add_float(arena, workload, 1);
    workload_declare(workload, "fp32_madd", ROUNDS_PER_ITERATION * CHAINS * (FACTORS + 1));
    workload->work_per_iteration = 2 * workload->content.per_iteration;
    workload->expected.period = 1;
    workload->expected.fill = expect;
}

static void plan(struct plan *plan)
{
    plan_add(plan, label_absolute("rate", 0, "s", "GFLOP/s"), NULL, 0)->prepare = prepare;
}

/* Of EDGE points, the one with the median value. */
static const struct curve_point *middle_of(const struct curve_point *points)
{
    double values[EDGE] = {points[0].y.value, points[1].y.value, points[2].y.value};
    double median = stats_median(values, EDGE);
    while (points->y.value != median) {
        points++;
    }
    return points;
}

/* The median change between neighbours, as a share. A step or a slow slide adds next to nothing. */
static double jitter_of(struct arena *arena, const struct curves *rates)
{
    double *changes = arena_alloc(arena, rates->count, sizeof(*changes));
    for (size_t i = 1; i < rates->count; i++) {
        changes[i - 1] = fabs(log(rates->items[i].y.value / rates->items[i - 1].y.value));
    }
    return stats_median(changes, rates->count - 1);
}

static void infer_throttling(struct arena *arena, const struct curves *rates, double start,
                             struct finding *findings)
{
    size_t fall = rates->count;
    while (fall > 0 && rates->items[fall - 1].y.value < THROTTLED_SHARE * start) {
        fall--;
    }
    double jitter = jitter_of(arena, rates);
    double loss = -log(findings[RETAINED].value.value / 100);
    double least_loss = -log(THROTTLED_SHARE);
    if (findings[RETAINED].is_busy) {
        finding_decline(&findings[THROTTLED], REASON_NOISE,
                        "other programs were running, and a fall in the rate may be theirs");
    } else if (fall + EDGE <= rates->count && loss > 8 * jitter) {
        finding_answer(&findings[THROTTLED], 1, "the rate fell by over 3%, and stayed down");
        finding_answer(&findings[THROTTLED_AFTER], rates->items[fall].x, "");
        findings[THROTTLED_AFTER].value.low = rates->items[fall - 1].x;
    } else if (loss + 2 * jitter < least_loss && jitter < least_loss / 2) {
        finding_answer(&findings[THROTTLED], 0,
                       text_format(arena, "the rate held to within 3%% for %g s",
                                   rates->items[rates->count - 1].x));
    } else {
        finding_decline(&findings[THROTTLED], REASON_NOISE,
                        "the rate varies too much to tell whether it fell");
    }
}

static void infer(struct arena *arena, const struct curves *curves, struct finding *findings)
{
    for (size_t i = FIRST_SENSOR; i < COUNT_OF(kinds); i++) {
        struct curves readings = curves_series(arena, curves, kinds[i].series);
        if (readings.count > 0) {
            finding_from_point(&findings[i], &readings.items[readings.count - 1], "");
        } else {
            finding_withhold(
                &findings[i], STATUS_UNSUPPORTED,
                "no sensor gave a reading: neither NVML nor hwmon has one for this device");
        }
    }
    struct curves rates = curves_series(arena, curves, "rate");
    for (size_t i = 0; rates.count > 0 && i < THROTTLED_AFTER; i++) {
        findings[i].note = "the run was too short to compare its start with its end";
    }
    if (rates.count >= 3 * EDGE) {
        const struct curve_point *start = middle_of(rates.items);
        const struct curve_point *end = middle_of(rates.items + rates.count - EDGE);
        finding_from_point(&findings[START_RATE], start, "");
        finding_from_point(&findings[END_RATE], end, "");
        finding_from_ratio(&findings[RETAINED], end, start, "");
        findings[RETAINED].value = estimate_scaled(findings[RETAINED].value, 100);
        infer_throttling(arena, &rates, start->y.value, findings);
    }
}

const struct probe sustained_probe = {
    .id = "sustained",
    .revision = 2,
    .question = "Does the card hold its rate for minutes?",
    .method = "Multiply-adds of random numbers run for three minutes, or as long as --duration "
              "says, in checked launches of about 30 ms. The time is cut into up to 40 stretches, "
              "and each gives one point. Clock, power and temperature are read from NVML or "
              "amdgpu's hwmon where they exist. The card has throttled if its rate falls by over "
              "3%, and by well over the noise, and stays down.",
    .plot_guide =
        "If the rate falls while the power stays level, the card has met its power limit. "
        "If it falls as the temperature levels off, the card has met its heat limit.",
    .limits = "The card rests for a moment between launches, while each is checked, and its memory "
              "is idle. A limit that is reached in the first seconds shows only as a low starting "
              "rate. Sensors are only read, and have been tried only against mock-ups.",
    .findings = kinds,
    .finding_count = COUNT_OF(kinds),
    .is_time_series = true,
    .plan = plan,
    .infer = infer,
};
