/* Which of two APIs' devices are one card, and which device a run then takes. */
#include "runner/twins.h"

#include "results/card.h"
#include "runner/preference.h"
#include "testing.h"

static struct entry_list opencl;
static struct entry_list opengl;

static struct inventory_entry *add(enum api api, int platform, const char *type,
                                   const char *address, const char *uuid)
{
    struct entry_list *list = api == API_OPENCL ? &opencl : &opengl;
    struct inventory_entry entry = {api, {platform, (int)list->count}, .uuid = uuid};
    properties_set(&scratch, &entry.properties, "device_name", "One name for all");
    properties_set(&scratch, &entry.properties, "device_type", type);
    properties_set(&scratch, &entry.properties, PROPERTY_DEVICE_ADDRESS, address);
    if (api == API_OPENGL) {
        properties_set(&scratch, &entry.properties, "opengl.renderer",
                       text_format(&scratch, "%zu", list->count));
    }
    *ARENA_APPEND(&scratch, list) = entry;
    return &list->items[list->count - 1];
}

/* For each device, the number of the OpenGL device that serves it, or a dash. */
static const char *joined(void)
{
    const char *text = "";
    twins_join(&scratch, &opencl, &opengl);
    for (size_t i = 0; i < opencl.count; i++) {
        const char *renderer = properties_get(&opencl.items[i].properties, "opengl.renderer");
        assert_int_equal(*renderer != '\0', entry_through(&opencl.items[i], API_OPENGL) != NULL);
        text = text_join(&scratch, text, "", *renderer ? renderer : "-");
    }
    opencl = opengl = (struct entry_list){0};
    return text;
}

TEST(an_address_or_a_uuid_joins_a_card_in_any_order)
{
    add(API_OPENCL, 0, "GPU", "0000:01:00.0", "rocm1");
    add(API_OPENCL, 0, "GPU", "0000:02:00.0", "rocm2");
    add(API_OPENCL, 1, "GPU", "0000:01:00.0", "mesa1");
    add(API_OPENCL, 2, "GPU", "", "nvidia");
    add(API_OPENGL, 0, "GPU", "0000:03:00.0", "nvidia");
    add(API_OPENGL, 0, "GPU", "0000:02:00.0", "mesa2");
    add(API_OPENGL, 0, "GPU", "0000:01:00.0", "mesa1");
    assert_string_equal(joined(), "2120");
}

TEST(nothing_less_sure_joins_two_devices)
{
    add(API_OPENCL, 0, "GPU", "", "");
    add(API_OPENGL, 0, "GPU", "", "");
    assert_string_equal(joined(), "-0");

    add(API_OPENCL, 0, "GPU", "0000:01:00.0", "same");
    add(API_OPENGL, 0, "GPU", "0000:02:00.0", "same");
    assert_string_equal(joined(), "-0");

    add(API_OPENCL, 0, "GPU", "", "same");
    add(API_OPENGL, 0, "GPU", "", "same");
    add(API_OPENGL, 0, "GPU", "", "same");
    assert_string_equal(joined(), "-01");

    add(API_OPENCL, 0, "GPU", "0000:01:00.0", "part1");
    add(API_OPENCL, 0, "GPU", "0000:01:00.0", "part2");
    add(API_OPENGL, 0, "GPU", "0000:01:00.0", "whole");
    assert_string_equal(joined(), "--0");

    add(API_OPENCL, 0, "GPU", "0000:01:00.0", "same");
    add(API_OPENGL, 0, "CPU", "0000:01:00.0", "same");
    assert_string_equal(joined(), "-0");

    add(API_OPENCL, 0, "GPU", "0000:01:00.0", "")->problem = "it has no compiler";
    add(API_OPENGL, 0, "GPU", "0000:01:00.0", "");
    assert_string_equal(joined(), "-0");
}

TEST(a_card_with_only_opengl_comes_after_other_cards_and_before_a_cpu)
{
    add(API_OPENCL, 0, "CPU", "", "");
    add(API_OPENCL, 1, "GPU", "0000:01:00.0", "");
    add(API_OPENGL, 0, "CPU", "", "");
    add(API_OPENGL, 0, "GPU", "0000:01:00.0", "");
    twins_join(&scratch, &opencl, &opengl);
    struct inventory_entry *devices = opencl.items;
    assert_ptr_equal(preference_best(&opencl, 0), &devices[1]);

    devices[1].trial_failure = "it can't build";
    assert_ptr_equal(preference_best(&opencl, 0), devices[1].twin);
    assert_ptr_equal(preference_best(&opencl, API_BIT(API_OPENCL)), &devices[0]);

    devices[1].twin->trial_failure = "nor can this";
    assert_ptr_equal(preference_best(&opencl, API_BIT(API_OPENGL)), &devices[0]);
    devices[0].problem = "it is broken";
    assert_null(preference_best(&opencl, 0));
}

RUN_TESTS(ENTRY(an_address_or_a_uuid_joins_a_card_in_any_order),
          ENTRY(nothing_less_sure_joins_two_devices),
          ENTRY(a_card_with_only_opengl_comes_after_other_cards_and_before_a_cpu))
