/* A card's clock, power, temperature and use, from NVML or from amdgpu's hwmon. Nothing is ever
 * set. */
#ifndef WAVEPROBE_ENGINE_SENSORS_H
#define WAVEPROBE_ENGINE_SENSORS_H

#include "base/arena.h"

#include <stdbool.h>

enum {
    SENSOR_CLOCK,
    SENSOR_POWER,
    SENSOR_TEMPERATURE,
    SENSOR_COUNT
};

extern const struct sensor_kind {
    const char *name;
    const char *unit;
    const char *hwmon_files[2]; /* kernels differ in which they have */
    double hwmon_scale;
    double nvml_scale;
} sensor_kinds[SENSOR_COUNT];

struct sensors {
    void *nvml_device;
    const char *hwmon_folder;
    const char *use_file;
};

/* `pci_address` may be NULL. A card with no sensors is no failure. */
struct sensors sensors_open(struct arena *arena, const char *pci_address);
void sensors_close(const struct sensors *sensors);

/* NaN where there is no reading. */
double sensors_read(const struct sensors *sensors, size_t kind);

/* The share of the last moments in which the card was working, for any program; or NaN. */
double sensors_read_use(const struct sensors *sensors);

/* amdgpu's figure stays at 100% on some idle APUs, and on RDNA 3 while any program holds two
 * queues. */
bool sensors_use_may_be_stuck(const struct sensors *sensors, double use);

#endif
