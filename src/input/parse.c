#include "input/parse.h"

#include <string.h>
#include <strings.h>

#include "core/scope.h"
#include "input/json.h"
#include "input/yaml.h"

static const char *read_whole(Lines *lines, Arena *arena, Errors *errors) {
    Text text = {0};
    bool whole = true;
    while (whole && lines_next(lines)) {
        whole = lines_check(lines, errors);
        if (whole && lines->bytes_read > MAX_INPUT_BYTES) {
            lines_report_size((Place){lines->name, 1, 1}, errors);
            whole = false;
        }
        text_add_bytes(&text, text_string(&lines->line), lines->line.length);
        if (lines->ended) text_add(&text, "\n");
    }
    const char *kept = text_keep(&text, arena);
    return whole ? kept : NULL;
}

const char *input_read_text(const char *path, Place asked_at, Arena *arena, Errors *errors) {
    Lines lines;
    if (!lines_open(&lines, path, asked_at, errors)) return NULL;
    const char *text = read_whole(&lines, arena, errors);
    lines_close(&lines);
    return text;
}

bool input_has_ending(const char *path, const char *endings) {
    const char *dot = strrchr(path, '.');
    for (size_t length; dot && *endings; endings += length + (endings[length] == '|')) {
        length = strcspn(endings, "|");
        if (strlen(dot + 1) == length && strncasecmp(dot + 1, endings, length) == 0) return true;
    }
    return false;
}

const char *input_path(const Tree *scalar, Arena *arena) {
    const char *written = scalar->text ? scalar->text : "", *file = scalar->place.file;
    const char *slash = file && written[0] != '/' ? strrchr(file, '/') : NULL;
    int folder_length = slash ? (int)(slash + 1 - file) : 0;
    char *path = arena_format(arena, "%.*s%s", folder_length, slash ? file : "", written);
    if (strchr(written, '\\') && !input_exists(path)) /* written on Windows */
        for (char *at = path + folder_length; (at = strchr(at, '\\'));) *at = '/';
    return strcmp(path, "-") == 0 ? "./-" : path;
}

/* Empty documents, as after a closing `---`, do not count. */
static Tree *only_document(Lines *lines, Arena *arena, Errors *errors) {
    Tree *tree = yaml_read_document(lines, false, arena, errors);
    while (tree && lines->held) {
        Place start = {lines->name, lines->number, 1};
        Tree *next = yaml_read_document(lines, false, arena, errors);
        if (!next || tree_is_null(tree)) {
            tree = next;
        } else if (!tree_is_null(next)) {
            errors_at(errors, start, "a second document starts here, but only one is read");
            tree = NULL;
        }
    }
    return tree;
}

Tree *parse_text(const char *text, const char *name, Arena *arena, Errors *errors) {
    if (name) name = arena_copy_text(arena, name, strlen(name));
    Tree *tree = json_read(text, (Place){name, 1, 1}, arena);
    if (tree) return tree;
    Lines lines;
    lines_open_text(&lines, text, name);
    tree = only_document(&lines, arena, errors);
    lines_close(&lines);
    return tree;
}

Tree *parse_file(const char *path, Place asked_at, Arena *arena, Errors *errors) {
    Arena scratch = {0};
    const char *text = input_read_text(path, asked_at, &scratch, errors);
    Tree *tree = text ? parse_text(text, path, arena, errors) : NULL;
    arena_free(&scratch);
    return tree;
}

/* A file of many items, read one item at a time. */
typedef struct Stream {
    Lines lines;
    Place start; /* of the document being read */
    ItemReader reader;
    void *context;
    Errors errors; /* of the item being read */
} Stream;

static void deliver(void *data, const Tree *item) {
    Stream *stream = data;
    Arena arena = {0};
    if (!scope_cancelled()) stream->reader(stream->context, item, &arena, &stream->errors);
    arena_free(&arena);
    errors_free(&stream->errors);
}

static bool take_json(void *data, const char *text) {
    return json_read_items(text, ((Stream *)data)->start, deliver, data);
}

static void read_document(Stream *stream) {
    const char *line = text_string(&stream->lines.line);
    bool may_be_json = !stream->lines.fault && strchr("{[", line[strspn(line, " \t")]);
    if (!may_be_json || !lines_look_ahead(&stream->lines, take_json, stream))
        yaml_read_items(&stream->lines, deliver, stream, &stream->errors);
}

static void read_line(Stream *stream) {
    Arena arena = {0};
    Lines *lines = &stream->lines;
    const Tree *item =
        lines->fault ? NULL : json_read(text_string(&lines->line), stream->start, &arena);
    if (item)
        lines_next(lines);
    else
        item = yaml_read_document(lines, true, &arena, &stream->errors);
    if (!tree_is_null(item) || stream->errors.count) deliver(stream, item);
    arena_free(&arena);
}

static bool is_json_map(const char *line) {
    Arena arena = {0};
    const Tree *tree = json_read(line, NOWHERE, &arena);
    bool is_map = tree && tree->kind == TREE_MAP;
    arena_free(&arena);
    return is_map;
}

/* Moves to the next line that is not blank, and holds it. */
static bool find_content(Lines *lines) {
    while (lines_next(lines)) {
        const char *line = text_string(&lines->line);
        if (!lines->fault && !line[strspn(line, " \t")]) continue;
        lines_hold(lines);
        return true;
    }
    return false;
}

static bool read_stream(Stream *stream, const char *path, Errors *errors) {
    Lines *lines = &stream->lines;
    if (!find_content(lines)) return true;
    bool named_lines = input_has_ending(path, "jsonl|ndjson");
    if (!(named_lines && lines->fault == LINE_TOO_LONG) && !lines_check(lines, errors))
        return false;
    const char *first = text_string(&lines->line);
    bool opens_list = strcmp(first, "[") == 0; /* a JSON array saved under the wrong ending */
    bool by_line =
        named_lines ? !opens_list : !input_has_ending(path, "yaml|yml") && is_json_map(first);
    do {
        stream->start = (Place){lines->name, lines->number, 1};
        (by_line ? read_line : read_document)(stream);
    } while (!scope_cancelled() && find_content(lines));
    return true;
}

bool parse_stream(const char *path, ItemReader reader, void *context, Errors *errors) {
    Stream stream = {.reader = reader, .context = context};
    if (!lines_open(&stream.lines, path, NOWHERE, errors)) return false;
    bool ok = read_stream(&stream, path, errors);
    lines_close(&stream.lines);
    return ok;
}
