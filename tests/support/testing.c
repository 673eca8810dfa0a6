#include "testing.h"

#include "base/file.h"
#include "base/platform.h"

#include <stdlib.h>

#define SKIPPED 77

struct arena scratch;
struct rng dice;

static const char *folder;

int testing_tidy(void **state)
{
    (void)state;
    if (folder) {
        remove(file_path(&scratch, folder, "file.csv"));
        platform_remove_folder(folder);
        folder = NULL;
    }
    arena_free(&scratch);
    dice = (struct rng){2008};
    return 0;
}

double testing_normal(void)
{
    double radius = sqrt(-2 * log(rng_between(&dice, 0, 1)));
    return radius * cos(rng_between(&dice, 0, acos(-1)));
}

void assert_near(double value, double target, double share)
{
    if (!(fabs(value - target) <= share * fabs(target))) {
        fail_msg("%g is not within %g%% of %g", value, 100 * share, target);
    }
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("\"%s\" lacks \"%s\"", text, part);
    }
}

const char *testing_file(const char *text)
{
    struct error error;
    folder = folder ? folder : platform_make_temporary_folder(&scratch);
    const char *path = file_path(&scratch, folder, "file.csv");
    assert_true(file_write(path, text, &error));
    return path;
}

const char *testing_shared_path(const char *name)
{
    const char *source = getenv("SOURCE");
    const char *path = text_format(&scratch, "%s/../shared/data/%s", source ? source : ".", name);
    if (platform_path_kind(path) == PATH_MISSING) {
        print_message("skipped: there is no %s\n", path);
        exit(SKIPPED);
    }
    return path;
}
