/* The statuses that the program ends with. */
#ifndef WAVEPROBE_BASE_EXIT_STATUS_H
#define WAVEPROBE_BASE_EXIT_STATUS_H

enum exit_status {
    EXIT_DONE = 0,
    EXIT_PROBE_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_NO_DEVICE = 3,
    EXIT_CANNOT_TELL = 125, /* `git bisect run` skips such a commit */
    EXIT_INTERRUPTED = 130,
};

#endif
