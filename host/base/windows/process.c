#include "base/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

enum {
    /* A worker must never wait for room while another is being listened to. */
    PIPE_BYTES = 1 << 20,
    /* A process stuck inside a GPU's kernel driver can outlive its end. The run must not wait. */
    KILL_WAIT_MS = 5000,
};

/* Exit codes from here up are exceptions. */
#define FIRST_EXCEPTION 0x80000000U

struct process {
    HANDLE handle;
    HANDLE job;
    HANDLE input; /* NULL for none */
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

/* Only a pipe with a name can be waited on. Polling would leave a device idle between the turns of
 * two workers for a whole tick of the system's clock. */
static HANDLE open_output(struct arena *arena, HANDLE *child_end)
{
    static unsigned count;
    const wchar_t *name = wide_from_text(
        arena, text_format(arena, "\\\\.\\pipe\\waveprobe-%lu-%u", GetCurrentProcessId(), ++count));
    HANDLE output = CreateNamedPipeW(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, 0, PIPE_BYTES, 0, NULL);
    if (!wide_check(output != INVALID_HANDLE_VALUE)) {
        return NULL;
    }
    *child_end = open_for_child(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    if (!wide_check(*child_end != INVALID_HANDLE_VALUE)) {
        CloseHandle(output);
        return NULL;
    }
    return output;
}

static void close_if_open(HANDLE handle)
{
    if (handle) {
        CloseHandle(handle);
    }
}

struct process *process_start(struct arena *arena, const struct process_request *request)
{
    const char *command = "";
    for (const char *const *argument = request->arguments; *argument; argument++) {
        command = text_join(arena, command, " ", quoted(arena, *argument));
    }
    STARTUPINFOW startup = {.cb = sizeof(startup), .dwFlags = STARTF_USESTDHANDLES};
    HANDLE input = NULL;
    if (!request->has_input) {
        startup.hStdInput = open_for_child(L"NUL", GENERIC_READ);
    } else if (wide_check(CreatePipe(&startup.hStdInput, &input, NULL, 0))) {
        SetHandleInformation(startup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    } else {
        return NULL;
    }
    HANDLE output = open_output(arena, &startup.hStdOutput);
    if (!output) {
        CloseHandle(startup.hStdInput);
        close_if_open(input);
        return NULL;
    }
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
        close_if_open(input);
        CloseHandle(output);
        return NULL;
    }
    struct process *process = arena_alloc(arena, 1, sizeof(*process));
    *process = (struct process){child.hProcess, put_in_job(child.hProcess), input, output};
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return process;
}

long process_read(struct process *process, void *buffer, size_t size_bytes, int wait_ms)
{
    OVERLAPPED reading = {.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL)};
    DWORD count = 0;
    long result = PROCESS_ENDED;
    if (ReadFile(process->output, buffer, (DWORD)size_bytes, NULL, &reading) ||
        GetLastError() == ERROR_IO_PENDING) {
        /* A process that the child started can hold the pipe open after the child has gone. */
        const HANDLE awaited[] = {reading.hEvent, process->handle};
        DWORD cause = WaitForMultipleObjects(COUNT_OF(awaited), awaited, FALSE, (DWORD)wait_ms);
        CancelIo(process->output);
        GetOverlappedResult(process->output, &reading, &count, TRUE);
        result = cause == WAIT_TIMEOUT ? PROCESS_SILENT : PROCESS_ENDED;
    }
    CloseHandle(reading.hEvent);
    return count > 0 ? (long)count : result;
}

void process_write(struct process *process, const char *text)
{
    DWORD count;
    WriteFile(process->input, text, (DWORD)strlen(text), &count, NULL);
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
    close_if_open(process->input);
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
