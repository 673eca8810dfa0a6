/* Makes one source from the built-in files of kernels/. */
#ifndef WAVEPROBE_PROBE_INCLUDES_H
#define WAVEPROBE_PROBE_INCLUDES_H

#include "probe/workload.h"

/* The program's defines, the file `common`, and the program's file with that ending. The text of
 * each file that they include takes the place of its #include. */
const char *includes_expand(struct arena *arena, const struct program *program, const char *common,
                            const char *ending);

#endif
