#include "results/units.h"

static const struct unit_multiple bytes[] = {
    {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}, {0}};
static const struct unit_multiple nanoseconds[] = {{"us", 1e3}, {"µs", 1e3}, {0}};
static const struct unit_multiple bandwidths[] = {{"MB/s", 1e-3}, {"TB/s", 1e3}, {0}};
static const struct unit_multiple flops[] = {{"MFLOP/s", 1e-3}, {"TFLOP/s", 1e3}, {0}};
static const struct unit_multiple operations[] = {{"MOP/s", 1e-3}, {"TOP/s", 1e3}, {0}};

const struct unit unit_table[] = {
    {"GB/s", UNIT_MORE_IS_BETTER, .per_clock = "B/clock/unit", .multiples = bandwidths},
    {"GFLOP/s", UNIT_MORE_IS_BETTER, .multiples = flops},
    {"GOP/s", UNIT_MORE_IS_BETTER, .multiples = operations},
    {"Gtest/s", .direction = UNIT_MORE_IS_BETTER},
    {"Gtexel/s", .direction = UNIT_MORE_IS_BETTER},
    {"1/s", .direction = UNIT_MORE_IS_BETTER},
    {"%", UNIT_MORE_IS_BETTER, .format = UNIT_ATTACHED, .full_scale = 100},

    {"ns", UNIT_LESS_IS_BETTER, .reduction = UNIT_TIME, .multiples = nanoseconds},
    {"ms", .direction = UNIT_LESS_IS_BETTER},
    {"cycles", .direction = UNIT_LESS_IS_BETTER},

    {"x", .format = UNIT_ATTACHED, .reduction = UNIT_RELATIVE},
    {"slots", .full_scale = 4},
    {.name = "s"}, /* a moment in a long run, not a cost */
    {.name = "MHz"},
    {.name = "W"},
    {.name = "C"},

    {"B", .precision = UNIT_COARSE, .format = UNIT_IN_MULTIPLES, .multiples = bytes},
    {"chains", .precision = UNIT_COARSE, .format = UNIT_UNWRITTEN},
    {"items", .precision = UNIT_EXACT, .format = UNIT_UNWRITTEN},
    {"operations", .precision = UNIT_EXACT, .format = UNIT_UNWRITTEN},
    {"banks", .precision = UNIT_EXACT, .format = UNIT_UNWRITTEN},
    {"flag", .precision = UNIT_EXACT, .format = UNIT_YES_OR_NO},
    {0},
};

static bool has_multiple(const struct unit *unit, const char *name)
{
    for (const struct unit_multiple *multiple = unit->multiples; multiple && multiple->name;
         multiple++) {
        if (text_is_any_case(multiple->name, name)) {
            return true;
        }
    }
    return false;
}

const struct unit *unit_find(const char *name)
{
    static const struct unit unknown = {.name = ""};
    static const struct unit unknown_rate = {"", .direction = UNIT_MORE_IS_BETTER};
    for (const struct unit *unit = unit_table; unit->name; unit++) {
        if (text_is_any_case(unit->name, name) || has_multiple(unit, name)) {
            return unit;
        }
    }
    return text_contains_any_case(name, "/s") ? &unknown_rate : &unknown;
}

const char *unit_in_words(struct arena *arena, double value, const char *name)
{
    const struct unit *unit = unit_find(name);
    double factor = 1;
    if (unit->format == UNIT_YES_OR_NO) {
        return value > 0 ? "yes" : "no";
    }
    if (unit->format == UNIT_IN_MULTIPLES && !has_multiple(unit, name)) {
        for (const struct unit_multiple *multiple = unit->multiples;
             multiple->name && value >= multiple->factor; multiple++) {
            name = multiple->name;
            factor = multiple->factor;
        }
    }
    return text_join(arena, text_number(arena, value / factor, 3),
                     unit->format == UNIT_ATTACHED ? "" : " ",
                     unit->format == UNIT_UNWRITTEN ? "" : name);
}
