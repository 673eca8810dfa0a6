#include "runs/refresh.h"

#include "base/platform.h"
#include "reduce/derive.h"
#include "reduce/reduce.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "results/ledger.h"
#include "runs/curve_match.h"
#include "runs/run_files.h"

#include <math.h>

/* A run's samples, read when they are first needed. Damaged ones count as none. */
struct lazy_samples {
    struct arena arena;
    struct samples samples;
    bool is_read;
};

static struct curves measured_curves(struct lazy_samples *lazy, const struct saved_run *run,
                                     size_t p)
{
    if (!lazy->is_read && !run_files_read_samples(&lazy->arena, run->folder, &run->properties,
                                                  &lazy->samples, &(struct error){0})) {
        lazy->samples = (struct samples){0};
    }
    lazy->is_read = true;
    return reduce_samples(&lazy->arena, &lazy->samples, probes[p]->id).curves;
}

/* Whether the probe's curve file has been changed since the stored findings were written. */
static bool curve_was_edited(struct arena *arena, const struct saved_run *run, size_t p,
                             struct lazy_samples *samples)
{
    struct ledger ledger = ledger_open(arena, run->folder);
    const char *path = folder_find(arena, run->folder, run_files_curve_name(arena, probes[p]));
    enum ledger_entry entry =
        path ? ledger_check(&ledger, run_files_findings_key(arena, probes[p]), path) : LEDGER_SAME;
    if (entry != LEDGER_UNLISTED) {
        return entry == LEDGER_CHANGED;
    }
    /* In a measured run with no ledger, an edit shows as a file that is newer than the findings,
     * and that no samples give. The time alone would not do, since copying changes it too. */
    if (!*properties_get(&run->properties, "tool_version") ||
        platform_modified_ns(path) <=
            platform_modified_ns(file_path(arena, run->folder, FINDINGS_FILE))) {
        return false;
    }
    struct curves measured = measured_curves(samples, run, p);
    return !curves_roughly_agree(&run->curves[p], &measured);
}

static bool any_differs(const struct findings *stored, const struct probe *probe,
                        const struct finding *derived)
{
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding *twin = findings_find(stored, probe->id, probe->findings[i].name);
        if (twin && (!derived[i].name || !findings_say_the_same(twin, &derived[i]))) {
            return true;
        }
    }
    return false;
}

static void drop_findings(struct findings *findings, const struct probe *probe)
{
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++) {
        findings->items[kept] = findings->items[i];
        kept += !text_is(findings->items[i].probe, probe->id);
    }
    findings->count = kept;
}

/* An earlier release may have numbered the caches otherwise, so no level is added to stored ones.
 */
static bool has_stored_levels(const struct findings *stored, const struct probe *probe)
{
    bool has_levels = false;
    for (size_t i = 0; i < probe->finding_count; i++) {
        has_levels |=
            probe->findings[i].level && findings_find(stored, probe->id, probe->findings[i].name);
    }
    return has_levels;
}

/* Adds what the probe's curves give and the stored findings lack, or replaces stale ones. */
static void complete_findings(struct arena *arena, struct saved_run *run, size_t p,
                              struct lazy_samples *samples)
{
    const struct probe *probe = probes[p];
    struct finding *derived = derive_in_run(arena, probe, &run->curves[p], &run->properties,
                                            &run->findings, &(struct measured_scale){0});
    bool is_stale = !run->is_from_report && any_differs(&run->findings, probe, derived) &&
                    curve_was_edited(arena, run, p, samples);
    if (is_stale) {
        drop_findings(&run->findings, probe);
    }
    bool has_levels = has_stored_levels(&run->findings, probe);
    for (size_t i = 0; i < probe->finding_count; i++) {
        /* Only the whole run's analysis can confirm its clock. */
        derived[i].per_clock = is_stale ? NAN : derived[i].per_clock;
        if (!probe->findings[i].optional ||
            (status_has_value(derived[i].status) && !(has_levels && probe->findings[i].level))) {
            findings_add_if_new(arena, &run->findings, &derived[i]);
        }
    }
}

void refresh_findings(struct arena *arena, struct saved_run *run)
{
    struct lazy_samples samples = {0};
    for (size_t p = 0; p < probe_count; p++) {
        if (run->curves[p].count && !run_files_are_newer(arena, &run->properties, probes[p])) {
            complete_findings(arena, run, p, &samples);
        }
        curves_round(&run->curves[p]);
    }
    findings_round(&run->findings);
    arena_free(&samples.arena);
    saved_run_sort_findings(run);
}
