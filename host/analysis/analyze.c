#include "analysis/analyze.h"

#include "analysis/chip.h"
#include "analysis/derive.h"
#include "analysis/reduce.h"
#include "base/file.h"
#include "base/platform.h"
#include "results/folder.h"

#include <math.h>

const char *analysis_curve_file(struct arena *arena, const struct probe *probe)
{
    return text_format(arena, "%s.csv", probe->id);
}

bool analyze_find_runs(struct arena *arena, const char *path, bool or_findings,
                       struct text_list *folders, struct error *error)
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
        *folders = folder_search(arena, path, &names);
    } else if (kind == PATH_FILE && text_list_has(&names, text_lower(arena, name))) {
        *ARENA_APPEND(arena, folders) =
            name > path ? text_format(arena, "%.*s", (int)(name - path), path) : ".";
    }
    if (folders->count == 0) {
        error_set(error, EXIT_BAD_INPUT, "%s %s", path,
                  kind == PATH_MISSING ? "does not exist"
                                       : "holds no run or curve that has a known name");
        return error_hint(error, "name a run's folder, or one that holds any of %s", listed);
    }
    return true;
}

static bool read_samples(struct arena *arena, const char *folder, struct samples *samples,
                         struct error *error)
{
    const char *path = folder_find(arena, folder, SAMPLES_FILE);
    if (path && !samples_read(arena, path, samples, error)) {
        return false;
    }
    for (size_t i = 0; i < samples->count; i++) {
        if (!probe_find(samples->items[i].probe, error)) {
            error_set(error, EXIT_BAD_INPUT, "%s holds samples of an unknown probe, \"%.40s\"",
                      path, samples->items[i].probe);
            return error_hint(error, "a newer waveprobe may have written it");
        }
    }
    return true;
}

/* A figure for each clock rests on the reported clock, and boost often takes a card past that. The
 * FP32 peak is what shows it, and then the whole run's figures for each clock are wrong. */
static void withdraw_doubtful_per_clock(struct arena *arena, struct analysis *analysis)
{
    struct properties chip = chip_identify(arena, &analysis->run);
    bool is_borne_out = !text_is(properties_get(&chip, "boosts"), "yes");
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
            analysis->items[i].findings[f].per_clock = NAN;
            analysis->items[i].findings[f].per_clock_unit = "";
        }
    }
}

bool analyze_read(struct arena *arena, const char *folder, struct analysis *analysis,
                  struct error *error)
{
    *analysis = (struct analysis){.folder = folder};
    const char *run_path = folder_find(arena, analysis->folder, RUN_FILE);
    struct samples samples = {0};
    if ((run_path && !properties_read(arena, run_path, &analysis->run, error)) ||
        !read_samples(arena, analysis->folder, &samples, error)) {
        return false;
    }
    for (size_t i = 0; i < probe_count; i++) {
        struct probe_result result = {.probe = probes[i]};
        result.curves = reduce_samples(arena, &samples, probes[i]->id).curves;
        result.from_samples = result.curves.count > 0;
        const char *path =
            folder_find(arena, analysis->folder, analysis_curve_file(arena, probes[i]));
        if (!result.from_samples && path && !curves_read(arena, path, &result.curves, error)) {
            return false;
        }
        if (result.curves.count > 0) {
            result.findings = derive_findings(arena, probes[i], &result.curves, &analysis->run);
            *ARENA_APPEND(arena, analysis) = result;
        }
    }
    withdraw_doubtful_per_clock(arena, analysis);
    return true;
}

struct findings analysis_findings(struct arena *arena, const struct analysis *analysis)
{
    struct findings findings = {0};
    for (size_t i = 0; i < analysis->count; i++) {
        for (size_t f = 0; f < analysis->items[i].probe->finding_count; f++) {
            if (analysis->items[i].findings[f].name) {
                *ARENA_APPEND(arena, &findings) = analysis->items[i].findings[f];
            }
        }
    }
    return findings;
}

bool analyze_folder(struct arena *arena, const char *folder, struct analysis *analysis,
                    struct error *error)
{
    if (!analyze_read(arena, folder, analysis, error)) {
        return false;
    }
    for (size_t i = 0; i < analysis->count; i++) {
        const struct probe_result *result = &analysis->items[i];
        const char *path = file_path(arena, folder, analysis_curve_file(arena, result->probe));
        if (result->from_samples && !curves_write(&result->curves, path, error)) {
            return false;
        }
    }
    struct findings findings = analysis_findings(arena, analysis);
    return findings_write(&findings, file_path(arena, folder, FINDINGS_FILE), error);
}
