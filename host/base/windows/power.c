#include "base/windows/wide.h"

/* Values of the fields of SYSTEM_POWER_STATUS. */
enum {
    LINE_OFFLINE = 0,
    LINE_ONLINE = 1,
    NO_SYSTEM_BATTERY = 128,
};

enum power_source platform_power_source(void)
{
    SYSTEM_POWER_STATUS status;
    if (!GetSystemPowerStatus(&status)) {
        return POWER_UNKNOWN;
    }
    if (status.ACLineStatus == LINE_OFFLINE && status.BatteryFlag != NO_SYSTEM_BATTERY) {
        return POWER_BATTERY;
    }
    return status.ACLineStatus == LINE_ONLINE ? POWER_MAINS : POWER_UNKNOWN;
}
