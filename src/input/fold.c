#include "input/fold.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum { RIGHT_QUOTE = 0x2019 };

void fold_start(Folder *folder, const char *start, const char *end) {
    folder->start = folder->at = start;
    folder->end = end;
    folder->next = folder->count = 0;
}

static bool is_ascii_gap(int32_t code) {
    return code == ' ' || code == '_' || code == '-' || code == '\t' || code == '\n';
}

static bool is_gap(int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_PD ||
           category == UTF8PROC_CATEGORY_PC;
}

/* Queues what the character at the cursor folds to. A stray byte stands for itself. */
static void decompose(Folder *folder) {
    int32_t code;
    int boundary = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)folder->at,
                                               (utf8proc_ssize_t)strnlen(folder->at, 4), &code);
    if (length < 1) code = (unsigned char)*folder->at;
    folder->at += length < 1 ? 1 : length;
    utf8proc_ssize_t count = utf8proc_decompose_char(
        code == RIGHT_QUOTE ? '\'' : code, folder->pending, LONGEST_DECOMPOSITION,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK |
            UTF8PROC_IGNORE,
        &boundary);
    folder->next = 0;
    folder->count = count < 0 || count > LONGEST_DECOMPOSITION ? 0 : (int)count;
}

int32_t fold_next(Folder *folder) {
    for (;;) {
        while (folder->next < folder->count) {
            int32_t code = folder->pending[folder->next++];
            if (!is_gap(code)) return code;
        }
        const char *at = folder->at;
        int32_t code = at == folder->end ? 0 : (unsigned char)*at;
        if (!code) return 0;
        if (code >= 0x80) {
            decompose(folder);
            continue;
        }
        folder->at++;
        /* A minus sign is no hyphen: -1 is not 1. */
        if (code == '-' && at == folder->start && isdigit((unsigned char)at[1])) return code;
        if (!is_ascii_gap(code)) return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
    }
}

static bool is_ascii_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

bool fold_same(const char *text, const char *start, const char *end) {
    if (start != end && is_ascii_letter(*text) && is_ascii_letter(*start) &&
        (*text | 0x20) != (*start | 0x20))
        return false;
    Folder a, b;
    fold_start(&a, text, NULL);
    fold_start(&b, start, end);
    for (;;) {
        int32_t code = fold_next(&a);
        if (code != fold_next(&b)) return false;
        if (!code) return true;
    }
}

const char *name_fold(const char *text, Arena *arena) {
    Folder folder;
    uint8_t bytes[4];
    size_t length = 0;
    fold_start(&folder, text, NULL);
    for (int32_t code; (code = fold_next(&folder));)
        length += code < 0x80 ? 1 : (size_t)utf8proc_encode_char(code, bytes);
    uint8_t *folded = ARENA_NEW(arena, uint8_t, length + 1), *end = folded;
    fold_start(&folder, text, NULL);
    for (int32_t code; (code = fold_next(&folder));) end += utf8proc_encode_char(code, end);
    return (const char *)folded;
}

bool name_same(const char *a, const char *b) {
    return fold_same(a, b, NULL);
}
