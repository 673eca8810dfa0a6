/* What plans need to know of a device. Any of a driver's figures can be 0, or absurd. */
#ifndef WAVEPROBE_PROBE_TRAITS_H
#define WAVEPROBE_PROBE_TRAITS_H

#include "results/properties.h"

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)

/* A card with several APIs has the first one's properties, and those of the others that start with
 * the API's id. So a plan for OpenGL may ask only for these, and for the device's type. */
#define TRAITS_TESSELLATES "opengl.tessellation"

/* What a driver might say of a GPU that can run everything: for plans made with no device. */
struct properties traits_capable_gpu(struct arena *arena);

bool traits_is_cpu(const struct properties *device);
bool traits_is_gpu(const struct properties *device);
bool traits_is_rusticl(const struct properties *device);
bool traits_is_pocl_cpu(const struct properties *device);

/* A Radeon HD 5000 or 6000 under rusticl. Mesa 25.0's compiler crashes there on some kernels, and a
 * crash costs a whole probe, so plans leave those out. */
bool traits_is_rusticl_terascale(const struct properties *device);
#define TRAITS_CRASHES_MESA "Mesa's compiler for this card crashes on the kernel"

bool traits_has(const struct properties *device, const char *extension);

/* Translation layers report one unit at next to no clock, whatever the card. */
bool traits_are_made_up(const struct properties *device);

/* The driver's count, or that of a middling card where that is made up or, as in OpenGL, missing.
 */
size_t traits_units(const struct properties *device);

/* The device decides this, since a newer platform may hold a 1.0 device. */
bool traits_is_past_1_0(const struct properties *device);

/* cl_khr_fp64, or else cl_amd_fp64, or else NULL. */
const char *traits_fp64_extension(const struct properties *device);
#define TRAITS_NO_FP64 "the driver offers neither cl_khr_fp64 nor cl_amd_fp64"

/* False where the driver says that fma is emulated. */
bool traits_has_fma(const struct properties *device);

/* NVIDIA's, times ten; 0 for any other device. */
unsigned traits_capability(const struct properties *device);

/* Whether kernels/nvidia.h needs PTX_ROOT. Chips before Fermi have no denormals to test for. */
bool traits_has_ptx_root(const struct properties *device);

/* 1100 for a device that is named gfx1100, as on AMD's runtime, and 0 for any other kind of name.
 * The last digit of such a name is hexadecimal, so gfx90a gives 910. */
unsigned traits_gfx_id(const struct properties *device);

/* The worker adds this property where less memory is free than a probe would take. */
#define TRAITS_FREE_BYTES "usable_memory_bytes"

/* What a probe may take: at most half of the device's memory, and at most 2 GiB. */
size_t traits_budget_bytes(const struct properties *device);

/* Outputs may have a sixteenth of that. */
size_t traits_output_bytes(const struct properties *device);

/* The size for each of `count` buffers that must lie past every cache, in whole MiB. */
size_t traits_large_bytes(const struct properties *device, unsigned count, bool quick);

/* What to allocate for a buffer of that size, which may be a little more. */
size_t traits_allocation_bytes(const struct properties *device, size_t size_bytes);

/* How much of such a buffer a cache is taken to hold, at most. */
size_t traits_largest_cache_bytes(const struct properties *device, bool quick);

/* Empty, unless a buffer of that size may be too small for its job. */
const char *traits_cache_caveat(struct arena *arena, const struct properties *device,
                                size_t size_bytes);

#endif
