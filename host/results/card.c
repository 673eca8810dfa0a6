#include "results/card.h"

/* A typed run.csv may hold text of any length, and a title has to fit a legend. */
#define MAX_PART_WIDTH 16

bool card_is_one_of_several(const struct properties *run)
{
    return *properties_get(run, PROPERTY_LIKE_CARD) != '\0';
}

const char *card_title(struct arena *arena, const struct properties *run)
{
    const char *index =
        text_clipped(arena, properties_get(run, PROPERTY_DEVICE_INDEX), MAX_PART_WIDTH);
    const char *address =
        text_clipped(arena, properties_get(run, PROPERTY_DEVICE_ADDRESS), MAX_PART_WIDTH);
    if (*index && *address) {
        return text_format(arena, "card %s (%s)", index, address);
    }
    return *index || *address ? text_format(arena, "card %s%s", index, address) : "";
}
