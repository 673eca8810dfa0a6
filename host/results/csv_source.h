/* Where a table's text is: in a file, or already in memory, as in a report that carries it. */
#ifndef WAVEPROBE_RESULTS_CSV_SOURCE_H
#define WAVEPROBE_RESULTS_CSV_SOURCE_H

struct csv_source {
    const char *path; /* what messages call it */
    const char *text; /* NULL to read the file at that path */
};

#endif
