#include "runs/analyze.h"

#include "base/platform.h"
#include "catalogue/chip.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "results/guard.h"
#include "runs/curve_match.h"
#include "runs/run_files.h"

#include <math.h>

/* With no measured clock, a figure for each clock rests on the reported one, and boost often takes
 * a card past that. The FP32 peak is what shows it, and then all of those figures are wrong. */
static void withdraw_doubtful_per_clock(struct arena *arena, struct analysis *analysis,
                                        struct measured_scale measured)
{
    struct properties chip = chip_identify(arena, &analysis->run);
    bool is_clock_confirmed =
        measured.loaded_ghz > 0 || !text_is(properties_get(&chip, "boosts"), "yes");
    bool is_exceeded = false;
    for (size_t i = 0; i < analysis->count; i++) {
        const struct probe_result *result = &analysis->items[i];
        for (size_t f = 0; f < result->probe->finding_count; f++) {
            const struct finding *finding = &result->findings[f];
            const char *documented = result->probe->findings[f].documented;
            is_exceeded |= text_starts_with(finding->check, "above");
            is_clock_confirmed |= documented && text_is(documented, "fp32_per_clock") &&
                                  *finding->expected && finding->per_clock > 0;
        }
    }
    for (size_t i = 0; i < analysis->count && (is_exceeded || !is_clock_confirmed); i++) {
        for (size_t f = 0; f < analysis->items[i].probe->finding_count; f++) {
            enum scaling scaling = analysis->items[i].probe->findings[f].scaling;
            bool has_own_clock = (scaling == SCALING_LATENCY && measured.light_ghz > 0) ||
                                 (scaling == SCALING_CLOCK && measured.filling_ghz > 0);
            if (!has_own_clock) {
                analysis->items[i].findings[f].per_clock = NAN;
                analysis->items[i].findings[f].per_clock_unit = "";
            }
        }
    }
}

/* The stored findings of the probes that have no curves. */
static struct findings stored_alone(struct arena *arena, const struct analysis *analysis)
{
    struct findings findings = {0};
    for (size_t f = 0; f < analysis->stored.count; f++) {
        bool has_curves = false;
        for (size_t i = 0; i < analysis->count; i++) {
            has_curves |= text_is(analysis->items[i].probe->id, analysis->stored.items[f].probe);
        }
        if (!has_curves) {
            *ARENA_APPEND(arena, &findings) = analysis->stored.items[f];
        }
    }
    return findings;
}

/* The probes that measure the clock and the units go first, since the others' limits need those.
 */
static void derive_all(struct arena *arena, struct analysis *analysis)
{
    struct measured_scale measured = {0};
    struct findings earlier = stored_alone(arena, analysis);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < analysis->count; i++) {
            struct probe_result *result = &analysis->items[i];
            if (derive_gives_scale(result->probe) != (pass == 0)) {
                continue;
            }
            result->findings = derive_in_run(arena, result->probe, &result->curves, &analysis->run,
                                             &earlier, &measured);
            for (size_t f = 0; f < result->probe->finding_count; f++) {
                findings_add_if_new(arena, &earlier, &result->findings[f]);
            }
        }
    }
    withdraw_doubtful_per_clock(arena, analysis, measured);
}

/* A file of this name that holds no findings is someone's own, and adds none. */
static bool read_stored_findings(struct arena *arena, struct analysis *analysis,
                                 struct error *error)
{
    const char *path = folder_find(arena, analysis->folder, FINDINGS_FILE);
    struct findings stored;
    if (path && findings_read(arena, path, &stored, &(struct error){0})) {
        analysis->stored = stored;
    }
    return run_files_check_findings(path, &analysis->stored, error);
}

/* The samples give the probe's curves, unless a person has typed or changed its curve file. */
static bool choose_curves(struct analysis *analysis, const struct samples *samples,
                          struct probe_result *result, struct error *error)
{
    struct arena *arena = analysis->ledger.arena;
    struct guarded_file file =
        guard_derived(&analysis->ledger, run_files_curve_name(arena, result->probe));
    const char *path = file.path;
    enum file_state state = guard_state(&file);
    result->curves = reduce_samples(arena, samples, result->probe->id).curves;
    result->is_to_be_written = result->curves.count > 0;
    if (platform_path_kind(path) != PATH_FILE ||
        (result->is_to_be_written && state == FILE_AS_WRITTEN)) {
        return true;
    }
    struct curves in_file;
    if (!run_files_read_curves(arena, result->probe, (struct csv_input){path, NULL}, &in_file,
                               &analysis->notices, error)) {
        return false;
    }
    result->is_to_be_written &=
        state == FILE_UNRECORDED && curves_roughly_agree(&in_file, &result->curves);
    if (result->is_to_be_written || curves_agree(&in_file, &result->curves)) {
        return true;
    }
    if (result->curves.count > 0) {
        *ARENA_APPEND(arena, &analysis->notices) =
            text_format(arena,
                        "%s differs from the samples beside it. It is used as it stands; move it "
                        "away to use the samples",
                        path);
    }
    result->curves = in_file;
    return true;
}

bool analyze_read(struct arena *arena, const char *folder, struct analysis *analysis,
                  struct error *error)
{
    *analysis = (struct analysis){.folder = folder, .ledger = ledger_open(arena, folder)};
    const char *run_path = folder_find(arena, folder, RUN_FILE);
    struct samples samples;
    if ((run_path && !properties_read(arena, run_path, &analysis->run, error)) ||
        !run_files_read_samples(arena, folder, &analysis->run, &samples, error) ||
        !read_stored_findings(arena, analysis, error)) {
        return false;
    }
    for (size_t i = 0; i < probe_count; i++) {
        struct probe_result result = {.probe = probes[i]};
        if (!choose_curves(analysis, &samples, &result, error)) {
            return false;
        }
        if (result.curves.count > 0 && run_files_are_newer(arena, &analysis->run, probes[i])) {
            error_set(error, EXIT_BAD_INPUT,
                      "%s is from a newer revision of the probe %s than this waveprobe knows",
                      folder, probes[i]->id);
            return error_hint(
                error,
                "upgrade waveprobe; `waveprobe report` can still show the run's stored findings");
        }
        if (result.curves.count > 0) {
            *ARENA_APPEND(arena, analysis) = result;
        }
    }
    derive_all(arena, analysis);
    findings_round(&analysis->stored);
    for (size_t i = 0; i < analysis->count; i++) {
        struct probe_result *result = &analysis->items[i];
        curves_round(&result->curves);
        findings_round(&(struct findings){result->findings, result->probe->finding_count});
    }
    return true;
}

struct findings analysis_findings(struct arena *arena, const struct analysis *analysis)
{
    struct findings findings = {0};
    for (size_t p = 0, next = 0; p < probe_count; p++) {
        struct findings from = analysis->stored;
        if (next < analysis->count && analysis->items[next].probe == probes[p]) {
            from = (struct findings){analysis->items[next++].findings, probes[p]->finding_count};
        }
        for (size_t i = 0; i < from.count; i++) {
            if (from.items[i].name && text_is(from.items[i].probe, probes[p]->id)) {
                *ARENA_APPEND(arena, &findings) = from.items[i];
            }
        }
    }
    return findings;
}

struct saved_run analysis_as_saved_run(struct arena *arena, const struct analysis *analysis)
{
    struct saved_run run = {analysis->folder, analysis->run, analysis_findings(arena, analysis),
                            .curves = arena_alloc(arena, probe_count, sizeof(*run.curves))};
    saved_run_sort_findings(&run);
    for (size_t p = 0, i = 0; i < analysis->count; p++) {
        if (analysis->items[i].probe == probes[p]) {
            run.curves[p] = analysis->items[i++].curves;
        }
    }
    return run;
}
