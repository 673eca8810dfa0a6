/* What this processor can do with every core and no driver: the yardstick for CPU devices.
 * Prints a name and a rate on each line. A rate is taken from many short slices by waveprobe's
 * own rule, so that noise favours neither: it is the median of those near the fastest. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

#define NEAR_FASTEST 1.12

enum {
    CHAINS = 12,
    ITERATIONS = 2000000,
    SLICES = 100,
    STREAM_MIB = 512,
    MAX_THREADS = 1024
};

typedef float floats __attribute__((vector_size(VECTOR_BYTES)));
typedef double doubles __attribute__((vector_size(VECTOR_BYTES)));

typedef unsigned words __attribute__((vector_size(VECTOR_BYTES)));

static volatile float one = 1;
static volatile double sink;
static pthread_barrier_t barrier;
static double (*slice)(size_t thread); /* gives the work that it did */
static words *memory;
static size_t thread_vectors;
static double rates[SLICES];
static struct {
    pthread_t id;
    size_t number;
} threads[MAX_THREADS];

#define MULTIPLY_ADDS(name, vector, real)                                                          \
    static double name(size_t thread)                                                              \
    {                                                                                              \
        (void)thread;                                                                              \
        vector x[CHAINS];                                                                          \
        vector a = (vector){0} - (real)one;                                                        \
        vector b = (vector){0} + (real)one;                                                        \
        for (int chain = 0; chain < CHAINS; chain++) {                                             \
            x[chain] = b * (real)(chain + 2);                                                      \
        }                                                                                          \
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {                             \
            _Pragma("GCC unroll 16") for (int chain = 0; chain < CHAINS; chain++)                  \
            {                                                                                      \
                x[chain] = x[chain] * a + b;                                                       \
            }                                                                                      \
        }                                                                                          \
        for (size_t i = 0; i < CHAINS * sizeof(vector) / sizeof(real); i++) {                      \
            sink = x[i % CHAINS][i / CHAINS];                                                      \
        }                                                                                          \
        return 2.0 * ITERATIONS * CHAINS * sizeof(vector) / sizeof(real);                          \
    }

MULTIPLY_ADDS(fp32, floats, float)
MULTIPLY_ADDS(fp64, doubles, double)

/* Each thread reads its own part of memory once, as several streams, which prefetchers prefer. */
static double stream(size_t thread, size_t streams)
{
    size_t length = thread_vectors / streams;
    const words *own = memory + thread * thread_vectors;
    words sum = {0};
    for (size_t i = 0; i < length; i++) {
        for (size_t part = 0; part < streams; part++) {
            sum += own[part * length + i];
        }
    }
    for (size_t i = 0; i < sizeof(sum) / sizeof(sum[0]); i++) {
        sink = sum[i];
    }
    return (double)(length * streams * sizeof(words));
}

static double four_streams(size_t thread)
{
    return stream(thread, 4);
}

static double eight_streams(size_t thread)
{
    return stream(thread, 8);
}

static double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void *run_slices(void *number)
{
    size_t thread = *(const size_t *)number;
    for (int i = 0; i < SLICES; i++) {
        double start_ns = now_ns();
        pthread_barrier_wait(&barrier);
        double work = slice(thread);
        pthread_barrier_wait(&barrier);
        if (thread == 0) {
            rates[i] = work / (now_ns() - start_ns);
        }
    }
    return NULL;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *name, double (*function)(size_t), unsigned count)
{
    slice = function;
    for (unsigned i = 1; i < count; i++) {
        threads[i].number = i;
        if (pthread_create(&threads[i].id, NULL, run_slices, &threads[i].number) != 0) {
            abort();
        }
    }
    run_slices(&threads[0].number);
    for (unsigned i = 1; i < count; i++) {
        pthread_join(threads[i].id, NULL);
    }
    qsort(rates, SLICES, sizeof(*rates), ascending);
    size_t first = 0;
    while (rates[first] * NEAR_FASTEST < rates[SLICES - 1]) {
        first++;
    }
    printf("%s %.1f\n", name, count * rates[(first + SLICES) / 2]);
}

int main(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    unsigned count = cores < MAX_THREADS ? (unsigned)cores : MAX_THREADS;
    size_t size_bytes = (size_t)STREAM_MIB << 20;
    memory = aligned_alloc(sizeof(words), size_bytes);
    if (!memory) {
        return 1;
    }
    memset(memory, 1, size_bytes);
    thread_vectors = size_bytes / sizeof(words) / count;
    pthread_barrier_init(&barrier, NULL, count);
    report("fp32", fp32, count);
    report("fp64", fp64, count);
    report("read", four_streams, count);
    report("read", eight_streams, count);
    free(memory);
    return 0;
}
