/* With many variants, a second of play leaves most words of the totals zero. So each word that is
 * not is written as two varints: the zeros skipped, and its value. */
#include "core/sparse.h"

#include <string.h>

enum { LONGEST_VARINT = 10, BUFFER_BYTES = 4096 };

typedef struct Cursor {
    const unsigned char *at, *end;
    bool broken;
} Cursor;

static unsigned char *put_varint(unsigned char *at, uint64_t value) {
    for (; value >= 0x80; value >>= 7) *at++ = (unsigned char)(value | 0x80);
    *at++ = (unsigned char)value;
    return at;
}

static uint64_t get_varint(Cursor *cursor) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && cursor->at < cursor->end; shift += 7) {
        unsigned char byte = *cursor->at++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return value;
    }
    cursor->broken = true;
    return 0;
}

/* The last skip reaches the end of the words, and has no value. */
static void write_words(Text *out, const unsigned char *words, size_t count) {
    unsigned char buffer[BUFFER_BYTES + 3 * LONGEST_VARINT], *at = buffer;
    size_t next = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t word;
        memcpy(&word, words + i * sizeof word, sizeof word);
        if (!word) continue;
        at = put_varint(put_varint(at, i - next), word);
        next = i + 1;
        if (at - buffer < BUFFER_BYTES) continue;
        text_add_bytes(out, (const char *)buffer, (size_t)(at - buffer));
        at = buffer;
    }
    at = put_varint(at, count - next);
    text_add_bytes(out, (const char *)buffer, (size_t)(at - buffer));
}

static void read_words(Cursor *cursor, unsigned char *words, size_t count) {
    for (size_t i = 0; !cursor->broken; i++) {
        uint64_t skip = get_varint(cursor);
        if (skip > count - i) cursor->broken = true;
        if (skip >= count - i) return;
        i += skip;
        uint64_t word = get_varint(cursor);
        memcpy(words + i * sizeof word, &word, sizeof word);
    }
}

void sparse_write_totals(Text *out, Totals *const *totals, int variant_count) {
    for (int variant = 0; variant < variant_count; variant++) {
        const uint64_t head[] = {totals[variant]->games, totals[variant]->digest};
        write_words(out, (const unsigned char *)head, 2);
        TotalsSection sections[TOTALS_SECTIONS];
        totals_sections(totals[variant], sections);
        for (int i = 0; i < TOTALS_SECTIONS; i++)
            write_words(out, sections[i].words, sections[i].rows * sections[i].words_per_row);
    }
}

static void add_variant(Cursor *cursor, Totals *into) {
    Totals *read = totals_new(into->layout);
    memset(read->first_game, 0, (size_t)into->layout->rules.count * sizeof *read->first_game);
    uint64_t head[2] = {0};
    read_words(cursor, (unsigned char *)head, 2);
    read->games = head[0];
    read->digest = head[1];
    TotalsSection sections[TOTALS_SECTIONS];
    totals_sections(read, sections);
    for (int i = 0; i < TOTALS_SECTIONS; i++)
        read_words(cursor, sections[i].words, sections[i].rows * sections[i].words_per_row);
    if (!cursor->broken) totals_add(into, read);
    memory_free(read);
}

bool sparse_add_totals(const unsigned char *bytes, size_t length, Totals **totals,
                       int variant_count) {
    Cursor cursor = {bytes, bytes + length, false};
    for (int variant = 0; variant < variant_count; variant++) add_variant(&cursor, totals[variant]);
    return !cursor.broken && cursor.at == cursor.end;
}
