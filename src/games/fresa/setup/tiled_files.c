/* Reads Tiled's files. Its XML is turned into the tree that its JSON gives, so that what a map
 * means is worked out once, in tiled.c. */
#include "games/fresa/setup/tiled.h"

#include <expat.h>
#include <libdeflate.h>

#include <string.h>

#include "input/parse.h"
#include "input/scalar.h"

#define BLANKS " \t\r\n"

typedef struct XmlReader {
    XML_Parser parser;
    const char *file;
    Arena *arena;
    Tree *open[MAX_INPUT_DEPTH]; /* the elements that it is inside, from the root */
    int depth;
    Tree *data; /* the layer whose <data> it is inside, or null */
    Text text;  /* of that <data> */
    const char *refusal;
} XmlReader;

static Place place_now(const XmlReader *reader) {
    return (Place){reader->file, (int)XML_GetCurrentLineNumber(reader->parser),
                   (int)XML_GetCurrentColumnNumber(reader->parser) + 1};
}

static Tree *placed(const XmlReader *reader, Tree *tree) {
    tree->place = place_now(reader);
    return tree;
}

static void refuse(XmlReader *reader, const char *why) {
    reader->refusal = why;
    XML_StopParser(reader->parser, XML_FALSE);
}

static Tree *list_under(XmlReader *reader, Tree *map, const char *key) {
    Tree *list = tree_get(map, key);
    return list && list->kind == TREE_LIST
               ? list
               : tree_put(reader->arena, map, key, placed(reader, tree_list(reader->arena)));
}

/* Adds the words of a text, which are parted by commas or blanks, to a list. */
static Tree *add_words(XmlReader *reader, Tree *list, const char *text) {
    for (size_t length; text += strspn(text, "," BLANKS), (length = strcspn(text, "," BLANKS));
         text += length)
        tree_append(reader->arena, list,
                    tree_plain(reader->arena, arena_copy_text(reader->arena, text, length)))
            ->place = list->place;
    return list;
}

/* From points="0,0 8,4" to [{x: 0, y: 0}, {x: 8, y: 4}]. */
static void add_points(XmlReader *reader, Tree *points, const char *text) {
    const Tree *numbers = add_words(reader, placed(reader, tree_list(reader->arena)), text);
    for (int i = 0; i + 1 < numbers->count; i += 2) {
        Tree *point = tree_append(reader->arena, points, placed(reader, tree_map(reader->arena)));
        tree_put(reader->arena, point, "x", numbers->entries[i].value);
        tree_put(reader->arena, point, "y", numbers->entries[i + 1].value);
    }
}

/* The list in which JSON keeps an element, or null for one that says nothing about play. */
static const char *list_for(const char *tag) {
    static const char *const lists[][2] = {{"tileset", "tilesets"}, {"tile", "tiles"},
                                           {"layer", "layers"},     {"objectgroup", "layers"},
                                           {"group", "layers"},     {"object", "objects"}};
    for (int i = 0; i < COUNT_OF(lists); i++)
        if (strcmp(tag, lists[i][0]) == 0) return lists[i][1];
    return NULL;
}

static void attach(XmlReader *reader, Tree *parent, const char *tag, Tree *element) {
    Arena *arena = reader->arena;
    if (reader->data && strcmp(tag, "tile") == 0) {
        Tree *gid = tree_get(element, "gid");
        tree_append(arena, list_under(reader, reader->data, "data"),
                    gid ? gid : tree_whole(arena, 0));
    } else if (strcmp(tag, "data") == 0) {
        reader->data = parent;
        text_clear(&reader->text);
        for (int i = 0; i < element->count; i++) tree_add_entry(arena, parent, element->entries[i]);
    } else if (strcmp(tag, "polygon") == 0 || strcmp(tag, "polyline") == 0) {
        add_points(reader, list_under(reader, parent, tag), fresa_tiled_text(element, "points"));
    } else if (reader->depth == 1 && strcmp(fresa_tiled_text(parent, "type"), "template") == 0) {
        tree_put(arena, parent, tag, element);
    } else if (list_for(tag)) {
        tree_append(arena, list_under(reader, parent, list_for(tag)), element);
    }
}

static void open_element(void *data, const char *tag, const char **attributes) {
    XmlReader *reader = data;
    Arena *arena = reader->arena;
    if (reader->depth == MAX_INPUT_DEPTH) {
        refuse(reader, "its elements are nested too deeply");
        return;
    }
    Tree *element = placed(reader, tree_map(arena));
    if (!reader->depth) tree_put(arena, element, "type", placed(reader, tree_text(arena, tag)));
    for (; *attributes; attributes += 2)
        tree_add_entry(arena, element,
                       (TreeEntry){arena_copy_text(arena, attributes[0], strlen(attributes[0])),
                                   element->place,
                                   placed(reader, tree_text(arena, attributes[1]))});
    if (reader->depth) attach(reader, reader->open[reader->depth - 1], tag, element);
    reader->open[reader->depth++] = element;
}

static void close_element(void *data, const char *tag) {
    XmlReader *reader = data;
    if (reader->refusal) return;
    reader->depth--;
    if (!reader->data || strcmp(tag, "data") != 0) return;
    const char *text = text_string(&reader->text);
    if (strcmp(fresa_tiled_text(reader->data, "encoding"), "base64") == 0)
        tree_put(reader->arena, reader->data, "data", tree_text(reader->arena, text))->place =
            reader->data->place;
    else
        add_words(reader, list_under(reader, reader->data, "data"), text);
    reader->data = NULL;
}

static void take_text(void *data, const char *text, int length) {
    XmlReader *reader = data;
    if (reader->data) text_add_bytes(&reader->text, text, (size_t)length);
}

/* Tiled declares no entities, and they could make a small file a huge one. */
static void open_doctype(void *data, const char *name, const char *system, const char *public,
                         int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations)
        refuse(data, "it has declarations of its own, which Tiled does not write");
}

/* Expat takes its memory as all else does, so running out is handled in the same one place. */
static void *resize_block(void *block, size_t size) {
    return memory_resize(block, size + 1, 1);
}

static void *take_block(size_t size) {
    return resize_block(NULL, size);
}

static const Tree *parse_xml(const char *text, const char *file, Arena *arena, Errors *errors) {
    static const XML_Memory_Handling_Suite memory = {take_block, resize_block, memory_free};
    XmlReader reader = {memory_require(XML_ParserCreate_MM("UTF-8", &memory, NULL)), file, arena};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, open_doctype);
    bool is_read = XML_Parse(reader.parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK;
    if (!is_read)
        errors_at(errors, place_now(&reader), "this XML cannot be read: %s",
                  reader.refusal ? reader.refusal
                                 : XML_ErrorString(XML_GetErrorCode(reader.parser)));
    XML_ParserFree(reader.parser);
    text_free(&reader.text);
    return is_read ? reader.open[0] : NULL;
}

const Tree *fresa_parse_tiled_file(const char *text, const char *file, Arena *arena,
                                   Errors *errors) {
    const char *start = text + strspn(text, BLANKS);
    const Tree *tree = *start == '<' ? parse_xml(start, file, arena, errors)
                                     : parse_text(text, file, arena, errors);
    return tree && tree_expect(tree, TREE_MAP, "a file of Tiled's", errors) ? tree : NULL;
}

/* The count of bytes, or -1 if the text is not base64. */
static int decode_base64(const char *text, uint8_t *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int count = 0, bits = 0;
    for (unsigned held = 0; *(text += strspn(text, "=" BLANKS)); text++) {
        const char *digit = strchr(digits, *text);
        if (!digit) return -1;
        held = (held << 6 | (unsigned)(digit - digits)) & 0xffff;
        bits += 6;
        if (bits >= 8) bytes[count++] = (uint8_t)(held >> (bits -= 8));
    }
    return count;
}

/* Nothing else is allocated while the decompressor lives. */
static bool inflate_exactly(bool is_gzip, const uint8_t *packed, int length, uint8_t *bytes,
                            int size) {
    struct libdeflate_decompressor *decompressor = memory_require(libdeflate_alloc_decompressor());
    enum libdeflate_result result =
        (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
            decompressor, packed, (size_t)length, bytes, (size_t)size, NULL);
    libdeflate_free_decompressor(decompressor);
    return result == LIBDEFLATE_SUCCESS;
}

/* Four bytes a tile, the lowest first. */
static bool unpack(const char *text, const char *compression, uint32_t *tiles, int count,
                   Arena *arena) {
    uint8_t *packed = ARENA_NEW(arena, uint8_t, strlen(text) + 1);
    uint8_t *bytes = *compression ? ARENA_NEW(arena, uint8_t, 4 * count) : packed;
    int length = decode_base64(text, packed);
    if (*compression ? length < 0 || !inflate_exactly(strcmp(compression, "gzip") == 0, packed,
                                                      length, bytes, 4 * count)
                     : length != 4 * count)
        return false;
    for (int i = 0; i < 4 * count; i++) tiles[i / 4] |= (uint32_t)bytes[i] << i % 4 * 8;
    return true;
}

static bool read_list(const Tree *list, uint32_t *tiles, Errors *errors) {
    for (int i = 0; i < list->count; i++) {
        int64_t tile;
        if (!scalar_whole(list->entries[i].value, "a tile", 0, UINT32_MAX, &tile, errors))
            return false;
        tiles[i] = (uint32_t)tile;
    }
    return true;
}

const uint32_t *fresa_tiles_of_layer(const Tree *layer, int count, Arena *arena, Errors *errors) {
    const Tree *data = tree_get(layer, "data");
    const char *name = fresa_tiled_text(layer, "name"),
               *compression = fresa_tiled_text(layer, "compression");
    uint32_t *tiles = ARENA_NEW(arena, uint32_t, count);
    if (data->kind == TREE_LIST && data->count == count)
        return read_list(data, tiles, errors) ? tiles : NULL;
    if (data->kind != TREE_SCALAR)
        errors_at(errors, layer->place, "the layer `%s` has %d tiles, and the map has %d cells",
                  name, data->count, count);
    else if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        errors_at(errors, layer->place,
                  "the layer `%s` is compressed with %s, which cannot be read: in Tiled's Map "
                  "Properties, set Tile Layer Format to CSV, zlib or gzip",
                  name, compression);
    else if (!unpack(data->text, compression, tiles, count, arena))
        errors_at(errors, layer->place,
                  "the layer `%s` is damaged: its data does not unpack to the map's %d cells", name,
                  count);
    else
        return tiles;
    return NULL;
}
