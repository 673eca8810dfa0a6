#include "format/terms.h"

#include "results/findings.h"

#define STATUS "a status of a finding or of a curve's point"
#define REASON "a reason why a finding is inconclusive"
#define CHECK "a check of a finding against the chip's documented value"

const struct term term_table[] = {
    {"ok", STATUS,
     .meaning = "The next run should give this figure to within 3%, or it is a sharp size or a "
                "structural answer, such as a wave size, "
                "that held up against the noise. The output of every timed launch was checked.",
     .advice = "Use it. A run can't see a change of speed that is slower than itself, so "
               "measure with `waveprobe run --repeat 5` before you trust a small difference."},
    {"noisy", STATUS,
     .rerun =
         "Often, if the machine is quiet. A size stays rough where the curve has no sharp step.",
     .meaning = "There is a value, but it is rough. Its 95% interval is wider than 3% on each "
                "side, or the machine was busy, or the note gives another cause, such as a cache "
                "with no sharp step.",
     .advice = "Go by the interval, not the value alone. For a steadier figure, close other "
               "programs, keep a laptop on mains power, and run the probe again with --thorough."},
    {"inconclusive", STATUS,
     .rerun = "That depends on the reason. Where the word stands for a finding, it opens that "
              "finding's own reason.",
     .meaning =
         "The timings give no value that can be trusted, so none is given. The note says why, and "
         "a finding also has a reason in findings.csv: noise, absent, no fit, hidden or not run.",
     .advice = "Read the note, and look up the reason, as in `waveprobe explain noise`. Running "
               "again helps most where the reason is noise or not run."},
    {"unsupported", STATUS, .rerun = "No, unless it is with another driver.",
     .meaning = "The device or its driver lacks something that the measurement needs, such as "
                "FP64, images or a matrix instruction. The note names it. This is not a fault.",
     .advice = "If the card should have the feature, try a newer driver or another one. `waveprobe "
               "devices` lists the drivers that are installed."},
    {"failed", STATUS,
     .rerun = "Only where the cause has passed, such as a lack of memory or of time.",
     .meaning = "A kernel gave wrong output or didn't build, or the driver crashed, hung or lost "
                "the device. No timing from that kernel is used, and the note says what happened.",
     .advice = "Read PROBE.log in the run's folder, which has what the driver printed. If the note "
               "says that there was no progress, raise --timeout. To report a driver's bug, "
               "`waveprobe kernels PROBE -d DEVICE -o DIR` writes the sources."},
    {"busy", "a mark on a noisy finding or point", .rerun = "Yes, on a quiet machine.",
     .meaning = "The figure rests on timings that were all taken while other programs were using "
                "the machine, or while the device had slowed down. A rate may be far too low, and "
                "a time far too high.",
     .advice = "Close other programs, and run the probe again."},

    {REASON_NOISE, REASON, .rerun = "Probably, on a quiet machine.", .reason_for = "inconclusive",
     .meaning = "The timings vary so much that they allow more than one answer, or none.",
     .advice = "Close other programs, keep a laptop on mains power, and run the probe again with "
               "--thorough."},
    {REASON_ABSENT, REASON, .rerun = "No.",
     .meaning = "The curve is clean, and shows that the device has no such thing, as a CPU's local "
                "memory has no banks. Summaries and reports give this as the answer \"none\".",
     .advice = "Take it as the answer. Another run should give the same.", .alias = "none"},
    {REASON_NO_FIT, REASON, .rerun = "Probably not.", .reason_for = "inconclusive",
     .meaning = "The curve is clean, but it matches none of the designs that waveprobe knows, or "
                "two methods gave different answers.",
     .advice =
         "Look at the plot, which `waveprobe explain PROBE` tells how to read. The device may be "
         "built in a way that the probe doesn't expect, and then another run won't help."},
    {REASON_HIDDEN, REASON, .rerun = "Probably not, with the same driver.",
     .reason_for = "inconclusive",
     .meaning = "Something known keeps the answer from showing, as a CPU's pipeline hides its "
                "issue width. The note says what it is.",
     .advice =
         "Read the note. If it names a limit of the driver, try another driver. If it names "
         "another finding, settle that one first. Otherwise, expect another run to give the same."},
    {REASON_NOT_RUN, REASON, .rerun = "Yes, a whole one.", .reason_for = "inconclusive",
     .meaning = "Points that the finding needs were not measured. The run may have been "
                "interrupted, or a typed curve may lack a series.",
     .advice = "Run the probe again, without --quick, and let it finish. For a typed curve, add "
               "the series that `waveprobe explain PROBE.FINDING` names."},

    {"agrees", CHECK,
     .meaning = "The measured value is within 10% of a value that is documented for this chip, or "
                "its interval includes one. Documented values never change a measurement.",
     .advice = "Nothing needs doing."},
    {"differs", CHECK, .rerun = "It would show whether the value is steady.",
     .meaning = "The measured value matches none of the values that are documented for this chip. "
                "The measurement may be wrong, or the driver may use the chip in another way, or "
                "the chip may have been taken for another.",
     .advice = "Check the architecture that `waveprobe devices` shows, and look at the plot. If "
               "the same value comes from another run with --thorough, it is worth reporting."},
    {"above clock", CHECK, .rerun = "Only one that measures the clock.",
     .meaning = "The rate is more than the chip can reach at the measured clock, or at the "
                "reported one where none was measured. The card probably ran faster than that "
                "clock, which boost makes common.",
     .advice = "Use the rate. The note gives the clock that it needs. To measure the real clock, "
               "include the instructions probe in the run."},
    {"above limit", CHECK, .rerun = "It would show whether the rate comes back.",
     .meaning =
         "The rate is more than the chip can reach at any likely clock. The timing may be wrong, "
         "or the compiler may have removed work, or the chip may have been taken for another.",
     .advice = "Don't trust the figure. Check the architecture that `waveprobe devices` shows, and "
               "run the probe again. If the same rate comes back, it is worth reporting."},
    {0},
};

const struct term *term_find(struct arena *arena, const char *word)
{
    const char *name = text_replace(arena, text_replace(arena, word, "-", " "), "_", " ");
    for (const struct term *term = term_table; term->name; term++) {
        if (text_is_any_case(name, term->name) ||
            (term->alias && text_is_any_case(name, term->alias))) {
            return term;
        }
    }
    return NULL;
}
