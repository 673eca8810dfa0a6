#include "base/version.h"

#include "commit.h"

const char *version_commit(void)
{
    return WAVEPROBE_COMMIT;
}
