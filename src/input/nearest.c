/* Messages for unknown names, which suggest a valid one only if it is near. */
#include <limits.h>
#include <string.h>

#include "input/fold.h"
#include "input/names.h"

/* Past MOST_SUGGESTIONS errors the messages are left out, so the search would be wasted. */
enum { LONGEST_COMPARED = 48, MOST_LISTED = 12, MOST_SUGGESTIONS = 1000, SHORTEST_PART = 3 };

typedef struct Word {
    int32_t codes[LONGEST_COMPARED];
    int length;
} Word;

static Word word_of(const char *start, const char *end) {
    Word word = {0};
    Folder folder;
    fold_start(&folder, start, end);
    for (int32_t code; word.length < LONGEST_COMPARED && (code = fold_next(&folder));)
        word.codes[word.length++] = code;
    return word;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours, at 1 each. */
static int edit_distance(const Word *a, const Word *b) {
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {0};
    for (int i = 0; i <= a->length; i++) cost[i][0] = i;
    for (int j = 0; j <= b->length; j++) cost[0][j] = j;
    for (int i = 1; i <= a->length; i++)
        for (int j = 1; j <= b->length; j++) {
            int best = cost[i - 1][j - 1] + (a->codes[i - 1] != b->codes[j - 1]);
            best = least(best, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->codes[i - 1] == b->codes[j - 2] &&
                a->codes[i - 2] == b->codes[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[a->length][b->length];
}

typedef struct Nearest {
    Word typed;
    const Name *name;
    int distance;
} Nearest;

static void consider(Nearest *nearest, const Name *name, const char *start, const char *end) {
    if (!start) return;
    Word word = word_of(start, end);
    int distance = edit_distance(&nearest->typed, &word);
    bool is_its_start = nearest->typed.length >= SHORTEST_PART &&
                        word.length > nearest->typed.length &&
                        word.length <= 2 * nearest->typed.length &&
                        !memcmp(word.codes, nearest->typed.codes,
                                sizeof *word.codes * (size_t)nearest->typed.length);
    if (is_its_start) distance = 1;
    if (distance >= nearest->distance) return;
    nearest->name = name;
    nearest->distance = distance;
}

static Nearest find_nearest(Names names, const char *text) {
    Nearest nearest = {word_of(text, NULL), NULL, INT_MAX};
    for (int i = 0; i < names.count; i++)
        consider(&nearest, &names.items[i], names.items[i].id, NULL);
    for (int i = 0; i < names.count; i++) {
        const Name *name = &names.items[i];
        consider(&nearest, name, name->en, NULL);
        consider(&nearest, name, name->es, NULL);
        for (const char *alias = name->aliases; alias && *alias;) {
            const char *end = strchr(alias, '|');
            consider(&nearest, name, alias, end);
            alias = end ? end + 1 : NULL;
        }
    }
    return nearest;
}

static bool is_slip(const Nearest *nearest) {
    /* One slip, or one for every four letters; in a word of two, any slip is another word. */
    int length = nearest->typed.length;
    return nearest->distance <= (length < SHORTEST_PART ? 0 : length < 4 ? 1 : length / 4);
}

bool names_near(Names names, const char *text) {
    Nearest nearest = find_nearest(names, text);
    return is_slip(&nearest);
}

static void add_advice(Text *out, Names names, const char *text) {
    Nearest nearest = find_nearest(names, text);
    if (!nearest.name) return;
    if (is_slip(&nearest)) {
        text_format(out, "; did you mean '%s'?", nearest.name->id);
        return;
    }
    if (names.count > MOST_LISTED) return;
    for (int i = 0; i < names.count; i++)
        text_format(out, "%s%s", i ? ", " : " (valid: ", names.items[i].id);
    text_add(out, ")");
}

void names_report_unknown(Names names, const char *text, const char *what, Place place,
                          Errors *errors) {
    Text advice = {0};
    if (errors->count < MOST_SUGGESTIONS) add_advice(&advice, names, text);
    errors_at(errors, place, "unknown %s '%s'%s", what, text, text_string(&advice));
    text_free(&advice);
}

void names_report_unknown_key(Names keys, const TreeEntry *entry, const char *what,
                              Errors *errors) {
    Text advice = {0};
    if (strchr(entry->key, ':') && tree_is_null(entry->value))
        text_add(&advice, "; put a space after the colon");
    else if (errors->count < MOST_SUGGESTIONS)
        add_advice(&advice, keys, entry->key);
    errors_at(errors, entry->key_place, "unknown key '%s' in %s%s", entry->key, what,
              text_string(&advice));
    text_free(&advice);
}
