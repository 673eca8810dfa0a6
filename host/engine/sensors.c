#include "engine/sensors.h"

#include "base/file.h"
#include "base/platform.h"

#include <math.h>
#include <stdlib.h>

enum {
    NVML_SUCCESS = 0,
    NVML_CLOCK_SM = 1,
    NVML_TEMPERATURE_GPU = 0
};

const struct sensor_kind sensor_kinds[SENSOR_COUNT] = {
    [SENSOR_CLOCK] = {"clock", "MHz", {"freq1_input"}, 1e-6, 1},
    [SENSOR_POWER] = {"power", "W", {"power1_average", "power1_input"}, 1e-6, 1e-3},
    [SENSOR_TEMPERATURE] = {"temperature", "C", {"temp1_input"}, 1e-3, 1},
};

typedef int nvml_plain(void);
typedef int nvml_find(const char *address, void **device);
typedef int nvml_read(void *device, unsigned *value);
typedef int nvml_read_pair(void *device, unsigned values[2]);
typedef int nvml_read_one_of(void *device, int which, unsigned *value);

static void *open_nvml(struct arena *arena, const char *pci_address)
{
    const char *reason;
    void *device = NULL;
    if (!platform_load_library(platform_nvml_name(arena), &reason)) {
        return NULL;
    }
    nvml_plain *start = (nvml_plain *)platform_find_function("nvmlInit_v2");
    nvml_find *find = (nvml_find *)platform_find_function("nvmlDeviceGetHandleByPciBusId_v2");
    bool found =
        start && find && start() == NVML_SUCCESS && find(pci_address, &device) == NVML_SUCCESS;
    return found ? device : NULL;
}

struct sensors sensors_open(struct arena *arena, const char *pci_address)
{
    struct sensors sensors = {0};
    if (!pci_address) {
        return sensors;
    }
    const char *folder =
        text_format(arena, "%s/bus/pci/devices/%s/hwmon", file_sysfs(), pci_address);
    struct text_list names;
    if (platform_list_folder(arena, folder, &names) && names.count > 0) {
        sensors.hwmon_folder = file_path(arena, folder, names.items[0]);
        sensors.use_file = file_path(arena, folder, "../gpu_busy_percent");
    } else {
        sensors.nvml_device = open_nvml(arena, pci_address);
    }
    return sensors;
}

void sensors_close(const struct sensors *sensors)
{
    nvml_plain *stop =
        sensors->nvml_device ? (nvml_plain *)platform_find_function("nvmlShutdown") : NULL;
    if (stop) {
        stop();
    }
}

static double read_nvml(void *device, size_t kind)
{
    static const char *const names[] = {[SENSOR_CLOCK] = "nvmlDeviceGetClockInfo",
                                        [SENSOR_POWER] = "nvmlDeviceGetPowerUsage",
                                        [SENSOR_TEMPERATURE] = "nvmlDeviceGetTemperature"};
    platform_function function = platform_find_function(names[kind]);
    unsigned value = 0;
    if (!function) {
        return NAN;
    }
    int which = kind == SENSOR_CLOCK ? NVML_CLOCK_SM : NVML_TEMPERATURE_GPU;
    int code = kind == SENSOR_POWER ? ((nvml_read *)function)(device, &value)
                                    : ((nvml_read_one_of *)function)(device, which, &value);
    return code == NVML_SUCCESS ? value * sensor_kinds[kind].nvml_scale : NAN;
}

static double read_number(const char *path)
{
    struct arena arena = {0};
    char *text;
    size_t size_bytes;
    struct error unread;
    double value = file_read(&arena, path, &text, &size_bytes, &unread) ? strtod(text, NULL) : NAN;
    arena_free(&arena);
    return value;
}

static double read_hwmon(const char *folder, const struct sensor_kind *kind)
{
    struct arena arena = {0};
    double value = NAN;
    for (size_t i = 0; i < COUNT_OF(kind->hwmon_files) && kind->hwmon_files[i] && isnan(value);
         i++) {
        value = read_number(file_path(&arena, folder, kind->hwmon_files[i])) * kind->hwmon_scale;
    }
    arena_free(&arena);
    return value;
}

double sensors_read(const struct sensors *sensors, size_t kind)
{
    if (sensors->nvml_device) {
        return read_nvml(sensors->nvml_device, kind);
    }
    return sensors->hwmon_folder ? read_hwmon(sensors->hwmon_folder, &sensor_kinds[kind]) : NAN;
}

double sensors_read_use(const struct sensors *sensors)
{
    if (!sensors->nvml_device) {
        return sensors->use_file ? read_number(sensors->use_file) / 100 : NAN;
    }
    unsigned percents[2]; /* of the time that kernels ran, and that memory was in use */
    nvml_read_pair *function =
        (nvml_read_pair *)platform_find_function("nvmlDeviceGetUtilizationRates");
    return function && function(sensors->nvml_device, percents) == NVML_SUCCESS
               ? percents[0] / 100.0
               : NAN;
}

bool sensors_use_may_be_stuck(const struct sensors *sensors, double use)
{
    return sensors->use_file && use == 1;
}
