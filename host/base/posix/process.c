#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    POLL_MS = 2,
    /* A process stuck inside a GPU's kernel driver can outlive SIGKILL. The run must not wait. */
    KILL_WAIT_MS = 5000,
};

struct process {
    pid_t id;
    /* -1 for none. Both ends stay open here, so that writing to a dead child raises no SIGPIPE. */
    int input[2];
    int output;
};

static bool open_pipe(int ends[2])
{
    if (pipe(ends) != 0) {
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

static bool redirect(int stream, const char *path, int flags)
{
    int file = open(path, flags | O_CLOEXEC, 0666);
    return file >= 0 && dup2(file, stream) >= 0;
}

/* Returns only on failure. */
static void become_child(struct arena *arena, const struct process_request *request, int input,
                         int output)
{
    /* Its own group keeps Ctrl-C from it, and lets one signal end the compilers that it starts. */
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (request->library_folder) {
        /* A program reads this only as it starts. */
        const char *given = getenv("LD_LIBRARY_PATH");
        setenv("LD_LIBRARY_PATH",
               text_join(arena, request->library_folder, ":", given ? given : ""), 1);
    }
    const char *log_path = request->log_path ? request->log_path : "/dev/null";
    if (dup2(output, STDOUT_FILENO) >= 0 &&
        (request->has_input ? dup2(input, STDIN_FILENO) >= 0
                            : redirect(STDIN_FILENO, "/dev/null", O_RDONLY)) &&
        redirect(STDERR_FILENO, log_path, O_WRONLY | O_CREAT | O_APPEND) &&
        (!request->folder || chdir(request->folder) == 0)) {
        char *const *arguments;
        memcpy(&arguments, &request->arguments,
               sizeof(arguments)); /* execvp() doesn't change the arguments */
        execvp(arguments[0], arguments);
    }
}

static void close_if_open(int file)
{
    if (file >= 0) {
        close(file);
    }
}

struct process *process_start(struct arena *arena, const struct process_request *request)
{
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    int failure[2] = {-1, -1};
    bool has_pipes =
        (!request->has_input || open_pipe(input)) && open_pipe(output) && open_pipe(failure);
    pid_t id = has_pipes ? fork() : -1;
    if (id == 0) {
        become_child(arena, request, input[0], output[1]);
        int cause = errno;
        _exit(write(failure[1], &cause, sizeof(cause)) > 0 ? 127 : 126);
    }
    int cause = errno;
    close_if_open(output[1]);
    close_if_open(failure[1]);
    bool started = id > 0 && read(failure[0], &cause, sizeof(cause)) == 0;
    close_if_open(failure[0]);
    if (!started) {
        close_if_open(input[0]);
        close_if_open(input[1]);
        close_if_open(output[0]);
        if (id > 0) {
            waitpid(id, NULL, 0);
        }
        errno = cause;
        return NULL;
    }
    struct process *process = arena_alloc(arena, 1, sizeof(*process));
    *process = (struct process){id, {input[0], input[1]}, output[0]};
    return process;
}

void process_write(struct process *process, const char *text)
{
    while (write(process->input[1], text, strlen(text)) < 0 && errno == EINTR) {
    }
}

/* Leaves the child unreaped, so that its id stays its own until its group has been signalled. */
static bool has_ended(const struct process *process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

long process_read(struct process *process, void *buffer, size_t size_bytes, int wait_ms)
{
    /* A process that the child started can hold the pipe open after the child has gone. */
    bool ended = has_ended(process);
    struct pollfd watch = {.fd = process->output, .events = POLLIN};
    if (poll(&watch, 1, ended ? 0 : wait_ms) <= 0) {
        return ended ? PROCESS_ENDED : PROCESS_SILENT;
    }
    ssize_t count = read(process->output, buffer, size_bytes);
    return count > 0 ? (long)count : PROCESS_ENDED;
}

static void await_end(const struct process *process, int wait_ms)
{
    for (int waited_ms = 0; waited_ms < wait_ms && !has_ended(process); waited_ms += POLL_MS) {
        poll(NULL, 0, POLL_MS);
    }
}

const char *process_finish(struct arena *arena, struct process *process, int grace_ms)
{
    await_end(process, grace_ms);
    kill(-process->id, SIGKILL);
    await_end(process, KILL_WAIT_MS);
    close_if_open(process->input[0]);
    close_if_open(process->input[1]);
    close(process->output);

    int status = 0;
    if (waitpid(process->id, &status, WNOHANG) != process->id) {
        return "could not be stopped";
    }
    if (WIFSIGNALED(status)) {
        return text_format(arena, "crashed (%s)", strsignal(WTERMSIG(status)));
    }
    return WEXITSTATUS(status) ? text_format(arena, "exited with status %d", WEXITSTATUS(status))
                               : NULL;
}

FILE *process_private_output(void)
{
    int output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (output < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        return NULL;
    }
    return fdopen(output, "wb");
}
