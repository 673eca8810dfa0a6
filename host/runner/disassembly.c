/* A binary's format is each driver's own. NVIDIA's is PTX text, and AMD's an ELF file. PoCL's and
 * that of Intel's CPU runtime hold ELF files among other things, and rusticl's holds SPIR-V. */
#include "runner/disassembly.h"

#include "base/file.h"
#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

#define CODE_FILE "kernel"
#define TOOL_LIMIT_MS 60000

enum {
    ELF_TYPE_AT = 16,
    ELF_MACHINE_AT = 18,
    ELF_HEADER_BYTES = 52,
    /* Object files, executables and libraries have the types 1 to 3. Higher ones are containers. */
    ELF_LAST_CODE_TYPE = 3,
    ELF_AMDGPU = 224,

    /* LLVM 15 was the first to know RDNA 3. The last is well ahead of today's releases. */
    FIRST_LLVM_TRIED = 15,
    LAST_LLVM_TRIED = 40,

    SPIRV_HEADER_BYTES = 20,
    SPIRV_FUNCTION = 54,
    SPIRV_FUNCTION_END = 56,
};

static const char *const objdump[] = {"objdump",        "-d",      "--no-show-raw-insn",
                                      "--no-addresses", CODE_FILE, NULL};
static const char *const llvm_objdump[] = {"llvm-objdump",      "-d",      "--no-show-raw-insn",
                                           "--no-leading-addr", CODE_FILE, NULL};
static const char *const spirv_dis[] = {"spirv-dis", CODE_FILE, NULL};

struct code {
    const char *bytes; /* NULL for none */
    size_t size_bytes;
    const char *const *tool;
    const char *variant; /* PoCL's name for it; empty for other drivers */
};

static unsigned half_word(const char *at)
{
    return (unsigned char)at[0] | (unsigned)(unsigned char)at[1] << 8;
}

/* PoCL stores each file as its name, such as /probe/64-1-1-goffs0/probe.so, four bytes of length,
 * and its content. This gives the middle of the name, or NULL for another kernel's file. */
static const char *pocl_variant(struct arena *arena, const char *binary, const char *content)
{
    const char *end = content - binary > 4 ? content - 4 : binary;
    const char *start = end;
    while (start > binary && start[-1]) {
        start--;
    }
    const char *name = text_one_line(arena, start, (size_t)(end - start));
    if (!text_starts_with(name, "/probe/")) {
        return NULL;
    }
    name += strlen("/probe/");
    return text_one_line(arena, name, strcspn(name, "/"));
}

/* PoCL keeps code for any group size, for a trial's small launch, and for a large one. The timed
 * launch is the largest that was made. */
static int rank_of(const char *variant)
{
    return text_starts_with(variant, "0-0-0") ? 0 : strstr(variant, "smallgrid") ? 1 : 2;
}

/* Disassemblers ignore whatever follows an ELF file's own end. */
static struct code find_elf(struct arena *arena, const char *binary, size_t size_bytes)
{
    struct code best = {0};
    for (size_t at = 0; at + ELF_HEADER_BYTES <= size_bytes; at++) {
        const char *start = binary + at;
        unsigned type = memcmp(start, "\177ELF", 4) ? 0 : half_word(start + ELF_TYPE_AT);
        if (type == 0 || type > ELF_LAST_CODE_TYPE) {
            continue;
        }
        const char *variant =
            text_starts_with(binary, "poclbin") ? pocl_variant(arena, binary, start) : "";
        if (variant && (!best.bytes || rank_of(variant) > rank_of(best.variant))) {
            bool is_radeon = half_word(start + ELF_MACHINE_AT) == ELF_AMDGPU;
            best =
                (struct code){start, size_bytes - at, is_radeon ? llvm_objdump : objdump, variant};
        }
    }
    return best;
}

/* A module ends with a function that no other function follows. */
static struct code find_spirv(const char *binary, size_t size_bytes)
{
    size_t start = 0;
    while (start + SPIRV_HEADER_BYTES <= size_bytes && memcmp(binary + start, "\3\2#\7", 4) != 0) {
        start++;
    }
    size_t end = 0;
    for (size_t at = start + SPIRV_HEADER_BYTES; at + 4 <= size_bytes;) {
        unsigned operation = half_word(binary + at);
        size_t length = (size_t)4 * half_word(binary + at + 2);
        if (length == 0 || at + length > size_bytes || (at == end && operation != SPIRV_FUNCTION)) {
            break;
        }
        at += length;
        end = operation == SPIRV_FUNCTION_END ? at : end;
    }
    return end ? (struct code){binary + start, end - start, spirv_dis, ""} : (struct code){0};
}

/* What the tool prints, or NULL. */
static const char *output_of(struct arena *arena, const char *const *tool, const char *folder,
                             const char **reason)
{
    struct process *process =
        process_start(arena, &(struct process_request){tool, .folder = folder});
    if (!process) {
        *reason = text_format(arena, "%s is not installed", tool[0]);
        return NULL;
    }
    struct text_list pieces = {0};
    char piece[1 << 14];
    for (long count; (count = process_read(process, piece, sizeof(piece), TOOL_LIMIT_MS)) > 0;) {
        *ARENA_APPEND(arena, &pieces) = text_format(arena, "%.*s", (int)count, piece);
    }
    const char *death = process_finish(arena, process, TOOL_LIMIT_MS);
    *reason = death ? text_format(arena, "%s %s", tool[0], death) : "";
    return death ? NULL : text_join_list(arena, &pieces, "");
}

/* An llvm-objdump that is older than the chip fails, or crashes. ROCm's own knows what its runtime
 * builds. Debian gives each release its number, and the plain name to an old one. */
static const char *output_of_newest_llvm(struct arena *arena, const char *folder,
                                         const char **reason)
{
    const char *tool[COUNT_OF(llvm_objdump)];
    memcpy(tool, llvm_objdump, sizeof(tool));
    const char *rocm = getenv("ROCM_PATH");
    tool[0] = text_format(arena, "%s/llvm/bin/llvm-objdump", rocm && *rocm ? rocm : "/opt/rocm");
    const char *text = output_of(arena, tool, folder, reason);
    for (int release = LAST_LLVM_TRIED; !text && release >= FIRST_LLVM_TRIED; release--) {
        tool[0] = text_format(arena, "llvm-objdump-%d", release);
        text = output_of(arena, tool, folder, reason);
    }
    text = text ? text : output_of(arena, llvm_objdump, folder, reason);
    if (!text) {
        *reason = text_format(
            arena, "%s, and a Radeon's code needs a release of it that knows the chip", *reason);
    }
    return text;
}

static const char *disassemble(struct arena *arena, const struct code *code, const char **reason)
{
    const char *folder = platform_make_temporary_folder(arena);
    const char *text = NULL;
    *reason = "no temporary file could be made for the disassembler";
    if (folder) {
        const char *path = file_path(arena, folder, CODE_FILE);
        if (file_write_bytes(path, code->bytes, code->size_bytes, &(struct error){0})) {
            text = code->tool == llvm_objdump ? output_of_newest_llvm(arena, folder, reason)
                                              : output_of(arena, code->tool, folder, reason);
        }
        platform_remove_file(path);
        platform_remove_folder(folder);
    }
    return text && *code->variant
               ? text_format(arena, "# PoCL's variant %s\n%s", code->variant, text)
               : text;
}

const char *disassembly_of(struct arena *arena, const char *binary, size_t size_bytes,
                           const char **reason)
{
    *reason = "";
    size_t length = size_bytes;
    while (length > 0 && binary[length - 1] == '\0') {
        length--;
    }
    if (length > 0 && !memchr(binary, '\0', length)) {
        return text_format(arena, "%.*s", (int)length, binary);
    }
    struct code code = find_elf(arena, binary, size_bytes);
    code = code.bytes ? code : find_spirv(binary, size_bytes);
    if (!code.bytes) {
        *reason = "the binary holds no text, ELF code or SPIR-V";
        return NULL;
    }
    return disassemble(arena, &code, reason);
}
