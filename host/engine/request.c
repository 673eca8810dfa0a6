#include "engine/request.h"

#include "probe/backend.h"

const char *measure_iterations_key(struct arena *arena, enum api api)
{
    return text_join(arena, "load.reference_iterations", ".",
                     api == API_FIRST ? "" : backend_id(api));
}
