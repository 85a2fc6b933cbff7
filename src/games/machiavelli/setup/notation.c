/* Orders as players write them. The names of units and provinces are the user's and may be any
 * words, even "to", "A" or "S", and may hold hyphens. So no word is reserved: a text is cut into
 * words, and each way of grouping them is tried until one names real things. */
#include "games/machiavelli/setup/notation.h"

enum { MOST_WORDS = 40 };

/* A run of the words of one text. */
typedef struct Words {
    const Notation *notation;
    const char **starts, **ends;
    int count;
    Place place;
    Errors *errors;
} Words;

static const Name verbs[ORDER_KINDS] = {
    {"Hold", NULL, "Mantener", "H|Holds|Stand|Stands|Mantenerse|Mantiene"},
    {"Advance", NULL, "Avanzar", "Advances|Move|Moves|M|Mover|Avanza"},
    {"Support", NULL, "Apoyar", "S|Supports|Apoya"},
    {"Convoy", NULL, NULL, "C|Convoys|Convoyar|Transportar|Transporta"},
    {"Besiege", NULL, "Asediar", "Besieges|Asedia"},
    {"Convert", NULL, "Convertirse", "Converts|Convertir"},
};

static const Name preposition = {"to", NULL, "a", "al|hacia|en|into"};
static const Name whereabouts = {"in", NULL, "en", "at|de"};
static const Name by_convoy = {"via convoy", NULL, "(convoy)",
                               "via|by convoy|por convoy|en convoy|(via convoy)|(por convoy)"};
static const Name retreating = {"R", NULL, NULL, "Retreat|Retreats|Retirarse|Retirada"};
static const Name building = {"B", NULL, NULL, "Build|Builds|Construir"};
static const Name removing = {"D", NULL, NULL, "Disband|Disbands|Remove|Removes|Disolver|Retirar"};
static const Name waiving = {"Waive", NULL, "Renunciar", "Waives|Waived"};

/* The bytes of the space at `at`, a no-break one included, or 0. */
static int space_at(const char *at) {
    if (at[0] == '\xc2' && at[1] == '\xa0') return 2;
    return *at == ' ' || (*at >= '\t' && *at <= '\r');
}

/* The bytes of the dash or arrow at `at`, or 0. */
static int arrow_at(const char *at) {
    static const char *const arrows[] = {"-->", "->", "=>", "--", "-", ">", "–", "—", "→"};
    for (int i = 0; i < COUNT_OF(arrows); i++)
        if (strncmp(at, arrows[i], strlen(arrows[i])) == 0) return (int)strlen(arrows[i]);
    return 0;
}

static const char *end_of_word(const char *at) {
    if (arrow_at(at)) return at + arrow_at(at);
    do at++;
    while (*at && !space_at(at) && !arrow_at(at) && *at != '(');
    return at;
}

/* A text with too many words gets none. */
static Words words_of(const Notation *notation, const char *at, Place place) {
    Words words = {notation,
                   ARENA_NEW(notation->arena, const char *, MOST_WORDS),
                   ARENA_NEW(notation->arena, const char *, MOST_WORDS),
                   0,
                   place,
                   notation->errors};
    for (;;) {
        while (space_at(at)) at += space_at(at);
        if (!*at || words.count == MOST_WORDS) break;
        words.starts[words.count] = at;
        words.ends[words.count++] = at = end_of_word(at);
    }
    if (*at) words.count = 0;
    return words;
}

static Words first_of(Words words, int count) {
    words.count = count;
    return words;
}

static Words after(Words words, int count) {
    words.starts += count;
    words.ends += count;
    words.count -= count;
    return words;
}

static const char *text_of(Words words) {
    if (words.count <= 0) return "";
    return arena_copy_text(words.notation->arena, words.starts[0],
                           (size_t)(words.ends[words.count - 1] - words.starts[0]));
}

static bool spells(Words words, const Name *name) {
    return words.count > 0 && !arrow_at(words.starts[0]) &&
           names_match((Names){name, 1}, text_of(words)) == 0;
}

static bool opens_with(Words words, const Name *name) {
    return words.count > 0 && spells(first_of(words, 1), name);
}

static bool opens_with_to(Words words) {
    return words.count > 0 && (arrow_at(words.starts[0]) || opens_with(words, &preposition));
}

/* The words less an ending of one or two words that spells `name`, if they have one. */
static Words without_ending(Words words, const Name *name) {
    for (int length = 2; length >= 1; length--)
        if (words.count > length && spells(after(words, words.count - length), name))
            return first_of(words, words.count - length);
    return words;
}

/* An OrderKind, or -1. */
static int verb_of(Words words) {
    if (words.count <= 0) return -1;
    return opens_with_to(words) ? ADVANCE
                                : names_match((Names)TABLE_OF(verbs), text_of(first_of(words, 1)));
}

/* The type that the first of several words names, or -1. */
static int type_of(Words words) {
    return words.count < 2
               ? -1
               : names_match((Names)TABLE_OF(mach_unit_types), text_of(first_of(words, 1)));
}

static Site match_site(Words words) {
    if (words.count <= 0 || arrow_at(words.starts[0])) return (Site){-1};
    return mach_match_site(words.notation->map, text_of(words));
}

/* A place, with or without a "to" before it. */
static Site find_site(Words words) {
    Site site = match_site(words);
    if (site.province >= 0) return site;
    if (opens_with_to(words)) words = after(words, 1);
    if (words.count)
        return mach_find_site(words.notation->map, text_of(words), words.place, words.errors);
    errors_at(words.errors, words.place, "this order names no province");
    return site;
}

/* Units. */

int mach_post_of(const Board *board, int32_t id) {
    FOR_EACH_PROVINCE (province, board->field | board->garrisons)
        for (int post = province; post < MAX_POSTS; post += GARRISON_POST)
            if (board_has_unit(board, post) && board->unit_id[post] == id) return post;
    return NO_POST;
}

/* An army called a fleet is still meant, and so is a fleet put on the wrong coast. */
static int post_in(const Board *board, int province, int type) {
    bool means_garrison =
        type == GARRISON || (type < 0 && board && !board_has_unit(board, province));
    int post = province + (means_garrison ? GARRISON_POST : 0);
    return !board || board_has_unit(board, post) ? post : NO_POST;
}

static bool match_unit(Words words, int *post) {
    const Notation *notation = words.notation;
    *post = NO_POST;
    if (words.count <= 0) return false;
    int name = names_match(notation->names, text_of(words)), type = type_of(words);
    if (name >= 0) {
        *post = mach_post_of(notation->board, notation->ids[name]);
        return true;
    }
    Words place = type < 0 ? words : after(words, 1);
    Site site = match_site(place);
    if (site.province < 0 && type >= 0 && opens_with(place, &whereabouts))
        site = match_site(after(place, 1));
    if (site.province < 0) site = match_site(words), type = -1;
    if (site.province >= 0) *post = post_in(notation->board, site.province, type);
    return site.province >= 0;
}

static void report_unit(Words words) {
    const Notation *notation = words.notation;
    const char *text = text_of(words);
    bool may_be_name = names_near(notation->names, text);
    if (!may_be_name && type_of(words) >= 0)
        find_site(after(words, 1));
    else if (!may_be_name && (!notation->names.count || names_near(notation->map->provinces, text)))
        mach_find_site(notation->map, text, words.place, words.errors);
    else
        names_report_unknown(notation->names, text, "unit", words.place, words.errors);
}

int mach_find_unit(const Notation *notation, const char *text, Place place) {
    int name = names_match(notation->names, text), post;
    if (name >= 0) return mach_post_of(notation->board, notation->ids[name]);
    Words words = words_of(notation, text, place);
    if (!match_unit(words, &post)) report_unit(words);
    return post;
}

static bool read_piece(Words words, int *type, Site *site) {
    *type = type_of(words);
    if (*type < 0) {
        errors_at(words.errors, words.place,
                  "cannot read the unit '%s': write A, F or G and a province, as in A PAR",
                  text_of(words));
        return false;
    }
    *site = find_site(after(words, 1));
    return site->province >= 0;
}

/* What follows each verb. */

static bool read_advance(Words words, Order *order) {
    Words place = match_site(words).province < 0 ? without_ending(words, &by_convoy) : words;
    Site site = find_site(place);
    *order = place.count < words.count ? order_sail(site.province)
                                       : order_advance(site.province, site.coast);
    return site.province >= 0;
}

enum { STAYS = MAX_PROVINCES }; /* as an aim, before the unit's province is known */

/* "U", "U to P", "U holds" or "U to hold". */
static bool match_unit_and_aim(Words words, int *post, int *aim) {
    *aim = NO_PROVINCE;
    if (match_unit(words, post)) return true;
    for (int length = 1; length < words.count; length++) {
        Words rest = after(words, length);
        int verb = verb_of(rest);
        if ((verb != ADVANCE && verb != HOLD) || !match_unit(first_of(words, length), post))
            continue;
        if (verb == ADVANCE) rest = after(rest, 1);
        *aim = match_site(rest).province;
        if (*aim < 0 && opens_with_to(rest)) *aim = match_site(after(rest, 1)).province;
        if (*aim < 0 && spells(rest, &verbs[HOLD])) *aim = STAYS;
        if (*aim >= 0) return true;
    }
    return false;
}

static void report_unit_or_aim(Words words) {
    int length = 1, post;
    if (words.count > 1 && opens_with(words, &preposition) &&
        (type_of(words) < 0 || words.notation->names.count))
        words = after(words, 1);
    while (length < words.count - 1 && !opens_with_to(after(words, length))) length++;
    if (length >= words.count - 1) length = words.count;
    if (!words.count)
        errors_at(words.errors, words.place, "this order names no unit");
    else if (match_unit(first_of(words, length), &post))
        find_site(after(words, length));
    else
        report_unit(first_of(words, length));
}

/* A Support or a Convoy. One that names no field unit is made to name its own, which is just as
 * illegal (K-ORD-7). `must_stay`: with no destination, the support is for staying, as in Diplomacy.
 */
static bool read_help(Words words, int province, bool must_stay, Order *order) {
    int post, aim;
    if (!match_unit_and_aim(words, &post, &aim) &&
        !match_unit_and_aim(without_ending(words, &by_convoy), &post, &aim) &&
        !(opens_with_to(words) && match_unit_and_aim(after(words, 1), &post, &aim))) {
        report_unit_or_aim(words);
        return false;
    }
    order->target = (uint8_t)(post == NO_POST || post_is_garrison(post) ? province : post);
    bool stays = aim == STAYS || (aim == NO_PROVINCE && must_stay);
    order->expected = stays ? order->target : (uint8_t)aim;
    return true;
}

/* "to army", "to fleet" or "to fleet SPA/NC". */
static bool read_conversion(Words words, int province, Order *order) {
    if (words.count > 1 && opens_with_to(words)) words = after(words, 1);
    if (!words.count) {
        errors_at(words.errors, words.place, "this order names no type of unit");
        return false;
    }
    int type = names_find((Names)TABLE_OF(mach_unit_types), text_of(first_of(words, 1)),
                          "type of unit", words.place, words.errors);
    Words rest = after(words, 1);
    Site site = {province, 1 + names_match(words.notation->map->coasts[province], text_of(rest))};
    if (rest.count && !site.coast) site = find_site(rest);
    *order = order_convert(type, site.province == province ? site.coast : NO_COAST);
    return type >= 0 && site.province >= 0;
}

static void report_order(Words words, const char *text) {
    errors_at(
        words.errors, words.place,
        "cannot read the order '%s': write Hold, Advance to P [via convoy], Support U [to P], "
        "Convoy U [to P], Besiege or Convert to TYPE, or the same in Spanish, or as in A Nap - Cap",
        text);
}

/* An order from its verb on. */
static bool read_command(Words words, int post, bool names_unit, Order *order) {
    int kind = verb_of(words), province = post == NO_POST ? 0 : post_province(post);
    if (kind < 0 || (kind == HOLD && words.count > 1)) {
        report_order(words, text_of(words));
        return false;
    }
    Words rest = after(words, 1);
    bool is_short = names_unit || words.ends[0] - words.starts[0] == 1;
    *order = (Order){(uint8_t)kind};
    switch (kind) {
    case ADVANCE: return read_advance(rest, order);
    case SUPPORT: return read_help(rest, province, is_short, order);
    case CONVOY: return read_help(rest, province, false, order);
    case CONVERT: return read_conversion(rest, province, order);
    case BESIEGE:
        if (rest.count) province = find_site(rest).province;
        *order = order_besiege(province);
        return province >= 0;
    default: return true;
    }
}

static bool try_command(Words words, int post, bool names_unit, Order *order) {
    Errors ignored = {0};
    words.errors = &ignored;
    bool is_read = read_command(words, post, names_unit, order);
    errors_free(&ignored);
    return is_read;
}

/* Whole orders. */

static bool match_whole_order(Words words, int *post, Order *order) {
    for (int length = 1; length < words.count; length++)
        if (verb_of(after(words, length)) >= 0 && match_unit(first_of(words, length), post) &&
            try_command(after(words, length), *post, true, order))
            return true;
    return false;
}

/* Blames the command after the first unit that is known; or else whatever comes before a verb. */
static void report_whole_order(Words words, const char *text) {
    int first_verb = 0, post;
    for (int length = type_of(words) < 0 ? 1 : 2; length < words.count; length++) {
        if (verb_of(after(words, length)) < 0) continue;
        if (!first_verb) first_verb = length;
        if (!match_unit(first_of(words, length), &post)) continue;
        read_command(after(words, length), post, true, &(Order){0});
        return;
    }
    if (first_verb && (type_of(words) >= 0 || names_near(words.notation->map->provinces,
                                                         text_of(first_of(words, first_verb)))))
        report_unit(first_of(words, first_verb));
    else
        report_order(words, text);
}

static bool read_words(const Notation *notation, const Tree *node, const char *what, Words *words) {
    const char *text;
    if (!scalar_text(node, what, &text, notation->errors)) return false;
    *words = words_of(notation, text, node->place);
    return true;
}

bool mach_read_piece(const Notation *notation, const Tree *node, int *type, Site *site) {
    Words words;
    return read_words(notation, node, "a unit", &words) && read_piece(words, type, site);
}

bool mach_read_whole_order(const Notation *notation, const Tree *node, int *post, Order *order) {
    Words words;
    if (!read_words(notation, node, "an order", &words)) return false;
    if (match_whole_order(words, post, order)) return true;
    report_whole_order(words, node->text);
    return false;
}

bool mach_read_order(const Notation *notation, const Tree *node, int post, Order *order) {
    Words words;
    int named;
    if (!read_words(notation, node, "an order", &words)) return false;
    bool is_whole = match_whole_order(words, &named, order);
    if ((is_whole && named == post) || try_command(words, post, false, order)) return true;
    if (is_whole && post == NO_POST) return true;
    if (is_whole)
        errors_at(notation->errors, node->place, "the order '%s' is for another unit", node->text);
    else if (verb_of(words) >= 0 && type_of(words) < 0)
        read_command(words, post, false, order);
    else
        report_whole_order(words, node->text);
    return false;
}

bool mach_read_retreat(const Notation *notation, const Tree *node, int *post, Site *to) {
    Words words;
    if (!read_words(notation, node, "a retreat", &words)) return false;
    *to = (Site){-1};
    for (int length = 1; length < words.count; length++) {
        Words rest = after(words, length);
        bool disbands = spells(rest, &removing);
        if (!disbands && !opens_with(rest, &retreating) && !arrow_at(rest.starts[0])) continue;
        if (!match_unit(first_of(words, length), post)) continue;
        if (!disbands) *to = find_site(after(rest, 1));
        return disbands || to->province >= 0;
    }
    errors_at(notation->errors, node->place,
              "cannot read the retreat '%s': write a unit, R and a province, as in A BUR R GAS",
              node->text);
    return false;
}

static bool read_build(Words words, Adjustment *adjustment) {
    int type;
    Site site;
    if (!read_piece(words, &type, &site)) return false;
    if (type == GARRISON)
        errors_at(words.errors, words.place, "only an army or a fleet can be built");
    *adjustment =
        (Adjustment){true, .type = (uint8_t)type, (uint8_t)site.province, (uint8_t)site.coast};
    return type != GARRISON;
}

static bool read_removal(Words words, Adjustment *adjustment) {
    bool has_type = type_of(words) >= 0 && match_site(words).province < 0;
    int province = find_site(has_type ? after(words, 1) : words).province;
    *adjustment = (Adjustment){false, .province = (uint8_t)province};
    return province >= 0;
}

bool mach_read_adjustment(const Notation *notation, const Tree *node, int power,
                          Adjustments *list) {
    Words words;
    if (!read_words(notation, node, "an adjustment", &words)) return false;
    if (spells(words, &waiving)) return true;
    bool verb_is_last = words.count > 1 && (spells(after(words, words.count - 1), &building) ||
                                            spells(after(words, words.count - 1), &removing));
    Words verb = verb_is_last ? after(words, words.count - 1) : words;
    Words unit = verb_is_last ? first_of(words, words.count - 1) : after(words, 1);
    if (words.count < 2 || (!opens_with(verb, &building) && !opens_with(verb, &removing))) {
        errors_at(notation->errors, node->place,
                  "cannot read the adjustment '%s': write F BRE B to build, or A PAR D to remove",
                  node->text);
        return false;
    }
    Adjustment adjustment;
    if (!(opens_with(verb, &building) ? read_build : read_removal)(unit, &adjustment)) return false;
    adjustment.power = (uint8_t)power;
    adjustments_add(list, adjustment);
    return true;
}

const char *mach_write_piece(const Map *map, UnitType type, int province, int coast, Arena *arena) {
    return arena_format(arena, "%c %s", "AFG"[type], mach_site_id(map, province, coast, arena));
}

const char *mach_write_order(const Map *map, Order order, int province, Arena *arena) {
    const char *verb = verbs[order.kind].id;
    if (order.kind == HOLD || (order.kind == BESIEGE && order.target == province)) return verb;
    if (order.kind == CONVERT)
        return arena_format(arena, "%s to %s%s%s", verb, mach_unit_types[order.target].id,
                            order.coast ? " " : "",
                            order.coast ? mach_site_id(map, province, order.coast, arena) : "");
    if (order.kind == ADVANCE)
        return arena_format(arena, "%s to %s%s", verb,
                            mach_site_id(map, order.target, order.coast, arena),
                            order.via_convoy ? " via convoy" : "");
    const char *target = province_id(map, order.target);
    if (order.kind == BESIEGE || order.expected == NO_PROVINCE)
        return arena_format(arena, "%s %s", verb, target);
    return arena_format(arena, "%s %s to %s", verb, target, province_id(map, order.expected));
}
