#include "runs/run_files.h"

#include "probe/series.h"
#include "probe/traits.h"
#include "results/curve_file.h"
#include "results/folder.h"
#include "results/units.h"
#include "runs/assumed_units.h"

#include <math.h>

static const char *key_for(struct arena *arena, const char *prefix, const struct probe *probe)
{
    return text_join(arena, prefix, ".", probe->id);
}

const char *run_files_findings_key(struct arena *arena, const struct probe *probe)
{
    return key_for(arena, "source", probe);
}

bool run_files_are_newer(struct arena *arena, const struct properties *run,
                         const struct probe *probe)
{
    return properties_number(run, key_for(arena, "revision", probe)) > probe->revision;
}

static size_t count_rows(const struct samples *samples, const char *probe, double round)
{
    size_t count = 0;
    for (const struct sample *sample = samples->items; sample < samples->items + samples->count;
         sample++) {
        count += text_is(sample->probe, probe) && (isnan(round) || sample->round == round);
    }
    return count;
}

/* Each round times each point, unless one fails. */
static bool ends_within_round(const struct samples *samples, const struct probe *probe)
{
    const struct sample *last = &samples->items[samples->count - 1];
    for (const struct sample *sample = samples->items; sample <= last; sample++) {
        if (sample->status == STATUS_FAILED && text_is(sample->probe, probe->id)) {
            return false;
        }
    }
    return text_is(last->probe, probe->id) && !probe->is_time_series &&
           count_rows(samples, probe->id, last->round) < count_rows(samples, probe->id, 1);
}

/* A probe's rows may have been taken out on purpose, together with its curve. */
static bool lacks_rows(struct arena *arena, const char *folder, const struct properties *run,
                       const struct samples *samples, const struct probe *probe)
{
    double rows = (double)count_rows(samples, probe->id, NAN);
    double written = properties_number(run, key_for(arena, "samples", probe));
    if (rows == 0) {
        return *properties_get(run, key_for(arena, "timer", probe)) &&
               folder_find(arena, folder, run_files_curve_name(arena, probe));
    }
    /* The first release didn't record the number of rows. */
    return written > 0 ? rows < written
                       : text_is(properties_get(run, "outcome"), "finished") &&
                             ends_within_round(samples, probe);
}

bool run_files_read_samples(struct arena *arena, const char *folder, const struct properties *run,
                            struct samples *samples, struct error *error)
{
    const char *path = folder_find(arena, folder, SAMPLES_FILE);
    *samples = (struct samples){0};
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
    for (size_t p = 0; path && p < probe_count; p++) {
        if (lacks_rows(arena, folder, run, samples, probes[p])) {
            error_set(error, EXIT_BAD_INPUT, "%s looks cut short: samples of %s are missing", path,
                      probes[p]->id);
            return error_hint(error, "get a whole copy, or move it away to work from the curves");
        }
    }
    return true;
}

/* Such a series is most often a misspelt one. Measured rows have intervals, and are not judged,
 * since an earlier revision of the probe may have had other series. */
static void notice_unknown_series(struct arena *arena, const struct probe *probe, const char *path,
                                  const struct curves *curves, struct text_list *notices)
{
    struct arena scratch = {0};
    struct text_list known = {0};
    for (const struct curve_point *point = curves->items; point < curves->items + curves->count;
         point++) {
        if (!isnan(point->y.low) || !status_has_value(point->status) ||
            (point > curves->items && text_is(point[-1].series, point->series))) {
            continue;
        }
        known = known.count ? known : probe_series(&scratch, probe);
        if (!text_list_has(&known, point->series)) {
            *ARENA_APPEND(arena, notices) =
                text_format(arena,
                            "%s: the probe %s has no series \"%.40s\", so its rows are not used. "
                            "`waveprobe explain %s` lists the series",
                            path, probe->id, point->series, probe->id);
        }
    }
    arena_free(&scratch);
}

/* The names of the units are in `arena`, since the curves will keep them. */
static struct curves usual_points(struct arena *arena, struct arena *scratch,
                                  const struct probe *probe)
{
    struct properties device = traits_capable_gpu(scratch);
    struct plan plan = probe_plan(scratch, probe, &device, EFFORT_QUICK);
    struct curves usual = {0};
    for (size_t i = 0; i < plan.count; i++) {
        const struct point_label *label = &plan.items[i].label;
        size_t place = 0;
        while (place < usual.count && !text_is(usual.items[place].series, label->series)) {
            place++;
        }
        if (place < usual.count) {
            usual.items[place].x = fmin(usual.items[place].x, label->x);
        } else {
            *ARENA_APPEND(scratch, &usual) =
                (struct curve_point){label->series, label->x, text_copy(arena, label->x_unit),
                                     .y_unit = text_copy(arena, label->y_unit)};
        }
    }
    /* The plan lacks a series that a search adds. If a size is read off it, its x is a size. */
    for (size_t i = 0; i < probe->finding_count; i++) {
        struct text_list series = text_words(scratch, probe->findings[i].series);
        for (size_t s = 0; text_is(probe->findings[i].unit, "B") && s < series.count; s++) {
            if (!curves_has_series(&usual, series.items[s])) {
                *ARENA_APPEND(scratch, &usual) =
                    (struct curve_point){series.items[s], .x_unit = "B", .y_unit = ""};
            }
        }
    }
    return usual;
}

bool run_files_read_curves(struct arena *arena, const struct probe *probe, struct csv_input input,
                           struct curves *curves, struct text_list *notices, struct error *error)
{
    struct arena scratch = {0};
    struct curve_units units = {.usual = usual_points(arena, &scratch, probe)};
    bool done = curves_read(arena, input, &units, curves, error) &&
                assumed_units_check(arena, probe, input.path, curves, &units, error);
    if (done) {
        notice_unknown_series(arena, probe, input.path, curves, notices);
    }
    for (size_t i = 0; i < units.notices.count; i++) {
        *ARENA_APPEND(arena, notices) = units.notices.items[i];
    }
    arena_free(&scratch);
    return done;
}

const char *run_files_curve_name(struct arena *arena, const struct probe *probe)
{
    return text_format(arena, "%s.csv", probe->id);
}

bool run_files_check_findings(const char *path, struct findings *findings, struct error *error)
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
