/* Reads one role's definition into its row of the cast, and works out its traits. */
#include "games/mafia/setup/cast.h"

#include "input/names.h"
#include "input/scalar.h"

/* The rank in a duel (M-WIN-4) of a role that gives none. */
enum { DUEL_OF_VAMPIRES = 1, DUEL_OF_A_TEAM, DUEL_OF_A_LONER = 4 };

enum { BECOMES_ROLE, BECOMES_WHEN, BECOMES_USES, BECOMES_KEYS };
static const Name becomes_keys[BECOMES_KEYS] = {{"role"}, {"when"}, {"uses"}};

static void add_named_role(MafiaBook *book, const Tree *node, BookSet *roles) {
    node = mafia_follow_options(book, node);
    int role = node ? mafia_read_role(book, node) : -1;
    if (role >= 0) book_add(roles, role);
}

BookSet mafia_successors(MafiaBook *book, int entry) {
    const Tree *keys[ROLE_KEYS];
    BookSet roles = {0};
    mafia_role_keys(book, entry, keys);
    add_named_role(book, tree_get(keys[KEY_BECOMES], "role"), &roles);
    const Tree *abilities = book->roles[entry].written ? keys[KEY_ABILITIES] : NULL;
    for (int i = 0; abilities && abilities->kind == TREE_MAP && i < abilities->count; i++)
        add_named_role(book,
                       tree_get(mafia_follow_options(book, abilities->entries[i].value), "into"),
                       &roles);
    return roles;
}

static void read_moment(const MafiaCasting *casting, const Tree *node, MafiaChange *change) {
    static const Name words[] = {
        {"target_dies"}, {"leader_dies"}, {"all_marked"}, {"attacked"}, {"spent"}};
    static const Name keys[] = {{"gone"}, {"night"}};
    const MafiaBook *book = casting->book;
    const Tree *found[COUNT_OF(keys)];
    if (node->kind != TREE_MAP) {
        change->when = (uint8_t)mafia_read_choice(book, node, "value of when",
                                                  (Names)TABLE_OF(words), CHANGE_NEVER);
        return;
    }
    if (names_read_keys((Names)TABLE_OF(keys), node, "when", found, book->errors) &&
        !found[0] == !found[1])
        errors_at(book->errors, node->place, "'when' takes one of 'gone' and 'night'");
    change->when = found[0] ? CHANGE_GONE : CHANGE_NIGHT;
    change->gone = mafia_numbered(casting, mafia_read_roles(book, found[0], NULL, NULL));
    change->night = (uint16_t)mafia_read_number(book, found[1], "night", 1, 1000, 1);
}

static MafiaChange read_change(const MafiaCasting *casting, int entry, const Tree *node) {
    MafiaBook *book = casting->book;
    MafiaChange change = {CHANGE_NEVER, NO_ROLE, UNLIMITED, .rule = M_ROLE_1};
    const Tree *found[BECOMES_KEYS];
    if (!node ||
        !names_read_keys((Names)TABLE_OF(becomes_keys), node, "becomes", found, book->errors))
        return change;
    for (int key = 0; key < BECOMES_KEYS; key++)
        found[key] = mafia_follow_options(book, found[key]);
    if (!found[BECOMES_ROLE] || !found[BECOMES_WHEN]) {
        errors_at(book->errors, node->place, "'becomes' needs a 'role' and a 'when'");
        return change;
    }
    int role = mafia_read_role(book, found[BECOMES_ROLE]);
    if (role == entry)
        errors_at(book->errors, node->place, "%s cannot become itself", book->role_names[entry].id);
    if (role >= 0) change.role = casting->numbers[role];
    change.uses = (uint8_t)mafia_read_number(book, found[BECOMES_USES], "uses", 0, 99, UNLIMITED);
    read_moment(casting, found[BECOMES_WHEN], &change);
    return change;
}

static void read_goal(const MafiaBook *book, const Tree *node, MafiaRole *role) {
    static const Name key = {"kills"};
    const Tree *kills;
    if (!node || node->kind != TREE_MAP) {
        role->goal = (uint8_t)(mafia_read_choice(book, node, "way to win", mafia_goals, -1) + 1);
        return;
    }
    names_read_keys((Names){&key, 1}, node, "wins", &kills, book->errors);
    role->goal = GOAL_KILLS;
    role->kills_to_win = (uint8_t)mafia_read_number(book, kills, "kills", 1, MAFIA_SEATS - 1, 1);
}

static void read_knowledge(const MafiaCasting *casting, const BookRole *entry,
                           const Tree *const *keys, MafiaRole *role) {
    const MafiaBook *book = casting->book;
    BookSet by_side = {0}, all = mafia_read_roles(book, keys[KEY_KNOWS], &by_side, NULL);
    bool knows_nobody =
        keys[KEY_KNOWS] && keys[KEY_KNOWS]->kind == TREE_LIST && !keys[KEY_KNOWS]->count;
    bool is_known = mafia_read_flag(book, keys[KEY_KNOWN], "known", true);
    if (entry->joins_team && !is_known && !knows_nobody)
        book_join(&by_side, mafia_side_roles(book, entry->side));
    if (entry->joins_team && (!is_known || knows_nobody)) role->traits |= 1U << TRAIT_STRANGER;
    if (book_count(all)) role->knows_roles = mafia_numbered(casting, book_without(all, by_side));
    if (book_count(by_side)) role->knows_sides = mafia_numbered(casting, by_side);
}

static void read_abilities(MafiaCasting *casting, int entry, const Tree *map, MafiaRole *role,
                           MafiaAbility *abilities) {
    const MafiaBook *book = casting->book;
    if (!map || !tree_expect(map, TREE_MAP, "abilities", book->errors)) return;
    for (int i = 0; i < map->count; i++) {
        MafiaAbility ability;
        if (!mafia_read_ability(casting, entry, &map->entries[i], &ability)) continue;
        /* One place is kept for the kill that `carrier: anyone` adds. */
        if (role->ability_count == MAFIA_ROLE_ABILITIES - 1) {
            errors_at(book->errors, map->entries[i].key_place,
                      "%s has too many abilities; the limit is %d", book->role_names[entry].id,
                      MAFIA_ROLE_ABILITIES - 1);
            return;
        }
        role->does |= ability.does;
        abilities[role->ability_count++] = ability;
    }
}

static uint32_t traits_of_ability(const MafiaAbility *ability) {
    const unsigned replies =
        1U << WHEN_VISITED | 1U << WHEN_ATTACKED | 1U << WHEN_VISITED_AT_HOME | 1U << WHEN_JAILED;
    Effects does = ability->does;
    bool is_chosen = ability->when == WHEN_CHOSEN, for_team = does & EFFECT(TEAM_KILL);
    const bool has[TRAIT_COUNT] = {
        [TRAIT_ACTS] = is_chosen && !for_team,
        [TRAIT_JAILS] = does & EFFECT(JAIL),
        [TRAIT_CARRIES] = for_team,
        [TRAIT_LEADS] = for_team && ability->carries == CARRIES_LEADER,
        [TRAIT_REACTS] = bits_has(replies, ability->when),
        [TRAIT_SENSES] = does & EFFECTS_SENSING,
        [TRAIT_TRAPS] = does & EFFECT(TRAP),
        [TRAIT_MARKS] = does & EFFECT(MARK),
        [TRAIT_RECALLS] = !ability->repeats,
        [TRAIT_COUNTS] = ability->grows,
        [TRAIT_PARTS] = ability->when == WHEN_LYNCHED || ability->when == WHEN_DIES,
        [TRAIT_BY_DAY] = ability->when == WHEN_DAY && does & EFFECT(ATTACK),
        [TRAIT_RESISTS] = ability->immune & ~EFFECT(HEAL),
    };
    uint32_t traits = 0;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        if (has[trait]) traits |= (uint32_t)bit(trait);
    return traits;
}

static void find_traits(const BookRole *entry, MafiaRole *role, const MafiaAbility *abilities) {
    const unsigned selfish =
        1U << GOAL_LYNCHED | 1U << GOAL_TARGET_LYNCHED | 1U << GOAL_TOWN_LOSES | 1U << GOAL_KILLS;
    for (int i = 0; i < role->ability_count; i++) role->traits |= traits_of_ability(&abilities[i]);
    if (role->goal == GOAL_KILLS) role->traits |= 1U << TRAIT_COUNTS;
    if (role->change.when != CHANGE_NEVER) role->traits |= 1U << TRAIT_CHANGES;
    if (role->immune & ~(EFFECT(BLOCK) | EFFECT(CONTROL))) role->traits |= 1U << TRAIT_RESISTS;
    if (!role->ability_count && !role->goal) role->traits |= 1U << TRAIT_SLEEPS;
    if (role->goal == GOAL_TARGET_LYNCHED || role->goal == GOAL_TARGET_ALIVE)
        role->traits |= 1U << TRAIT_SEEKS;
    if (entry->side == SIDE_NONE ? bits_has(selfish, role->goal) : entry->side != SIDE_TOWN)
        role->traits |= 1U << TRAIT_LIES;
}

static const char *role_fault(const BookRole *entry, const MafiaRole *role,
                              const MafiaAbility *abilities) {
    const Effects lethal = EFFECTS_THAT_STRIKE | EFFECT(BORROW);
    bool changes = role_has(role, TRAIT_CHANGES) || role->does & EFFECT(REMEMBER),
         needs_marks = role->change.when == CHANGE_ALL_MARKED;
    bool needs_target = role->change.when == CHANGE_TARGET_DIES, has_counter = false;
    for (const MafiaAbility *ability = abilities; ability < abilities + role->ability_count;
         ability++) {
        needs_marks |= ability->hits == HITS_MARKED || ability->needs == NEEDS_ALL_MARKED;
        needs_target |= ability->aim == AIM_WARD;
        has_counter |= ability->uses != UNLIMITED;
    }
    if (entry->side == SIDE_NONE && !role->goal && !changes)
        return "with 'side: none' and no 'wins' it can never win";
    if (entry->side != SIDE_NONE && role->goal)
        return "'wins' is for 'side: none'; a role on a side wins with it";
    if (role->ends_game != NO_SIDE && !role->goal) return "'ends_game' needs 'wins'";
    if (role->goal == GOAL_KILLS && !(role->does & lethal) && !changes)
        return "it wins by kills and has no attack, so it can never win";
    if (needs_marks && !(role->does & EFFECT(MARK)))
        return "it acts on those whom it has marked, but has no ability that marks; an attack with "
               "'target: none' needs 'hits' or a mark";
    if (needs_target && !role_has(role, TRAIT_SEEKS))
        return "it has a target only with 'wins: target_lynched' or 'target_alive'";
    if (role->change.when == CHANGE_SPENT && !has_counter) return "it has no 'uses' to spend";
    if (role_has(role, TRAIT_STRANGER) && role_has(role, TRAIT_CARRIES))
        return "one who is kept apart from the team cannot carry its kill";
    return NULL;
}

void mafia_read_definition(MafiaCasting *casting, int entry, MafiaRole *role,
                           MafiaAbility *abilities) {
    const MafiaBook *book = casting->book;
    const BookRole *filed = &book->roles[entry];
    const Tree *keys[ROLE_KEYS];
    int errors_before = book->errors->count;
    int duel = filed->side == SIDE_VAMPIRES ? DUEL_OF_VAMPIRES
               : filed->joins_team          ? DUEL_OF_A_TEAM
                                            : DUEL_OF_A_LONER;
    mafia_role_keys(book, entry, keys);
    *role = (MafiaRole){
        .defence = (uint8_t)mafia_read_number(book, keys[KEY_DEFENCE], "defence", 0, TOP_LEVEL, 0),
        .lives = (uint8_t)mafia_read_number(book, keys[KEY_LIVES], "lives", 1, 99, 1),
        .vote = (uint8_t)mafia_read_number(book, keys[KEY_VOTE], "vote", 0, 99, 1),
        .seems = (uint8_t)mafia_read_choice(book, keys[KEY_SEEMS], "value of seems", mafia_looks,
                                            filed->joins_team && filed->side != SIDE_VAMPIRES),
        .ends_game =
            mafia_read_flag(book, keys[KEY_ENDS_GAME], "ends_game", false) ? SIDE_NONE : NO_SIDE,
        .duel = (uint8_t)mafia_read_number(book, keys[KEY_DUEL], "duel", 0, 99, duel),
        .hunted = mafia_read_flag(book, keys[KEY_HUNTED], "hunted", true),
        .released = entry < RELEASED_ROLES,
        .changed = filed->written != NULL,
        .immune = mafia_read_effects(book, keys[KEY_IMMUNE]),
        .drawn_after =
            keys[KEY_DRAWN_AFTER]
                ? mafia_numbered(casting, mafia_read_roles(book, keys[KEY_DRAWN_AFTER], NULL, NULL))
                : 0,
        .change = read_change(casting, entry, keys[KEY_BECOMES]),
    };
    mafia_read_flag(book, keys[KEY_HEIR], "heir", false); /* checked here, and used by cast.c */
    read_goal(book, keys[KEY_WINS], role);
    read_knowledge(casting, filed, keys, role);
    read_abilities(casting, entry, keys[KEY_ABILITIES], role, abilities);
    find_traits(filed, role, abilities);
    const char *fault =
        book->errors->count == errors_before ? role_fault(filed, role, abilities) : NULL;
    if (fault)
        errors_at(book->errors, filed->place, "the role %s cannot work (M-DEF-3): %s",
                  book->role_names[entry].id, fault);
}
