/* Builds trees from libyaml's events, guarding against duplicate keys, depth and aliases that blow
 * up. */
#include "input/yaml.h"

#include <string.h>

#include "input/commas.h"
#include "input/fold.h"
#include "input/index.h"
#include "input/yaml_events.h"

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
    const char *start = events_source(events, from.line, from.column),
               *end = events_source(events, to.line, to.column);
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
    if (events->failed) events_skip_document(events);
    events_close(events);
    arena_free(&arena);
}
