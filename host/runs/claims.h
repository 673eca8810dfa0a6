/* The articles' claims (bench/data/claims.csv), beside what runs measured. */
#ifndef WAVEPROBE_RUNS_CLAIMS_H
#define WAVEPROBE_RUNS_CLAIMS_H

#include "probe/task_graph.h"
#include "runs/saved_run.h"

/* From the most telling to the least. */
enum claim_verdict {
    CLAIM_DIFFERS,
    CLAIM_REPRODUCED,
    CLAIM_INCONCLUSIVE,
    CLAIM_OTHER_HARDWARE,
    CLAIM_NOT_MEASURED,
    CLAIM_OUT_OF_REACH,
    CLAIM_DERIVED,
    CLAIM_VERDICTS,
};

/* As CSV has it. */
const char *claim_verdict_id(enum claim_verdict verdict);

/* As people are told it. To a reader, the "other hardware" would be their own device. */
const char *claim_verdict_name(enum claim_verdict verdict);

/* What one run says of a claim. */
struct claim_test {
    enum claim_verdict verdict;
    const struct saved_run *run; /* NULL where no run speaks of the claim */
    bool is_on_its_hardware;
    double measured; /* in the claim's own unit; NaN for none */
    const char *unit;
    const char *answer; /* the measurement in words; empty for none */
    const char *note;
};

struct claim {
    const char *claim;
    const char *hardware;
    const char *claimed;
    const char *probe;
    const char *finding;
    const char *correction;
    const struct worked_example *example; /* NULL for a claim about hardware */

    /* At least one. The most telling comes first, and its verdict is the claim's. */
    struct {
        struct claim_test *items;
        size_t count;
    } tests;
};

struct article {
    const char *title;
    struct claim *items;
    size_t count;
};

struct articles {
    struct article *items;
    size_t count;
};

/* Only a run on the hardware that a claim is about can decide it. There may be no runs. */
struct articles claims_check(struct arena *arena, const struct saved_run *runs, size_t run_count);

#endif
