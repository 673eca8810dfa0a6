#include "picture/paint.h"

#include <string.h>

/* The colours of text have a contrast of at least 4.5 to 1 on the paper, the die and the panels. */
static const char *const colours[PAINT_COUNT][PICTURE_AS_PAGE + 1] = {
    [PAINT_PAPER] = {"#ffffff", "#101820", "var(--chip-paper)"},
    [PAINT_DIE] = {"#f3f6f9", "#1b2733", "var(--chip-die)"},
    [PAINT_PANEL] = {"#e3eaf1", "#243342", "var(--chip-panel)"},
    [PAINT_BEAM] = {"#c4dceb", "#28465b", "var(--chip-beam)"},
    [PAINT_OUTLINE] = {"#aab8c6", "#46596c", "var(--chip-outline)"},
    [PAINT_INK] = {"#16202a", "#f2f6fa", "var(--chip-ink)"},
    [PAINT_SOFT] = {"#3a4856", "#bccad8", "var(--chip-soft)"},
    [PAINT_GREY] = {"#606a74", "#929da8", "var(--chip-grey)"},
    [PAINT_WARNING] = {"#b3261e", "#ff8f80", "var(--chip-warning)"},
    [PAINT_BLUE] = {"#006ba8", "#56b4e9", "var(--chip-blue)"},
    [PAINT_ORANGE] = {"#e69f00", "#f0a830", "var(--chip-orange)"},
    [PAINT_ORANGE_INK] = {"#9c6100", "#f0a830", "var(--chip-orange-ink)"},
    [PAINT_PINK] = {"#c2629a", "#e08fbb", "var(--chip-pink)"},
    [PAINT_GREEN] = {"#009e73", "#2fc79a", "var(--chip-green)"},
};

const char *paint_colour(enum paint paint, enum picture_theme theme)
{
    return colours[paint][theme];
}

void paint_print_variables(enum picture_theme theme, FILE *stream)
{
    for (size_t i = 0; i < PAINT_COUNT; i++) {
        const char *name = colours[i][PICTURE_AS_PAGE] + strlen("var(");
        fprintf(stream, " %.*s: %s;", (int)strcspn(name, ")"), name, colours[i][theme]);
    }
}
