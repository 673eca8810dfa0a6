#include "cli/advice.h"

#include "base/screen.h"
#include "cli/terminal.h"
#include "probe/traits.h"
#include "results/card.h"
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
    ("A card with no OpenCL, such as a Radeon HD 3000 or 4000, can still run the OpenGL probes. On "
     "Linux those need libegl1, the card's OpenGL driver, and access to /dev/dri/renderD*."),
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
        screen_print(stream, "\nPlatform %s can't be used: %s", name,
                     text_clean(arena, entry->problem));
        terminal_print_paragraph(text_sentence(arena, entry->hint), stream);
        return;
    }
    if (entry->problem) {
        screen_print(stream, "\nPlatform %s is broken: %s", name,
                     text_clean(arena, entry->problem));
        terminal_print_paragraph("Install that driver again, or remove it if its card has gone.",
                                 stream);
        return;
    }
    size_t row = 0;
    while (*for_empty[row].platform && !text_contains_any_case(name, for_empty[row].platform)) {
        row++;
    }
    screen_print(stream, "\nPlatform %s has no device.", name);
    terminal_print_paragraph(for_empty[row].advice, stream);
}

/* Each driver may list a card that only another one serves, and that is no fault. */
static void print_further_fault(struct arena *arena, const struct entry_list *devices,
                                const struct inventory_entry *fault, FILE *stream)
{
    const char *address = properties_get(&fault->properties, PROPERTY_DEVICE_ADDRESS);
    for (size_t i = 0; *address && i < devices->count; i++) {
        const struct inventory_entry *served = entry_through(&devices->items[i], fault->api);
        if (served &&
            text_is(properties_get(&served->properties, PROPERTY_DEVICE_ADDRESS), address)) {
            return;
        }
    }
    screen_print(stream, "\n%s doesn't work%s%s: %s", backend_of(fault->api)->title,
                 *address                           ? " on the card at "
                 : fault->place.device == NO_DEVICE ? ""
                                                    : " on one device",
                 address, text_clean(arena, fault->problem));
}

void advice_print(struct arena *arena, const struct inventory *inventory, FILE *stream)
{
    for (size_t i = 0; i < inventory->idle_platforms.count; i++) {
        const struct inventory_entry *entry = &inventory->idle_platforms.items[i];
        if (entry->api == API_FIRST || !entry->problem) {
            print_idle(arena, entry, stream);
        } else {
            print_further_fault(arena, &inventory->devices, entry, stream);
        }
    }
    bool has_gpu = false;
    for (size_t i = 0; i < inventory->devices.count; i++) {
        const struct inventory_entry *entry = &inventory->devices.items[i];
        if (traits_is_gpu(&entry->properties) && entry->api == API_FIRST) {
            return;
        }
        has_gpu |= traits_is_gpu(&entry->properties);
    }
    if (has_gpu && inventory->failure) {
        screen_print(stream, "\n%s", text_sentence(arena, inventory->failure->message));
    }
    screen_print(stream, "\n%s",
                 has_gpu ? "No GPU has OpenCL, which most probes need:"
                         : "No GPU is listed. If there is one:");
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
            bool is_taken =
                entry->twin && choice_includes(&(struct entry_list){entry->twin, 1}, taken);
            screen_print(
                stream, "Device %zu, %s, %s: %s.", i, properties_device_title(&entry->properties),
                is_taken ? "has no OpenCL that works" : "is passed over", entry->trial_failure);
        }
    }
    if (taken->api != API_FIRST) {
        screen_print(
            stream,
            "This card has only %s, so only those probes run. `waveprobe devices` says how to "
            "get OpenCL.",
            backend_of(taken->api)->title);
    }
    if (!traits_is_gpu(&taken->properties)) {
        inventory_find_broken(arena, timeout_s, inventory);
        for (size_t i = 0; i < inventory->idle_platforms.count; i++) {
            const struct inventory_entry *entry = &inventory->idle_platforms.items[i];
            if (entry->problem && entry->api == API_FIRST) {
                screen_print(stream, "Platform %s is passed over: %s.",
                             text_clean(arena, properties_get(&entry->properties, "platform_name")),
                             text_clean(arena, entry->problem));
            }
        }
        screen_print(
            stream,
            "No GPU was found that works, so this run uses a CPU device. `waveprobe devices` may "
            "say why.");
    }
}

void advice_on_other_devices(struct arena *arena, struct inventory *inventory,
                             const struct entry_list *used, double timeout_s)
{
    for (size_t i = 0; i < inventory->devices.count; i++) {
        struct inventory_entry *entry = &inventory->devices.items[i];
        if (!choice_includes(used, entry) && !entry_must_be_named(entry) &&
            inventory_try(arena, timeout_s, entry)) {
            terminal_remark("Another device can build kernels: `-d %zu` chooses %s, on %s.", i,
                            properties_device_title(&entry->properties),
                            properties_driver_title(arena, &entry->properties));
        }
    }
}

void advice_on_missing_apis(const struct entry_list *devices, const struct entry_list *used,
                            unsigned wanted)
{
    for (size_t i = 0; i < used->count; i++) {
        wanted &= ~entry_apis(&used->items[i]);
    }
    for (size_t i = 0; i < devices->count; i++) {
        for (const struct inventory_entry *entry = &devices->items[i]; entry; entry = entry->twin) {
            if (wanted & API_BIT(entry->api) && !entry->problem) {
                terminal_remark("Another device has %s: `-d %zu` chooses %s.",
                                backend_of(entry->api)->title, i,
                                properties_device_title(&devices->items[i].properties));
            }
        }
    }
}
