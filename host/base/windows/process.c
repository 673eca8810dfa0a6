#include "base/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

enum {
    POLL_MS = 20,
    /* A worker must never wait for room between two polls. */
    PIPE_BYTES = 1 << 20,
    /* A process stuck inside a GPU's kernel driver can outlive its end. The run must not wait. */
    KILL_WAIT_MS = 5000,
};

/* Exit codes from here up are exceptions. */
#define FIRST_EXCEPTION 0x80000000U

struct process {
    HANDLE handle;
    HANDLE job;
    HANDLE output;
};

/* As CommandLineToArgvW() reads it: backslashes are doubled only before a quote. */
static const char *quoted(struct arena *arena, const char *argument)
{
    char *text = arena_alloc(arena, 2 * strlen(argument) + 3, 1);
    char *end = text;
    *end++ = '"';
    for (const char *at = argument; *at; at++) {
        char after = at[strspn(at, "\\")];
        if (after == '"' || after == '\0') {
            *end++ = '\\';
        }
        *end++ = *at;
    }
    *end = '"';
    return text;
}

static HANDLE open_for_child(const wchar_t *path, DWORD access)
{
    SECURITY_ATTRIBUTES inherited = {sizeof(inherited), NULL, TRUE};
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       &inherited, OPEN_ALWAYS, 0, NULL);
}

/* Windows 7 refuses a second job to a process that is in one. The child is then ended by itself. */
static HANDLE put_in_job(HANDLE child)
{
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job, child);
    return job;
}

struct process *process_start(struct arena *arena, const struct process_request *request)
{
    const char *command = "";
    for (const char *const *argument = request->arguments; *argument; argument++) {
        command = text_join(arena, command, " ", quoted(arena, *argument));
    }
    STARTUPINFOW startup = {.cb = sizeof(startup), .dwFlags = STARTF_USESTDHANDLES};
    HANDLE output;
    if (!wide_check(CreatePipe(&output, &startup.hStdOutput, NULL, PIPE_BYTES))) {
        return NULL;
    }
    SetHandleInformation(startup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    startup.hStdInput = open_for_child(L"NUL", GENERIC_READ);
    startup.hStdError = open_for_child(
        request->log_path ? wide_from_path(arena, request->log_path) : L"NUL", FILE_APPEND_DATA);

    /* With no console of ours, it gets no Ctrl-C. */
    PROCESS_INFORMATION child;
    bool started = wide_check(CreateProcessW(
        NULL, wide_from_text(arena, command), NULL, NULL, TRUE,
        CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED, NULL,
        request->folder ? wide_from_text(arena, request->folder) : NULL, &startup, &child));
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    if (!started) {
        CloseHandle(output);
        return NULL;
    }
    struct process *process = arena_alloc(arena, 1, sizeof(*process));
    *process = (struct process){child.hProcess, put_in_job(child.hProcess), output};
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return process;
}

long process_read(struct process *process, void *buffer, size_t size_bytes, int wait_ms)
{
    /* A process that the child started can hold the pipe open after the child has gone. */
    bool ended = false;
    for (int64_t end_ns = platform_now_ns() + (int64_t)wait_ms * 1000000;;) {
        DWORD count = 0;
        if (!PeekNamedPipe(process->output, NULL, 0, NULL, &count, NULL)) {
            return PROCESS_ENDED;
        }
        if (count > 0) {
            count = count < size_bytes ? count : (DWORD)size_bytes;
            return ReadFile(process->output, buffer, count, &count, NULL) ? (long)count
                                                                          : PROCESS_ENDED;
        }
        if (ended || platform_now_ns() >= end_ns) {
            return ended ? PROCESS_ENDED : PROCESS_SILENT;
        }
        ended = WaitForSingleObject(process->handle, POLL_MS) == WAIT_OBJECT_0;
    }
}

const char *process_finish(struct arena *arena, struct process *process, int grace_ms)
{
    if (WaitForSingleObject(process->handle, (DWORD)grace_ms) != WAIT_OBJECT_0) {
        TerminateProcess(process->handle, EXIT_INTERRUPTED);
    }
    bool ended = WaitForSingleObject(process->handle, KILL_WAIT_MS) == WAIT_OBJECT_0;
    DWORD code = 0;
    GetExitCodeProcess(process->handle, &code);
    CloseHandle(process->job);
    CloseHandle(process->output);
    CloseHandle(process->handle);
    if (!ended) {
        return "could not be stopped";
    }
    if (code >= FIRST_EXCEPTION) {
        return text_format(arena, "crashed (exception %#lx)", code);
    }
    return code ? text_format(arena, "exited with status %lu", code) : NULL;
}

FILE *process_private_output(void)
{
    int output = _dup(_fileno(stdout));
    if (output < 0 || _dup2(_fileno(stderr), _fileno(stdout)) < 0) {
        return NULL;
    }
    SetStdHandle(STD_OUTPUT_HANDLE, GetStdHandle(STD_ERROR_HANDLE));
    _setmode(output, _O_BINARY);
    return _fdopen(output, "wb");
}
