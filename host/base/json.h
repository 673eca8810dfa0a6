/* JSON, by way of cJSON. */
#ifndef WAVEPROBE_BASE_JSON_H
#define WAVEPROBE_BASE_JSON_H

#include "base/text.h"

#include <cjson/cJSON.h>

/* A new object at the end of an array. */
cJSON *json_append_object(cJSON *array);

/* NULL counts as empty text. A number that isn't finite is written as null. */
void json_add_text(cJSON *object, const char *key, const char *text);
void json_add_number(cJSON *object, const char *key, double value);

void json_add_texts(cJSON *object, const char *key, const struct text_list *texts);

/* The text of a whole document, which is then freed. */
const char *json_finish(struct arena *arena, cJSON *document, bool indented);

#endif
