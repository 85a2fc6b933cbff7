/* One entry of a role list, as people write it in a lobby, a wiki or a forum post: a count on
 * either side, brackets, plurals, a side in front, and modifiers that make a new role. */
#include "games/mafia/setup/book.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/names.h"
#include "input/scalar.h"

enum { MOST_WORDS = 12, LONGEST_LINE = 200, NOT_FOUND = -1 };

typedef struct Words {
    const char *items[MOST_WORDS];
    int count;
} Words;

/* Brackets, colons and stars part words as spaces do, and the sign × becomes an x. */
static bool split_words(const char *text, Words *words, Arena *arena) {
    const char *gaps = " \t_-()[]:*.";
    char *copy = arena_copy_text(arena, text, strlen(text));
    for (char *sign; (sign = strstr(copy, "×"));) sign[0] = ' ', sign[1] = 'x';
    for (char *at = copy + strspn(copy, gaps); *at; at += strspn(at, gaps)) {
        if (words->count == MOST_WORDS) return false;
        words->items[words->count++] = at;
        at += strcspn(at, gaps);
        if (*at) *at++ = 0;
    }
    return words->count > 0;
}

static Words from(Words words, int first) {
    words.count -= first;
    memmove(words.items, words.items + first, sizeof *words.items * (size_t)words.count);
    return words;
}

static char *joined(const Words *words, Arena *arena) {
    char *text = arena_format(arena, "%s", words->items[0]);
    for (int i = 1; i < words->count; i++)
        text = arena_format(arena, "%s %s", text, words->items[i]);
    return text;
}

/* The number in "2", "2x", "x2" or "two", or -1. */
static int count_in(const char *word) {
    static const Name numbers[] = {{"one", NULL, "un", "una"}, {"two", NULL, "dos"},
                                   {"three", NULL, "tres"},    {"four", NULL, "cuatro"},
                                   {"five", NULL, "cinco"},    {"six", NULL, "seis"},
                                   {"seven", NULL, "siete"},   {"eight", NULL, "ocho"},
                                   {"nine", NULL, "nueve"},    {"ten", NULL, "diez"}};
    int spelt = names_match((Names)TABLE_OF(numbers), word);
    if (spelt >= 0) return spelt + 1;
    const char *digits = word + (tolower((unsigned char)*word) == 'x');
    size_t length = strspn(digits, "0123456789");
    const char *rest =
        digits + length + (digits == word && tolower((unsigned char)digits[length]) == 'x');
    return length && length < 6 && !*rest ? (int)strtol(digits, NULL, 10) : -1;
}

static int take_count(Words *words) {
    if (words->count < 2) return 1;
    int first = count_in(words->items[0]), last = count_in(words->items[words->count - 1]);
    bool counts_shots = name_same(words->items[1], "shot");
    if (first >= 0 && !counts_shots) {
        *words = from(*words, words->count > 2 && name_same(words->items[1], "x") ? 2 : 1);
        return first;
    }
    if (last < 0) return 1;
    words->count -= words->count > 2 && name_same(words->items[words->count - 2], "x") ? 2 : 1;
    return last;
}

/* A slot of the user's own beats a role's other spellings. */
static int match_kind(const MafiaBook *book, const char *text) {
    int slot = names_index((Names){book->slot_names, book->slot_count}, text);
    int role = slot >= 0 ? -1 : mafia_match_role(book, text);
    if (slot < 0 && (role < 0 || book->slots[book->slot_count - 1].is_own))
        slot = mafia_match_slot(book, text);
    bool is_own = slot >= 0 && book->slots[slot].is_own;
    return role >= 0 && !is_own ? role : slot >= 0 ? BOOK_ROLES + slot : NOT_FOUND;
}

/* Villagers, Witches, Spies. */
static int match_plural(const MafiaBook *book, char *text) {
    size_t length = strlen(text);
    int kind = match_kind(book, text);
    if (kind >= 0 || length < 3 || tolower((unsigned char)text[length - 1]) != 's') return kind;
    text[length - 1] = 0;
    kind = match_kind(book, text);
    if (kind >= 0 || tolower((unsigned char)text[length - 2]) != 'e') return kind;
    text[length - 2] = 0;
    kind = match_kind(book, text);
    if (kind >= 0 || text[length - 3] != 'i') return kind;
    text[length - 3] = 'y';
    return match_kind(book, text);
}

/* Modifiers */

typedef struct Modifier {
    int words;
    const char *label, *label_es;
    const char *key; /* of the abilities, or null for one who cannot be healed */
    const char *value;
} Modifier;

static Modifier read_modifier(const Words *words, Arena *arena) {
    if (name_same(words->items[0], "macho")) return (Modifier){1, "macho", "macho"};
    if (words->count < 3) return (Modifier){0};
    int shots = count_in(words->items[0]);
    if (shots > 0 && name_same(words->items[1], "shot"))
        return (Modifier){2, arena_format(arena, "%d_shot", shots),
                          arena_format(arena, "de %d uso%s", shots, shots > 1 ? "s" : ""), "uses",
                          arena_format(arena, "%d", shots)};
    if (!name_same(words->items[1], "night")) return (Modifier){0};
    if (name_same(words->items[0], "odd"))
        return (Modifier){2, "odd_night", "de noches impares", "nights", "odd"};
    if (name_same(words->items[0], "even"))
        return (Modifier){2, "even_night", "de noches pares", "nights", "even"};
    return (Modifier){0};
}

static Tree *placed(Tree *node, Place place) {
    node->place = place;
    return node;
}

/* The modifier falls on each ability that the player chooses. A role with none but spare lives gets
 * one for each shot, as in "1-shot Bulletproof". A "1-shot Ninja" goes on to kill as a Goon does.
 */
static bool modify_abilities(const MafiaBook *book, const Tree *const *keys, Modifier modifier,
                             Tree *definition) {
    const Tree *abilities = keys[KEY_ABILITIES];
    Arena *arena = book->arena;
    bool has_a_special_kill = false;
    Tree *changes = tree_put(arena, definition, "abilities", tree_map(arena));
    for (int i = 0; abilities && abilities->kind == TREE_MAP && i < abilities->count; i++) {
        const Tree *ability = mafia_follow_options(book, abilities->entries[i].value);
        const Tree *target = tree_get(ability, "target");
        bool is_a_sideline =
            changes->count && (tree_get(ability, "when") ||
                               (target && target->text && name_same(target->text, "self")));
        if (!ability || is_a_sideline) continue;
        const char *does = tree_get_text(ability, "does");
        has_a_special_kill |= does && name_same(does, "team_kill") &&
                              (tree_get(ability, "visits") || tree_get(ability, "pierces"));
        Tree *change = tree_put(arena, changes, abilities->entries[i].key,
                                placed(tree_map(arena), definition->place));
        tree_put(arena, change, modifier.key,
                 placed(tree_plain(arena, modifier.value), definition->place));
    }
    if (has_a_special_kill)
        tree_put(
            arena, changes, "plain_kill",
            placed(TREE_MAP_OF(arena, {"does", tree_text(arena, "team_kill")}), definition->place));
    if (changes->count || !keys[KEY_LIVES] || strcmp(modifier.key, "uses") != 0)
        return changes->count > 0;
    tree_put(arena, definition, "lives",
             placed(tree_whole(arena, count_in(modifier.value) + 1), definition->place));
    return true;
}

static void make_unhealable(const MafiaBook *book, const Tree *immune, Tree *definition) {
    Tree *effects = immune && immune->kind == TREE_LIST ? tree_copy_top(book->arena, immune)
                                                        : tree_list(book->arena);
    if (immune && immune->kind != TREE_LIST) tree_append(book->arena, effects, (Tree *)immune);
    tree_append(book->arena, effects, tree_text(book->arena, "heal"));
    tree_put(book->arena, definition, "immune", effects);
}

/* The new role's id reads back as the same modifier on the same role. */
static int modified(MafiaBook *book, int model, Modifier modifier, Place place) {
    Arena *arena = book->arena;
    const Name *name = &book->role_names[model];
    const char *id = arena_format(arena, "%s_%s", modifier.label, name->id);
    const Tree *keys[ROLE_KEYS];
    int known = names_index((Names){book->role_names, book->role_count}, id);
    if (known >= 0) return known;
    Tree *definition = placed(tree_map(arena), place);
    mafia_role_keys(book, model, keys);
    tree_put(arena, definition, "like", tree_text(arena, name->id));
    tree_put(arena, definition, "name_es",
             tree_text(arena, arena_format(arena, "%s %s", name->es, modifier.label_es)));
    tree_put(arena, definition, "alignment", tree_null(arena));
    if (!keys[KEY_WITH]) tree_put(arena, definition, "with", tree_text(arena, name->id));
    if (!modifier.key)
        make_unhealable(book, keys[KEY_IMMUNE], definition);
    else if (!modify_abilities(book, keys, modifier, definition))
        errors_at(book->errors, place, "%s has no ability for '%s' to limit", name->id,
                  modifier.label);
    return mafia_derive_role(book, id, definition, place);
}

static void check_side(const MafiaBook *book, int kind, int side, Place place) {
    if (side < 0 || kind < 0 || kind >= BOOK_ROLES) return;
    int own = book->roles[kind].side;
    if (own == side || (side == SIDE_NONE && own != SIDE_TOWN && own != SIDE_MAFIA)) return;
    errors_at(book->errors, place, "%s is not on the side %s; define a role {like: %s, side: %s}",
              book->role_names[kind].id, book->side_names[side].id, book->role_names[kind].id,
              book->side_names[side].id);
}

static bool is_the_users(const MafiaBook *book, int kind) {
    return kind >= BOOK_ROLES ? book->slots[kind - BOOK_ROLES].is_own
                              : kind >= book->built_in_count;
}

/* `side` is the one written beside the words, or -1. */
static int match_words(MafiaBook *book, Words words, int side, Place place) {
    int kind = match_plural(book, joined(&words, book->arena));
    if (side >= 0 && !is_the_users(book, kind)) {
        int with_side =
            match_plural(book, arena_format(book->arena, "%s %s", book->side_names[side].id,
                                            joined(&words, book->arena)));
        if (with_side >= 0) kind = with_side;
    }
    check_side(book, kind, side, place);
    if (kind >= 0 || words.count < 2) return kind;
    Modifier modifier = read_modifier(&words, book->arena);
    if (modifier.words) {
        kind = match_words(book, from(words, modifier.words), side, place);
        return kind < 0 || kind >= BOOK_ROLES ? NOT_FOUND : modified(book, kind, modifier, place);
    }
    int in_front = names_match((Names){book->side_names, book->side_count}, words.items[0]);
    if (in_front < 0 || (side >= 0 && side != in_front)) return NOT_FOUND;
    return match_words(book, from(words, 1), in_front, place);
}

static void report_unknown(const MafiaBook *book, const char *text, Place place) {
    int side = names_match((Names){book->side_names, SIDE_MAFIA + 1}, text);
    if (side >= 0) {
        errors_at(
            book->errors, place,
            "'%s' is a side; write '%s' for a plain member, or 'random_%s' for any of its roles",
            text, book->role_names[side == SIDE_MAFIA ? PLAIN_MAFIA : PLAIN_TOWN].id,
            book->side_names[side].id);
        return;
    }
    Name *names = ARENA_NEW(book->arena, Name, book->role_count + book->slot_count);
    memcpy(names, book->role_names, sizeof *names * (size_t)book->role_count);
    memcpy(names + book->role_count, book->slot_names, sizeof *names * (size_t)book->slot_count);
    names_report_unknown((Names){names, book->role_count + book->slot_count}, text, "role or slot",
                         place, book->errors);
}

/* "Vigilante (1-shot)" is "1-shot Vigilante", and "Jailor (unique)" only repeats a rule. */
static Words settle_afterword(Words words, Arena *arena) {
    static const Name unique = {"unique", NULL, "único", "única"};
    if (words.count > 1 && names_match((Names){&unique, 1}, words.items[words.count - 1]) == 0)
        words.count--;
    for (int length = 1; length <= 2 && length < words.count; length++) {
        Words turned = words;
        for (int i = 0; i < words.count; i++)
            turned.items[(i + length) % words.count] = words.items[i];
        if (read_modifier(&turned, arena).words == length) return turned;
    }
    return words;
}

/* Leaves the words without their count. */
static MafiaLine match_line(MafiaBook *book, Words *words, int side, Place place) {
    int kind = side < 0 ? match_kind(book, joined(words, book->arena)) : NOT_FOUND;
    if (kind >= 0) return (MafiaLine){kind, 1};
    int count = take_count(words);
    return (MafiaLine){match_words(book, settle_afterword(*words, book->arena), side, place),
                       count};
}

MafiaLine mafia_read_line(MafiaBook *book, const char *text, Place place) {
    MafiaLine line = {match_kind(book, text), 1};
    Words words = {0};
    if (line.kind >= 0) return line;
    if (strlen(text) <= LONGEST_LINE && split_words(text, &words, book->arena)) {
        Words all = words;
        line = match_line(book, &words, -1, place);
        if (words.count < all.count && count_in(words.items[0]) < 0)
            text = joined(&words, book->arena);
        /* "Roleblocker (Mafia)" */
        int side = names_match((Names){book->side_names, book->side_count}, all.items[--all.count]);
        if (line.kind < 0 && side >= 0 && all.count) line = match_line(book, &all, side, place);
    }
    if (line.kind < 0) report_unknown(book, text, place);
    return line;
}

int mafia_match_written_role(MafiaBook *book, const char *text, Place place) {
    Words words = {0};
    int role = mafia_match_role(book, text);
    if (role < 0 && strlen(text) <= LONGEST_LINE && split_words(text, &words, book->arena))
        role = match_words(book, settle_afterword(words, book->arena), -1, place);
    return role < BOOK_ROLES ? role : NOT_FOUND;
}

int mafia_read_role(MafiaBook *book, const Tree *node) {
    const char *text;
    if (!scalar_text(node, "role", &text, book->errors)) return NOT_FOUND;
    int role = mafia_match_written_role(book, text, node->place);
    if (role >= 0) return role;
    names_report_unknown((Names){book->role_names, book->role_count}, text, "role", node->place,
                         book->errors);
    return NOT_FOUND;
}
