#include "results/units.h"

#include <math.h>
#include <string.h>

/* As in every table of caches, a KB is 1,024 bytes. In a rate it is 1,000. */
static const struct spelling {
    const char *names; /* in lower case, with u for micro and with no spaces */
    const char *unit;
    double factor;
} spellings[] = {
    {"b byte bytes", "B", 1},
    {"word words", "B", 4},
    {"k kb kib kbyte kbytes kilobyte kilobytes", "B", 0x1p10},
    {"m mb mib mbyte mbytes megabyte megabytes", "B", 0x1p20},
    {"g gb gib gbyte gbytes gigabyte gigabytes", "B", 0x1p30},
    {"ps picoseconds", "ns", 1e-3},
    {"ns nsec nanosecond nanoseconds", "ns", 1},
    {"us usec microsecond microseconds", "ns", 1e3},
    {"ms msec millisecond milliseconds", "ns", 1e6},
    {"s sec second seconds", "ns", 1e9},
    {"min minute minutes", "ns", 60e9},
    {"b/s byte/s bytes/s", "GB/s", 1e-9},
    {"kb/s", "GB/s", 1e-6},
    {"kib/s", "GB/s", 0x1p10 / 1e9},
    {"mb/s mbyte/s mbytes/s", "GB/s", 1e-3},
    {"mib/s", "GB/s", 0x1p20 / 1e9},
    {"gb/s gbyte/s gbytes/s", "GB/s", 1},
    {"gib/s", "GB/s", 0x1p30 / 1e9},
    {"gbit/s", "GB/s", 0.125},
    {"tb/s tbyte/s tbytes/s", "GB/s", 1e3},
    {"tib/s", "GB/s", 0x1p40 / 1e9},
    {"flop/s flops", "GFLOP/s", 1e-9},
    {"mflop/s mflops mflops/s", "GFLOP/s", 1e-3},
    {"gflop/s gflops gflops/s", "GFLOP/s", 1},
    {"tflop/s tflops tflops/s", "GFLOP/s", 1e3},
    {"pflop/s pflops", "GFLOP/s", 1e6},
    {"mop/s mops mops/s", "GOP/s", 1e-3},
    {"gop/s gops gops/s giops", "GOP/s", 1},
    {"top/s tops tops/s tiops", "GOP/s", 1e3},
    {"mtexel/s mtexels/s", "Gtexel/s", 1e-3},
    {"gtexel/s gtexels/s", "Gtexel/s", 1},
    {"mpixel/s mpixels/s", "Gpixel/s", 1e-3},
    {"gpixel/s gpixels/s", "Gpixel/s", 1},
    {"mtriangle/s mtriangles/s", "Gtriangle/s", 1e-3},
    {"gtriangle/s gtriangles/s", "Gtriangle/s", 1},
    {"mtest/s mtests/s", "Gtest/s", 1e-3},
    {"gtest/s gtests/s", "Gtest/s", 1},
    {"cycle cycles clock clocks clk", "cycles", 1},
    {"mhz", "MHz", 1},
    {"ghz", "MHz", 1e3},
    {"x × times ratio", "x", 1},
    {"% percent", "x", 0.01},
};

const struct unit unit_table[] = {
    {"GB/s", UNIT_MORE_IS_BETTER, .per_clock = "B/clock/unit"},
    {"GFLOP/s", .direction = UNIT_MORE_IS_BETTER},
    {"GOP/s", .direction = UNIT_MORE_IS_BETTER},
    {"Gtest/s", .direction = UNIT_MORE_IS_BETTER},
    {"Gtexel/s", .direction = UNIT_MORE_IS_BETTER},
    {"Gpixel/s", UNIT_MORE_IS_BETTER, .per_clock = "pixels/clock"},
    {"Gtriangle/s", UNIT_MORE_IS_BETTER, .per_clock = "triangles/clock"},
    {"1/s", UNIT_MORE_IS_BETTER, .format = UNIT_PER_SECOND},
    {"%", UNIT_MORE_IS_BETTER, .format = UNIT_ATTACHED, .full_scale = 100},

    {"ns", UNIT_LESS_IS_BETTER, .reduction = UNIT_TIME},
    {"ms", .direction = UNIT_LESS_IS_BETTER},
    {"cycles", .direction = UNIT_LESS_IS_BETTER},

    {"x", .format = UNIT_ATTACHED, .reduction = UNIT_RELATIVE},
    {"slots", .full_scale = 4},
    {.name = "s"}, /* a moment in a long run, not a cost */
    {.name = "MHz"},
    {.name = "W"},
    {.name = "C"},

    {"B", .format = UNIT_IN_MULTIPLES},
    {"chains", .format = UNIT_UNWRITTEN},
    {"groups", .format = UNIT_UNWRITTEN},
    {.name = "instructions"},
    {.name = "pixels"},
    {.name = "FLOP/B"},
    {"registers", .format = UNIT_UNWRITTEN},
    {"units", .format = UNIT_UNWRITTEN},
    {"items", .format = UNIT_UNWRITTEN},
    {"operations", .format = UNIT_UNWRITTEN},
    {"banks", .format = UNIT_UNWRITTEN},
    {"flag", .format = UNIT_YES_OR_NO},
    {0},
};

static const struct spelling *find_spelling(const char *name)
{
    static const char *const changes[][2] = {
        {" ", ""}, {"µ", "u"}, {"μ", "u"}, {"/second", "/s"}, {"/sec", "/s"}};
    struct arena arena = {0};
    const char *plain = text_lower(&arena, name);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        plain = text_replace(&arena, plain, changes[i][0], changes[i][1]);
    }
    const struct spelling *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(spellings); i++) {
        found = text_has_word(spellings[i].names, plain) ? &spellings[i] : NULL;
    }
    arena_free(&arena);
    return found;
}

static const struct unit *find_in_table(const char *name)
{
    for (const struct unit *unit = unit_table; unit->name; unit++) {
        if (text_is_any_case(unit->name, name)) {
            return unit;
        }
    }
    return NULL;
}

const struct unit *unit_find(const char *name)
{
    static const struct unit unknown = {.name = ""};
    static const struct unit unknown_rate = {"", .direction = UNIT_MORE_IS_BETTER};
    const struct unit *unit = find_in_table(name);
    const struct spelling *spelling = unit ? NULL : find_spelling(name);
    if (unit || spelling) {
        return unit ? unit : find_in_table(spelling->unit);
    }
    return text_contains_any_case(name, "/s") ? &unknown_rate : &unknown;
}

double unit_factor(const char *from, const char *to)
{
    if (text_is_any_case(from, to)) {
        return 1;
    }
    const struct spelling *a = find_spelling(from);
    const struct spelling *b = find_spelling(to);
    return a && b && text_is(a->unit, b->unit) ? a->factor / b->factor : NAN;
}

const char *unit_family(const char *name)
{
    const struct spelling *spelling = find_spelling(name);
    return spelling ? spelling->unit : "";
}

/* Outside these bounds, a figure is easier to read in the next multiple. Latencies of memory stay
 * in ns, and rates of a device in their own unit, so that a column of them has one unit. */
static const struct {
    const char *unit;
    double from;
    double below;
    struct unit_multiple multiple;
} rescalings[] = {
    {"ns", 1e4, 1e6, {"µs", 1e3}},
    {"ns", 1e6, 1e9, {"ms", 1e6}},
    {"ns", 1e9, HUGE_VAL, {"s", 1e9}},
    {"ms", 1e4, HUGE_VAL, {"s", 1e3}},
    {"GB/s", 0, 0.01, {"MB/s", 1e-3}},
    {"GFLOP/s", 0, 0.01, {"MFLOP/s", 1e-3}},
    {"GOP/s", 0, 0.01, {"MOP/s", 1e-3}},
    {"Gtest/s", 0, 0.1, {"Mtest/s", 1e-3}},
    {"Gtexel/s", 0, 0.1, {"Mtexel/s", 1e-3}},
    {"Gpixel/s", 0, 0.1, {"Mpixel/s", 1e-3}},
    {"Gtriangle/s", 0, 0.1, {"Mtriangle/s", 1e-3}},
};

struct unit_multiple unit_multiple_for(double value, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(rescalings); i++) {
        if (text_is(name, rescalings[i].unit) && value > 0 && value >= rescalings[i].from &&
            value < rescalings[i].below) {
            return rescalings[i].multiple;
        }
    }
    return (struct unit_multiple){name, 1};
}

const char *unit_in_agreement(struct arena *arena, const char *text)
{
    struct text_list words = text_words(arena, text);
    if (words.count < 2 || !text_starts_with(text, "1 ") ||
        !text_has_word("bytes cycles instructions operations pixels slots triangles",
                       words.items[1])) {
        return text;
    }
    int kept = (int)(strstr(text, words.items[1]) - text) + (int)strlen(words.items[1]) - 1;
    return text_format(arena, "%.*s%s", kept, text, text + kept + 1);
}

const char *unit_in_words(struct arena *arena, double value, const char *name)
{
    static const char *const multiples[] = {"KiB", "MiB", "GiB"};
    const struct unit *unit = unit_find(name);
    if (unit->format == UNIT_YES_OR_NO) {
        return value > 0 ? "yes" : "no";
    }
    struct unit_multiple multiple = unit_multiple_for(value, name);
    name = multiple.name;
    value /= multiple.size;
    if (unit->format == UNIT_PER_SECOND) {
        name = value >= 1e6 ? "million a second" : value >= 1e3 ? "thousand a second" : "a second";
        value /= value >= 1e6 ? 1e6 : value >= 1e3 ? 1e3 : 1;
    }
    if (unit->format == UNIT_IN_MULTIPLES && text_is_any_case(name, unit->name)) {
        for (size_t i = 0; i < COUNT_OF(multiples) && value >= 1024; i++) {
            name = multiples[i];
            value /= 1024;
        }
    }
    return unit_in_agreement(arena, text_join(arena, text_number(arena, value, 3),
                                              unit->format == UNIT_ATTACHED ? "" : " ",
                                              unit->format == UNIT_UNWRITTEN ? "" : name));
}
