#include "probe/executor.h"

int64_t executor_host_now_ns(void *context)
{
    (void)context;
    return platform_now_ns();
}

struct processor_times executor_host_times(void *context)
{
    (void)context;
    return platform_processor_times();
}
