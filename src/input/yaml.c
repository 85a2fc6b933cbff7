/* libyaml is fed a line at a time and gives events: a scalar, the start of a map, its end. The
 * first half of this file does the feeding, and the second builds trees from the events, guarding
 * against duplicate keys, depth and aliases that blow up. */
#include "input/yaml.h"

#include <stdint.h>
#include <string.h>
#include <yaml.h>

#include "input/commas.h"
#include "input/fold.h"
#include "input/index.h"
#include "input/json.h"

typedef struct Events {
    yaml_event_t event; /* the current one */
    Errors *errors;     /* may be changed between events */
    const char *file;   /* for places */
    bool failed;        /* nothing more can be read */

    yaml_parser_t parser;
    Lines *lines;
    Text pending; /* the line being handed to the parser */
    size_t handed;
    Text recent;        /* the lines handed over, from that of the current event on */
    size_t recent_line; /* the first of them, as libyaml counts */
    int first_line;
    uint64_t item_start;
    bool single_line, has_content, finished;
    int foreign_line; /* the first that looks like Markdown or C, or 0 */
    const char *foreign_cause;
    Text tabbed_lines; /* an int for each line that is indented with a tab */
} Events;

/* Moves to the document's next line. */
static bool next_line(Events *events) {
    Lines *lines = events->lines;
    if (events->finished || !lines_next(lines)) return false;
    const char *line = text_string(&lines->line);
    if (events->has_content && lines_start_document(lines)) {
        lines_hold(lines);
        events->finished = true;
        return false;
    }
    size_t indent = strspn(line, " \t");
    bool has_content = line[indent] && line[indent] != '#';
    if (has_content && memchr(line, '\t', indent))
        text_add_bytes(&events->tabbed_lines, (const char *)&lines->number, sizeof(int));
    events->has_content |= has_content && line[0] != '%';
    if (!events->first_line) events->first_line = lines->number;
    events->finished = events->single_line;
    return true;
}

static bool is_too_large(const Events *events) {
    const Lines *lines = events->lines;
    return lines->is_file && lines->bytes_read - events->item_start > MAX_INPUT_BYTES;
}

/* Text copied from a web page has no-break spaces, which YAML does not take for spaces. They become
 * plain ones in the indent and after the line's first colon, unless a quote has opened. */
static void add_with_plain_spaces(Text *out, const char *line) {
    static const char no_break[] = "\u00a0";
    const size_t width = sizeof no_break - 1;
    while (*line == ' ' || *line == '-' || strncmp(line, no_break, width) == 0) {
        bool is_plain = *line == ' ' || *line == '-';
        text_add_bytes(out, is_plain ? line : " ", 1);
        line += is_plain ? 1 : width;
    }
    size_t key_length = strcspn(line, ":\"'");
    if (line[key_length] == ':' && strncmp(line + key_length + 1, no_break, width) == 0) {
        text_add_bytes(out, line, key_length);
        text_add(out, ": ");
        line += key_length + 1 + width;
    }
    text_add(out, line);
}

/* Marks of other languages, which are worth naming if parsing then fails. */
static void note_foreign_line(Events *events, const char *start) {
    if (strncmp(start, "```", 3) == 0)
        events->foreign_cause = "this line is a Markdown fence; remove it";
    else if (strncmp(start, "//", 2) == 0 || strncmp(start, "/*", 2) == 0)
        events->foreign_cause = "a comment starts with #, not with // or /*";
    else
        return;
    events->foreign_line = events->lines->number;
}

static bool load_line(Events *events) {
    Lines *lines = events->lines;
    text_clear(&events->pending);
    events->handed = 0;
    if (!next_line(events)) return true;
    if (!lines_check(lines, events->errors)) return false;
    if (is_too_large(events)) {
        lines_report_size((Place){lines->name, lines->number, 1}, events->errors);
        return false;
    }
    add_with_plain_spaces(&events->pending, text_string(&lines->line));
    text_add(&events->pending, "\n");
    char *line = events->pending.bytes;
    /* libyaml refuses a tab even before a comment, or on a line with nothing else. */
    size_t indent = strspn(line, " \t");
    if (line[indent] == '\n' || line[indent] == '#' || events->single_line)
        memset(line, ' ', indent);
    if (!events->foreign_line) note_foreign_line(events, line + indent);
    json_decode_strings(line);
    text_add(&events->recent, line);
    return true;
}

static int hand_over(void *context, unsigned char *buffer, size_t size, size_t *length) {
    Events *events = context;
    if (events->handed == events->pending.length && !load_line(events)) {
        events->failed = true;
        return 0;
    }
    size_t left = events->pending.length - events->handed;
    *length = left < size ? left : size;
    memcpy(buffer, text_string(&events->pending) + events->handed, *length);
    events->handed += *length;
    return 1;
}

static void release_parser(void *block) {
    Events *events = block;
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser);
}

static Events *events_open(Lines *lines, bool single_line, Errors *errors) {
    Events *events = memory_guarded(sizeof *events, release_parser);
    *events = (Events){.errors = errors,
                       .file = lines->name,
                       .lines = lines,
                       .single_line = single_line,
                       .item_start = lines->bytes_read};
    if (!yaml_parser_initialize(&events->parser)) memory_exhausted();
    yaml_parser_set_encoding(&events->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input(&events->parser, hand_over, events);
    return events;
}

static void events_close(Events *events) {
    text_free(&events->pending);
    text_free(&events->recent);
    text_free(&events->tabbed_lines);
    memory_free(events);
}

static Place place_of(const Events *events, yaml_mark_t mark) {
    int line = (events->first_line ? events->first_line : 1) + (int)mark.line;
    if (events->lines->number && line > events->lines->number)
        return (Place){events->file, events->lines->number, 1};
    return (Place){events->file, line, (int)mark.column + 1};
}

static Place events_place(const Events *events) {
    return place_of(events, events->event.start_mark);
}

static int tabbed_line(const Events *events, size_t index) {
    int line;
    memcpy(&line, events->tabbed_lines.bytes + index * sizeof line, sizeof line);
    return line;
}

/* If a tab indents the line that failed, reports it and every later one. */
static bool report_tabs(Events *events, int failed_line) {
    size_t first = 0, count = events->tabbed_lines.length / sizeof(int);
    while (first < count && tabbed_line(events, first) != failed_line) first++;
    if (first == count || events->parser.flow_level) return false;
    while (!is_too_large(events) && next_line(events)) continue;
    for (; first < events->tabbed_lines.length / sizeof(int); first++)
        errors_at(events->errors, (Place){events->file, tabbed_line(events, first), 1},
                  "this line is indented with a tab; YAML needs spaces");
    return true;
}

static const char *advice_for(const char *problem) {
    static const struct {
        const char *problem, *advice;
    } known[] = {
        {"mapping values are not allowed", "; check the indentation, and the space after each "
                                           "colon above, and put text that holds ': ' in quotes"},
        {"could not find expected ':'", "; a key needs a colon and then a space"},
        {"did not find expected key", "; check the indentation"},
        {"did not find expected '-'", "; check the indentation"},
        {"did not find expected ','", "; a comma is missing or a bracket is not closed"},
        {"unexpected end of stream", "; a quote is not closed"},
        {"cannot start any token", "; put text that starts with %, @ or ` in quotes"},
        {"expected alphabetic or numeric",
         "; * and & start YAML's aliases, so a bullet is written -"},
        {"unknown escape character", "; between double quotes a backslash is written \\\\"},
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (strstr(problem, known[i].problem)) return known[i].advice;
    return "";
}

/* YAML reads a foreign line as the start of some text, which may run on for lines before it fails.
 */
static bool is_due_to_foreign_line(const Events *events, int failed_line) {
    int last_event_line = place_of(events, (yaml_mark_t){.line = events->recent_line}).line;
    return events->foreign_line &&
           (failed_line - events->foreign_line <= 1 || last_event_line == events->foreign_line);
}

static void report_failure(Events *events) {
    const yaml_parser_t *parser = &events->parser;
    if (parser->error == YAML_MEMORY_ERROR) memory_exhausted();
    const char *problem = parser->problem ? parser->problem : "it cannot be parsed";
    Place place = parser->error == YAML_READER_ERROR
                      ? (Place){events->file, events->lines->number, 1}
                      : place_of(events, parser->problem_mark);
    if (report_tabs(events, place.line)) return;
    if (is_due_to_foreign_line(events, place.line))
        errors_at(events->errors, (Place){events->file, events->foreign_line, 1}, "%s",
                  events->foreign_cause);
    else if (parser->context)
        errors_at(events->errors, place, "bad YAML or JSON: %s %s from line %d%s", problem,
                  parser->context, place_of(events, parser->context_mark).line,
                  advice_for(problem));
    else
        errors_at(events->errors, place, "bad YAML or JSON: %s%s", problem, advice_for(problem));
}

/* Where a mark is in the recent lines. */
static const char *recent_text(const Events *events, size_t line, size_t column) {
    const char *at = text_string(&events->recent);
    for (const char *end; line > events->recent_line && (end = strchr(at, '\n')); line--)
        at = end + 1;
    for (; *at && column; column--)
        for (at++; (*at & 0xC0) == 0x80;) at++;
    return at;
}

static void forget_earlier_lines(Events *events) {
    Text *recent = &events->recent;
    size_t line = events->event.start_mark.line;
    if (line <= events->recent_line) return;
    const char *kept = recent_text(events, line, 0);
    recent->length -= (size_t)(kept - recent->bytes);
    memmove(recent->bytes, kept, recent->length + 1);
    events->recent_line = line;
}

static bool events_next(Events *events) {
    forget_earlier_lines(events);
    yaml_event_delete(&events->event);
    if (events->failed) return false;
    if (yaml_parser_parse(&events->parser, &events->event)) return true;
    if (!events->failed) report_failure(events);
    events->failed = true;
    return false;
}

static const char *events_text(Events *events, Arena *arena) {
    size_t length = events->event.data.scalar.length;
    char *text = arena_copy_text(arena, (const char *)events->event.data.scalar.value, length);
    if (strlen(text) != length)
        errors_at(events->errors, events_place(events), "text may not hold a zero character");
    return text;
}

typedef struct Builder {
    Events *events;
    Arena *arena;
    Index anchors;
    size_t weight;       /* of the nodes so far, as if every alias were written out */
    size_t alias_weight; /* the part of it that aliases add */
    int deepest;
} Builder;

/* A node weighs its text and this much, so aliases can add about a million nodes. */
enum { NODE_WEIGHT = 16 };

typedef struct Anchor {
    Tree *node;
    size_t weight;
    int height;
} Anchor;

static Tree *fail(Builder *builder) {
    builder->events->failed = true;
    return NULL;
}

static bool reach_depth(Builder *builder, int depth) {
    if (depth > builder->deepest) builder->deepest = depth;
    if (depth <= MAX_INPUT_DEPTH) return true;
    errors_at(builder->events->errors, events_place(builder->events),
              "nested too deeply: the limit is %d levels of nesting", MAX_INPUT_DEPTH);
    return fail(builder);
}

static Tree *build_alias(Builder *builder, int depth) {
    Events *events = builder->events;
    const char *name = (const char *)events->event.data.alias.anchor;
    const Anchor *anchor = index_get(&builder->anchors, name);
    if (!anchor) {
        errors_at(events->errors, events_place(events),
                  "the alias *%s has no finished anchor &%s before it", name, name);
        return fail(builder);
    }
    builder->weight += anchor->weight;
    builder->alias_weight += anchor->weight;
    if (builder->alias_weight > MAX_INPUT_BYTES) {
        errors_at(events->errors, events_place(events),
                  "too large: aliases expand this input past the limit of %d MiB",
                  MAX_INPUT_BYTES >> 20);
        return fail(builder);
    }
    return reach_depth(builder, depth + anchor->height) ? anchor->node : NULL;
}

static void check_tag(Events *events, const yaml_char_t *tag) {
    static const char *const known[] = {"!",           YAML_STR_TAG,  YAML_INT_TAG, YAML_FLOAT_TAG,
                                        YAML_BOOL_TAG, YAML_NULL_TAG, YAML_SEQ_TAG, YAML_MAP_TAG};
    if (!tag) return;
    for (int i = 0; i < COUNT_OF(known); i++)
        if (strcmp((const char *)tag, known[i]) == 0) return;
    errors_at(events->errors, events_place(events),
              "the tag '%s' has no meaning here; put text that starts with ! in quotes", tag);
}

static bool spells_null(const char *text) {
    return !*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0 ||
           strcmp(text, "Null") == 0 || strcmp(text, "NULL") == 0;
}

/* A null keeps its text until it is known not to be a key. */
static Tree *build_scalar(Builder *builder) {
    const yaml_event_t *event = &builder->events->event;
    const char *tag = (const char *)event->data.scalar.tag;
    check_tag(builder->events, event->data.scalar.tag);
    Tree *node = tree_null(builder->arena);
    node->place = events_place(builder->events);
    node->text = events_text(builder->events, builder->arena);
    node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE ||
                   (tag && strcmp(tag, YAML_STR_TAG) == 0);
    if (node->quoted || !spells_null(node->text)) node->kind = TREE_SCALAR;
    builder->weight += event->data.scalar.length;
    return node;
}

static Tree *build_any(Builder *builder, int depth);
static Tree *build_node(Builder *builder, int depth);

static bool build_items(Builder *builder, Tree *list, int depth) {
    while (events_next(builder->events)) {
        if (builder->events->event.type == YAML_SEQUENCE_END_EVENT) return true;
        Tree *item = build_node(builder, depth);
        if (!item) return false;
        tree_append(builder->arena, list, item);
    }
    return false;
}

/* YAML folds the lines of unquoted text into one. A role list is pasted one entry to a line, so
 * under the key `roles` they are kept apart, unless they are a row of commas that has been wrapped.
 * The value is the current event. */
static void keep_pasted_lines(Builder *builder, const Tree *key, Tree *value) {
    const Events *events = builder->events;
    yaml_mark_t from = events->event.start_mark, to = events->event.end_mark;
    if (events->event.type != YAML_SCALAR_EVENT || value->kind != TREE_SCALAR || value->quoted ||
        from.line == to.line)
        return;
    if (!name_same(key->text, "roles") && !name_same(key->text, "setup.roles")) return;
    if (value->place.line == key->place.line && strchr(value->text, ',')) return;
    const char *start = recent_text(events, from.line, from.column),
               *end = recent_text(events, to.line, to.column);
    if (start < end) value->text = arena_copy_text(builder->arena, start, (size_t)(end - start));
}

/* Adds the pairs to `map`, and what the merge key `<<` brings to `merged`. */
static bool build_pairs(Builder *builder, Tree *map, Tree *merged, int depth) {
    Events *events = builder->events;
    while (events_next(events)) {
        if (events->event.type == YAML_MAPPING_END_EVENT) return true;
        Tree *key = build_any(builder, depth);
        Tree *value = key && events_next(events) ? build_node(builder, depth) : NULL;
        if (!value) return false;
        if (!key->text) {
            errors_at(events->errors, key->place, "a key must be a name, not a list or a map");
            continue;
        }
        keep_pasted_lines(builder, key, value);
        if (value->kind == TREE_NULL && value->place.line != key->place.line)
            value->place = key->place;
        if (key->quoted || strcmp(key->text, "<<") != 0)
            tree_add_entry(builder->arena, map, (TreeEntry){key->text, key->place, value});
        else if (value->kind != TREE_LIST)
            tree_append(builder->arena, merged, value);
        else
            for (int i = 0; i < value->count; i++)
                tree_append(builder->arena, merged, value->entries[i].value);
    }
    return false;
}

static void drop_duplicates(Tree *map, Index *keys, Arena *scratch, Errors *errors) {
    int kept = 0;
    for (int i = 0; i < map->count; i++) {
        TreeEntry entry = map->entries[i];
        const TreeEntry *first = index_get(keys, entry.key);
        if (first) {
            errors_at(errors, entry.key_place, "duplicate key '%s'; it is already on line %d",
                      entry.key, first->key_place.line);
            continue;
        }
        map->entries[kept] = entry;
        index_put(keys, entry.key, &map->entries[kept++], scratch);
    }
    map->count = kept;
}

static void settle_keys(Builder *builder, Tree *map, const Tree *merged) {
    if (map->count < 2 && !merged->count) return;
    Arena scratch = {0};
    Index keys = {0};
    drop_duplicates(map, &keys, &scratch, builder->events->errors);
    for (int i = 0; i < merged->count; i++) {
        const Tree *source = merged->entries[i].value;
        if (source->kind != TREE_MAP)
            errors_at(builder->events->errors, source->place, "the merge key << takes only maps");
        for (int j = 0; source->kind == TREE_MAP && j < source->count; j++)
            if (!index_put(&keys, source->entries[j].key, source, &scratch))
                tree_add_entry(builder->arena, map, source->entries[j]);
    }
    arena_free(&scratch);
}

static Tree *build_collection(Builder *builder, int depth) {
    const yaml_event_t *event = &builder->events->event;
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    bool in_brackets = is_map ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                              : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    check_tag(builder->events,
              is_map ? event->data.mapping_start.tag : event->data.sequence_start.tag);
    Tree *node = is_map ? tree_map(builder->arena) : tree_list(builder->arena);
    Tree merged = {.kind = TREE_LIST};
    node->place = events_place(builder->events);
    if (!reach_depth(builder, depth)) return NULL;
    if (is_map ? !build_pairs(builder, node, &merged, depth) : !build_items(builder, node, depth))
        return NULL;
    if (in_brackets) commas_check(node, builder->events->errors);
    if (is_map) settle_keys(builder, node, &merged);
    return node;
}

static const char *anchor_name(Builder *builder) {
    const yaml_event_t *event = &builder->events->event;
    const yaml_char_t *name = event->type == YAML_SCALAR_EVENT ? event->data.scalar.anchor
                              : event->type == YAML_MAPPING_START_EVENT
                                  ? event->data.mapping_start.anchor
                                  : event->data.sequence_start.anchor;
    return name ? arena_format(builder->arena, "%s", name) : NULL;
}

static Tree *build_any(Builder *builder, int depth) {
    yaml_event_type_t type = builder->events->event.type;
    if (type == YAML_ALIAS_EVENT) return build_alias(builder, depth);
    const char *name = anchor_name(builder);
    size_t weight_before = builder->weight;
    int deepest_before = builder->deepest;
    builder->weight += NODE_WEIGHT;
    builder->deepest = depth;
    Tree *node =
        type == YAML_SCALAR_EVENT ? build_scalar(builder) : build_collection(builder, depth + 1);
    if (node && name) {
        Anchor *anchor = ARENA_NEW(builder->arena, Anchor, 1);
        *anchor = (Anchor){node, builder->weight - weight_before, builder->deepest - depth};
        index_put(&builder->anchors, name, anchor, builder->arena);
    }
    if (builder->deepest < deepest_before) builder->deepest = deepest_before;
    return node;
}

static Tree *build_node(Builder *builder, int depth) {
    Tree *node = build_any(builder, depth);
    if (node && node->kind == TREE_NULL) node->text = NULL;
    return node;
}

static bool build_start(Builder *builder) {
    Events *events = builder->events;
    while (events_next(events) && events->event.type != YAML_STREAM_END_EVENT)
        if (events->event.type == YAML_DOCUMENT_START_EVENT) return events_next(events);
    return false;
}

static bool build_finish(Builder *builder) {
    Events *events = builder->events;
    while (events_next(events) && events->event.type == YAML_DOCUMENT_END_EVENT) continue;
    if (events->failed) return false;
    if (events->event.type == YAML_STREAM_END_EVENT) return true;
    errors_at(events->errors, events_place(events), "a second document starts here");
    return fail(builder);
}

static Tree *build_document(Builder *builder) {
    if (build_start(builder)) {
        Tree *tree = build_node(builder, 0);
        return tree && build_finish(builder) ? tree : NULL;
    }
    if (builder->events->failed) return NULL;
    Tree *empty = tree_null(builder->arena);
    empty->place = (Place){builder->events->file, 1, 1};
    return empty;
}

/* Later items may use an earlier one's anchors, so its nodes are kept only if it has some. */
static void read_list_items(Builder *builder, TreeReceiver *receive, void *data) {
    Events *events = builder->events;
    while (events_next(events) && events->event.type != YAML_SEQUENCE_END_EVENT) {
        Tree *item = build_node(builder, 0);
        if (!item) return;
        receive(data, item);
        if (!builder->anchors.count) arena_free(builder->arena);
        builder->alias_weight = 0;
        events->item_start = events->lines->bytes_read;
    }
    if (!events->failed) build_finish(builder);
}

Tree *yaml_read_document(Lines *lines, bool single_line, Arena *arena, Errors *errors) {
    Events *events = events_open(lines, single_line, errors);
    Tree *tree = build_document(&(Builder){.events = events, .arena = arena});
    events_close(events);
    return tree;
}

void yaml_read_items(Lines *lines, TreeReceiver *receive, void *data, Errors *errors) {
    Arena arena = {0};
    Events *events = events_open(lines, false, errors);
    Builder builder = {.events = events, .arena = &arena};
    bool has_content = build_start(&builder);
    if (has_content && events->event.type == YAML_SEQUENCE_START_EVENT) {
        read_list_items(&builder, receive, data);
    } else if (has_content) {
        Tree *item = build_node(&builder, 0);
        if (item && build_finish(&builder) && (!tree_is_null(item) || errors->count))
            receive(data, item);
    }
    if (events->failed) receive(data, NULL);
    while (events->failed && next_line(events)) text_clear(&events->tabbed_lines);
    events_close(events);
    arena_free(&arena);
}
