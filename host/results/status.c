#include "results/status.h"

#include "base/text.h"

static const char *const names[] = {"ok", "noisy", "inconclusive", "unsupported", "failed"};

const char *status_name(enum status status)
{
    return names[status];
}

bool status_parse(const char *name, enum status *status)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!*name || text_is_any_case(name, names[i])) {
            *status = (enum status)i;
            return true;
        }
    }
    return false;
}

enum status status_of_estimate(struct estimate value, bool is_busy)
{
    return estimate_spread(value) <= STATUS_OK_SPREAD && !is_busy ? STATUS_OK : STATUS_NOISY;
}

bool status_has_value(enum status status)
{
    return status <= STATUS_NOISY;
}

enum status status_worse(enum status a, enum status b)
{
    return a > b ? a : b;
}
