/* Files of many items, read one item at a time. */
#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "input/build.h"
#include "input/parse.h"

typedef struct Stream {
    Lines lines;
    ItemReader reader;
    void *context;
    Errors errors; /* of the item being read */
} Stream;

static void deliver(Stream *stream, const Tree *item) {
    Arena arena = {0};
    stream->reader(stream->context, item, &arena, &stream->errors);
    arena_free(&arena);
    errors_free(&stream->errors);
}

/* Later items may use an earlier one's anchors, so its nodes are kept only if it has some. */
static void read_list_items(Stream *stream, Builder *builder) {
    Events *events = builder->events;
    while (events_next(events) && events->event.type != YAML_SEQUENCE_END_EVENT) {
        Tree *item = build_node(builder, 0);
        if (!item) return;
        deliver(stream, item);
        if (!builder->anchors.count) arena_free(builder->arena);
        builder->alias_weight = 0;
        events_start_item(events);
    }
    if (!events->failed) build_finish(builder);
}

static void read_top_node(Stream *stream, Builder *builder) {
    if (builder->events->event.type == YAML_SEQUENCE_START_EVENT && !builder->events->single_line) {
        read_list_items(stream, builder);
        return;
    }
    Tree *item = build_node(builder, 0);
    if (item && build_finish(builder) && (!tree_is_null(item) || stream->errors.count))
        deliver(stream, item);
}

static void read_document(Stream *stream, bool single_line) {
    Arena arena = {0};
    Events events;
    events_open(&events, &stream->lines, single_line, &stream->errors);
    Builder builder = {.events = &events, .arena = &arena};
    if (build_start(&builder)) read_top_node(stream, &builder);
    if (events.failed) {
        deliver(stream, NULL);
        events_skip_document(&events);
    }
    events_close(&events);
    arena_free(&arena);
}

static bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && strcasecmp(path + length - ending_length, ending) == 0;
}

static bool is_json_object(const char *line) {
    if (line[strspn(line, " \t")] != '{') return false;
    json_t *value = json_loads(line, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
    json_decref(value);
    return value != NULL;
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
    bool named_lines = has_ending(path, ".jsonl") || has_ending(path, ".ndjson");
    if (!(named_lines && lines->fault == LINE_TOO_LONG) && !lines_check(lines, errors))
        return false;
    bool named_yaml = has_ending(path, ".yaml") || has_ending(path, ".yml");
    const char *first = text_string(&lines->line);
    bool opens_list = strcmp(first, "[") == 0; /* a JSON array saved under the wrong ending */
    bool by_line = named_lines ? !opens_list : !named_yaml && is_json_object(first);
    do read_document(stream, by_line);
    while (find_content(lines));
    return true;
}

bool parse_stream(const char *path, ItemReader reader, void *context, Errors *errors) {
    Stream stream = {.reader = reader, .context = context};
    if (strcmp(path, "-") == 0)
        lines_open_standard_input(&stream.lines);
    else if (!lines_open(&stream.lines, path, NOWHERE, errors))
        return false;
    bool ok = read_stream(&stream, path, errors);
    lines_close(&stream.lines);
    return ok;
}
