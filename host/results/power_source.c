#include "results/power_source.h"

#include "base/platform.h"

void power_source_record(struct arena *arena, struct properties *run)
{
    enum power_source source = platform_power_source();
    if (source != POWER_UNKNOWN) {
        properties_set(arena, run, PROPERTY_POWER_SOURCE,
                       source == POWER_BATTERY ? "battery" : "mains");
    }
}

bool power_source_is_battery(const struct properties *run)
{
    return text_is_any_case(properties_get(run, PROPERTY_POWER_SOURCE), "battery");
}
