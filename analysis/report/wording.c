#include "analysis/report/wording.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_DECIMALS = 15 };

static const Phrase catalogue[] = {
#define SENTENCE(name, en, es) {en, es},
#include "analysis/report/catalogue.def"
#undef SENTENCE
};

Phrase wording_phrase(Sentence sentence) {
    return catalogue[sentence];
}

const char *wording_fill(Wording words, Sentence sentence, const Blank *blanks, int count) {
    Text text = {0};
    phrase_fill(&text, catalogue[sentence], words.language, blanks, count);
    return text_keep(&text, words.arena);
}

const char *wording_number(Wording words, double number, int decimals) {
    if (!isfinite(number)) return number < 0 ? "-∞" : "∞";
    bool spanish = words.language == LANGUAGE_ES;
    char digits[64], grouped[96], *end = grouped;
    snprintf(digits, sizeof digits, "%.*f", decimals, fabs(number));
    if (number < 0 && strpbrk(digits, "123456789")) *end++ = '-';
    size_t whole = strcspn(digits, ".");
    for (size_t i = 0; digits[i]; i++) {
        if (i > 0 && i < whole && (whole - i) % 3 == 0) *end++ = spanish ? '.' : ',';
        *end++ = i == whole && spanish ? ',' : digits[i];
    }
    return arena_copy_text(words.arena, grouped, (size_t)(end - grouped));
}

const char *wording_exact(Wording words, double number) {
    int decimals = 0;
    double shifted = number;
    while (decimals < MOST_DECIMALS && fabs(shifted - round(shifted)) > 1e-10 * fabs(shifted)) {
        shifted *= 10;
        decimals++;
    }
    return wording_number(words, number, decimals);
}

const char *wording_count(Wording words, uint64_t count) {
    return wording_number(words, (double)count, 0);
}

const char *wording_games(Wording words, uint64_t count) {
    if (count == 1) return WORD(words, SAY_ONE_GAME);
    return SAY(words, SAY_MANY_GAMES, {"count", wording_count(words, count)});
}

const char *wording_capital(Wording words, const char *text) {
    utf8proc_int32_t first;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &first);
    if (length <= 0 || !*text) return text;
    utf8proc_uint8_t capital[5] = {0};
    utf8proc_encode_char(utf8proc_toupper(first), capital);
    return arena_format(words.arena, "%s%s", (const char *)capital, text + length);
}
