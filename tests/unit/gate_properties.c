/* Seeded comparisons in which one figure has halved. Whatever is removed from the runs, duplicated
 * in them or failed in them, the gate must not pass. */
#include "testing.h"

#include "base/file.h"
#include "base/platform.h"
#include "compare/gate.h"
#include "compare/matching.h"
#include "runs/load.h"

#include <stdio.h>

enum {
    TRIALS = 400,
    DEVICES = 2,
    RUNS = 4,
    SHAPES = 6,
    LOST_SHAPE = 3,
    MOST_HARMS = 4,
};

enum harm {
    REMOVE_RUN,
    REMOVE_ROW,
    REMOVE_PROBE, /* its results, though the run still records that it started */
    FAIL_ROW,
    CRASH_PROBE,
    LEAVE_UNFINISHED,
    COPY_RUN,
    COPY_TO_OTHER_SIDE,
    NEVER_ASK, /* for the probe. That is no fault, unless --only names it */
    HARM_COUNT,
};

/* The figure is of device 0. It is the point fp64.fp32:3, or the finding peak.int32. */
struct trial {
    bool is_point;
    bool is_named; /* by --only */
    double factor;
    bool harms[2][DEVICES][RUNS][HARM_COUNT];
    const char *folder;
    struct text_list made; /* the files and folders, in order */
};

static void make_folder(struct trial *trial, const char *path)
{
    assert_true(platform_make_folder(path));
    *ARENA_APPEND(&scratch, &trial->made) = path;
}

static void write_file(struct trial *trial, const char *folder, const char *name, const char *text)
{
    const char *path = file_path(&scratch, folder, name);
    assert_true(file_write(path, text, &(struct error){0}));
    *ARENA_APPEND(&scratch, &trial->made) = path;
}

/* A row's value and status. */
static const char *result(double value, bool has_failed)
{
    return has_failed ? ",failed"
                      : text_format(&scratch, "%.2f,ok", value * rng_between(&dice, 0.995, 1.005));
}

static const char *curve_text(const bool *harms, double factor)
{
    const char *text = "series,x,y_unit,y,status\n";
    if (harms[CRASH_PROBE]) {
        return text_join(&scratch, text, "", ",,,,failed\n");
    }
    for (int x = 1; x <= SHAPES; x++) {
        bool is_it = x == LOST_SHAPE;
        if (!is_it || !harms[REMOVE_ROW]) {
            text = text_format(&scratch, "%sfp32,%d,GFLOP/s,%s\n", text, x,
                               result(100 * x * (is_it ? factor : 1), is_it && harms[FAIL_ROW]));
        }
    }
    return harms[REMOVE_PROBE] || harms[NEVER_ASK] ? NULL : text;
}

/* lds always has a value, so that something can be compared. */
static const char *findings_for(const bool *harms, double factor)
{
    const char *text = text_format(&scratch, "probe,finding,unit,value,status\nlds,latency,ns,%s\n",
                                   result(20, false));
    if (harms[REMOVE_PROBE] || harms[NEVER_ASK]) {
        return text;
    }
    text = text_format(&scratch, "%speak,fp32,GFLOP/s,%s\n", text, result(900, harms[CRASH_PROBE]));
    return harms[REMOVE_ROW]
               ? text
               : text_format(&scratch, "%speak,int32,GOP/s,%s\n", text,
                             result(500 * factor, harms[FAIL_ROW] || harms[CRASH_PROBE]));
}

static const char *side_folder(const struct trial *trial, int side)
{
    return file_path(&scratch, trial->folder, side == OLD ? "old" : "new");
}

/* Both sides have one version of the driver, as two builds do, so a stray run is not refused for
 * that. */
static void write_run(struct trial *trial, int side, int device, int number)
{
    static const bool none[HARM_COUNT] = {false};
    const bool *harms = trial->harms[side][device][number];
    double factor = side == NEW && device == 0 ? trial->factor : 1;
    const char *probe = trial->is_point ? "fp64" : "peak";
    const char *run = text_format(
        &scratch,
        "key,value\ndevice_name,Card %d\nstarted_utc,2026-01-01T00:0%d:0%dZ\noutcome,%s\n%s",
        device, side, number, harms[LEAVE_UNFINISHED] ? "unfinished" : "finished",
        harms[NEVER_ASK] ? ""
                         : text_format(&scratch, "revision.%s,%u\n", probe,
                                       probes[probe_place(probe)]->revision));
    const char *curve = trial->is_point ? curve_text(harms, factor) : NULL;
    const char *findings = trial->is_point ? findings_for(none, 1) : findings_for(harms, factor);
    const bool is_wanted[] = {!harms[REMOVE_RUN], harms[COPY_RUN], harms[COPY_TO_OTHER_SIDE]};
    for (size_t copy = 0; copy < COUNT_OF(is_wanted); copy++) {
        if (!is_wanted[copy]) {
            continue;
        }
        bool has_strayed = copy == 2;
        const char *folder =
            text_format(&scratch, "%s/%zu-%d-%d", side_folder(trial, has_strayed ? !side : side),
                        copy, device, number);
        make_folder(trial, folder);
        write_file(trial, folder, "run.csv", run);
        write_file(trial, folder, "findings.csv", findings);
        if (curve) {
            write_file(trial, folder, "fp64.csv", curve);
        }
    }
}

/* To one run, or to all of a device's runs on one side. */
static void add_harm(struct trial *trial)
{
    uint32_t harm = rng_below(&dice, trial->is_named ? HARM_COUNT : NEVER_ASK);
    uint32_t side = rng_below(&dice, 2);
    uint32_t device = rng_below(&dice, 4) == 0;
    uint32_t chosen = rng_below(&dice, 2 * RUNS);
    for (uint32_t r = 0; r < RUNS; r++) {
        /* A loss needs one old value to be lost from, and a run that was moved is no copy. */
        bool *harms = trial->harms[side][device][r];
        bool is_spared = (side == OLD && r == 0 && harm <= CRASH_PROBE) ||
                         (harm == REMOVE_RUN && harms[COPY_TO_OTHER_SIDE]) ||
                         (harm == COPY_TO_OTHER_SIDE && harms[REMOVE_RUN]);
        harms[harm] |= !is_spared && (chosen == r || chosen >= RUNS);
    }
}

/* False where the runs were refused. */
static bool judge(struct trial *trial, struct gate *gate)
{
    trial->folder = platform_make_temporary_folder(&scratch);
    assert_non_null(trial->folder);
    *ARENA_APPEND(&scratch, &trial->made) = trial->folder;
    make_folder(trial, side_folder(trial, OLD));
    make_folder(trial, side_folder(trial, NEW));
    for (int i = 0; i < 2 * DEVICES * RUNS; i++) {
        write_run(trial, i % 2, i / 2 % DEVICES, i / 2 / DEVICES);
    }
    struct saved_runs sides[2] = {0};
    struct pairings pairings;
    struct error error;
    bool is_accepted = load_runs(&scratch, side_folder(trial, OLD), &sides[OLD], &error) &&
                       load_runs(&scratch, side_folder(trial, NEW), &sides[NEW], &error) &&
                       matching_pair_up(&scratch, sides, &pairings, &error);
    while (trial->made.count > 0) {
        assert_int_equal(remove(trial->made.items[--trial->made.count]), 0);
    }
    if (is_accepted) {
        const char *names[] = {"lds", trial->is_point ? "fp64.fp32:3" : "peak.int32"};
        struct compare_scope scope = {{names, trial->is_named ? COUNT_OF(names) : 0}, NAN};
        *gate = gate_judge(&scratch, &pairings, &scope, trial->is_point && !trial->is_named);
    }
    return is_accepted;
}

TEST(whole_runs_pass_unless_they_hold_a_loss)
{
    for (int i = 0; i < 8; i++) {
        bool has_loss = i & 4;
        struct gate gate = {0};
        assert_true(judge(&(struct trial){i & 1, i & 2, .factor = has_loss ? 0.5 : 1}, &gate));
        assert_int_equal(gate.outcome, has_loss ? GATE_REGRESSION : GATE_GOOD);
        assert_int_equal(gate_lets_pass(&gate), !has_loss);
    }
}

TEST(no_harm_to_the_runs_lets_a_gross_loss_pass)
{
    size_t outcomes[GATE_CANNOT_TELL + 1] = {0};
    for (int i = 0; i < TRIALS; i++) {
        struct trial trial = {i & 1, i & 2, .factor = 0.5};
        for (uint32_t left = 1 + rng_below(&dice, MOST_HARMS); left > 0; left--) {
            add_harm(&trial);
        }
        struct gate gate = {0};
        if (judge(&trial, &gate)) {
            if (gate.outcome == GATE_GOOD || gate_lets_pass(&gate)) {
                fail_msg("trial %d passes: %s", i, gate.reason);
            }
            outcomes[gate.outcome]++;
        }
        arena_free(&scratch);
    }
    print_message("%zu regressions, and %zu that can't be told\n", outcomes[GATE_REGRESSION],
                  outcomes[GATE_CANNOT_TELL]);
    assert_true(outcomes[GATE_REGRESSION] > TRIALS / 3);
    assert_true(outcomes[GATE_CANNOT_TELL] > TRIALS / 10);
}

RUN_TESTS(ENTRY(whole_runs_pass_unless_they_hold_a_loss),
          ENTRY(no_harm_to_the_runs_lets_a_gross_loss_pass))
