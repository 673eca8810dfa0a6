#include "analysis/derive.h"

#include "analysis/documented.h"

#include <math.h>

/* The state of the points that a finding rests on. */
struct support {
    size_t points;
    size_t with_value;
    size_t failed;
    bool is_quoted; /* the finding already gives one of these points' status and reason */
    const struct curve_point *worst;
};

static struct support find_support(const struct finding_kind *kind, const struct curves *curves,
                                   const struct finding *finding)
{
    struct support support = {0};
    for (size_t i = 0; i < curves->count; i++) {
        const struct curve_point *point = &curves->items[i];
        if (*point->series && !text_has_word(kind->series, point->series)) {
            continue;
        }
        support.points++;
        support.with_value += status_has_value(point->status);
        support.failed += point->status == STATUS_FAILED;
        support.is_quoted |=
            point->status == finding->status && text_is(point->note, finding->note);
        if (!support.worst || point->status > support.worst->status) {
            support.worst = point;
        }
    }
    return support;
}

/* An inference sees only that points are missing, so the reason is taken from those points here. */
static void explain(struct arena *arena, const struct finding_kind *kind,
                    const struct curves *curves, struct finding *finding)
{
    struct support support = find_support(kind, curves, finding);
    if (status_has_value(finding->status)) {
        if (support.failed) {
            finding->note = text_join(
                arena, finding->note, "; ",
                text_format(arena, "%zu of its %zu points failed", support.failed, support.points));
        }
        return;
    }
    bool unexplained = !*finding->note || (support.with_value == 0 && !support.is_quoted);
    if (support.worst && !status_has_value(support.worst->status) &&
        (support.failed || unexplained)) {
        finding_withhold(finding, support.worst->status, support.worst->note);
    } else if (unexplained && finding->status != STATUS_UNSUPPORTED) {
        finding->note =
            text_format(arena, "it needs points that are missing (series: %s)", kind->series);
    }
}

struct finding *derive_findings(struct arena *arena, const struct probe *probe,
                                const struct curves *curves, const struct properties *run)
{
    struct finding *findings = arena_alloc(arena, probe->finding_count, sizeof(*findings));
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding_kind *kind = &probe->findings[i];
        findings[i] = (struct finding){.probe = probe->id,
                                       .name = kind->name,
                                       .unit = kind->unit,
                                       .reported = "",
                                       .expected = "",
                                       .check = "",
                                       .per_clock = NAN,
                                       .per_clock_unit = ""};
        finding_withhold(&findings[i], STATUS_INCONCLUSIVE, "");
    }
    probe->infer(arena, curves, findings);

    struct properties chip = chip_identify(arena, run);
    for (size_t i = 0; i < probe->finding_count; i++) {
        const struct finding_kind *kind = &probe->findings[i];
        if (kind->optional && !status_has_value(findings[i].status) && !*findings[i].note) {
            findings[i].name = NULL;
            continue;
        }
        explain(arena, kind, curves, &findings[i]);
        documented_compare(arena, kind, &chip, chip_scale(&chip, run), &findings[i]);
        if (kind->reported && properties_number(run, kind->reported) > 0) {
            findings[i].reported = properties_get(run, kind->reported);
        }
    }
    return findings;
}
