/* Finding the slow card among its like, and naming none where they agree. */
#include "format/card_sentences.h"
#include "probe/role_lookup.h"
#include "results/units.h"
#include "testing.h"

#include <stdio.h>

#define VISITS 5

/* Each is a standard deviation on a log scale, but for the last. */
struct noise {
    const char *name;
    double cards;  /* between healthy cards */
    double unseen; /* between runs, which no interval shows */
    double visits;
    double stalls; /* the chance that a visit is up to 40% slow, and is not marked busy */
};

static const struct noise steady = {"steady", 0.01, 0.003, 0.007, 0};
static const struct noise wandering = {"wandering", 0.01, 0.01, 0.025, 0};
static const struct noise disturbed = {"disturbed", 0.01, 0.03, 0.04, 0.1};

static struct finding *add_finding(struct saved_run *run, enum role role, double value)
{
    struct role_holder holder = role_holder(role, 0);
    struct finding *finding = ARENA_APPEND(&scratch, &run->findings);
    *finding = (struct finding){holder.probe->id, holder.kind->name, .unit = holder.kind->unit,
                                .check = ""};
    finding_answer(finding, value, "");
    return finding;
}

static struct finding *finding_of(const struct saved_runs *runs, size_t card, enum role role)
{
    struct findings *findings = &runs->items[card].findings;
    return &findings->items[role_find(findings, role) - findings->items];
}

/* A machine's healthy cards, with every main figure near 100. */
static struct saved_runs machine(size_t count, struct noise noise)
{
    struct saved_runs runs = {0};
    for (size_t c = 0; c < count; c++) {
        struct saved_run *run = ARENA_APPEND(&scratch, &runs);
        *run =
            (struct saved_run){.curves = arena_alloc(&scratch, probe_count, sizeof(struct curves))};
        properties_set(&scratch, &run->properties, "device_name", "X");
        properties_set(&scratch, &run->properties, "device_index", text_format(&scratch, "%zu", c));
        properties_set(&scratch, &run->properties, "like_card",
                       text_format(&scratch, "%zu of %zu", c + 1, count));
        double own = noise.cards * testing_normal();
        for (const struct card_figure *figure = card_figures; figure->verb; figure++) {
            struct finding *finding = add_finding(run, figure->role, 0);
            double centre = own + noise.unseen * testing_normal();
            double visits[VISITS];
            for (size_t v = 0; v < VISITS; v++) {
                bool has_stalled = rng_between(&dice, 0, 1) < noise.stalls;
                double speed = exp(centre + noise.visits * testing_normal()) *
                               (has_stalled ? rng_between(&dice, 0.6, 1) : 1);
                visits[v] = text_is(finding->unit, "ns") ? 100 / speed : 100 * speed;
            }
            finding->value = stats_next_median(visits, VISITS);
            finding->status = status_of_estimate(finding->value, false);
        }
        add_finding(run, ROLE_UNITS, 108);
    }
    return runs;
}

/* Every figure is 100, with an interval of 1% on each side. */
static struct saved_runs exact_machine(size_t count)
{
    struct saved_runs runs = machine(count, (struct noise){0});
    for (size_t c = 0; c < count; c++) {
        for (const struct card_figure *figure = card_figures; figure->verb; figure++) {
            finding_of(&runs, c, figure->role)->value = (struct estimate){100, 99, 101};
        }
    }
    return runs;
}

static struct finding *scale(const struct saved_runs *runs, size_t card, enum role role,
                             double factor)
{
    struct finding *finding = finding_of(runs, card, role);
    finding->value = estimate_scaled(finding->value, factor);
    return finding;
}

static const char *said_of(const struct saved_runs *runs)
{
    struct setups setups = setups_of(&scratch, runs);
    struct card_checks checks = odd_cards_check(&scratch, &setups);
    const char *text = "";
    for (size_t i = 0; i < checks.count; i++) {
        struct text_list lines = card_sentences(&scratch, &setups, &checks.items[i]);
        text = text_join(&scratch, text, " ", text_join_list(&scratch, &lines, " "));
    }
    return text;
}

TEST(the_slow_card_among_eight_is_named)
{
    struct saved_runs runs = exact_machine(8);
    assert_string_equal(said_of(&runs),
                        "The eight cards agree to within 10% in all 15 main figures.");
    properties_set(&scratch, &runs.items[3].properties, "device_address", "0000:47:00.0");
    scale(&runs, 3, ROLE_MEMORY_READ, 0.69);
    assert_string_equal(said_of(&runs),
                        "Card 3 (0000:47:00.0) reads memory 31% slower than the other seven.");
    scale(&runs, 6, ROLE_MEMORY_READ, 0.8);
    scale(&runs, 6, ROLE_MEMORY_LATENCY, 2);
    assert_string_equal(
        said_of(&runs),
        "Card 6 waits 100% longer for memory than the other seven, and stands apart "
        "in one more way. Card 3 (0000:47:00.0) reads memory 31% slower than six others.");
}

TEST(a_value_in_doubt_makes_no_card_slow_and_no_cards_agree)
{
    for (int doubt = 0; doubt < 4; doubt++) {
        struct saved_runs runs = exact_machine(8);
        struct finding *low = scale(&runs, 3, ROLE_MEMORY_READ, 0.5);
        low->is_busy = doubt == 0;
        low->value = doubt == 1   ? (struct estimate){50, 50, NAN}
                     : doubt == 2 ? (struct estimate){50, 30, 90}
                                  : low->value;
        low->check = doubt == 3 ? "above limit" : "";
        assert_contains(said_of(&runs), "it is not clear that they agree.");
    }
}

TEST(wide_intervals_and_few_figures_show_no_agreement)
{
    struct saved_runs runs = exact_machine(8);
    const struct card_figure *figure = card_figures;
    for (; figure < card_figures + 5; figure++) {
        finding_of(&runs, 0, figure->role)->value = (struct estimate){100, 80, 120};
    }
    assert_contains(said_of(&runs), "agree to within 10% in 10 of 15 main figures");
    finding_decline(finding_of(&runs, 1, figure->role), REASON_NOISE, "");
    assert_contains(said_of(&runs), "it is not clear");

    runs = exact_machine(8);
    runs.items[5].findings.count = 2;
    assert_string_equal(said_of(&runs),
                        "Of the eight cards, the seven that could be judged agree to within 10% in "
                        "all 15 main figures. Too little could be judged of Card 5.");
    for (size_t c = 0; c < runs.count; c++) {
        runs.items[c].findings.count = 0;
    }
    assert_contains(said_of(&runs), "the eight cards can't be compared");
}

TEST(neither_of_two_cards_or_two_halves_is_the_odd_one)
{
    struct saved_runs runs = exact_machine(2);
    assert_contains(said_of(&runs), "The two cards agree");
    scale(&runs, 1, ROLE_FP32_PEAK, 2);
    assert_string_equal(said_of(&runs),
                        "The two cards differ: Card 0 computes FP32 50% slower than Card 1.");
    runs = exact_machine(8);
    for (size_t c = 4; c < 8; c++) {
        scale(&runs, c, ROLE_HOST_TO_DEVICE, 0.5);
    }
    assert_string_equal(said_of(&runs),
                        "The eight cards differ, though no one stands apart: Card 4 "
                        "copies from the host 50% slower than Card 0.");
}

TEST(a_failure_and_another_answer_are_named)
{
    struct saved_runs runs = exact_machine(8);
    finding_withhold(finding_of(&runs, 2, ROLE_MEMORY_READ), STATUS_FAILED, "wrong output");
    finding_answer(finding_of(&runs, 0, ROLE_UNITS), 98, "");
    assert_string_equal(said_of(&runs),
                        "Card 2 fails in the probe bandwidth, which works on the other seven. Card "
                        "0 gives 98 for occupancy.units, where the other seven give 108.");
    runs = exact_machine(2);
    finding_answer(finding_of(&runs, 1, ROLE_UNITS), 98, "");
    assert_string_equal(said_of(&runs),
                        "The two cards differ: Card 1 gives 98 for occupancy.units, "
                        "where Card 0 gives 108.");
}

TEST(labels_make_a_fleet_and_drivers_of_one_card_do_not)
{
    struct saved_runs runs = exact_machine(4);
    scale(&runs, 2, ROLE_FP32_PEAK, 0.5);
    for (size_t c = 0; c < runs.count; c++) {
        properties_set(&scratch, &runs.items[c].properties, "like_card", "");
        properties_set(&scratch, &runs.items[c].properties, "driver_version",
                       text_format(&scratch, "%zu", c));
    }
    assert_string_equal(said_of(&runs), "");
    for (size_t c = 0; c < runs.count; c++) {
        properties_set(&scratch, &runs.items[c].properties, "label",
                       text_format(&scratch, "node%zu", c));
    }
    assert_string_equal(said_of(&runs), "node2 computes FP32 50% slower than the other three.");
    properties_set(&scratch, &runs.items[2].properties, "device_name", "Y");
    assert_contains(said_of(&runs), "The three X set-ups agree");
}

/* Percentages of the trials. */
struct rates {
    double alarms; /* a healthy card was named, or healthy cards were said to differ */
    double found;  /* every slow card was named */
    double agreed;
};

/* The first `slow` cards read memory that much slower. */
static struct rates rates_of(size_t cards, struct noise noise, size_t slow, double loss, int trials)
{
    struct rates rates = {0};
    for (int trial = 0; trial < trials; trial++) {
        struct saved_runs runs = machine(cards, noise);
        const char **names = arena_alloc(&scratch, cards, sizeof(*names));
        for (size_t c = 0; c < cards; c++) {
            scale(&runs, c, ROLE_MEMORY_READ, c < slow ? 1 - loss : 1);
            runs.items[c].set_up = runs.items[c].properties;
        }
        struct card_check check =
            odd_cards_check(&scratch, &(struct setups){runs.items, cards, names, .unmerged = &runs})
                .items[0];
        size_t found = 0;
        bool has_alarm = false;
        for (size_t i = 0; i < check.oddities.count; i++) {
            const struct oddity *oddity = &check.oddities.items[i];
            bool is_right = oddity->card < slow && oddity->figure->role == ROLE_MEMORY_READ;
            found += is_right;
            has_alarm |= !is_right;
        }
        rates.alarms += 100.0 * has_alarm / trials;
        rates.found += 100.0 * (slow > 0 && found == slow) / trials;
        rates.agreed += 100.0 * (check.verdict == CARDS_AGREE) / trials;
        arena_free(&scratch);
    }
    printf("%3zu cards, %-9s %zu slow by %2.0f%%: false alarms %4.1f%%, found %5.1f%%, agree "
           "%5.1f%%\n",
           cards, noise.name, slow, 100 * loss, rates.alarms, rates.found, rates.agreed);
    return rates;
}

#define TRIALS 200

TEST(healthy_fleets_seldom_raise_an_alarm)
{
    static const size_t sizes[] = {2, 3, 8, 100};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        int trials = sizes[i] > 8 ? TRIALS / 10 : TRIALS;
        struct rates quiet = rates_of(sizes[i], steady, 0, 0, trials);
        assert_true(quiet.alarms <= 1 && quiet.agreed >= 95);
        assert_true(rates_of(sizes[i], wandering, 0, 0, trials).alarms <= 1);
        assert_true(rates_of(sizes[i], disturbed, 0, 0, trials).alarms <= 5);
    }
}

TEST(slow_cards_are_found_and_never_said_to_agree)
{
    const struct {
        size_t cards;
        struct noise noise;
        size_t slow;
        double loss;
        double least_found;
    } cases[] = {
        {8, steady, 1, 0.15, 95},    {8, steady, 2, 0.2, 95},    {8, wandering, 1, 0.31, 95},
        {8, wandering, 2, 0.31, 90}, {8, disturbed, 1, 0.5, 80}, {2, steady, 1, 0.15, 90},
        {3, steady, 1, 0.15, 85},    {100, steady, 1, 0.15, 95},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct rates rates = rates_of(cases[i].cards, cases[i].noise, cases[i].slow, cases[i].loss,
                                      cases[i].cards > 8 ? TRIALS / 10 : TRIALS);
        assert_true(rates.found >= cases[i].least_found);
        assert_true(rates.agreed <= 1);
    }
}

RUN_TESTS(ENTRY(the_slow_card_among_eight_is_named),
          ENTRY(a_value_in_doubt_makes_no_card_slow_and_no_cards_agree),
          ENTRY(wide_intervals_and_few_figures_show_no_agreement),
          ENTRY(neither_of_two_cards_or_two_halves_is_the_odd_one),
          ENTRY(a_failure_and_another_answer_are_named),
          ENTRY(labels_make_a_fleet_and_drivers_of_one_card_do_not),
          ENTRY(healthy_fleets_seldom_raise_an_alarm),
          ENTRY(slow_cards_are_found_and_never_said_to_agree))
