#include "runner/preference.h"

#include "catalogue/chip.h"
#include "probe/traits.h"

#include <math.h>
#include <stdlib.h>

/* Two drivers can count one card's units differently, but not by this much. A processor's small
 * graphics on its vendor's runtime must not come before a large card on Mesa. */
#define FAR_SMALLER 3

/* FP32 operations for each unit and clock, where the chip's figure isn't known. Intel's units are
 * its small execution units. */
#define USUAL_PER_UNIT 128
#define INTEL_PER_UNIT 16

enum driver_rank {
    OLD_OR_TRANSLATED,
    RUSTICL,
    VENDORS_OWN,
};

/* Two devices are compared by these values in order, and the first difference decides. */
struct rank {
    double places[6];
};

static enum driver_rank rank_of(const struct properties *device)
{
    const char *platform = properties_get(device, "platform_name");
    if (text_has_word("Clover clvk OpenCLOn12", platform) ||
        text_starts_with(properties_get(device, "device_name"), "zink") ||
        (traits_is_gpu(device) && text_is(platform, "Portable Computing Language"))) {
        return OLD_OR_TRANSLATED;
    }
    return traits_is_rusticl(device) ? RUSTICL : VENDORS_OWN;
}

/* FP32 operations in a clock, roughly. It is 0 for a CPU, since llvmpipe claims more units than
 * there are. */
static double size_of(const struct properties *device)
{
    if (!traits_is_gpu(device) || traits_are_made_up(device) ||
        !*properties_get(device, "compute_units")) {
        return 0;
    }
    struct arena arena = {0};
    struct properties chip = chip_identify(&arena, device);
    double units = chip.count ? chip_scale(&chip, device).units : (double)traits_units(device);
    double per_unit = strtod(properties_get(&chip, "fp32_per_clock"), NULL);
    arena_free(&arena);
    if (per_unit == 0) {
        bool is_intel = text_contains_any_case(properties_get(device, "device_vendor"), "Intel") ||
                        text_starts_with(properties_get(device, "device_name"), "Intel");
        per_unit = is_intel ? INTEL_PER_UNIT : USUAL_PER_UNIT;
    }
    return units * per_unit;
}

static struct rank rank_device(const struct inventory_entry *entry, double largest)
{
    const struct properties *device = &entry->properties;
    double size = size_of(device);
    bool has_own_memory =
        traits_is_gpu(device) && properties_number(device, "shares_host_memory") == 0;
    return (struct rank){{traits_is_gpu(device), entry->api == API_FIRST,
                          FAR_SMALLER * size >= largest, rank_of(device), has_own_memory, size}};
}

static bool is_better(struct rank rank, struct rank other)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(rank.places) && rank.places[i] == other.places[i]) {
        i++;
    }
    return rank.places[i] > other.places[i];
}

/* A card whose first API fails its trial may still serve through its twin. NULL for no candidate.
 */
static struct inventory_entry *candidate_in(struct inventory_entry *entry, unsigned apis)
{
    while (entry && (entry->problem || entry->trial_failure)) {
        entry = entry->twin;
    }
    return entry && !entry_must_be_named(entry) && (!apis || entry_apis(entry) & apis) ? entry
                                                                                       : NULL;
}

static struct inventory_entry *best_with(const struct entry_list *devices, unsigned apis)
{
    double largest = 0;
    for (size_t i = 0; i < devices->count; i++) {
        const struct inventory_entry *entry = candidate_in(&devices->items[i], apis);
        largest = entry ? fmax(largest, size_of(&entry->properties)) : largest;
    }
    struct inventory_entry *best = NULL;
    for (size_t i = 0; i < devices->count; i++) {
        struct inventory_entry *entry = candidate_in(&devices->items[i], apis);
        if (entry &&
            (!best || is_better(rank_device(entry, largest), rank_device(best, largest)))) {
            best = entry;
        }
    }
    return best;
}

struct inventory_entry *preference_best(const struct entry_list *devices, unsigned apis)
{
    struct inventory_entry *best = best_with(devices, apis);
    return best ? best : best_with(devices, 0);
}
