#include "runs/load.h"

#include "reduce/derive.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "runs/analyze.h"
#include "runs/copies.h"
#include "runs/find.h"
#include "runs/refresh.h"
#include "runs/report_data.h"
#include "runs/run_files.h"

static bool read_findings(struct arena *arena, struct saved_run *run, struct error *error)
{
    const char *path = folder_find(arena, run->folder, FINDINGS_FILE);
    if (path && !findings_read(arena, path, &run->findings, error)) {
        return false;
    }
    for (size_t i = 0; i < run->findings.count; i++) {
        derive_allow_for_interruption(&run->properties, &run->findings.items[i]);
    }
    return run_files_check_findings(path, &run->findings, error);
}

/* The samples are by far the largest file, so they are read only where a curve may be missing. */
static bool read_curves(struct arena *arena, struct saved_run *run, struct text_list *notices,
                        struct error *error)
{
    bool complete = run->findings.count > 0;
    for (size_t p = 0; p < probe_count; p++) {
        const char *path = folder_find(arena, run->folder, run_files_curve_name(arena, probes[p]));
        if (path && !run_files_read_curves(arena, probes[p], (struct csv_input){path, NULL},
                                           &run->curves[p], notices, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < run->findings.count; i++) {
        size_t p = probe_place(run->findings.items[i].probe);
        complete &=
            run->curves[p].count > 0 || run_files_are_newer(arena, &run->properties, probes[p]);
    }
    struct analysis derived = {0};
    if (!complete && !analyze_read(arena, run->folder, &derived, error)) {
        return false;
    }
    const struct curves *curves = analysis_as_saved_run(arena, &derived).curves;
    for (size_t p = 0; p < probe_count; p++) {
        run->curves[p] = run->curves[p].count ? run->curves[p] : curves[p];
    }
    return true;
}

/* A report that repeats a folder is to be expected, but a copied folder may pass for a repeat. */
static bool is_already_there(struct arena *arena, struct saved_runs *runs,
                             const struct saved_run *run)
{
    const struct saved_run *first = copies_find(runs, run);
    if (first && !first->is_from_report && !run->is_from_report &&
        !text_is(first->folder, run->folder)) {
        *ARENA_APPEND(arena, &runs->notices) = text_format(
            arena, "%s holds the same run as %s, which counts once", run->folder, first->folder);
    }
    return first != NULL;
}

/* Reading a run takes several times the memory that its values need, so only a copy is kept. */
static bool read_run(struct arena *arena, const char *folder, struct saved_runs *runs,
                     struct error *error)
{
    struct arena scratch = {0};
    struct text_list notices = {0};
    struct saved_run run = {.folder = folder,
                            .curves = arena_alloc(&scratch, probe_count, sizeof(*run.curves))};
    const char *path = folder_find(&scratch, folder, RUN_FILE);
    bool done = (!path || properties_read(&scratch, path, &run.properties, error)) &&
                read_findings(&scratch, &run, error) &&
                read_curves(&scratch, &run, &notices, error);
    for (size_t i = 0; i < notices.count; i++) {
        *ARENA_APPEND(arena, &runs->notices) = text_copy(arena, notices.items[i]);
    }
    if (done) {
        refresh_findings(&scratch, &run);
    }
    if (done && !is_already_there(arena, runs, &run)) {
        struct saved_run *kept = ARENA_APPEND(arena, runs);
        *kept = (struct saved_run){folder, properties_copy(arena, &run.properties),
                                   findings_copy(arena, &run.findings),
                                   .curves = arena_alloc(arena, probe_count, sizeof(*run.curves))};
        for (size_t p = 0; p < probe_count; p++) {
            kept->curves[p] = curves_copy(arena, &run.curves[p]);
        }
    }
    arena_free(&scratch);
    return done;
}

static bool read_report(struct arena *arena, const char *path, struct saved_runs *runs,
                        struct error *error)
{
    struct saved_runs held = {.notices = runs->notices};
    bool done = report_data_read(arena, path, &held, error);
    runs->notices = held.notices;
    for (size_t r = 0; done && r < held.count; r++) {
        refresh_findings(arena, &held.items[r]);
        if (!is_already_there(arena, runs, &held.items[r])) {
            *ARENA_APPEND(arena, runs) = held.items[r];
        }
    }
    return done;
}

bool load_runs(struct arena *arena, const char *path, struct saved_runs *runs, struct error *error)
{
    struct text_list folders;
    struct error none_found = {0};
    bool has_folders = find_run_folders(arena, path, true, &folders, &runs->notices, &none_found);
    struct text_list reports = find_reports(arena, path, &folders, &runs->notices);
    bool done = has_folders || reports.count > 0;
    if (!done) {
        *error = none_found;
    }
    for (size_t i = 0; done && i < folders.count; i++) {
        done = read_run(arena, folders.items[i], runs, error);
    }
    for (size_t i = 0; done && i < reports.count; i++) {
        done = read_report(arena, reports.items[i], runs, error);
    }
    return done;
}
