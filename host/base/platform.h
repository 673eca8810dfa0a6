/* Everything that depends on the operating system. The code is in posix/ and windows/.
 * All text, paths included, is UTF-8. */
#ifndef WAVEPROBE_BASE_PLATFORM_H
#define WAVEPROBE_BASE_PLATFORM_H

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

/* The program and its terminal (console.c) */

/* The first and the last thing that main() does. The first gives the arguments to use. */
char **platform_start(struct arena *arena, int *count, char **arguments);
void platform_end(void);

struct terminal_size {
    int columns;
    int rows;
};

/* Both are 0 for a stream that is no terminal. */
struct terminal_size platform_terminal_size(FILE *stream);

/* False where a terminal knows no escape codes, as before Windows 10. */
bool platform_enable_colour(FILE *stream);

/* After this, Ctrl-C and a request to end only make platform_interrupted() true. */
void platform_catch_interrupts(void);
bool platform_interrupted(void);

/* Between these two, Ctrl-C and a request to end wait, so that scratch files can be removed first.
 * The process then ends in the second. Pairs may nest, and do nothing once interrupts are caught.
 */
void platform_defer_interrupts(void);
void platform_resume_interrupts(void);
bool platform_interrupt_is_waiting(void);

/* After this, a reader that closes its pipe, as `head` does, no longer ends the process. The second
 * says whether that is why writing to the standard output has failed. */
void platform_outlive_readers(void);
bool platform_reader_has_left(void);

/* The system (system.c, load.c and power.c) */

int64_t platform_now_ns(void);
void platform_sleep_ms(int duration_ms);

/* Running totals, in seconds, for the processors that this process may use. */
struct processor_times {
    double processors; /* 0 where the system keeps no such totals */
    double idle_s;
    double own_s;     /* spent by this process, its threads and its children that have ended */
    bool is_confined; /* the system has further processors */
};

struct processor_times platform_processor_times(void);

/* How many processors this process may use; at least 1. */
size_t platform_processor_count(void);

enum power_source {
    POWER_UNKNOWN,
    POWER_MAINS,
    POWER_BATTERY,
};

/* What the machine runs on now. The battery of a mouse or of a UPS is not the machine's. */
enum power_source platform_power_source(void);

/* The system's name, release and processor family; never the host's name. */
const char *platform_description(struct arena *arena);

/* Each variable as NAME=value; ends with NULL. */
char **platform_environment(struct arena *arena);

const char *platform_own_executable(struct arena *arena);
const char *platform_gnuplot(struct arena *arena);

/* Whether a pattern with * and ? matches the whole of a name. Both must be in lower case. */
bool platform_glob_matches(const char *pattern, const char *name);

typedef void (*platform_function)(void);

const char *platform_opencl_loader_name(void);
const char *platform_nvml_name(struct arena *arena);

/* The compiler that NVIDIA's driver loads by name when it first builds; NULL where it has none. */
const char *platform_nvidia_compiler_name(void);

/* The folder of the .icd files, each of which names a driver; NULL on systems that have none. */
const char *platform_icd_folder(void);

/* `setting` is NAME=value, or NAME= to remove the variable. Drivers read their variables as they
 * load. */
void platform_set_variable(struct arena *arena, const char *setting);

/* A library stays loaded. On failure `reason` has the system's words. */
bool platform_load_library(const char *name, const char **reason);
platform_function platform_find_function(const char *name);

/* False only where no file of that name can be found. It may load the library. */
bool platform_has_library(const char *name);

/* Files and folders (files.c). On failure these leave the cause in errno. */

#ifdef _WIN32
#define PLATFORM_SEPARATORS "/\\"
#else
#define PLATFORM_SEPARATORS "/"
#endif

enum path_kind {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_OTHER,
};

/* From the root; or the path as it is, on failure. */
const char *platform_full_path(struct arena *arena, const char *path);

/* The same, but with every link followed, so that one place has one name. It is not for showing. */
const char *platform_real_path(struct arena *arena, const char *path);

/* When the file last changed, from any origin; 0 on failure. */
int64_t platform_modified_ns(const char *path);

enum path_kind platform_path_kind(const char *path);
bool platform_is_link(const char *path);

/* Whether files could be made in that folder, once it and its missing parents had been made. */
bool platform_can_write_in(const char *folder);

/* For reading, as bytes. */
FILE *platform_open_file(const char *path);
void platform_remove_file(const char *path);

/* Both fail with EEXIST where the path is taken. */
FILE *platform_create_file(const char *path);
bool platform_make_folder(const char *path);
bool platform_remove_folder(const char *path);
bool platform_replace_file(const char *source, const char *target);

/* The names in a folder, sorted. */
bool platform_list_folder(struct arena *arena, const char *path, struct text_list *names);

/* A new, private folder; NULL on failure. */
const char *platform_make_temporary_folder(struct arena *arena);

/* Child processes (process.c) */

struct process_request {
    const char *const *arguments; /* the program first, NULL last; no shell reads them */
    const char *folder;           /* where it runs; NULL for here */
    const char *log_path;         /* gets its standard error; NULL discards that */
    const char *library_folder;   /* on Linux, it looks for libraries here first; may be NULL */
    bool has_input;               /* its standard input is what process_write() gives it */
};

enum {
    PROCESS_ENDED = 0,
    PROCESS_SILENT = -1,
};

struct process;

/* NULL on failure, with the cause in errno. The child ends when this process does. */
struct process *process_start(struct arena *arena, const struct process_request *request);

/* Reads the child's standard output: a byte count, PROCESS_ENDED or PROCESS_SILENT. */
long process_read(struct process *process, void *buffer, size_t size_bytes, int wait_ms);

/* For a short text. A child that has gone misses it, and process_read() then says that it has. */
void process_write(struct process *process, const char *text);

/* Gives the child that long to end, then ends it and all that it started. The result is NULL
 * after a clean exit, and otherwise says how it ended. */
const char *process_finish(struct arena *arena, struct process *process, int grace_ms);

/* In a child: takes the standard output for itself, and sends what libraries print to the log. */
FILE *process_private_output(void);

#endif
