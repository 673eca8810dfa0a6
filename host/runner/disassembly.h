/* A driver's binary as text that can be read, and compared with another driver's. */
#ifndef WAVEPROBE_RUNNER_DISASSEMBLY_H
#define WAVEPROBE_RUNNER_DISASSEMBLY_H

#include "base/text.h"

/* The text has no addresses and no paths. NULL where there is none, and `reason` then says why. */
const char *disassembly_of(struct arena *arena, const char *binary, size_t size_bytes,
                           const char **reason);

#endif
