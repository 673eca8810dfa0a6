#include "base/json.h"

#include <math.h>
#include <stdlib.h>

/* As in the CSV files. */
#define SIGNIFICANT_DIGITS 6

/* cJSON gives NULL only where memory has run out. */
static void *made(void *result)
{
    if (!result) {
        arena_out_of_memory();
    }
    return result;
}

cJSON *json_append_object(cJSON *array)
{
    cJSON *object = made(cJSON_CreateObject());
    cJSON_AddItemToArray(made(array), object);
    return object;
}

void json_add_text(cJSON *object, const char *key, const char *text)
{
    made(cJSON_AddStringToObject(object, key, text ? text : ""));
}

void json_add_number(cJSON *object, const char *key, double value)
{
    struct arena arena = {0};
    made(isfinite(value)
             ? cJSON_AddNumberToObject(object, key,
                                       strtod(text_number(&arena, value, SIGNIFICANT_DIGITS), NULL))
             : cJSON_AddNullToObject(object, key));
    arena_free(&arena);
}

void json_add_texts(cJSON *object, const char *key, const struct text_list *texts)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (size_t i = 0; i < texts->count; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(texts->items[i]));
    }
}

const char *json_finish(struct arena *arena, cJSON *document, bool indented)
{
    char *printed = made(indented ? cJSON_Print(document) : cJSON_PrintUnformatted(document));
    const char *text = text_copy(arena, printed);
    cJSON_free(printed);
    cJSON_Delete(document);
    return text;
}
