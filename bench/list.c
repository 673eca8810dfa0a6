#include "probe/probe.h"

#define EACH_PROBE(X)                                                                              \
    X(vliw)                                                                                        \
    X(branch)                                                                                      \
    X(wavefront)                                                                                   \
    X(lds)                                                                                         \
    X(fp64)                                                                                        \
    X(instructions)                                                                                \
    X(occupancy)                                                                                   \
    X(peak)                                                                                        \
    X(matrix)                                                                                      \
    X(ray)                                                                                         \
    X(latency)                                                                                     \
    X(lines)                                                                                       \
    X(icache)                                                                                      \
    X(bandwidth)                                                                                   \
    X(roofline)                                                                                    \
    X(texture)                                                                                     \
    X(atomics)                                                                                     \
    X(transfer)                                                                                    \
    X(launch)                                                                                      \
    X(async)                                                                                       \
    X(pixels)                                                                                      \
    X(vertices)                                                                                    \
    X(pixel_vliw)                                                                                  \
    X(fill)                                                                                        \
    X(geometry)                                                                                    \
    X(sustained)

#define DECLARE(id) extern const struct probe id##_probe;
EACH_PROBE(DECLARE)

#define ADDRESS(id) &id##_probe,
const struct probe *const probes[] = {EACH_PROBE(ADDRESS)};
const size_t probe_count = COUNT_OF(probes);
