/* A growing UTF-8 string. The library writes into one instead of printing. */
#pragma once

#include <stdarg.h>

#include "core/memory.h"

/* A zeroed Text is empty and ready. */
typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_format(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_format_list(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Adds a user's text for a terminal: control characters become spaces. */
void text_add_printable(Text *text, const char *string);

/* Adds a space and a word of a command line, in quotes if a shell would need them. */
void text_add_shell_word(Text *text, const char *word);

/* The same for a path, which must not look like a flag. */
void text_add_shell_path(Text *text, const char *path);

/* The contents, never null. Valid until the next change. */
const char *text_string(const Text *text) __attribute__((returns_nonnull));

/* Moves the contents into the arena, and releases the text. */
const char *text_keep(Text *text, Arena *arena);
void text_clear(Text *text);
void text_free(Text *text);
