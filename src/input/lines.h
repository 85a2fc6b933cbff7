/* Lines of UTF-8 from a file or a text, whatever its encoding and line ends. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "core/errors.h"

typedef enum { LINE_GOOD, LINE_TOO_LONG, LINE_BINARY, LINE_BROKEN_UNIT, LINE_UNREADABLE } LineFault;

typedef struct Lines {
    const char *name;
    Text line; /* the current one, without its end */
    int number;
    bool ended; /* it had a line end */
    LineFault fault;
    uint64_t bytes_read;

    FILE *file; /* or null, to read `text` */
    const char *text;
    int unit_bytes; /* 1, or 2 and 4 for UTF-16 and UTF-32 */
    bool big_endian, after_return, held;
    int ahead[4], ahead_count;
    int error_number;
} Lines;

/* `path` must outlast the reader. Reports a file that cannot be opened at `asked_at`. */
bool lines_open(Lines *lines, const char *path, Place asked_at, Errors *errors);
void lines_open_standard_input(Lines *lines);
void lines_open_text(Lines *lines, const char *text, const char *name);
void lines_close(Lines *lines);

/* Moves to the next line. False at the end. */
bool lines_next(Lines *lines);

/* Makes the next move stay on this line. */
void lines_hold(Lines *lines);

/* Reports the current line's fault, if it has one. */
bool lines_check(const Lines *lines, Errors *errors);

/* Reports an input of more than MAX_INPUT_BYTES. */
void lines_report_size(Place place, Errors *errors);
