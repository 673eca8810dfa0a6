#include "cli/advice.h"

#include "cli/terminal.h"

static const struct {
    const char *platform;
    const char *advice;
} for_empty[] = {
    {"rusticl",
     "Mesa shows only the devices that are asked for: set RUSTICL_ENABLE=radeonsi (Radeon HD "
     "7000 and later), r600 (HD 5000 and 6000), nouveau, iris or llvmpipe. For FP64, set "
     "RUSTICL_FEATURES=fp64 too."},
    {"Clover",
     "This is Mesa's older driver, for Radeons. It needs access to /dev/dri/renderD*, which "
     "the group \"render\" gives. Without a Radeon, ignore it."},
    {"AMD",
     "On Linux it needs access to /dev/kfd and /dev/dri/renderD*, which the groups \"render\" and "
     "\"video\" give. Recent releases leave out older cards: Mesa's rusticl serves those."},
    {"NVIDIA",
     "Check that nvidia-smi shows the card, and that CUDA_VISIBLE_DEVICES doesn't hide it. "
     "After a driver update, restart the machine."},
    {"", "Check that this driver supports the card, and that you may use the card."},
};

static const char *const for_no_gpu[] = {
    ("Radeon: on Linux install mesa-opencl-icd, or ROCm's OpenCL runtime; on Windows, AMD's "
     "driver. "
     "The HD 4000 series needs Catalyst."),
    "GeForce: install NVIDIA's own driver; on Debian also nvidia-opencl-icd.",
    "A container or virtual machine sees only the cards that are passed to it.",
};

static void print_idle(struct arena *arena, const struct inventory_entry *entry, FILE *stream)
{
    const char *name = properties_get(&entry->properties, "platform_name");
    name = *name ? text_clean(arena, name) : "with no name";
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
        if (text_is(properties_get(&inventory->devices.items[i].properties, "device_type"),
                    "GPU")) {
            return;
        }
    }
    fputs("\nNo GPU is listed. If there is one:\n", stream);
    for (size_t i = 0; i < COUNT_OF(for_no_gpu); i++) {
        terminal_print_paragraph(for_no_gpu[i], stream);
    }
}
