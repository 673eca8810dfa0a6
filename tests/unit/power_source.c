/* Which of the supplies in sysfs say what the machine runs on. */
#include "results/power_source.h"

#include "base/file.h"
#include "base/platform.h"
#include "testing.h"

#define ADAPTER(online) " AC/type=Mains AC/online=" #online
#define BATTERY(status) " BAT0/type=Battery BAT0/present=1 BAT0/status=" #status
#define PORT(online) " ucsi/type=USB ucsi/scope=System ucsi/online=" #online
#define MOUSE " hidpp/type=Battery hidpp/scope=Device hidpp/online=1 hidpp/status=Discharging"

/* `files` are words such as AC/online=1. */
static const char *source_with(const char *files)
{
    const char *root = platform_make_temporary_folder(&scratch);
    struct text_list made = {0};
    *ARENA_APPEND(&scratch, &made) = root;
    *ARENA_APPEND(&scratch, &made) = file_path(&scratch, root, "class");
    *ARENA_APPEND(&scratch, &made) = file_path(&scratch, root, "class/power_supply");
    assert_true(platform_make_folder(made.items[1]) && platform_make_folder(made.items[2]));
    struct text_list words = text_words(&scratch, text_clean(&scratch, files));
    for (size_t i = 0; i < words.count; i++) {
        const char *value = strchr(words.items[i], '=');
        const char *path = text_format(&scratch, "%s/%.*s", made.items[2],
                                       (int)(value - words.items[i]), words.items[i]);
        if (platform_make_folder(file_folder(&scratch, path))) {
            *ARENA_APPEND(&scratch, &made) = file_folder(&scratch, path);
        }
        assert_true(file_write(path, text_format(&scratch, "%s\n", value + 1), &(struct error){0}));
        *ARENA_APPEND(&scratch, &made) = path;
    }
    platform_set_variable(&scratch, text_format(&scratch, "WAVEPROBE_SYSFS=%s", root));
    struct properties run = {0};
    power_source_record(&scratch, &run);
    while (made.count > 0) {
        remove(made.items[--made.count]);
    }
    return properties_get(&run, PROPERTY_POWER_SOURCE);
}

TEST(only_the_machines_own_supplies_count)
{
    static const char *const cases[][2] = {
        {"", ""},
        {ADAPTER(1), "mains"},
        {ADAPTER(1) BATTERY(Full), "mains"},
        {ADAPTER(1) BATTERY(Discharging), "mains"},
        {ADAPTER(0) BATTERY(Discharging), "battery"},
        {ADAPTER(0) BATTERY(Unknown), "battery"},
        {ADAPTER(0) BATTERY(Full) PORT(1), "mains"},
        {BATTERY(Discharging), "battery"},
        {BATTERY(Charging) PORT(0), "mains"},
        {BATTERY(Full) PORT(0), ""},
        {ADAPTER(0), ""},
        {ADAPTER(0) " BAT0/type=Battery BAT0/present=0", ""},
        {MOUSE, ""},
        {MOUSE ADAPTER(0) BATTERY(Discharging), "battery"},
        {"ups/type=UPS ups/online=0 ups/status=Discharging", ""},
        {"ups/type=UPS ups/online=1" BATTERY(Discharging), "battery"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *source = source_with(cases[i][0]);
        if (!text_is(source, cases[i][1])) {
            fail_msg("\"%s\" gives \"%s\"", cases[i][0], source);
        }
    }
}

RUN_TESTS(ENTRY(only_the_machines_own_supplies_count))
