#include "analysis/analyze.h"

#include "analysis/chip.h"
#include "analysis/derive.h"
#include "analysis/sources.h"
#include "base/file.h"
#include "base/platform.h"
#include "results/folder.h"
#include "results/search.h"
#include "results/units.h"

#include <math.h>

const char *analysis_curve_file(struct arena *arena, const struct probe *probe)
{
    return text_format(arena, "%s.csv", probe->id);
}

bool analyze_find_runs(struct arena *arena, const char *path, bool or_findings,
                       struct text_list *folders, struct text_list *notices, struct error *error)
{
    struct text_list names = {0};
    *ARENA_APPEND(arena, &names) = SAMPLES_FILE;
    const char *listed = SAMPLES_FILE;
    if (or_findings) {
        *ARENA_APPEND(arena, &names) = FINDINGS_FILE;
        listed = FINDINGS_FILE ", " SAMPLES_FILE;
    }
    for (size_t i = 0; i < probe_count; i++) {
        const char *curves = analysis_curve_file(arena, probes[i]);
        *ARENA_APPEND(arena, &names) = curves;
        listed = text_join(arena, listed, ", ", curves);
    }

    enum path_kind kind = platform_path_kind(path);
    const char *name = file_name(path);
    *folders = (struct text_list){0};
    if (kind == PATH_FOLDER) {
        *folders = search_folders(arena, path, &names, notices);
    } else if (kind == PATH_FILE && text_list_has(&names, text_lower(arena, name))) {
        *ARENA_APPEND(arena, folders) =
            name > path ? text_format(arena, "%.*s", (int)(name - path), path) : ".";
    }
    if (folders->count == 0) {
        error_set(error, EXIT_BAD_INPUT, "%s %s", path,
                  kind == PATH_MISSING ? "does not exist"
                                       : "holds no run or curve that has a known name");
        return error_hint(
            error,
            "name a run's folder%s, or a folder that holds any of %s. A typed curve is "
            "named after its probe; " CURVES_TYPED_FORM,
            or_findings ? " or its report.html" : "", listed);
    }
    return true;
}

/* With no measured clock, a figure for each clock rests on the reported one, and boost often takes
 * a card past that. The FP32 peak is what shows it, and then all of those figures are wrong. */
static void withdraw_doubtful_per_clock(struct arena *arena, struct analysis *analysis,
                                        struct measured_scale measured)
{
    struct properties chip = chip_identify(arena, &analysis->run);
    bool is_borne_out = measured.loaded_ghz > 0 || !text_is(properties_get(&chip, "boosts"), "yes");
    bool is_exceeded = false;
    for (size_t i = 0; i < analysis->count; i++) {
        const struct probe_result *result = &analysis->items[i];
        for (size_t f = 0; f < result->probe->finding_count; f++) {
            const struct finding *finding = &result->findings[f];
            const char *documented = result->probe->findings[f].documented;
            is_exceeded |= text_starts_with(finding->check, "above");
            is_borne_out |= documented && text_is(documented, "fp32_per_clock") &&
                            *finding->expected && finding->per_clock > 0;
        }
    }
    for (size_t i = 0; i < analysis->count && (is_exceeded || !is_borne_out); i++) {
        for (size_t f = 0; f < analysis->items[i].probe->finding_count; f++) {
            if (measured.light_ghz == 0 ||
                analysis->items[i].probe->findings[f].scaling != SCALING_LATENCY) {
                analysis->items[i].findings[f].per_clock = NAN;
                analysis->items[i].findings[f].per_clock_unit = "";
            }
        }
    }
}

/* The probes that measure the clock and the units go first, since the others' limits need those.
 */
static void derive_all(struct arena *arena, struct analysis *analysis)
{
    struct measured_scale measured = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < analysis->count; i++) {
            struct probe_result *result = &analysis->items[i];
            if (derive_gives_scale(result->probe) == (pass == 0)) {
                result->findings = derive_with_scale(arena, result->probe, &result->curves,
                                                     &analysis->run, &measured);
            }
        }
    }
    withdraw_doubtful_per_clock(arena, analysis, measured);
}

bool analyze_check_findings(const char *path, struct findings *findings, struct error *error)
{
    for (size_t i = 0; i < findings->count; i++) {
        struct finding *finding = &findings->items[i];
        if (!probe_find(finding->probe, error)) {
            error_set(error, EXIT_BAD_INPUT, "%s holds findings of an unknown probe, \"%.40s\"",
                      path, finding->probe);
            return error_hint(error, "a newer waveprobe may have written it");
        }
        const struct finding_kind *kind = probe_finding_kind(finding);
        double factor = kind && *finding->unit ? unit_factor(finding->unit, kind->unit) : 1;
        if (kind && !isnan(factor)) {
            finding->value = estimate_scaled(finding->value, factor);
            finding->unit = kind->unit;
        }
    }
    return true;
}

/* A file of this name that holds no findings is someone's own, and is never written. */
static bool read_stored_findings(struct arena *arena, struct analysis *analysis,
                                 struct error *error)
{
    const char *path = folder_find(arena, analysis->folder, FINDINGS_FILE);
    struct findings stored;
    if (path && findings_read(arena, path, &stored, &(struct error){0})) {
        analysis->stored = stored;
    }
    return analyze_check_findings(path, &analysis->stored, error);
}

bool analyze_read(struct arena *arena, const char *folder, struct analysis *analysis,
                  struct error *error)
{
    *analysis = (struct analysis){.folder = folder, .ledger = ledger_open(arena, folder)};
    const char *run_path = folder_find(arena, folder, RUN_FILE);
    struct samples samples;
    if ((run_path && !properties_read(arena, run_path, &analysis->run, error)) ||
        !sources_read_samples(arena, folder, &analysis->run, &samples, error) ||
        !read_stored_findings(arena, analysis, error)) {
        return false;
    }
    for (size_t i = 0; i < probe_count; i++) {
        struct probe_result result = {.probe = probes[i]};
        if (!sources_choose(analysis, &samples, &result, error)) {
            return false;
        }
        if (result.curves.count > 0 && sources_are_newer(arena, &analysis->run, probes[i])) {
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
