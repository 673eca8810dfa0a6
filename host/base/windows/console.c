#include "base/windows/wide.h"

#include <shellapi.h>

/* Windows gives a program about five seconds once its window is closed. */
#define CLOSING_MS 4500

static volatile LONG interrupted;
static bool catches_interrupts;
static unsigned deferrals;
static UINT code_page_before;
static bool has_own_window;

char **platform_start(struct arena *arena, int *count, char **arguments)
{
    /* A crash must end a worker, and not leave it waiting behind a dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    /* Unbuffered, a character's bytes would reach the console one by one. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);

    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    arguments = arena_alloc(arena, (size_t)*count + 1, sizeof(*arguments));
    for (int i = 0; i < *count; i++) {
        arguments[i] = wide_to_text(arena, wide[i]);
    }
    LocalFree(wide);

    DWORD sharers[2];
    has_own_window = *count == 1 && platform_terminal_size(stdout).columns > 0 &&
                     GetConsoleProcessList(sharers, COUNT_OF(sharers)) == 1;
    return arguments;
}

void platform_end(void)
{
    /* After a double-click, the window would close before the user could read it. */
    if (has_own_window) {
        fputs("\nPress Enter to close this window.\n", stderr);
        fflush(stderr);
        getchar();
    }
    SetConsoleOutputCP(code_page_before);
}

static HANDLE handle_of(FILE *stream)
{
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

struct terminal_size platform_terminal_size(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) {
        return (struct terminal_size){0, 0};
    }
    return (struct terminal_size){screen.srWindow.Right - screen.srWindow.Left + 1,
                                  screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

bool platform_enable_colour(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    InterlockedExchange(&interrupted, 1);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(CLOSING_MS); /* the process ends when this returns */
    }
    return TRUE;
}

void platform_catch_interrupts(void)
{
    catches_interrupts = true;
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool platform_interrupted(void)
{
    return interrupted != 0;
}

void platform_defer_interrupts(void)
{
    if (deferrals++ == 0 && !catches_interrupts) {
        SetConsoleCtrlHandler(note_interrupt, TRUE);
    }
}

void platform_resume_interrupts(void)
{
    if (--deferrals == 0 && !catches_interrupts) {
        SetConsoleCtrlHandler(note_interrupt, FALSE);
        if (interrupted) {
            SetConsoleOutputCP(code_page_before);
            ExitProcess(EXIT_INTERRUPTED);
        }
    }
}

bool platform_interrupt_is_waiting(void)
{
    return interrupted && !catches_interrupts;
}

/* Windows sends no signal for a closed pipe. */
void platform_outlive_readers(void)
{
}

bool platform_reader_has_left(void)
{
    return GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE;
}
