/* A case's state, under the keys that `expect` takes. */
#include <stdlib.h>

#include "games/machiavelli/cases/case.h"

static void put(Tree *map, const char *key, Tree *value, Arena *arena) {
    tree_add_entry(arena, map, (TreeEntry){key, NOWHERE, value});
}

static Tree *power_or_null(const Map *map, int power, Arena *arena) {
    return tree_text(arena, power == NO_POWER ? NULL : power_id(map, power));
}

static const char *site_of(const Stage *stage, int post) {
    int coast = post_is_garrison(post) ? NO_COAST : board_coast(&stage->turn.board, post);
    return mach_site_id(stage->map, post_province(post), coast, stage->arena);
}

static Tree *unit_state(const Stage *stage, int post, Arena *arena) {
    const Board *board = &stage->turn.board;
    if (post == NO_POST) return tree_null(arena);
    Tree *unit = tree_map(arena);
    put(unit, "power", power_or_null(stage->map, board_unit_power(board, post), arena), arena);
    put(unit, "type", tree_text(arena, mach_unit_types[board_unit_type(board, post)].id), arena);
    put(unit, "at", tree_text(arena, site_of(stage, post)), arena);
    return unit;
}

static void put_units(const Stage *stage, Tree *state, Arena *arena) {
    Tree *units = tree_put(arena, state, "units", tree_map(arena));
    Tree *refused = tree_put(arena, state, "refused", tree_list(arena));
    for (int name = 0; name < stage->names.count; name++) {
        const char *id = stage->names.items[name].id;
        put(units, id, unit_state(stage, mach_named_post(stage, name), arena), arena);
        if (stage->refused[name]) tree_append(arena, refused, tree_text(arena, id));
    }
    for (int i = 0; i < stage->refused_unnamed->count; i++)
        tree_append(arena, refused, tree_copy(arena, stage->refused_unnamed->entries[i].value));
}

static int by_text(const void *a, const void *b) {
    return strcmp(((const TreeEntry *)a)->value->text, ((const TreeEntry *)b)->value->text);
}

static Tree *sorted(Tree *list) {
    if (list->count) qsort(list->entries, (size_t)list->count, sizeof *list->entries, by_text);
    return list;
}

static Tree *pieces_of(const Stage *stage, int power, Arena *arena) {
    const Board *board = &stage->turn.board;
    Tree *list = tree_list(arena);
    for (int post = 0; post < MAX_POSTS; post++)
        if (board_has_unit(board, post) && board_unit_power(board, post) == power)
            tree_append(arena, list, tree_text(arena, piece_at(stage->map, board, post, arena)));
    return sorted(list);
}

static void put_board(const Stage *stage, Tree *state, Arena *arena) {
    const Board *board = &stage->turn.board;
    Tree *pieces = tree_put(arena, state, "board", tree_map(arena));
    Tree *centres = tree_put(arena, state, "centres", tree_map(arena));
    FOR_EACH_BIT (power, stage->powers) {
        const char *id = power_id(stage->map, power);
        put(pieces, id, pieces_of(stage, power, arena), arena);
        put(centres, id,
            sorted(mach_write_provinces(stage->map, board->owned_by[power] & stage->map->cities,
                                        arena)),
            arena);
    }
    if (board_garrisons_of(&stage->campaign.start, NO_POWER))
        put(pieces, mach_neutral.id, pieces_of(stage, NO_POWER, arena), arena);
}

static void put_powers(const Stage *stage, Tree *state, Arena *arena) {
    const Board *board = &stage->turn.board;
    Tree *ducats = tree_put(arena, state, "ducats", tree_map(arena));
    Tree *tokens = tree_put(arena, state, "tokens", tree_map(arena));
    Tree *strikes = tree_put(arena, state, "strikes", tree_map(arena));
    FOR_EACH_BIT (power, stage->powers) {
        const char *id = power_id(stage->map, power);
        put(ducats, id, tree_whole(arena, board->ducats[power]), arena);
        put(tokens, id, mach_write_powers(stage->map, board->tokens[power], arena), arena);
        put(strikes, id, tree_whole(arena, board->strikes[power]), arena);
    }
    put(state, "eliminated", mach_write_powers(stage->map, stage->powers & ~board->alive, arena),
        arena);
}

static void put_provinces(const Stage *stage, Tree *state, Arena *arena) {
    const Board *board = &stage->turn.board;
    const Map *map = stage->map;
    Tree *owners = tree_put(arena, state, "owners", tree_map(arena));
    Tree *sieges = tree_put(arena, state, "sieges", tree_map(arena));
    FOR_EACH_PROVINCE (province, map->ground)
        put(owners, province_id(map, province), power_or_null(map, board->owner[province], arena),
            arena);
    FOR_EACH_PROVINCE (city, map->cities)
        put(sieges, province_id(map, city), tree_whole(arena, board->siege[city]), arena);
    put(state, "garrisons", mach_write_provinces(map, board->garrisons, arena), arena);
    put(state, "famine", mach_write_provinces(map, board->famine, arena), arena);
    put(state, "relief", mach_write_provinces(map, board->relieved, arena), arena);
}

Tree *mach_case_state(const Position *position, Arena *arena) {
    const Stage *stage = position->data;
    const Name *outcomes = position->plan.layout.outcomes.items;
    Tree *result = tree_map(arena);
    put_units(stage, result, arena);
    put_board(stage, result, arena);
    put_powers(stage, result, arena);
    put_provinces(stage, result, arena);
    put(result, "outcome",
        tree_text(arena, stage->turn.is_over ? outcomes[turn_outcome(&stage->turn)].id : NULL),
        arena);
    put(result, "winners", mach_write_powers(stage->map, stage->turn.winners, arena), arena);
    return result;
}

typedef enum {
    NOTHING,
    UNITS,
    POWERS,
    PROVINCES,
    TYPES,
    OUTCOMES,
    OWNERS,
    PIECES,
    SITES
} Vocabulary;

static Vocabulary vocabulary_at(const char *const *path, int depth, bool is_key) {
    static const struct {
        const char *key;
        Vocabulary of_keys, of_values;
    } rows[] = {
        {"units", UNITS, NOTHING},         {"refused", NOTHING, UNITS},
        {"ducats", POWERS, NOTHING},       {"tokens", POWERS, POWERS},
        {"strikes", POWERS, NOTHING},      {"eliminated", NOTHING, POWERS},
        {"owners", PROVINCES, POWERS},     {"sieges", PROVINCES, NOTHING},
        {"garrisons", NOTHING, PROVINCES}, {"famine", NOTHING, PROVINCES},
        {"relief", NOTHING, PROVINCES},    {"outcome", NOTHING, OUTCOMES},
        {"winners", NOTHING, POWERS},      {"power", NOTHING, POWERS},
        {"type", NOTHING, TYPES},          {"at", NOTHING, SITES},
        {"board", OWNERS, PIECES},         {"centres", POWERS, PROVINCES},
    };
    if (depth == 0 || (is_key && depth > 1)) return NOTHING;
    const char *key = path[depth == 3 ? 2 : 0];
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(rows[i].key, key) == 0) return is_key ? rows[i].of_keys : rows[i].of_values;
    return NOTHING;
}

static const char *canonical_piece(const Stage *stage, const char *text) {
    Errors ignored = {0};
    Notation notation = stage_notation(stage, &ignored);
    int type;
    Site site;
    bool is_piece = mach_read_piece(&notation, &(Tree){TREE_SCALAR, .text = text}, &type, &site);
    errors_free(&ignored);
    return is_piece ? mach_write_piece(stage->map, type, site.province,
                                       type == FLEET ? site.coast : NO_COAST, stage->arena)
                    : NULL;
}

/* A named unit that is expected in a province, with no coast given, may be on any. */
static const char *canonical_site(const Stage *stage, const char *unit, const char *text) {
    Site site = mach_match_site(stage->map, text);
    int name = names_index(stage->names, unit),
        post = name < 0 ? NO_POST : mach_named_post(stage, name);
    if (site.province < 0) return NULL;
    return post == site.province && !site.coast
               ? site_of(stage, post)
               : mach_site_id(stage->map, site.province, site.coast, stage->arena);
}

const char *mach_canonical(const Position *position, const char *const *path, int depth,
                           bool is_key, const char *text) {
    const Stage *stage = position->data;
    const Names vocabularies[] = {
        [UNITS] = stage->names,
        [POWERS] = stage->map->powers,
        [PROVINCES] = stage->map->provinces,
        [TYPES] = TABLE_OF(mach_unit_types),
        [OUTCOMES] = position->plan.layout.outcomes,
        [OWNERS] = mach_owner_names(stage->map, stage->arena),
    };
    Vocabulary vocabulary = vocabulary_at(path, depth, is_key);
    if (vocabulary == PIECES) return canonical_piece(stage, text);
    if (vocabulary == SITES) return canonical_site(stage, path[1], text);
    Names names = vocabularies[vocabulary];
    int index = names.items ? names_match(names, text) : -1;
    if (index < 0 && vocabulary == UNITS && !is_key) return canonical_piece(stage, text);
    return index < 0 ? NULL : names.items[index].id;
}
