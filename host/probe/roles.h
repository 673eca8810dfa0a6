/* What a finding stands for, whatever its name and its probe.
 *
 * The summary, the picture, the tips and the published figures ask for findings by role. A probe
 * declares the role with the finding, so a finding can be renamed without their losing it. */
#ifndef WAVEPROBE_PROBE_ROLES_H
#define WAVEPROBE_PROBE_ROLES_H

enum role {
    ROLE_NONE,

    ROLE_WAVE_SIZE,
    ROLE_BRANCH_GRANULARITY,
    ROLE_ISSUE_WIDTH,
    ROLE_ILP_GAIN,
    ROLE_CHAINS_TO_SATURATE,
    ROLE_SCALAR_UTILISATION,
    ROLE_VECTOR_UTILISATION,

    ROLE_FP32_PEAK,
    ROLE_FP64_PEAK,
    ROLE_FP64_RATIO,
    ROLE_FP32_LATENCY,
    ROLE_MATRIX_PEAK,
    ROLE_TEXTURE_RATE,
    ROLE_RAY_RATE,
    ROLE_ATOMIC_RATE,

    ROLE_CLOCK,
    ROLE_UNITS,
    ROLE_ITEMS_PER_UNIT,
    ROLE_REGISTERS,

    ROLE_LOCAL_SIZE,
    ROLE_LOCAL_BANKS,
    ROLE_LOCAL_LATENCY,
    ROLE_LOCAL_READ,

    /* These three have a level. */
    ROLE_CACHE_SIZE,
    ROLE_CACHE_LATENCY,
    ROLE_CACHE_READ,

    ROLE_CACHE_LINE,
    ROLE_INSTRUCTION_CACHE,
    ROLE_MEMORY_LATENCY,
    ROLE_MEMORY_READ,
    ROLE_MEMORY_WRITE,
    ROLE_BALANCE,
    ROLE_HOST_TO_DEVICE,
    ROLE_DEVICE_TO_HOST,

    ROLE_LAUNCH_ROUND_TRIP,
    ROLE_QUEUE_GAIN,
    ROLE_RATE_KEPT,
    ROLE_FOOTPRINT_WIDTH,
    ROLE_FOOTPRINT_HEIGHT,
    ROLE_FILL_RATE,
    ROLE_TRIANGLE_RATE,
    ROLE_TESSELLATION_RATE,

    ROLE_COUNT,
};

#endif
