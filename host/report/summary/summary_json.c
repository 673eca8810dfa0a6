#include "summary/summary_json.h"

#include "base/json.h"
#include "base/version.h"
#include "format/card_sentences.h"
#include "summary/doubts.h"
#include "summary/tips.h"

#include <math.h>
#include <stdlib.h>

static void add_finding(struct arena *arena, cJSON *object, const struct finding *finding)
{
    json_add_text(object, "probe", finding->probe);
    json_add_text(object, "finding", finding->name);
    json_add_text(object, "title", probe_finding_title(finding));
    json_add_number(object, "value", finding->value.value);
    json_add_number(object, "low", finding->value.low);
    json_add_number(object, "high", finding->value.high);
    json_add_text(object, "unit", finding->unit);
    json_add_text(object, "status", status_name(finding->status));
    json_add_text(object, "reason", finding->reason);
    json_add_text(object, "note", finding->note);
    json_add_text(object, "reported", finding->reported);
    cJSON *expected = cJSON_AddArrayToObject(object, "expected");
    struct text_list values = text_words(arena, finding->expected);
    for (size_t i = 0; i < values.count; i++) {
        cJSON_AddItemToArray(expected, cJSON_CreateNumber(strtod(values.items[i], NULL)));
    }
    json_add_text(object, "check", finding->check);
    json_add_number(object, "per_clock", finding->per_clock);
    json_add_text(object, "per_clock_unit", finding->per_clock_unit);
    cJSON_AddBoolToObject(object, "busy", finding->is_busy);
}

static void add_remarks(struct arena *arena, cJSON *object, const struct saved_run *run)
{
    struct text_list doubts = summary_doubts(arena, run);
    json_add_texts(object, "remarks", &doubts);
    struct tips tips = tips_for(arena, &run->findings);
    cJSON *list = cJSON_AddArrayToObject(object, "tips");
    for (const struct tip *tip = tips.items; tip < tips.items + TIP_TOPICS; tip++) {
        if (tip->advice) {
            cJSON *entry = json_append_object(list);
            json_add_text(entry, "topic", tip->topic);
            json_add_text(entry, "advice", text_sentence(arena, tip->advice));
            json_add_text(entry, "finding", tip->finding);
        }
    }
}

static void add_run(struct arena *arena, cJSON *object, const struct setups *runs, size_t r)
{
    const struct saved_run *run = &runs->items[r];
    json_add_text(object, "name", runs->names[r]);
    json_add_text(object, "device", properties_device_title(&run->properties));
    json_add_text(object, "driver", properties_driver_title(arena, &run->properties));
    json_add_number(object, "repeats", (double)run->repeat_count);
    cJSON *properties = cJSON_AddObjectToObject(object, "properties");
    for (size_t i = 0; i < run->properties.count; i++) {
        const struct property *property = &run->properties.items[i];
        if (!cJSON_GetObjectItem(properties, property->key)) {
            json_add_text(properties, property->key, property->value);
        }
    }
    cJSON *findings = cJSON_AddArrayToObject(object, "findings");
    for (size_t i = 0; i < run->findings.count; i++) {
        add_finding(arena, json_append_object(findings), &run->findings.items[i]);
    }
    add_remarks(arena, object, run);
}

static void add_oddity(struct arena *arena, cJSON *object, const struct card_check *check,
                       const struct oddity *oddity)
{
    json_add_text(object, "name", card_sentences_name(arena, check, oddity->card));
    json_add_text(object, "probe", oddity->probe);
    json_add_text(object, "finding", oddity->finding ? oddity->finding->name : "");
    json_add_number(object, "value", oddity->finding ? oddity->finding->value.value : NAN);
    json_add_number(object, "others", oddity->usual);
    json_add_number(object, "percent", oddity_percent(oddity));
}

static void add_check(struct arena *arena, cJSON *object, const struct setups *runs,
                      const struct card_check *check)
{
    static const char *const verdicts[] = {[CARDS_AGREE] = "agree",
                                           [CARDS_UNCLEAR] = "unclear",
                                           [CARDS_DIFFER] = "differ",
                                           [CARDS_APART] = "apart"};
    struct text_list sentences = card_sentences(arena, runs, check);
    struct text_list names = {0};
    for (size_t c = 0; c < check->peers.count; c++) {
        *ARENA_APPEND(arena, &names) = card_sentences_name(arena, check, c);
    }
    json_add_texts(object, "names", &names);
    json_add_text(object, "verdict", verdicts[check->verdict]);
    json_add_texts(object, "sentences", &sentences);
    cJSON *list = cJSON_AddArrayToObject(object, "differences");
    for (size_t i = 0; i < check->oddities.count; i++) {
        add_oddity(arena, json_append_object(list), check, &check->oddities.items[i]);
    }
}

const char *summary_json(struct arena *arena, const struct summary *summary)
{
    const struct setups *runs = summary->runs;
    cJSON *document = cJSON_CreateObject();
    json_add_number(document, "format_version", RESULT_FORMAT_VERSION);
    json_add_text(document, "tool_version", WAVEPROBE_VERSION);
    cJSON *list = cJSON_AddArrayToObject(document, "runs");
    for (size_t r = 0; r < runs->count; r++) {
        add_run(arena, json_append_object(list), runs, r);
    }
    list = cJSON_AddArrayToObject(document, "like_cards");
    for (size_t i = 0; i < summary->checks.count; i++) {
        add_check(arena, json_append_object(list), runs, &summary->checks.items[i]);
    }
    return json_finish(arena, document, true);
}
