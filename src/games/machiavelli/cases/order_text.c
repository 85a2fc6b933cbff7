/* Orders as players write them, in English and Spanish. Units' names are the user's and may be any
 * words, even "to" or "a", so each way of reading an order is tried until one names real things. */
#include "games/machiavelli/cases/case.h"

enum { MOST_WORDS = 32 };

typedef struct Words {
    const Stage *stage;
    const char *starts[MOST_WORDS], *ends[MOST_WORDS];
    int count;
    Place place;
    Arena *arena;
    Errors *errors;
} Words;

static const Name verbs[ORDER_KINDS] = {
    {"Hold", NULL, "Mantener", "Holds|Mantenerse"},
    {"Advance", NULL, "Avanzar", "Advances|Move|Mover"},
    {"Support", NULL, "Apoyar", "Supports"},
    {"Convoy", NULL, NULL, "Convoys|Convoyar|Transportar"},
    {"Besiege", NULL, "Asediar", "Besieges"},
    {"Convert", NULL, "Convertirse", "Converts|Convertir"},
};

static const Name preposition = {"to", NULL, "a", "al|hacia|en|into"};
static const Name by_convoy = {"via convoy", NULL, "(convoy)",
                               "by convoy|por convoy|en convoy|(via convoy)|(por convoy)"};

int mach_named_post(const Stage *stage, int name) {
    const Board *board = &stage->turn.board;
    FOR_EACH_PROVINCE (province, board->field | board->garrisons)
        for (int post = province; post < MAX_POSTS; post += GARRISON_POST)
            if (board_has_unit(board, post) && board->unit_id[post] == stage->ids[name])
                return post;
    return NO_POST;
}

bool mach_match_unit(const Stage *stage, const char *text, int *post) {
    const Board *board = &stage->turn.board;
    int name = names_match(stage->names, text);
    int province = name < 0 ? names_match(stage->map->provinces, text) : -1;
    *post = name >= 0 ? mach_named_post(stage, name) : NO_POST;
    if (province >= 0 && provinces_has(board->field | board->garrisons, province))
        *post = provinces_has(board->field, province) ? province : GARRISON_POST + province;
    return name >= 0 || province >= 0;
}

int mach_find_unit(const Stage *stage, const char *text, Place place, Errors *errors) {
    int post;
    if (mach_match_unit(stage, text, &post)) return post;
    bool is_like_province =
        !names_near(stage->names, text) && names_near(stage->map->provinces, text);
    names_find(is_like_province ? stage->map->provinces : stage->names, text,
               is_like_province ? "province" : "unit", place, errors);
    return NO_POST;
}

/* The bytes of the space at `at`, a no-break one included, or 0. */
static int space_at(const char *at) {
    if (at[0] == '\xc2' && at[1] == '\xa0') return 2;
    return *at == ' ' || (*at >= '\t' && *at <= '\r');
}

static bool split(Words *words, const char *at) {
    for (;;) {
        while (space_at(at)) at += space_at(at);
        if (!*at || words->count == MOST_WORDS) return !*at && words->count > 0;
        words->starts[words->count] = at++;
        while (*at && !space_at(at) && *at != '(') at++;
        words->ends[words->count++] = at;
    }
}

/* The text from word `first` up to, but without, word `last`. */
static const char *span(const Words *words, int first, int last) {
    if (first >= last) return "";
    return arena_copy_text(words->arena, words->starts[first],
                           (size_t)(words->ends[last - 1] - words->starts[first]));
}

static bool spells(const Words *words, int first, int last, const Name *name) {
    return first < last && last <= words->count &&
           names_match((Names){name, 1}, span(words, first, last)) == 0;
}

static bool is_preposition(const Words *words, int index) {
    return spells(words, index, index + 1, &preposition);
}

/* The one of `names` that the words after the verb give, with or without a preposition. */
static int read_object(const Words *words, int last, Names names, const char *what) {
    int found = names_match(names, span(words, 1, last)), first = is_preposition(words, 1) ? 2 : 1;
    if (found >= 0) return found;
    if (first < last)
        return names_find(names, span(words, first, last), what, words->place, words->errors);
    errors_at(words->errors, words->place, "the order '%s' names no %s",
              span(words, 0, words->count), what);
    return -1;
}

static bool read_advance(const Words *words, Order *order) {
    int last = words->count;
    for (int length = 2; length >= 1 && last == words->count; length--)
        if (last - length > 1 && spells(words, last - length, last, &by_convoy)) last -= length;
    int to = read_object(words, last, words->stage->map->provinces, "province");
    *order = order_advance(to, last < words->count);
    return to >= 0;
}

/* "U" or "U to P", from word `first` on. */
static bool match_unit_and_aim(const Words *words, int first, int *post, int *expected) {
    *expected = NO_PROVINCE;
    if (first < words->count &&
        mach_match_unit(words->stage, span(words, first, words->count), post))
        return true;
    for (int middle = first + 1; middle < words->count - 1; middle++) {
        if (!is_preposition(words, middle) ||
            !mach_match_unit(words->stage, span(words, first, middle), post))
            continue;
        *expected =
            names_match(words->stage->map->provinces, span(words, middle + 1, words->count));
        if (*expected >= 0) return true;
    }
    return false;
}

static void report_unit_or_aim(const Words *words) {
    int first = words->count > 2 && is_preposition(words, 1) ? 2 : 1, middle = first + 1, post;
    while (middle < words->count - 1 && !is_preposition(words, middle)) middle++;
    if (middle >= words->count - 1) middle = words->count;
    const char *unit = span(words, first, middle);
    if (!*unit)
        errors_at(words->errors, words->place, "the order '%s' names no unit",
                  span(words, 0, words->count));
    else if (mach_match_unit(words->stage, unit, &post))
        names_find(words->stage->map->provinces, span(words, middle + 1, words->count), "province",
                   words->place, words->errors);
    else
        mach_find_unit(words->stage, unit, words->place, words->errors);
}

/* An order that names no field unit is made to name its own, which is just as illegal (K-ORD-7). */
static bool read_help(const Words *words, OrderKind kind, int province, Order *order) {
    int post, expected;
    if (!match_unit_and_aim(words, 1, &post, &expected) &&
        !(is_preposition(words, 1) && match_unit_and_aim(words, 2, &post, &expected))) {
        report_unit_or_aim(words);
        return false;
    }
    int target = post == NO_POST || post_is_garrison(post) ? province : post;
    *order = (Order){(uint8_t)kind, (uint8_t)target, (uint8_t)expected, 0};
    return true;
}

static bool read_words(const Words *words, int kind, int province, Order *order) {
    int object = province;
    if (kind == ADVANCE) return read_advance(words, order);
    if (kind == SUPPORT || kind == CONVOY) return read_help(words, kind, province, order);
    if (kind == BESIEGE && words->count > 1)
        object = read_object(words, words->count, words->stage->map->provinces, "city");
    if (kind == CONVERT)
        object = read_object(words, words->count, (Names)TABLE_OF(mach_unit_types), "type of unit");
    *order = (Order){(uint8_t)kind, (uint8_t)object, NO_PROVINCE, 0};
    return object >= 0;
}

bool mach_read_order(const Stage *stage, const Tree *node, int post, Order *order, Arena *arena,
                     Errors *errors) {
    const char *text;
    if (!scalar_text(node, "an order", &text, errors)) return false;
    Words words = {.stage = stage, .place = node->place, .arena = arena, .errors = errors};
    int kind = split(&words, text) ? names_match((Names)TABLE_OF(verbs), span(&words, 0, 1)) : -1;
    if (kind >= 0 && (kind != HOLD || words.count == 1))
        return read_words(&words, kind, post == NO_POST ? 0 : post_province(post), order);
    errors_at(
        errors, node->place,
        "cannot read the order '%s': write Hold, Advance to P [via convoy], Support U [to P], "
        "Convoy U [to P], Besiege or Convert to TYPE, or the same in Spanish",
        text);
    return false;
}

const char *mach_write_order(const Map *map, Order order, int province, Arena *arena) {
    const char *verb = verbs[order.kind].id;
    if (order.kind == HOLD || (order.kind == BESIEGE && order.target == province)) return verb;
    if (order.kind == CONVERT)
        return arena_format(arena, "%s to %s", verb, mach_unit_types[order.target].id);
    const char *target = province_id(map, order.target);
    if (order.kind == ADVANCE)
        return arena_format(arena, "%s to %s%s", verb, target,
                            order.via_convoy ? " via convoy" : "");
    if (order.kind == BESIEGE || order.expected == NO_PROVINCE)
        return arena_format(arena, "%s %s", verb, target);
    return arena_format(arena, "%s %s to %s", verb, target, province_id(map, order.expected));
}
