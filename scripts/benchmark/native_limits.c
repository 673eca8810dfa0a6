/* What this processor can do with every core and no driver: the yardstick for CPU devices.
 * Prints a name and a rate on each line. A rate is the upper quartile of many short slices. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

enum {
    CHAINS = 12,
    TURNS = 2000000,
    SLICES = 100,
    MAX_THREADS = 1024
};

typedef float floats __attribute__((vector_size(VECTOR_BYTES)));
typedef double doubles __attribute__((vector_size(VECTOR_BYTES)));

static volatile float one = 1;
static volatile double sink;
static pthread_barrier_t barrier;
static double (*slice)(void); /* gives the work that it did */

#define MULTIPLY_ADDS(name, vector, real)                                                          \
    static double name(void)                                                                       \
    {                                                                                              \
        vector x[CHAINS];                                                                          \
        vector a = (vector){0} - (real)one;                                                        \
        vector b = (vector){0} + (real)one;                                                        \
        for (int chain = 0; chain < CHAINS; chain++) {                                             \
            x[chain] = b * (real)(chain + 2);                                                      \
        }                                                                                          \
        for (int turn = 0; turn < TURNS; turn++) {                                                 \
            _Pragma("GCC unroll 16") for (int chain = 0; chain < CHAINS; chain++)                  \
            {                                                                                      \
                x[chain] = x[chain] * a + b;                                                       \
            }                                                                                      \
        }                                                                                          \
        for (size_t i = 0; i < CHAINS * sizeof(vector) / sizeof(real); i++) {                      \
            sink = x[i % CHAINS][i / CHAINS];                                                      \
        }                                                                                          \
        return 2.0 * TURNS * CHAINS * sizeof(vector) / sizeof(real);                               \
    }

MULTIPLY_ADDS(fp32, floats, float)
MULTIPLY_ADDS(fp64, doubles, double)

static double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* `rates` is NULL in all threads but one. */
static void *run_slices(void *rates)
{
    for (int i = 0; i < SLICES; i++) {
        double start_ns = now_ns();
        pthread_barrier_wait(&barrier);
        double work = slice();
        pthread_barrier_wait(&barrier);
        if (rates) {
            ((double *)rates)[i] = work / (now_ns() - start_ns);
        }
    }
    return NULL;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *name, double (*function)(void), unsigned threads)
{
    pthread_t others[MAX_THREADS];
    double rates[SLICES];
    slice = function;
    for (unsigned i = 1; i < threads; i++) {
        if (pthread_create(&others[i], NULL, run_slices, NULL) != 0) {
            abort();
        }
    }
    run_slices(rates);
    for (unsigned i = 1; i < threads; i++) {
        pthread_join(others[i], NULL);
    }
    qsort(rates, SLICES, sizeof(*rates), ascending);
    printf("%s %.1f\n", name, threads * rates[SLICES * 3 / 4]);
}

int main(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    unsigned threads = cores < MAX_THREADS ? (unsigned)cores : MAX_THREADS;
    pthread_barrier_init(&barrier, NULL, threads);
    report("fp32", fp32, threads);
    report("fp64", fp64, threads);
    return 0;
}
