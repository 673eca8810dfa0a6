#include "summary/tips.h"

#include "probe/role_lookup.h"

/* A smaller gain is not worth changing a kernel for. */
#define WORTHWHILE_GAIN 1.25

/* NULL unless it has a value that was measured on a quiet machine. */
static const struct finding *quiet_value(const struct findings *findings, enum role role)
{
    const struct finding *finding = role_find(findings, role);
    return finding && status_has_value(finding->status) && !finding->is_busy &&
                   finding->value.value > 0
               ? finding
               : NULL;
}

static const char *count_of(struct arena *arena, const struct finding *finding)
{
    return text_number(arena, finding->value.value, 2);
}

static void on_groups(struct arena *arena, const struct findings *findings, struct tip *tip)
{
    const struct finding *wave = quiet_value(findings, ROLE_WAVE_SIZE);
    if (wave && wave->value.value > 1) {
        tip->brief = text_format(arena, "a multiple of %s", count_of(arena, wave));
        tip->advice =
            text_format(arena, "Make groups %s work-items, or lanes stay idle", tip->brief);
    } else if (wave) {
        tip->brief = "any";
        tip->advice = "No group size leaves lanes idle, since work-items run one by one";
    }
}

static void on_branches(struct arena *arena, const struct findings *findings, struct tip *tip)
{
    const struct finding *width = quiet_value(findings, ROLE_BRANCH_GRANULARITY);
    if (width && width->value.value > 1) {
        tip->brief = text_format(arena, "%s neighbours must agree", count_of(arena, width));
        tip->advice =
            text_format(arena, "A branch saves time only where %s neighbours take the same path",
                        count_of(arena, width));
    } else if (width) {
        tip->brief = "neighbours may differ";
        tip->advice = "A branch saves time even where neighbours take different paths";
    }
}

/* Noisy figures give no advice. */
static void on_vectors(struct arena *arena, const struct findings *findings, struct tip *tip)
{
    const struct finding *scalar = quiet_value(findings, ROLE_SCALAR_UTILISATION);
    const struct finding *vector = quiet_value(findings, ROLE_VECTOR_UTILISATION);
    if (!scalar || !vector || scalar->status != STATUS_OK || vector->status != STATUS_OK) {
        return;
    }
    double gain = vector->value.value / scalar->value.value;
    if (gain >= WORTHWHILE_GAIN || gain <= 1 / WORTHWHILE_GAIN) {
        tip->brief = gain > 1 ? "float4" : "float";
        tip->advice = text_format(arena, "A chain of %s does %s times the work of a chain of %s",
                                  tip->brief, text_number(arena, gain > 1 ? gain : 1 / gain, 2),
                                  gain > 1 ? "float" : "float4");
    } else {
        tip->brief = "float or float4";
        tip->advice = "Arithmetic on float4 is about as fast as on float";
    }
}

static void on_chains(struct arena *arena, const struct findings *findings, struct tip *tip)
{
    const struct finding *gain = quiet_value(findings, ROLE_ILP_GAIN);
    const struct finding *chains = quiet_value(findings, ROLE_CHAINS_TO_SATURATE);
    if (!gain || gain->status != STATUS_OK) {
        return;
    }
    if (gain->value.value < WORTHWHILE_GAIN) {
        tip->brief = "one chain is enough";
        tip->advice =
            text_format(arena, "One dependent chain already reaches %.0f%% of the best rate",
                        100 / (gain->value.value > 1 ? gain->value.value : 1));
    } else if (chains) {
        tip->brief = text_format(arena, "%s chains", count_of(arena, chains));
        tip->advice = text_format(
            arena, "Give each work-item %s independent chains, for up to %s times the rate",
            count_of(arena, chains), count_of(arena, gain));
    }
}

static void on_padding(struct arena *arena, const struct findings *findings, struct tip *tip)
{
    const struct finding *banks = quiet_value(findings, ROLE_LOCAL_BANKS);
    const struct finding *any = role_find(findings, ROLE_LOCAL_BANKS);
    if (banks) {
        tip->brief = text_format(arena, "pad rows of %s words", count_of(arena, banks));
        tip->advice = text_format(
            arena, "Pad local rows of %s words by one, or a column falls in %s",
            count_of(arena, banks), finding_is_lower_bound(banks) ? "few banks" : "one bank");
    } else if (any && finding_is_absent(any)) {
        tip->brief = "unnecessary";
        tip->advice = "Local arrays need no padding, since no bank conflicts show";
    }
}

static void on_intensity(struct arena *arena, const struct findings *findings, struct tip *tip)
{
    const struct finding *balance = quiet_value(findings, ROLE_BALANCE);
    if (balance) {
        const char *count = text_join(arena, balance->status == STATUS_OK ? "" : "about", " ",
                                      count_of(arena, balance));
        tip->brief = text_format(arena, "%s operations a byte", count);
        tip->advice = text_format(
            arena, "A kernel needs %s operations for each byte before arithmetic limits it", count);
    }
}

static const struct {
    const char *topic;
    enum role role; /* of the finding that it names */
    void (*give)(struct arena *arena, const struct findings *findings, struct tip *tip);
} topics[TIP_TOPICS] = {
    {"Group size", ROLE_WAVE_SIZE, on_groups},
    {"Branches", ROLE_BRANCH_GRANULARITY, on_branches},
    {"Vector width", ROLE_VECTOR_UTILISATION, on_vectors},
    {"Independent work", ROLE_ILP_GAIN, on_chains},
    {"Padding", ROLE_LOCAL_BANKS, on_padding},
    {"Arithmetic", ROLE_BALANCE, on_intensity},
};

struct tips tips_for(struct arena *arena, const struct findings *findings)
{
    struct tips tips;
    for (size_t i = 0; i < TIP_TOPICS; i++) {
        struct role_holder holder = role_holder(topics[i].role, 0);
        tips.items[i] = (struct tip){
            topics[i].topic,
            .finding =
                holder.kind ? text_join(arena, holder.probe->id, ".", holder.kind->name) : ""};
        topics[i].give(arena, findings, &tips.items[i]);
    }
    return tips;
}
