/* Lines of UTF-8 from a file or a text, whatever its encoding and line ends. A file is read no
 * further than the line asked for, so a program at the other end of a pipe can wait for an answer.
 */
#pragma once

#include <stdint.h>

#include "core/errors.h"

enum { MAX_INPUT_BYTES = 16 << 20 };

typedef enum { LINE_GOOD, LINE_TOO_LONG, LINE_BINARY, LINE_BROKEN_UNIT, LINE_UNREADABLE } LineFault;

typedef struct Lines {
    const char *name;
    Text line; /* the current one, without its end */
    int number;
    bool ended; /* it had a line end */
    LineFault fault;
    bool is_file;        /* and so is held to MAX_INPUT_BYTES */
    uint64_t bytes_read; /* up to the end of the current line */

    struct LineSource *source;
    Text raw;         /* the bytes at hand */
    size_t start, at; /* where in them the current line starts, and the next */
    int unit_bytes;   /* 1, or 2 and 4 for UTF-16 and UTF-32 */
    bool big_endian, after_return, held;
    bool keeps_raw; /* for lines_look_ahead() */
    int error_number;
} Lines;

/* `path` must outlast the reader; `-` is standard input. Reports a file that cannot be opened at
 * `asked_at`. */
bool lines_open(Lines *lines, const char *path, Place asked_at, Errors *errors);
void lines_open_text(Lines *lines, const char *text, const char *name);
void lines_close(Lines *lines);

/* Whether lines_open() would find something there. */
bool input_exists(const char *path);

/* Moves to the next line. False at the end. */
bool lines_next(Lines *lines);

/* Makes the next move stay on this line. */
void lines_hold(Lines *lines);

/* Whether the line is a `---`, which parts the documents of a file. */
bool lines_start_document(const Lines *lines);

/* Offers `take` the text from the held line up to the next document. If that is too long or faulty,
 * or is not taken, the result is false and the reader is back on the held line. */
bool lines_look_ahead(Lines *lines, bool (*take)(void *data, const char *text), void *data);

/* Reports the current line's fault, if it has one. */
bool lines_check(const Lines *lines, Errors *errors);

/* Reports an input of more than MAX_INPUT_BYTES. */
void lines_report_size(Place place, Errors *errors);
