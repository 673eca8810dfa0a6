/* Platforms and devices, and what their drivers say of them. */
#ifndef WAVEPROBE_OPENCL_DEVICE_H
#define WAVEPROBE_OPENCL_DEVICE_H

#include "opencl/api.h"
#include "results/properties.h"

struct platform_list {
    cl_platform_id *items;
    cl_uint count;
};

struct device_list {
    cl_device_id *items;
    cl_uint count;
};

/* Having none is no failure. */
cl_int device_list_platforms(struct arena *arena, struct platform_list *platforms);
cl_int device_list_devices(struct arena *arena, cl_platform_id platform,
                           struct device_list *devices);

/* A query that fails leaves its value empty. */
void device_describe_platform(struct arena *arena, cl_platform_id platform,
                              struct properties *properties);
void device_describe(struct arena *arena, cl_device_id device, struct properties *properties);

/* Such as "0000:03:00.0"; NULL where the driver doesn't say. */
const char *device_pci_address(struct arena *arena, cl_device_id device,
                               const struct properties *properties);

/* Empty where the driver gives none. */
const char *device_uuid(struct arena *arena, cl_device_id device,
                        const struct properties *properties);

#endif
