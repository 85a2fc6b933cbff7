#include "core/errors.h"

#include <string.h>

enum { MOST_MESSAGE_BYTES = 16384, MOST_LINE_BYTES = 1000 };

static const char flood_notice[] = "(further messages are left out)\n";

static void add_place(Text *line, Place place) {
    if (place.file) text_format(line, "%s:", place.file);
    if (place.line) text_format(line, "%d:", place.line);
    if (place.line && place.column) text_format(line, "%d:", place.column);
    if (line->length) text_add(line, " ");
}

/* A message may quote a user's value of any length. Cuts between characters. */
static void shorten(Text *line) {
    if (line->length <= MOST_LINE_BYTES) return;
    line->length = MOST_LINE_BYTES;
    while (line->length && (line->bytes[line->length] & 0xc0) == 0x80) line->length--;
    text_add(line, "...");
}

__attribute__((format(printf, 3, 0))) static void add_line(Text *lines, Place place,
                                                           const char *format, va_list arguments) {
    if (lines->length > MOST_MESSAGE_BYTES) return;
    Text raw = {0}, line = {0};
    add_place(&raw, place);
    text_format_list(&raw, format, arguments);
    shorten(&raw);
    text_add_printable(&line, text_string(&raw));
    text_add(&line, "\n");
    if (!strstr(text_string(lines), text_string(&line))) text_add(lines, text_string(&line));
    if (lines->length > MOST_MESSAGE_BYTES) text_add(lines, flood_notice);
    text_free(&raw);
    text_free(&line);
}

void errors_at(Errors *errors, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(&errors->messages, place, format, arguments);
    va_end(arguments);
    errors->count++;
}

void errors_warn(Errors *errors, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(&errors->warnings, place, format, arguments);
    va_end(arguments);
}

void errors_system(Errors *errors, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(&errors->messages, NOWHERE, format, arguments);
    va_end(arguments);
    errors->count++;
    errors->system = true;
}

void errors_free(Errors *errors) {
    text_free(&errors->messages);
    text_free(&errors->warnings);
    *errors = (Errors){0};
}
