#include "model.h"

#include "reduce/derive.h"

static const struct probe *probe_named(const char *id)
{
    struct error error;
    const struct probe *probe = probe_find(id, &error);
    assert_non_null(probe);
    return probe;
}

void model_add(struct curves *curves, const char *series, double x, double y)
{
    *ARENA_APPEND(&scratch, curves) = (struct curve_point){
        series, x, "", estimate_exact(y), "", STATUS_OK, .note = "", .group_items = NAN};
}

struct curves model_curves(const char *probe, enum effort effort, model_function *model,
                           const void *device)
{
    struct properties gpu = traits_capable_gpu(&scratch);
    struct plan plan = probe_plan(&scratch, probe_named(probe), &gpu, effort);
    struct curves curves = {0};
    for (size_t i = 0; i < plan.count; i++) {
        double y = plan.items[i].unsupported || plan.items[i].is_helper
                       ? NAN
                       : model(&plan.items[i], device);
        if (!isnan(y)) {
            model_add(&curves, plan.items[i].label.series, plan.items[i].label.x, y);
        }
    }
    return curves;
}

static double normal(void)
{
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += rng_between(&dice, -1, 1);
    }
    return sum;
}

struct curves model_blur(const struct curves *curves, double noise)
{
    struct curves blurred = {0};
    for (size_t i = 0; i < curves->count; i++) {
        struct curve_point point = curves->items[i];
        point.y = estimate_scaled(point.y, exp(noise * normal()));
        *ARENA_APPEND(&scratch, &blurred) = point;
    }
    return blurred;
}

struct finding model_finding(const char *probe, const struct curves *curves, const char *name)
{
    const struct properties no_claims = {0};
    const struct probe *found = probe_named(probe);
    const struct finding *findings = derive_findings(&scratch, found, curves, &no_claims);
    for (size_t i = 0; i < found->finding_count; i++) {
        if (findings[i].name && text_is(findings[i].name, name)) {
            return findings[i];
        }
    }
    fail_msg("%s has no finding %s", probe, name);
    return findings[0];
}

void assert_inferred(const char *probe, const struct curves *curves, double noise, const char *name,
                     double answer)
{
    int missing = 0;
    for (int trial = 0; trial < MODEL_TRIALS; trial++) {
        struct curves blurred = model_blur(curves, noise);
        struct finding finding = model_finding(probe, &blurred, name);
        missing += !status_has_value(finding.status);
        if (status_has_value(finding.status) ? finding.value.value != answer
                                             : missing > MODEL_TRIALS / 50) {
            fail_msg("trial %d: %s.%s is %g, not %g: %s", trial, probe, name, finding.value.value,
                     answer, finding.note);
        }
    }
}

static void assert_no_answer(const char *probe, const struct curves *curves, const char *name)
{
    struct finding finding = model_finding(probe, curves, name);
    if (finding.status != STATUS_INCONCLUSIVE || !isnan(finding.value.value) || !*finding.note) {
        fail_msg("%s.%s is %g: %s", probe, name, finding.value.value, finding.note);
    }
}

void assert_declined(const char *probe, const struct curves *curves, double noise, const char *name)
{
    for (int trial = 0; trial < MODEL_TRIALS; trial++) {
        struct curves blurred = model_blur(curves, noise);
        assert_no_answer(probe, &blurred, name);
    }
}

static double pure_noise(const struct point *point, const void *device)
{
    (void)point;
    return rng_between(&dice, *(const double *)device, 1.1);
}

void assert_declines_pure_noise(const char *probe, const char *name)
{
    for (int trial = 0; trial < MODEL_TRIALS; trial++) {
        double lowest = trial % 4 < 2 ? 0.1 : 0.4;
        struct curves curves =
            model_curves(probe, trial % 2 ? EFFORT_QUICK : EFFORT_DEFAULT, pure_noise, &lowest);
        assert_no_answer(probe, &curves, name);
    }
}
