/* An executor that is a model of a card, with a clock of its own. Nothing in it is measured.
 *
 * It works out each launch's time from the workload's description, so a whole probe goes through
 * the engine in milliseconds. It computes no output, and takes every launch to be right. */
#ifndef WAVEPROBE_TESTS_MODELLED_CARD_H
#define WAVEPROBE_TESTS_MODELLED_CARD_H

#include "engine/measure.h"
#include "testing.h"

/* Rates are for one compute unit in one clock. */
struct card_design {
    const char *name; /* as its driver would give it */
    unsigned units;
    unsigned claimed_units; /* by its driver; 0 for the truth */
    unsigned wave;
    double items_per_clock; /* the work-items that each issue one instruction or bundle */
    unsigned slots;         /* in a bundle; 1 for a scalar design */
    bool dual_issues_accumulation;
    double fp64_madds;
    double waves_to_fill; /* with fewer, a unit waits for their results */

    unsigned banks;
    unsigned lanes_served; /* by local memory at once */
    double local_bytes;
    double local_latency_clocks;
    double cache_latency_clocks;

    double memory_rate; /* of the whole card at its full clock, in GB/s */
    bool reads_stall;   /* no arithmetic runs while memory is read */

    /* What one unit holds. Registers are counted for single work-items. */
    unsigned resident_items;
    unsigned registers;
    unsigned local_capacity_bytes;
    unsigned cache_bytes;
    unsigned line_bytes;
    unsigned fetch_bytes;
    unsigned tlb_reach_bytes;
    unsigned cached_instructions;
    double alu_latency_clocks;
    bool has_cycle_counter;

    /* What OpenGL reaches. The rates here are for the whole card in one clock. */
    unsigned footprint_width; /* of a wave of pixels */
    bool packs_triangles;     /* a wave is filled with the quads of several */
    unsigned vertex_wave;     /* 0 for the same as any other wave */
    double pixels_per_clock;
    double triangles_per_clock;
    double capture_ns; /* the least time of a captured vertex, whose shader runs meanwhile */

    double idle_mhz;
    double full_mhz;
    double ramp_ns; /* the time constant of the clock's rise under load, and of its fall */

    /* The full clock wanders at random: its standard deviation as a share of it, and the time in
     * which it forgets where it was. */
    double wander;
    double wander_ns;

    double overhead_ns;     /* of a launch */
    double jitter_ns;       /* the mean of a further, random delay on the host */
    double uneven_under_ns; /* in a shorter launch, one unit gets a group more than its share */
    double stall_share; /* of the launches, those that something else delays by their own time */

    /* Between these times, another program takes half of the card. */
    double shared_from_ns;
    double shared_until_ns;
    double host_load; /* the share of the host's processors that other programs take */

    bool overlaps_queues;
    double lost_after_ns; /* 0 for a card that never fails */
};

extern const struct card_design like_hd_5870;
extern const struct card_design like_hd_7970;
extern const struct card_design like_rx_7900_xtx;
extern const struct card_design like_rtx_4090;

/* The clocks that one launch takes, at any clock rate (card_costs.c). */
struct card_cost {
    double wave_clocks; /* of a unit, for one wave's iteration */
    double waves_to_fill;

    /* Unless this is 0, so many groups share a unit at no cost to each other, and `wave_clocks` is
     * the time of one group's iteration. */
    double groups_at_once;
};
struct card_cost card_cost_of(const struct card_design *design, const struct workload *workload);

/* The same for the kernels that wait on latencies (card_latencies.c); all 0 for any other. */
struct card_cost card_latency_of(const struct card_design *design, const struct workload *workload);

/* The same for patterns, fills and meshes (card_draws.c); all 0 for any other work. */
struct card_cost card_draw_of(const struct card_design *design, const struct workload *workload);

struct modelled_run {
    struct properties device;
    struct samples samples;
    struct curves curves;
    const struct probe *probe;
    const struct finding *findings;
    const char *fatal;

    double now_ns;          /* on the model's clock */
    double first_visits_ns; /* when the last of them ended */
    double longest_launch_ns;
    size_t open_jobs;
    unsigned visits[32]; /* how many each probe has begun, by its place */
};

/* Measures the probe, with its later visits, and derives its curves and findings. */
struct modelled_run modelled_card_run(const struct card_design *design, const struct probe *probe,
                                      enum effort effort);
struct modelled_run modelled_card_try(const struct card_design *design, const struct probe *probe,
                                      enum effort effort, const struct experiment *experiment);

/* The findings of one run of the probes with those space-separated ids. */
struct findings modelled_card_suite(const struct card_design *design, const char *ids,
                                    enum effort effort);

/* The finding is within that share of the truth, and differs from no documented value. */
void assert_found(const struct modelled_run *run, const char *name, double truth, double share);

struct finding modelled_finding(const struct modelled_run *run, const char *name);

/* How many samples a point has from its first visit. */
size_t modelled_sample_count(const struct modelled_run *run, const char *series, double x);

#endif
