#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static char *room_for(Text *text, size_t length) {
    size_t needed = text->length + length + 1;
    if (!text->bytes || needed > text->capacity) {
        text->capacity = needed * 2;
        text->bytes = memory_resize(text->bytes, text->capacity, 1);
    }
    return text->bytes + text->length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    char *end = room_for(text, length);
    if (length) memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_format_list(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    vsnprintf(room_for(text, length), length + 1, format, again);
    va_end(again);
    text->length += length;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

/* The bytes of the C0 or C1 control character at `at`, or 0 for any other character. */
static int control_length(const unsigned char *at) {
    if (at[0] < 0x20 || at[0] == 0x7f) return 1;
    return at[0] == 0xc2 && at[1] >= 0x80 && at[1] <= 0x9f ? 2 : 0;
}

void text_add_printable(Text *text, const char *string) {
    while (*string) {
        int control = control_length((const unsigned char *)string);
        text_add_bytes(text, control ? " " : string, 1);
        string += control ? control : 1;
    }
}

void text_add_shell_word(Text *text, const char *word) {
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:%@";
    if (*word && !word[strspn(word, safe)]) {
        text_format(text, " %s", word);
        return;
    }
    text_add(text, " '");
    for (; *word; word++)
        text_add_bytes(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    text_add(text, "'");
}

void text_add_shell_path(Text *text, const char *path) {
    Text word = {0};
    text_format(&word, "%s%s", *path == '-' ? "./" : "", path);
    text_add_shell_word(text, text_string(&word));
    text_free(&word);
}

const char *text_string(const Text *text) {
    return text->length ? text->bytes : "";
}

const char *text_keep(Text *text, Arena *arena) {
    const char *kept = arena_copy_text(arena, text_string(text), text->length);
    text_free(text);
    return kept;
}

void text_clear(Text *text) {
    text->length = 0;
}

void text_free(Text *text) {
    memory_free(text->bytes);
    *text = (Text){0};
}
