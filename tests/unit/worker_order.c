/* An order arrives as it was sent, whatever its text holds. */
#include "testing.h"
#include "worker/order.h"

static bool read_words(struct text_list words, struct worker_order *order)
{
    char **copies = arena_alloc(&scratch, words.count + 1, sizeof(*copies));
    for (size_t i = 0; i < words.count; i++) {
        copies[i] = text_copy(&scratch, words.items[i]);
    }
    return order_read(&scratch, (int)words.count, copies, order);
}

TEST(an_order_survives_the_command_line)
{
    const char *settings[] = {"A=1", "B=--seed=3"};
    struct worker_order sent = {TASK_COMPILE,
                                .settings = {settings, 2},
                                .device = 7,
                                .device_name = "--device=2 \"x\"",
                                .effort = EFFORT_THOROUGH,
                                .build_options = "-D N=4",
                                .seed = UINT32_MAX,
                                .usual_reference_ns = 5e9};
    struct text_list words = {0};
    struct worker_order read;
    order_write(&scratch, &sent, &words);
    assert_true(read_words(words, &read));
    assert_int_equal(read.task, TASK_COMPILE);
    assert_string_equal(text_join_list(&scratch, &read.settings, "|"), "A=1|B=--seed=3");
    assert_int_equal(read.device, 7);
    assert_string_equal(read.device_name, sent.device_name);
    assert_int_equal(read.effort, EFFORT_THOROUGH);
    assert_string_equal(read.build_options, sent.build_options);
    assert_int_equal(read.seed, UINT32_MAX);
    assert_true(read.usual_reference_ns == 5e9);
    assert_string_equal(read.points, "");
}

TEST(other_words_are_refused)
{
    static const char *const commands[] = {"",
                                           "dance",
                                           "probe 0 0",
                                           "probe --colour=red",
                                           "try --device=x",
                                           "try --api=9",
                                           "probe --effort=3"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_false(read_words(text_words(&scratch, commands[i]), &(struct worker_order){0}));
    }
}

RUN_TESTS(ENTRY(an_order_survives_the_command_line), ENTRY(other_words_are_refused))
