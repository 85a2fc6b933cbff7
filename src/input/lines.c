#include "input/lines.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "core/scope.h"

#define BYTE_ORDER_MARK "\ufeff"
#define REPLACEMENT "\ufffd"

enum { DOS_END_OF_FILE = 0x1a };

/* What the reader holds that is not memory. */
typedef struct LineSource {
    FILE *file;
    iconv_t decoder;
} LineSource;

static void release_source(void *block) {
    LineSource *source = block;
    if (source->file && source->file != stdin) fclose(source->file);
    if (source->decoder) iconv_close(source->decoder);
}

/* The byte that far past the cursor, fetched if need be. */
static int peek(Lines *lines, size_t offset) {
    FILE *file = lines->source->file;
    while (lines->raw.length <= lines->at + offset) {
        int byte = file ? getc_unlocked(file) : EOF;
        if (byte == EOF && file && ferror(file) && !lines->error_number) {
            lines->error_number = errno;
            lines->fault = LINE_UNREADABLE;
        }
        if (byte == EOF) return EOF;
        text_add_bytes(&lines->raw, &(char){(char)byte}, 1);
    }
    return (unsigned char)lines->raw.bytes[lines->at + offset];
}

/* A wide encoding shows in its BOM, or in the zero bytes of a first character from Latin-1. */
static void choose_encoding(Lines *lines) {
    int a = peek(lines, 0), b = peek(lines, 1);
    bool little = (a == 0xff && b == 0xfe) || (a > 0 && b == 0);
    lines->big_endian = (a == 0xfe && b == 0xff) || a == 0;
    lines->unit_bytes = little || lines->big_endian ? 2 : 1;
    if ((little && !peek(lines, 2) && !peek(lines, 3)) || (!a && !b)) lines->unit_bytes = 4;
}

/* Adds bytes that are not UTF-8 to the line. False if they are not in the file's encoding either.
 */
static bool decode(Lines *lines, char *bytes, size_t length) {
    const char *encoding = lines->unit_bytes == 1   ? "CP1252"
                           : lines->unit_bytes == 2 ? (lines->big_endian ? "UTF-16BE" : "UTF-16LE")
                                                    : (lines->big_endian ? "UTF-32BE" : "UTF-32LE");
    if (!lines->source->decoder) {
        iconv_t decoder = iconv_open("UTF-8", encoding);
        if ((intptr_t)decoder == -1) return false;
        lines->source->decoder = decoder;
    }
    while (length) {
        char buffer[256], *end = buffer;
        size_t room = sizeof buffer;
        bool stuck = iconv(lines->source->decoder, &bytes, &length, &end, &room) == (size_t)-1 &&
                     errno != E2BIG;
        text_add_bytes(&lines->line, buffer, sizeof buffer - room);
        if (stuck) return false;
    }
    return true;
}

/* A file that was edited on two systems can mix UTF-8 and Windows-1252, even within a line. */
static void decode_narrow(Lines *lines, char *bytes, size_t length) {
    size_t copied = 0;
    for (size_t at = 0; at < length;) {
        int32_t code;
        utf8proc_ssize_t width =
            utf8proc_iterate((uint8_t *)bytes + at, (utf8proc_ssize_t)(length - at), &code);
        at += width > 0 ? (size_t)width : 1;
        if (width > 0) continue;
        text_add_bytes(&lines->line, bytes + copied, at - 1 - copied);
        if (!decode(lines, bytes + at - 1, 1)) text_add(&lines->line, REPLACEMENT);
        copied = at;
    }
    text_add_bytes(&lines->line, bytes + copied, length - copied);
}

static void decode_line(Lines *lines, size_t length) {
    Text *line = &lines->line;
    if (lines->unit_bytes == 1)
        decode_narrow(lines, lines->raw.bytes + lines->start, length);
    else if (!decode(lines, lines->raw.bytes + lines->start, length))
        lines->fault = LINE_BROKEN_UNIT;
    if (strlen(text_string(line)) < line->length) lines->fault = LINE_BINARY;
    while (strncmp(text_string(line), BYTE_ORDER_MARK, 3) == 0)
        memmove(line->bytes, line->bytes + 3, (line->length -= 3) + 1);
    if (!lines->ended && line->length && line->bytes[line->length - 1] == DOS_END_OF_FILE)
        line->bytes[--line->length] = '\0';
}

/* Moves past one unit of the encoding. Gives its value if that is ASCII, or EOF. */
static int take_unit(Lines *lines) {
    if (peek(lines, 0) == EOF) return EOF;
    int value = 0, count = 0;
    for (int byte; count < lines->unit_bytes && (byte = peek(lines, (size_t)count)) != EOF; count++)
        value |= count == (lines->big_endian ? lines->unit_bytes - 1 : 0) ? byte : byte << 8;
    lines->at += (size_t)count;
    lines->bytes_read += (uint64_t)count;
    return value;
}

/* Moves past the next line end, of any kind, and gives the length of the line before it. */
static size_t take_line(Lines *lines) {
    if (lines->at == lines->raw.length && !lines->keeps_raw) lines->at = lines->raw.length = 0;
    lines->start = lines->at;
    int unit = take_unit(lines);
    if (unit == '\n' && lines->after_return) {
        lines->start = lines->at;
        unit = take_unit(lines);
    }
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = take_unit(lines)) {
        if (!lines->is_file || lines->at - lines->start <= MAX_INPUT_BYTES) continue;
        lines->fault = LINE_TOO_LONG;
        break;
    }
    lines->after_return = unit == '\r';
    lines->ended = unit == '\n' || unit == '\r';
    size_t length = lines->at - lines->start, end = lines->ended ? (size_t)lines->unit_bytes : 0;
    return length > end ? length - end : 0;
}

bool lines_next(Lines *lines) {
    if (lines->held) {
        lines->held = false;
        return true;
    }
    /* A line that is too long was cut at once. Its rest is passed over only now. */
    while (lines->fault == LINE_TOO_LONG) {
        lines->fault = LINE_GOOD;
        take_line(lines);
    }
    if (lines->fault == LINE_UNREADABLE) return false;
    lines->fault = LINE_GOOD;
    if (!lines->unit_bytes) choose_encoding(lines);
    text_clear(&lines->line);
    size_t length = take_line(lines);
    if (length && !lines->fault) decode_line(lines, length);
    if (!lines->ended && !lines->line.length && !lines->fault) return false;
    if (lines->number < INT_MAX / 2) lines->number++;
    return true;
}

void lines_hold(Lines *lines) {
    lines->held = true;
}

bool lines_start_document(const Lines *lines) {
    const char *line = text_string(&lines->line);
    return strncmp(line, "---", 3) == 0 && (!line[3] || line[3] == ' ' || line[3] == '\t');
}

bool lines_look_ahead(Lines *lines, bool (*take)(void *data, const char *text), void *data) {
    const size_t start = lines->start;
    const int number = lines->number;
    Text text = {0};
    lines->keeps_raw = true;
    while (!lines->fault && text.length <= MAX_INPUT_BYTES && lines_next(lines)) {
        if ((lines->held = text.length && lines_start_document(lines))) break;
        text_format(&text, "%s\n", text_string(&lines->line));
    }
    bool taken = !lines->fault && text.length <= MAX_INPUT_BYTES && take(data, text_string(&text));
    text_free(&text);
    lines->keeps_raw = false;
    if (taken || lines->fault == LINE_UNREADABLE) return taken;
    lines->bytes_read -= lines->at - start;
    lines->at = start;
    lines->number = number - 1;
    lines->fault = LINE_GOOD;
    lines->held = lines->after_return = false;
    lines->held = lines_next(lines);
    return false;
}

void lines_report_size(Place place, Errors *errors) {
    errors_at(errors, place, "too large: the limit for an experiment, a case or a map is %d MiB",
              MAX_INPUT_BYTES >> 20);
}

bool lines_check(const Lines *lines, Errors *errors) {
    Place place = {lines->name, lines->number, 1};
    switch (lines->fault) {
    case LINE_GOOD: return true;
    case LINE_TOO_LONG: lines_report_size(place, errors); break;
    case LINE_BINARY: errors_at(errors, place, "not a text file: it holds a zero byte"); break;
    case LINE_BROKEN_UNIT:
        errors_at(errors, place, "not a text file, or one in UTF-%d that is damaged or cut short",
                  lines->unit_bytes * 8);
        break;
    case LINE_UNREADABLE:
        errors_system(errors, "cannot read %s: %s", lines->name, strerror(lines->error_number));
        break;
    }
    return false;
}

static Lines start_lines(const char *name, const char *bytes, size_t length) {
    Lines lines = {.name = name, .source = memory_guarded(sizeof(LineSource), release_source)};
    text_add_bytes(&lines.raw, bytes, length);
    return lines;
}

void lines_open_text(Lines *lines, const char *text, const char *name) {
    *lines = start_lines(name, text, strlen(text));
    lines->unit_bytes = 1;
}

static const GivenFile *find_given(const char *path) {
    const GivenFile *given = scope_current()->files;
    while (given && strcmp(given->name, path) != 0) given = given->next;
    return given;
}

/* Gives 0, or the cause as errno has it. With no source it only looks. */
static int open_on_disk(const char *path, LineSource *source) {
#ifdef WITHOUT_FILES
    return (void)path, (void)source, ENOENT;
#else
    struct stat status;
    if (stat(path, &status) != 0) return errno;
    if (S_ISDIR(status.st_mode)) return EISDIR;
    return !source || (source->file = fopen(path, "rb")) ? 0 : errno;
#endif
}

bool input_exists(const char *path) {
    return find_given(path) || open_on_disk(path, NULL) == 0;
}

bool lines_open(Lines *lines, const char *path, Place asked_at, Errors *errors) {
    const GivenFile *given = find_given(path);
    bool is_piped = !given && strcmp(path, "-") == 0;
    *lines = start_lines(is_piped ? "<stdin>" : path, given ? given->bytes : "",
                         given ? given->length : 0);
    lines->is_file = true;
    if (is_piped) lines->source->file = stdin;
    int cause = given || is_piped ? 0 : open_on_disk(path, lines->source);
    if (!cause) return true;
    lines_close(lines);
    errors_at(errors, asked_at, "cannot read %s: %s", path, strerror(cause));
    errors->system |= cause == EACCES || cause == EIO || cause == EMFILE || cause == ENOMEM;
    return false;
}

void lines_close(Lines *lines) {
    memory_free(lines->source);
    text_free(&lines->raw);
    text_free(&lines->line);
}
