#include "input/lines.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "input/parse.h"

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a, REPLACEMENT = 0xfffd };

static int fetch_byte(Lines *lines) {
    if (!lines->file) return *lines->text ? (unsigned char)*lines->text++ : EOF;
    int byte = getc_unlocked(lines->file);
    if (byte == EOF && ferror(lines->file) && !lines->error_number) {
        lines->error_number = errno;
        lines->fault = LINE_UNREADABLE;
    }
    return byte;
}

static int peek_byte(Lines *lines, int offset) {
    while (lines->ahead_count <= offset) lines->ahead[lines->ahead_count++] = fetch_byte(lines);
    return lines->ahead[offset];
}

static int take_byte(Lines *lines) {
    int byte = lines->ahead_count ? lines->ahead[0] : fetch_byte(lines);
    if (lines->ahead_count)
        memmove(lines->ahead, lines->ahead + 1, (size_t)--lines->ahead_count * sizeof(int));
    lines->bytes_read += byte != EOF;
    return byte;
}

/* A wide encoding shows in its BOM, or in the zero bytes of a first character from Latin-1. */
static void detect_encoding(Lines *lines) {
    int a = peek_byte(lines, 0), b = peek_byte(lines, 1);
    bool little = (a == 0xff && b == 0xfe) || (a > 0 && b == 0);
    lines->big_endian = (a == 0xfe && b == 0xff) || a == 0;
    lines->unit_bytes = little || lines->big_endian ? 2 : 1;
    if ((little && !peek_byte(lines, 2) && !peek_byte(lines, 3)) || (!a && !b))
        lines->unit_bytes = 4;
}

static int32_t from_windows_1252(int byte) {
    static const uint16_t from_0x80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

/* UTF-8 where the bytes are that, and Windows-1252 where they are not. */
static int32_t take_narrow(Lines *lines) {
    int first = take_byte(lines);
    if (first < 0x80) return first;
    uint8_t bytes[4] = {(uint8_t)first};
    int wanted = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2, length = 1;
    for (; length < wanted && (peek_byte(lines, length - 1) & 0xc0) == 0x80; length++)
        bytes[length] = (uint8_t)peek_byte(lines, length - 1);
    int32_t code;
    if (utf8proc_iterate(bytes, length, &code) != length) return from_windows_1252(first);
    while (--length) take_byte(lines);
    return code;
}

static int32_t broken_unit(Lines *lines) {
    lines->fault = LINE_BROKEN_UNIT;
    return REPLACEMENT;
}

static int64_t take_unit(Lines *lines) {
    int64_t unit = 0;
    for (int i = 0; i < lines->unit_bytes; i++) {
        int64_t byte = take_byte(lines);
        if (byte == EOF) return i ? broken_unit(lines) : EOF;
        unit = lines->big_endian ? unit << 8 | byte : unit | byte << 8 * i;
    }
    return unit;
}

static int32_t take_wide(Lines *lines) {
    int64_t code = take_unit(lines);
    if (code >= 0xd800 && code < 0xdc00) {
        int64_t low = take_unit(lines);
        if (low < 0xdc00 || low > 0xdfff) return broken_unit(lines);
        return (int32_t)(0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00));
    }
    bool valid = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return valid ? (int32_t)code : broken_unit(lines);
}

/* The next character, with \n for every kind of line end. */
static int32_t take_character(Lines *lines) {
    for (;;) {
        int32_t code = lines->unit_bytes == 1 ? take_narrow(lines) : take_wide(lines);
        bool second_half = code == '\n' && lines->after_return;
        lines->after_return = code == '\r';
        if (!second_half) return code == '\r' ? '\n' : code;
    }
}

static void add_character(Lines *lines, int32_t code) {
    uint8_t bytes[4];
    Text *line = &lines->line;
    if (code == DOS_END_OF_FILE && peek_byte(lines, 0) == EOF) return;
    if (code == BYTE_ORDER_MARK && !line->length) return;
    if (!code) {
        lines->fault = LINE_BINARY;
    } else if (code < 0x80 && line->length + 1 < line->capacity) {
        line->bytes[line->length++] = (char)code;
        line->bytes[line->length] = '\0';
    } else {
        text_add_bytes(line, (const char *)bytes, (size_t)utf8proc_encode_char(code, bytes));
    }
}

/* A line that is too long is cut at once, and its rest is passed over only if another is wanted. */
static void skip_rest_of_line(Lines *lines) {
    for (int32_t code = 0; code != EOF && code != '\n';) code = take_character(lines);
}

bool lines_next(Lines *lines) {
    if (lines->held) {
        lines->held = false;
        return true;
    }
    if (lines->fault == LINE_UNREADABLE) return false;
    if (lines->fault == LINE_TOO_LONG) skip_rest_of_line(lines);
    lines->fault = LINE_GOOD;
    if (!lines->unit_bytes) detect_encoding(lines);
    text_clear(&lines->line);
    uint64_t start = lines->bytes_read;
    int32_t code;
    while ((code = take_character(lines)) != EOF && code != '\n') {
        if (lines->file && lines->bytes_read - start > MAX_INPUT_BYTES + 1) {
            lines->fault = LINE_TOO_LONG;
            break;
        }
        add_character(lines, code);
    }
    lines->ended = code == '\n';
    if (!lines->ended && !lines->line.length && !lines->fault) return false;
    if (lines->number < INT_MAX / 2) lines->number++;
    return true;
}

void lines_hold(Lines *lines) {
    lines->held = true;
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

bool lines_open(Lines *lines, const char *path, Place asked_at, Errors *errors) {
    struct stat status;
    *lines = (Lines){.name = path};
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (!is_folder && (lines->file = fopen(path, "rb"))) return true;
    int cause = is_folder ? EISDIR : errno;
    errors_at(errors, asked_at, "cannot read %s: %s", path, strerror(cause));
    errors->system |= cause == EACCES || cause == EIO || cause == EMFILE || cause == ENOMEM;
    return false;
}

void lines_open_standard_input(Lines *lines) {
    *lines = (Lines){.name = "<stdin>", .file = stdin};
}

void lines_open_text(Lines *lines, const char *text, const char *name) {
    *lines = (Lines){.name = name, .text = text, .unit_bytes = 1};
}

void lines_close(Lines *lines) {
    if (lines->file && lines->file != stdin) fclose(lines->file);
    text_free(&lines->line);
}
