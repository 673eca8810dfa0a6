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

/* Each stream of that many groups has the largest part of the buffer that it can have to itself. */
void stream_divide(struct stream_params *params, size_t groups);

/* Each launch moves the whole buffer once, so that no cache can help. */
void stream_single_pass(struct stream_params *params);

/* A CPU's single pass along eight runs of pages at once: a work-item takes one cache line from
 * each, and the next work-item the next lines. */
void stream_across_pages(struct stream_params *params);

size_t stream_set_bytes(const struct stream_params *params);

/* Where a stream starts among shared tiles. Whichever streams run at once must lie far apart, or
 * each would find in a cache what the one ahead of it has just read. */
uint32_t stream_first_tile(uint32_t stream, uint32_t tiles);

/* The tiles that a stream visits, each modulo their count. */
struct stream_walk {
    uint32_t first;
    uint32_t step;
};

/* On a GPU each reader has its own odd step. With one step for all, a stream that comes near the
 * one ahead finds its tiles in a cache, catches up, and stays with it. An H100 then seems to read
 * its memory at nearly twice the speed of its bus. */
struct stream_walk stream_walk_of(const struct stream_params *params, uint32_t stream);

struct point *stream_add(struct plan *plan, struct point_label label,
                         const struct stream_params *params);

/* The rest is for kernels that read a stream's buffer in a way of their own. */
void stream_configure(struct arena *arena, const struct stream_params *own,
                      struct workload *workload);

/* What a lane adds up in the first tile. Only writers need an input. */
uint32_t stream_lane_sum(const struct stream_params *params, const uint32_t *input, size_t lane);

/* How much more than that it adds up in each further tile than in the one before. */
uint32_t stream_gain_per_tile(const struct stream_params *params);

/* The sum of the numbers of a walk's first `count` tiles. */
uint32_t stream_sum_of_tiles(struct stream_walk walk, uint32_t count, uint32_t tiles);

#endif
