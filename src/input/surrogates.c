#include "input/surrogates.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* A mask is the escape of a noncharacter, then the last three hex digits of each half. Its last
 * digit records whether the halves began with d or D. */
#define MASK_ESCAPE "\\uFDD"
#define MASK_BYTES "\xef\xb7"

enum { HALF = 6, PAIR = 2 * HALF, DIGITS = 3 };

static bool are_hex(const char *at, int count) {
    for (int i = 0; i < count; i++)
        if (!at[i] || !strchr("0123456789abcdefABCDEF", at[i])) return false;
    return true;
}

static bool is_half(const char *at, const char *second_digits) {
    return at[0] == '\\' && at[1] == 'u' && (at[2] == 'd' || at[2] == 'D') &&
           are_hex(at + 3, DIGITS) && strchr(second_digits, at[3]);
}

bool surrogates_mask(char *line) {
    bool masked = false;
    for (char *at = strchr(line, '\\'); at && at[1]; at = strchr(at + 2, '\\')) {
        if (!is_half(at, "89abAB") || !is_half(at + HALF, "cdefCDEF")) continue;
        char capitals = (char)('0' + (at[2] == 'D') + 2 * (at[HALF + 2] == 'D'));
        memcpy(at + HALF, at + 3, DIGITS);
        memcpy(at, MASK_ESCAPE, HALF - 1); // NOLINT(bugprone-not-null-terminated-result)
        at[HALF - 1] = capitals;
        masked = true;
    }
    return masked;
}

static void restore_escapes(char *text) {
    for (char *at = text; (at = strstr(at, MASK_ESCAPE)); at++) {
        int capitals = at[HALF - 1] - '0';
        if (capitals < 0 || capitals > 3 || !are_hex(at + HALF, HALF)) continue;
        memcpy(at + 3, at + HALF, DIGITS);
        at[2] = capitals & 1 ? 'D' : 'd';
        at[HALF] = '\\';
        at[HALF + 1] = 'u';
        at[HALF + 2] = capitals & 2 ? 'D' : 'd';
    }
}

static void restore_characters(char *text) {
    char *out = text;
    for (const char *at = text; *at;) {
        if (strncmp(at, MASK_BYTES, 2) != 0 || (at[2] & 0xfc) != 0x90 || !are_hex(at + 3, HALF)) {
            *out++ = *at++;
            continue;
        }
        char digits[HALF + 1] = {0};
        memcpy(digits, at + 3, HALF);
        long halves = strtol(digits, NULL, 16);
        int32_t code = (int32_t)(0x10000 + ((halves >> 12 & 0x3ff) << 10) + (halves & 0x3ff));
        out += utf8proc_encode_char(code, (uint8_t *)out);
        at += 3 + HALF;
    }
    *out = '\0';
}

void surrogates_unmask(char *text, bool double_quoted) {
    if (double_quoted)
        restore_characters(text);
    else
        restore_escapes(text);
}
