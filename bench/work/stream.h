/* The host's side of kernels/bandwidth.cl. */
#ifndef WAVEPROBE_WORK_STREAM_H
#define WAVEPROBE_WORK_STREAM_H

#include "probe/probe.h"

struct stream_params {
    bool reads;
    bool writes;
    unsigned width;  /* work-items in a stream */
    unsigned lanes;  /* words in one access */
    unsigned stride; /* elements between neighbouring work-items */

    size_t buffer_bytes;
    enum buffer_place place;

    size_t tiles;   /* that a stream goes round; a power of two */
    size_t streams; /* each with its own tiles; 0 for any number, which share them */
    size_t groups;  /* of streams that share their tiles; 0 for as many as fill the device */

    /* With any kind but WORK_LOOP, an iteration is a launch that moves each tile once. */
    enum work_kind kind;
};

/* Wide accesses, laid out as the kind of device likes them. It neither reads nor writes yet. */
struct stream_params stream_for(const struct properties *device, size_t buffer_bytes);

size_t stream_tile_bytes(const struct stream_params *params);

/* All streams share the largest power of two of tiles that fits in that size. */
void stream_share(struct stream_params *params, size_t size_bytes);

/* Each launch moves the whole buffer once, so that no cache can help. */
void stream_single_pass(struct stream_params *params);

/* A CPU's single pass along eight runs of pages at once: a work-item takes one cache line from
 * each, and the next work-item the next lines. */
void stream_across_pages(struct stream_params *params);

size_t stream_set_bytes(const struct stream_params *params);

/* Where a stream starts among shared tiles. Whichever streams run at once must lie far apart, or
 * each would find in a cache what the one ahead of it has just read. */
uint32_t stream_first_tile(uint32_t stream, uint32_t tiles);

struct point *stream_add(struct plan *plan, struct point_label label,
                         const struct stream_params *params);

#endif
