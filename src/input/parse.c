#include "input/parse.h"

#include <string.h>
#include <sys/stat.h>

#include "input/build.h"

static bool open_limited(Lines *lines, const char *path, Place asked_at, Errors *errors) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size <= MAX_INPUT_BYTES)
        return lines_open(lines, path, asked_at, errors);
    lines_report_size((Place){path, 1, 1}, errors);
    return false;
}

static bool read_lines(Lines *lines, Text *text, Errors *errors) {
    while (lines_next(lines)) {
        if (!lines_check(lines, errors)) return false;
        if (lines->bytes_read > MAX_INPUT_BYTES) {
            lines_report_size((Place){lines->name, lines->number, 1}, errors);
            return false;
        }
        text_add_bytes(text, text_string(&lines->line), lines->line.length);
        if (lines->ended) text_add(text, "\n");
    }
    return true;
}

const char *input_read_text(const char *path, Place asked_at, Arena *arena, Errors *errors) {
    Lines lines;
    if (!open_limited(&lines, path, asked_at, errors)) return NULL;
    Text text = {0};
    bool ok = read_lines(&lines, &text, errors);
    const char *whole = ok ? arena_copy_text(arena, text_string(&text), text.length) : NULL;
    text_free(&text);
    lines_close(&lines);
    return whole;
}

const char *input_path(const Tree *scalar, Arena *arena) {
    const char *written = scalar->text ? scalar->text : "", *file = scalar->place.file;
    const char *slash = file && written[0] != '/' ? strrchr(file, '/') : NULL;
    int folder_length = slash ? (int)(slash + 1 - file) : 0;
    char *path = arena_format(arena, "%.*s%s", folder_length, slash ? file : "", written);
    struct stat status;
    if (strchr(written, '\\') && stat(path, &status) != 0) /* written on Windows */
        for (char *at = path + folder_length; (at = strchr(at, '\\'));) *at = '/';
    return path;
}

static Tree *parse_document(Lines *lines, Arena *arena, Errors *errors) {
    Events events;
    events_open(&events, lines, false, errors);
    events.item_start = 0;
    Tree *tree = build_document(&(Builder){.events = &events, .arena = arena});
    events_close(&events);
    return tree;
}

/* Empty documents, as after a closing `---`, do not count. */
static Tree *parse_only_document(Lines *lines, Arena *arena, Errors *errors) {
    Tree *tree = parse_document(lines, arena, errors);
    while (tree && lines->held) {
        Place start = {lines->name, lines->number, 1};
        Tree *next = parse_document(lines, arena, errors);
        if (!next || tree_is_null(tree)) {
            tree = next;
        } else if (!tree_is_null(next)) {
            errors_at(errors, start, "a second document starts here, but only one is read");
            tree = NULL;
        }
    }
    lines_close(lines);
    return tree;
}

static const char *lasting(const char *name, Arena *arena) {
    return name ? arena_copy_text(arena, name, strlen(name)) : NULL;
}

Tree *parse_text(const char *text, const char *name, Arena *arena, Errors *errors) {
    Lines lines;
    lines_open_text(&lines, text, lasting(name, arena));
    return parse_only_document(&lines, arena, errors);
}

Tree *parse_file(const char *path, Place asked_at, Arena *arena, Errors *errors) {
    Lines lines;
    if (!open_limited(&lines, lasting(path, arena), asked_at, errors)) return NULL;
    return parse_only_document(&lines, arena, errors);
}
