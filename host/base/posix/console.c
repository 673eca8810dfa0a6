#include "base/platform.h"

#include <signal.h>
#include <sys/ioctl.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t interrupted;
static volatile sig_atomic_t waiting_signal;
static unsigned deferrals;
static volatile sig_atomic_t reader_has_left;

char **platform_start(struct arena *arena, int *count, char **arguments)
{
    (void)arena;
    (void)count;
    return arguments;
}

void platform_end(void)
{
}

bool platform_enable_colour(FILE *stream)
{
    (void)stream;
    return true;
}

struct terminal_size platform_terminal_size(FILE *stream)
{
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0) {
        return (struct terminal_size){0, 0};
    }
    return (struct terminal_size){size.ws_col ? size.ws_col : 80, size.ws_row ? size.ws_row : 24};
}

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

void platform_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction before;
        sigaction(interrupts[i], &action, &before);
        if (interrupts[i] == SIGHUP && before.sa_handler == SIG_IGN) {
            sigaction(SIGHUP, &before, NULL); /* nohup */
        }
    }
}

bool platform_interrupted(void)
{
    return interrupted != 0;
}

static void note_waiting(int number)
{
    waiting_signal = number;
}

static void swap_handlers(void (*from)(int), void (*to)(int))
{
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction now;
        if (sigaction(interrupts[i], NULL, &now) == 0 && now.sa_handler == from) {
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = to, .sa_flags = SA_RESTART},
                      NULL);
        }
    }
}

void platform_defer_interrupts(void)
{
    if (deferrals++ == 0) {
        swap_handlers(SIG_DFL, note_waiting);
    }
}

void platform_resume_interrupts(void)
{
    if (--deferrals == 0) {
        swap_handlers(note_waiting, SIG_DFL);
        if (waiting_signal) {
            raise(waiting_signal);
        }
    }
}

bool platform_interrupt_is_waiting(void)
{
    return waiting_signal != 0;
}

static void note_closed_pipe(int number)
{
    (void)number;
    reader_has_left = 1;
}

/* Unlike an ignored signal, a handler doesn't pass to the programs that this one starts. */
void platform_outlive_readers(void)
{
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = note_closed_pipe}, NULL);
}

bool platform_reader_has_left(void)
{
    return reader_has_left != 0;
}
