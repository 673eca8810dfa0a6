/* Has the first OpenCL device build kernels, so that its driver prints their machine code.
 *
 * Each line of the input is a source's path and, after a tab, its build options. What the driver
 * prints goes to <path>.listing. The answer is a line with 0, or 1 where the compiler refuses the
 * source, or 2 for any other failure. One process serves many kernels, since Mesa is slow to start.
 */
#include "base/file.h"
#include "opencl/session.h"

#include <string.h>

static int build(struct session *session, char *line)
{
    const char *path = strtok(line, "\t\n");
    struct workload workload = workload_default();
    workload.program.options = strtok(NULL, "\n");
    char *source;
    size_t size_bytes;
    if (!path || !file_read(session->arena, path, &source, &size_bytes, &(struct error){0}) ||
        !freopen(text_format(session->arena, "%s.listing", path), "w", stderr)) {
        return 2;
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    struct built_kernel built = session_build(session, source, &workload);
    session_forget(session);
    return built.refused ? 1 : built.failure ? 2 : 0;
}

int main(void)
{
    struct arena arena = {0};
    struct session session;
    if (!opencl_load(NULL, &(struct error){0}) || session_find_device(&arena, 0, 0, &session) ||
        session_open(&session)) {
        return 2;
    }
    for (char line[4096]; fgets(line, sizeof(line), stdin); fflush(stdout)) {
        printf("%d\n", build(&session, line));
    }
    session_close(&session);
    arena_free(&arena);
    return 0;
}
