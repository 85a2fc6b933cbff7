#include "input/write.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "input/scalar.h"

enum { LINE_WIDTH = 100, INDENT = 2 };

/* Controls, and what YAML takes for a line end or a BOM, or refuses. */
static bool needs_escape(int32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029 ||
           code == 0xfeff || code == 0xfffe || code == 0xffff;
}

/* Takes one character. A byte that is not UTF-8 is read as Latin-1. */
static int32_t take_character(const char **at) {
    int32_t code = (unsigned char)**at;
    utf8proc_ssize_t length = 1;
    if (code >= 0x80)
        length = utf8proc_iterate((const uint8_t *)*at, (utf8proc_ssize_t)strnlen(*at, 4), &code);
    if (length < 1) code = (unsigned char)**at;
    *at += length < 1 ? 1 : length;
    return code;
}

static void add_quoted(Text *out, const char *text) {
    text_add(out, "\"");
    while (*text) {
        size_t plain = 0;
        while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' &&
               text[plain] != '\\')
            plain++;
        text_add_bytes(out, text, plain);
        if (!*(text += plain)) break;
        uint8_t bytes[4];
        int32_t code = take_character(&text);
        if (code == '"' || code == '\\')
            text_format(out, "\\%c", (char)code);
        else if (code == '\n')
            text_add(out, "\\n");
        else if (needs_escape(code))
            text_format(out, "\\u%04x", (unsigned)code);
        else
            text_add_bytes(out, (const char *)bytes, (size_t)utf8proc_encode_char(code, bytes));
    }
    text_add(out, "\"");
}

static bool skip_digits(const char **at) {
    size_t count = strspn(*at, "0123456789");
    *at += count;
    return count > 0;
}

static bool is_json_literal(const char *at) {
    if (strcmp(at, "true") == 0 || strcmp(at, "false") == 0) return true;
    at += *at == '-';
    if ((at[0] == '0' && isdigit((unsigned char)at[1])) || !skip_digits(&at)) return false;
    if (*at == '.' && (at++, !skip_digits(&at))) return false;
    if (*at != 'e' && *at != 'E') return !*at;
    at += at[1] == '+' || at[1] == '-' ? 2 : 1;
    return skip_digits(&at) && !*at;
}

/* Whether the text reads back as itself with no quotes, in brackets too. */
static bool is_safe_bare(const char *text) {
    size_t length = strlen(text);
    if (!length || text[0] == ' ' || text[length - 1] == ' ' || text[0] == '%') return false;
    if (strchr("-.", text[0]) && !isdigit((unsigned char)text[1])) return false;
    if (strcmp(text, "null") == 0 || strcmp(text, "Null") == 0 || strcmp(text, "NULL") == 0)
        return false;
    for (const char *at = text; *at;) {
        const char *start = at;
        int32_t code = take_character(&at);
        bool safe = code < 0x80 ? isalnum(code) || strchr(" _-.%/+()", code)
                                : at - start > 1 && code != 0xa0 && !needs_escape(code);
        if (!safe) return false;
    }
    return true;
}

/* Other YAML readers would take it for a number, a date or a flag. */
static bool looks_typed(const char *text) {
    return strchr("0123456789+-.", text[0]) || scalar_flag_meaning(text) >= 0;
}

static void add_scalar(Text *out, const char *text, bool quoted, bool json) {
    bool bare = json ? !quoted && is_json_literal(text)
                     : is_safe_bare(text) && !(quoted && looks_typed(text));
    if (bare)
        text_add(out, text);
    else
        add_quoted(out, text);
}

typedef enum { STYLE_YAML, STYLE_JSON, STYLE_COMPACT_JSON } Style;

static void add_bracketed(Text *out, const Tree *tree, Style style) {
    bool json = style != STYLE_YAML, spaced = style != STYLE_COMPACT_JSON;
    if (tree_is_null(tree)) {
        text_add(out, "null");
    } else if (tree->kind == TREE_SCALAR) {
        add_scalar(out, tree->text, tree->quoted, json);
    } else {
        text_add(out, tree->kind == TREE_MAP ? "{" : "[");
        for (int i = 0; i < tree->count; i++) {
            if (i) text_add(out, spaced ? ", " : ",");
            if (tree->kind == TREE_MAP) {
                add_scalar(out, tree->entries[i].key, true, json);
                text_add(out, spaced ? ": " : ":");
            }
            add_bracketed(out, tree->entries[i].value, style);
        }
        text_add(out, tree->kind == TREE_MAP ? "}" : "]");
    }
}

void tree_write_json(Text *out, const Tree *tree) {
    add_bracketed(out, tree, STYLE_JSON);
}

void tree_write_compact_json(Text *out, const Tree *tree) {
    add_bracketed(out, tree, STYLE_COMPACT_JSON);
}

void tree_write_inline(Text *out, const Tree *tree) {
    add_bracketed(out, tree, STYLE_YAML);
}

const char *tree_inline(const Tree *tree, Arena *arena) {
    Text text = {0};
    tree_write_inline(&text, tree);
    return text_keep(&text, arena);
}

const char *tree_json(const Tree *tree, Arena *arena) {
    Text json = {0};
    tree_write_json(&json, tree);
    return text_keep(&json, arena);
}

static bool holds_collections(const Tree *tree) {
    for (int i = 0; tree && i < tree->count; i++)
        if (tree->entries[i].value->kind >= TREE_LIST) return true;
    return false;
}

void tree_write_tall_json(Text *out, const Tree *tree, int depth) {
    if (!holds_collections(tree)) {
        tree_write_json(out, tree);
        return;
    }
    bool is_map = tree->kind == TREE_MAP;
    for (int i = 0; i < tree->count; i++) {
        text_format(out, "%s\n%*s", i ? "," : is_map ? "{" : "[", (depth + 1) * INDENT, "");
        if (is_map) add_quoted(out, tree->entries[i].key);
        if (is_map) text_add(out, ": ");
        tree_write_tall_json(out, tree->entries[i].value, depth + 1);
    }
    text_format(out, "\n%*s%s", depth * INDENT, "", is_map ? "}" : "]");
}

static bool has_entries(const Tree *tree) {
    return tree && tree->count > 0;
}

static bool is_at_most(const Tree *tree, int levels) {
    for (int i = 0; tree && i < tree->count; i++)
        if (!levels || !is_at_most(tree->entries[i].value, levels - 1)) return false;
    return true;
}

/* Ends the line that began at `line_start` with the value, if it is simple and fits. */
static bool add_on_line(Text *out, const Tree *value, size_t line_start) {
    if (!is_at_most(value, 2)) return false;
    size_t start = out->length;
    text_add(out, " ");
    tree_write_inline(out, value);
    bool fits = !has_entries(value) || out->length - line_start <= LINE_WIDTH;
    if (!fits) out->length = start;
    text_add(out, fits ? "\n" : "");
    return fits;
}

/* With `continued`, the first entry goes on a line that a list's dash has begun. */
static void add_block(Text *out, const Tree *tree, int indent, bool continued) {
    for (int i = 0; i < tree->count; i++) {
        const TreeEntry *entry = &tree->entries[i];
        if (i || !continued) text_format(out, "%*s", indent, "");
        size_t line_start = out->length - (size_t)indent;
        bool in_map = tree->kind == TREE_MAP;
        if (in_map) add_scalar(out, entry->key, true, false);
        text_add(out, in_map ? ":" : "-");
        if (add_on_line(out, entry->value, line_start)) continue;
        text_add(out, in_map ? "\n" : " ");
        add_block(out, entry->value, indent + INDENT, !in_map);
    }
}

void tree_write_yaml(Text *out, const Tree *tree) {
    if (has_entries(tree)) {
        add_block(out, tree, 0, false);
        return;
    }
    tree_write_inline(out, tree);
    text_add(out, "\n");
}
