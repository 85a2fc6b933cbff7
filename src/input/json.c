#include "input/json.h"

#include <string.h>
#include <yajl/yajl_parse.h>

#include "input/commas.h"
#include "input/index.h"
#include "input/write.h"

typedef struct Reader {
    yajl_handle parser;
    const char *text, *passed; /* places are worked out up to `passed` */
    Place place;
    Arena *arena;
    Tree *open[MAX_INPUT_DEPTH], *whole;
    int depth;
    TreeEntry entry; /* the key that awaits its value */
    /* If set, a list at the top keeps no items: each is made in `item_arena` and handed over. */
    TreeReceiver *receive;
    void *data;
    Arena item_arena;
} Reader;

/* Where the token that was just read starts. The parser tells only where it ends. */
static Place token_place(Reader *reader) {
    const char *start = reader->passed + strspn(reader->passed, " \t\r\n,:");
    const char *end = reader->text + yajl_get_bytes_consumed(reader->parser);
    Place place = reader->place;
    for (; reader->passed < end; reader->passed++) {
        if (reader->passed == start) place = reader->place;
        if (*reader->passed == '\n') reader->place = (Place){place.file, reader->place.line + 1, 0};
        reader->place.column += (*reader->passed & 0xc0) != 0x80;
    }
    return place;
}

static bool hands_over(const Reader *reader) {
    return reader->receive && reader->depth > 0 && reader->open[0]->kind == TREE_LIST;
}

static Arena *arena_of(Reader *reader) {
    return hands_over(reader) ? &reader->item_arena : reader->arena;
}

static int finish_node(Reader *reader, Tree *node) {
    reader->whole = node;
    if (!hands_over(reader) || reader->depth > 1) return true;
    reader->receive(reader->data, node);
    arena_free(&reader->item_arena);
    return true;
}

static Tree *start_node(Reader *reader, Tree *node) {
    node->place = token_place(reader);
    reader->entry.value = node;
    if (reader->depth > hands_over(reader))
        tree_add_entry(arena_of(reader), reader->open[reader->depth - 1], reader->entry);
    reader->entry = (TreeEntry){0};
    return node;
}

static int on_null(void *reader) {
    return finish_node(reader, start_node(reader, tree_null(arena_of(reader))));
}

static int on_flag(void *reader, int flag) {
    return finish_node(reader, start_node(reader, tree_flag(arena_of(reader), flag)));
}

static int add_scalar(Reader *reader, const char *bytes, size_t length, bool quoted) {
    Tree *node = tree_null(arena_of(reader));
    *node = (Tree){TREE_SCALAR, .text = arena_copy_text(arena_of(reader), bytes, length), quoted};
    return strlen(node->text) == length && finish_node(reader, start_node(reader, node));
}

static int on_number(void *reader, const char *digits, size_t length) {
    return add_scalar(reader, digits, length, false);
}

static int on_string(void *reader, const unsigned char *bytes, size_t length) {
    return add_scalar(reader, (const char *)bytes, length, true);
}

static int on_key(void *data, const unsigned char *bytes, size_t length) {
    Reader *reader = data;
    reader->entry = (TreeEntry){arena_copy_text(arena_of(reader), (const char *)bytes, length),
                                token_place(reader)};
    return strlen(reader->entry.key) == length;
}

static int open_collection(Reader *reader, Tree *node) {
    if (reader->depth == MAX_INPUT_DEPTH) return false;
    start_node(reader, node);
    reader->open[reader->depth++] = node;
    return true;
}

static int on_map(void *reader) {
    return open_collection(reader, tree_map(arena_of(reader)));
}

static int on_list(void *reader) {
    return open_collection(reader, tree_list(arena_of(reader)));
}

static bool is_unambiguous(Tree *node) {
    Arena scratch = {0};
    Errors errors = {0};
    Index keys = {0};
    bool repeats = false;
    for (int i = 0; node->kind == TREE_MAP && i < node->count; i++)
        repeats |= index_put(&keys, node->entries[i].key, node, &scratch) != NULL;
    if (node->kind == TREE_LIST) commas_check(node, &errors);
    bool clean = !repeats && !errors.count;
    errors_free(&errors);
    arena_free(&scratch);
    return clean;
}

static int on_end(void *data) {
    Reader *reader = data;
    Tree *node = reader->open[--reader->depth];
    token_place(reader);
    return is_unambiguous(node) && finish_node(reader, node);
}

static void *resize_block(void *unused, void *block, size_t size) {
    return (void)unused, memory_resize(block, size, 1);
}

static void *take_block(void *unused, size_t size) {
    return resize_block(unused, NULL, size);
}

static void free_block(void *unused, void *block) {
    (void)unused, memory_free(block);
}

static Tree *read_value(Reader reader, size_t length) {
    static const yajl_callbacks callbacks = {on_null,   on_flag,   NULL,   NULL,
                                             on_number, on_string, on_map, on_key,
                                             on_end,    on_list,   on_end};
    reader.passed = reader.text;
    reader.parser =
        yajl_alloc(&callbacks, &(yajl_alloc_funcs){take_block, resize_block, free_block}, &reader);
    bool read =
        yajl_parse(reader.parser, (const unsigned char *)reader.text, length) == yajl_status_ok &&
        yajl_complete_parse(reader.parser) == yajl_status_ok;
    yajl_free(reader.parser);
    arena_free(&reader.item_arena);
    return read ? reader.whole : NULL;
}

static bool opens_collection(const char *text) {
    char first = text[strspn(text, " \t\r\n")];
    return first == '{' || first == '[';
}

Tree *json_read(const char *text, Place start, Arena *arena) {
    if (!opens_collection(text)) return NULL;
    return read_value((Reader){.text = text, .place = start, .arena = arena}, strlen(text));
}

static void pass_over(void *data, const Tree *item) {
    (void)data, (void)item;
}

/* A list is read twice: to know that all of it is JSON, and then to hand it over. */
bool json_read_items(const char *text, Place start, TreeReceiver *receive, void *data) {
    Arena arena = {0};
    Reader reader = {.text = text, .place = start, .arena = &arena, .receive = pass_over};
    const Tree *whole = opens_collection(text) ? read_value(reader, strlen(text)) : NULL;
    reader.receive = receive;
    reader.data = data;
    if (whole && whole->kind == TREE_LIST) read_value(reader, strlen(text));
    if (whole && whole->kind == TREE_MAP) receive(data, whole);
    arena_free(&arena);
    return whole;
}

void json_decode_strings(char *line) {
    if (!strstr(line, "\\ud") && !strstr(line, "\\uD")) return;
    for (char *start = strchr(line, '"'), *end; start; start = strchr(end, '"')) {
        for (end = start + 1; *end && *end != '"'; end++) end += end[0] == '\\' && end[1];
        if (!*end++) return;
        Arena arena = {0};
        size_t length = (size_t)(end - start);
        const Tree *string = read_value((Reader){.text = start, .arena = &arena}, length);
        const char *plain = string ? tree_json(string, &arena) : NULL;
        if (plain && strlen(plain) < length) {
            memset(start, ' ', length);
            for (size_t i = 0; plain[i]; i++) start[i] = plain[i];
        }
        arena_free(&arena);
    }
}
