/* findings.csv: what the curves say. */
#ifndef WAVEPROBE_RESULTS_FINDINGS_H
#define WAVEPROBE_RESULTS_FINDINGS_H

#include "results/csv_input.h"
#include "results/curves.h"

/* A whole run has about a hundred. */
#define FINDINGS_MAX 5000

/* Why a finding is inconclusive. The other statuses without a value are their own reasons. */
#define REASON_NOISE "noise"     /* the timings are too noisy to tell */
#define REASON_ABSENT "absent"   /* the curve is clean, and shows no such thing */
#define REASON_NO_FIT "no fit"   /* the curve is clean, and no model explains it */
#define REASON_HIDDEN "hidden"   /* something known keeps the answer from showing */
#define REASON_NOT_RUN "not run" /* points that it needs were not measured */

/* Where a point is in its probe's curves. */
struct point_place {
    const char *series; /* NULL for no point */
    double x;
};

struct finding {
    const char *probe;
    const char *name;
    struct estimate value;
    const char *unit;
    enum status status;
    const char *reported;
    const char *expected;
    const char *note;
    const char *check; /* against `expected`: agrees, differs, above clock, above limit, or empty */
    double per_clock;  /* at the reported clock; NaN where that is in doubt */
    const char *per_clock_unit;
    const char *reason;  /* why it has no value; empty or NULL where it has one */
    bool is_busy;        /* it rests on a point that was timed only while the machine was busy */
    bool is_unconfirmed; /* a fit has an answer, but noise leaves it in doubt; not stored */

    /* The point that it is the value of, or the two that it is the ratio of; not stored. */
    struct point_place basis[2];
};

struct findings {
    struct finding *items;
    size_t count;
};

/* A structural answer, such as a wave size. */
void finding_answer(struct finding *finding, double value, const char *note);

/* No answer, and why. The reason is left to be told from the state of the points. */
void finding_withhold(struct finding *finding, enum status status, const char *note);

/* Inconclusive, for one of the reasons above. */
void finding_decline(struct finding *finding, const char *reason, const char *note);

/* Whether the answer is that there is no such thing. */
bool finding_is_absent(const struct finding *finding);

/* Whether the answer is only that the truth is at least this much, as where a sweep ends first. */
bool finding_is_lower_bound(const struct finding *finding);

/* Whether its check against the documented values has found anything amiss. */
bool finding_disagrees(const struct finding *finding);

/* Of what several runs say of one thing, those that count: a value from a busy machine counts only
 * where there is no other value. */
struct findings findings_that_count(struct arena *arena, const struct findings *found);

/* One point's value, with its interval, unit and status; or its reason for having none. */
void finding_from_point(struct finding *finding, const struct curve_point *point, const char *note);

/* The peak of those series, with its note. Gives the point, or NULL where there is none. */
const struct curve_point *finding_from_peak(struct arena *arena, struct finding *finding,
                                            const struct curves *curves, const char *series);

/* One point over another. Inconclusive where their units differ; left alone where either is NULL.
 */
void finding_from_ratio(struct finding *finding, const struct curve_point *numerator,
                        const struct curve_point *denominator, const char *note);

/* "64", "1.5 GB/s", "at least 1 GiB", "none" or "inconclusive"; for NULL, "not measured". */
const char *finding_in_words(struct arena *arena, const struct finding *finding);

/* Whether they have one probe and one name. */
bool findings_are_alike(const struct finding *a, const struct finding *b);

/* NULL where there is none. */
const struct finding *findings_find(const struct findings *findings, const char *probe,
                                    const char *name);

/* Adds a copy, unless the list has such a finding or this one has no name. */
void findings_add_if_new(struct arena *arena, struct findings *findings,
                         const struct finding *finding);

bool findings_read(struct arena *arena, const char *path, struct findings *findings,
                   struct error *error);
bool findings_read_from(struct arena *arena, struct csv_input input, struct findings *findings,
                        struct error *error);

/* Whether the status and the value are the same, but for the rounding of a file. */
bool findings_say_the_same(const struct finding *a, const struct finding *b);

/* To the digits that the file keeps. */
void findings_round(struct findings *findings);

/* It has its own text, and nothing can be appended to it. */
struct findings findings_copy(struct arena *arena, const struct findings *findings);

const char *findings_text(struct arena *arena, const struct findings *findings);

#endif
