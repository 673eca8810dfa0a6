#include "worker/message.h"

#include <string.h>

/* These follow the struct, each with its NUL. */
static const size_t text_offsets[] = {
    offsetof(struct message, key),
    offsetof(struct message, text),
    offsetof(struct message, sample.probe),
    offsetof(struct message, sample.label.series),
    offsetof(struct message, sample.label.x_unit),
    offsetof(struct message, sample.label.y_unit),
    offsetof(struct message, sample.label.baseline),
    offsetof(struct message, sample.label.same_as),
    offsetof(struct message, sample.note),
    offsetof(struct message, sample.kernel.description),
};

void message_send(FILE *stream, const struct message *message)
{
    fwrite(message, sizeof(*message), 1, stream);
    for (size_t i = 0; i < COUNT_OF(text_offsets); i++) {
        const char *text;
        memcpy(&text, (const char *)message + text_offsets[i], sizeof(text));
        fputs(text ? text : "", stream);
        fputc('\0', stream);
    }
}

size_t message_take(struct arena *arena, const char *bytes, size_t size_bytes,
                    struct message *message)
{
    size_t length = sizeof(*message);
    if (size_bytes < length) {
        return 0;
    }
    memcpy(message, bytes, length);
    for (size_t i = 0; i < COUNT_OF(text_offsets); i++) {
        if (!memchr(bytes + length, '\0', size_bytes - length)) {
            return 0;
        }
        const char *text = bytes[length] ? text_copy(arena, bytes + length) : "";
        memcpy((char *)message + text_offsets[i], &text, sizeof(text));
        length += strlen(text) + 1;
    }
    return length;
}
