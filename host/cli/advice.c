#include "cli/advice.h"

#include "cli/terminal.h"
#include "probe/traits.h"
#include "runner/choice.h"

static const struct {
    const char *platform;
    const char *advice;
} for_empty[] = {
    {"rusticl",
     "waveprobe turns on rusticl's driver for Radeons from the HD 7000 on, unless RUSTICL_ENABLE "
     "is set. That driver needs access to /dev/dri/renderD*, and a newer Mesa than Debian 12's "
     "22.3: there, use Clover or ROCm, or move to Debian 13. For other devices, set RUSTICL_ENABLE "
     "to r600 (Radeon HD 5000 and 6000), nouveau, iris (Intel) or llvmpipe."},
    {"Clover", "This is Mesa's older driver, for Radeons. It needs access to /dev/dri/renderD*, "
               "which the group \"render\" gives. Without a Radeon, ignore it."},
    {"AMD", "On Linux this driver needs access to /dev/kfd and /dev/dri/renderD*, which the groups "
            "\"render\" and \"video\" give. Recent releases leave out older cards: Mesa's rusticl "
            "serves those."},
    {"NVIDIA", "Check that nvidia-smi shows the card, and that CUDA_VISIBLE_DEVICES doesn't hide "
               "it. After a driver update, restart the machine."},
    {"Intel",
     "On Linux this driver needs access to /dev/dri/renderD*, which the group \"render\" gives."},
    {"", "Check that this driver supports the card, and that you have permission to use the card."},
};

static const char *const for_no_gpu[] = {
    ("Radeon: on Linux install mesa-opencl-icd, or ROCm's OpenCL runtime; on Windows, AMD's "
     "driver. On Debian 12 that package serves Radeons only through Clover, which can't build for "
     "the newest. The HD 4000 series needs Catalyst."),
    "GeForce: install NVIDIA's own driver; on Debian also nvidia-opencl-icd.",
    ("Intel: on Linux install intel-opencl-icd, or else mesa-opencl-icd with RUSTICL_ENABLE=iris; "
     "on Windows, Intel's driver."),
    ("A container or virtual machine sees only the cards that are passed to it. In WSL 2, NVIDIA's "
     "driver offers no OpenCL: run waveprobe.exe in Windows."),
};

static void print_idle(struct arena *arena, const struct inventory_entry *entry, FILE *stream)
{
    const char *name = properties_get(&entry->properties, "platform_name");
    name = *name ? text_clean(arena, name) : "with no name";
    if (entry->hint) {
        fprintf(stream, "\nPlatform %s can't be used: %s\n", name,
                text_clean(arena, entry->problem));
        terminal_print_paragraph(text_sentence(arena, entry->hint), stream);
        return;
    }
    if (entry->problem) {
        fprintf(stream, "\nPlatform %s is broken: %s\n", name, text_clean(arena, entry->problem));
        terminal_print_paragraph("Install that driver again, or remove it if its card has gone.",
                                 stream);
        return;
    }
    size_t row = 0;
    while (*for_empty[row].platform && !text_contains_any_case(name, for_empty[row].platform)) {
        row++;
    }
    fprintf(stream, "\nPlatform %s has no device.\n", name);
    terminal_print_paragraph(for_empty[row].advice, stream);
}

void advice_print(struct arena *arena, const struct inventory *inventory, FILE *stream)
{
    for (size_t i = 0; i < inventory->idle_platforms.count; i++) {
        print_idle(arena, &inventory->idle_platforms.items[i], stream);
    }
    for (size_t i = 0; i < inventory->devices.count; i++) {
        if (traits_is_gpu(&inventory->devices.items[i].properties)) {
            return;
        }
    }
    fputs("\nNo GPU is listed. If there is one:\n", stream);
    for (size_t i = 0; i < COUNT_OF(for_no_gpu); i++) {
        terminal_print_paragraph(for_no_gpu[i], stream);
    }
}

void advice_on_default(struct arena *arena, struct inventory *inventory,
                       const struct inventory_entry *taken, double timeout_s, FILE *stream)
{
    for (size_t i = 0; i < inventory->devices.count; i++) {
        const struct inventory_entry *entry = &inventory->devices.items[i];
        if (entry->trial_failure) {
            fprintf(stream, "Device %zu, %s, is passed over: %s.\n", i,
                    properties_device_title(&entry->properties), entry->trial_failure);
        }
    }
    if (!traits_is_gpu(&taken->properties)) {
        inventory_find_broken(arena, timeout_s, inventory);
        for (size_t i = 0; i < inventory->idle_platforms.count; i++) {
            const struct inventory_entry *entry = &inventory->idle_platforms.items[i];
            if (entry->problem) {
                fprintf(stream, "Platform %s is passed over: %s.\n",
                        text_clean(arena, properties_get(&entry->properties, "platform_name")),
                        text_clean(arena, entry->problem));
            }
        }
        fputs("No GPU was found that works, so this run uses a CPU device. `waveprobe devices` may "
              "say why.\n",
              stream);
    }
}

void advice_on_other_devices(struct arena *arena, struct inventory *inventory,
                             const struct entry_list *used, double timeout_s, FILE *stream)
{
    for (size_t i = 0; i < inventory->devices.count; i++) {
        struct inventory_entry *entry = &inventory->devices.items[i];
        if (!choice_includes(used, entry) && inventory_try(arena, timeout_s, entry)) {
            fprintf(stream, "Another device can build kernels: `-d %zu` chooses %s, on %s.\n", i,
                    properties_device_title(&entry->properties),
                    properties_driver_title(arena, &entry->properties));
        }
    }
}
