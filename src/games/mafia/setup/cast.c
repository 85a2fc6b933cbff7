/* Numbers what a set-up can reach, and compiles it: roles, sides and abilities. The
 * released roles and sides keep their numbers; one that the set-up cannot reach gives its number
 * up only when there is no other left. */
#include "games/mafia/setup/cast.h"

#include <string.h>

#include "core/rng.h"
#include "input/names.h"
#include "input/scalar.h"

enum { NUMBERED_GROUPS = 12 };

static bool role_flag(const MafiaBook *book, int entry, MafiaRoleKey key, const char *what) {
    const Tree *keys[ROLE_KEYS];
    mafia_role_keys(book, entry, keys);
    return mafia_read_flag(book, keys[key], what, false);
}

/* The role that a member takes when the team has nobody to carry its kill: one that is dealt if
 * possible. -1 if it has none. */
static int heir_of(const MafiaBook *book, int side, const BookSet *dealt) {
    int heir = -1;
    for (int entry = 0; entry < book->role_count && book->options->carrier != CARRIER_ANYONE;
         entry++) {
        bool is_dealt = book_has(dealt, entry);
        if (book->roles[entry].side != side || (heir >= 0 && !is_dealt)) continue;
        if (!role_flag(book, entry, KEY_HEIR, "heir")) continue;
        if (is_dealt) return entry;
        heir = entry;
    }
    return heir;
}

/* `heirs` gains each team's, by side of the book. */
static BookSet reach(MafiaBook *book, BookSet dealt, int16_t *heirs) {
    BookSet reached = dealt, followed = {0};
    bool has_heir[BOOK_SIDES] = {0};
    while (book_count(reached) > book_count(followed))
        for (int entry = 0; entry < book->role_count; entry++) {
            int side = book->roles[entry].side;
            if (!book_has(&reached, entry) || book_has(&followed, entry)) continue;
            book_add(&followed, entry);
            book_join(&reached, mafia_successors(book, entry));
            if (!book->roles[entry].joins_team || has_heir[side]) continue;
            has_heir[side] = true;
            heirs[side] = (int16_t)heir_of(book, side, &dealt);
            if (heirs[side] >= 0) book_add(&reached, heirs[side]);
        }
    return reached;
}

static void refuse_too_many(const MafiaBook *book, BookSet reached, Place place) {
    Text extra = {0};
    for (int entry = 0, seen = 0; entry < book->role_count; entry++)
        if (book_has(&reached, entry) && ++seen > MAFIA_ROLES)
            text_format(&extra, "%s%s", extra.length ? ", " : "", book->role_names[entry].id);
    errors_at(book->errors, place,
              "this set-up can reach %d roles; the limit is %d roles, which leaves no room for %s. "
              "Narrow the pool, or ban some",
              book_count(reached), MAFIA_ROLES, text_string(&extra));
    text_free(&extra);
}

static void number_roles(MafiaCasting *casting, BookSet reached) {
    MafiaCast *cast = casting->cast;
    int spare = 0;
    memset(casting->numbers, NO_ROLE, sizeof casting->numbers);
    for (int entry = 0; entry < casting->book->role_count; entry++) {
        int number = cast->role_count;
        if (entry >= RELEASED_ROLES && !book_has(&reached, entry)) continue;
        if (number < MAFIA_ROLES) {
            cast->role_count++;
        } else {
            while (book_has(&reached, spare)) spare++;
            casting->numbers[spare] = NO_ROLE;
            number = spare++;
        }
        casting->numbers[entry] = (uint8_t)number;
        casting->entries[number] = (uint8_t)entry;
        cast->role_names[number] = casting->book->role_names[entry];
    }
    cast->reachable = mafia_numbered(casting, reached);
}

/* `taken` has a bit for each number that is in use. */
static uint8_t add_side(MafiaCasting *casting, Name name, uint32_t *taken, Place place) {
    MafiaCast *cast = casting->cast;
    uint32_t spare = ~*taken & (uint32_t)bits_below(SIDE_NONE);
    if (cast->side_count == MAFIA_SIDES && !spare) {
        errors_at(casting->book->errors, place,
                  "there is no room for the side %s: the limit is %d sides", name.id,
                  MAFIA_SIDES - 1);
        return SIDE_NONE;
    }
    int side = cast->side_count < MAFIA_SIDES ? cast->side_count++ : bits_first(spare);
    *taken |= 1U << side;
    cast->side_names[side] = name;
    return (uint8_t)side;
}

static void number_sides(MafiaCasting *casting, bool has_lovers, Place place) {
    const MafiaBook *book = casting->book;
    MafiaCast *cast = casting->cast;
    uint32_t taken = (uint32_t)bits_below(SIDE_VAMPIRES + 1);
    memset(casting->side_numbers, NO_SIDE, sizeof casting->side_numbers);
    memcpy(cast->side_names, mafia_released_sides, sizeof mafia_released_sides);
    for (; cast->side_count < RELEASED_SIDES; cast->side_count++)
        casting->side_numbers[cast->side_count] = (uint8_t)cast->side_count;
    FOR_EACH_BIT (role, cast->reachable) {
        int side = book->roles[casting->entries[role]].side;
        if (side < RELEASED_SIDES) taken |= 1U << side;
        has_lovers |= bits_has(cast->roles[role].does, DOES_LINK);
    }
    for (int role = 0; role < cast->role_count; role++) {
        const BookRole *filed = &book->roles[casting->entries[role]];
        MafiaRole *row = &cast->roles[role];
        uint8_t *side = &casting->side_numbers[filed->side];
        bool is_reached = bits_has(cast->reachable, role);
        if (*side == NO_SIDE && is_reached)
            *side = add_side(casting, book->side_names[filed->side], &taken, filed->place);
        row->side = *side == NO_SIDE ? SIDE_NONE : *side;
        if (!is_reached) continue;
        if (row->ends_game != NO_SIDE)
            row->ends_game = add_side(casting, cast->role_names[role], &taken, filed->place);
        cast->has_sole_winner |= row->ends_game != NO_SIDE;
        cast->sides[row->side].roles |= bit(role);
        cast->teams |= (uint32_t)filed->joins_team << row->side;
    }
    cast->lovers = has_lovers
                       ? add_side(casting, (Name){"lovers", "Lovers", "Amantes"}, &taken, place)
                       : NO_SIDE;
    if (has_lovers)
        cast->heartbreak =
            (uint8_t)mafia_cause(casting, (Name){"heartbreak", "Heartbreak", "Desamor"}, place);
}

static void settle_sides(MafiaCasting *casting, const int16_t *heirs) {
    MafiaCast *cast = casting->cast;
    for (int side = 0; side < MAFIA_SIDES; side++) {
        cast->sides[side].is_team = bits_has(cast->teams, side);
        cast->sides[side].by_numbers = cast->sides[side].is_team && side != SIDE_VAMPIRES;
        cast->sides[side].heir = NO_ROLE;
    }
    for (int side = 0; side < casting->book->side_count; side++)
        if (heirs[side] >= 0)
            cast->sides[casting->side_numbers[side]].heir = casting->numbers[heirs[side]];
}

/* Under `carrier: anyone` the ranks go, and each member who lacks the plain kill gains it. */
static void let_anyone_carry(MafiaCasting *casting, int entry, MafiaRole *role,
                             MafiaAbility *abilities) {
    const MafiaBook *book = casting->book;
    bool has_plain_kill = false;
    for (MafiaAbility *ability = abilities; ability < abilities + role->ability_count; ability++) {
        if (!(ability->does & EFFECT(TEAM_KILL))) continue;
        if (ability->carries != CARRIES_NEWEST) ability->carries = CARRIES_LAST;
        has_plain_kill |= ability->uses == UNLIMITED && ability->every_night;
    }
    if (role->change.when == CHANGE_LEADER_DIES) role->change.when = CHANGE_NEVER;
    if (has_plain_kill || role_has(role, TRAIT_STRANGER)) return;
    Tree *kill = tree_map(book->arena);
    tree_put(book->arena, kill, "does", tree_text(book->arena, "team_kill"));
    const char *name = "kill";
    for (int i = 0; i < role->ability_count; i++)
        if (name_same(abilities[i].name.id, name)) name = "team_kill";
    mafia_read_ability(casting, entry, &(TreeEntry){name, NOWHERE, kill},
                       &abilities[role->ability_count]);
    abilities[role->ability_count++].implied = true;
    role->does |= EFFECT(TEAM_KILL) | EFFECT(ATTACK);
    role->traits = (role->traits | 1U << TRAIT_CARRIES) & ~(1U << TRAIT_SLEEPS);
}

/* The Mafia has a kill even if no role of its list carries one; another team needs such a role. */
static bool team_has_a_kill(const MafiaCasting *casting, int side,
                            MafiaAbility (*abilities)[MAFIA_ROLE_ABILITIES]) {
    FOR_EACH_BIT (role, casting->cast->reachable) {
        if (casting->book->roles[casting->entries[role]].side != side) continue;
        for (int i = 0; i < casting->cast->roles[role].ability_count; i++)
            if (ability_is_plain_kill(&abilities[role][i])) return true;
    }
    return side == SIDE_MAFIA;
}

/* Works out what the rules would else have to ask of an ability in every game. */
static void index_ability(MafiaCast *cast, int role, int index, MafiaAbility *ability) {
    const Effects involved = EFFECTS_ON_TWO | EFFECT(HYPNOTISE) | EFFECT(TRAP) | EFFECT(REVIVE);
    MafiaRole *row = &cast->roles[role];
    ability->role = (uint8_t)role;
    ability->index = (uint8_t)index;
    ability->is_simple = (ability->aim == AIM_OTHER || ability->aim == AIM_SELF ||
                          ability->does & EFFECT(TEAM_KILL)) &&
                         !(ability->does & involved) && ability->chance == CERTAIN &&
                         ability->needs == NEEDS_NOTHING && !ability->nights &&
                         ability->period == 1;
    if (ability->does & EFFECT(TEAM_KILL))
        row->kills |= 1U << index;
    else if (!(ability->does & EFFECT(REVEAL)))
        row->moments[ability->when] |= 1U << index;
    cast->moments |= (uint32_t)bits_has(cast->reachable, role) << ability->when;
}

static void gather_abilities(MafiaCasting *casting, MafiaAbility (*abilities)[MAFIA_ROLE_ABILITIES],
                             Place place) {
    MafiaCast *cast = casting->cast;
    int count = 1;
    for (int role = 0; role < cast->role_count; role++) count += cast->roles[role].ability_count;
    if (count > MAFIA_ABILITIES) {
        errors_at(casting->book->errors, place,
                  "this set-up's roles have %d abilities; the limit is %d", count - 1,
                  MAFIA_ABILITIES - 1);
        return;
    }
    cast->abilities = casting->abilities = ARENA_NEW(casting->book->arena, MafiaAbility, count);
    casting->abilities[cast->ability_count++] =
        (MafiaAbility){.aim = AIM_NONE, .name = {"pass", "stay at home", "no salir de casa"}};
    for (int role = 0; role < cast->role_count; role++) {
        cast->roles[role].first_ability = (uint8_t)cast->ability_count;
        for (int i = 0; i < cast->roles[role].ability_count; i++) {
            index_ability(cast, role, i, &abilities[role][i]);
            casting->abilities[cast->ability_count++] = abilities[role][i];
        }
    }
}

static void read_roles(MafiaCasting *casting, Place place) {
    const MafiaBook *book = casting->book;
    MafiaCast *cast = casting->cast;
    Arena scratch = {0};
    MafiaAbility(*abilities)[MAFIA_ROLE_ABILITIES] =
        arena_alloc(&scratch, MAFIA_ROLES + 1, sizeof *abilities);
    for (int role = 0; role < cast->role_count; role++)
        mafia_read_definition(casting, casting->entries[role], &cast->roles[role], abilities[role]);
    /* A definition that no slot draws is still checked, but adds no cause of death. */
    for (int entry = 0, causes = cast->cause_count; entry < book->role_count; entry++) {
        MafiaRole unused;
        if (casting->numbers[entry] == NO_ROLE && book->roles[entry].written)
            mafia_read_definition(casting, entry, &unused, abilities[MAFIA_ROLES]);
        cast->cause_count = causes;
    }
    FOR_EACH_BIT (role, book->options->carrier == CARRIER_ANYONE ? cast->reachable : 0) {
        const BookRole *filed = &book->roles[casting->entries[role]];
        if (filed->joins_team && team_has_a_kill(casting, filed->side, abilities))
            let_anyone_carry(casting, casting->entries[role], &cast->roles[role], abilities[role]);
    }
    gather_abilities(casting, abilities, place);
    arena_free(&scratch);
}

/* A group is a number of the rulebook's, a role whose group it shares, or any other word. */
static void number_groups(MafiaCasting *casting) {
    const MafiaBook *book = casting->book;
    MafiaCast *cast = casting->cast;
    const char *labels[MAFIA_ROLES];
    for (int role = 0; role < cast->role_count; role++) {
        const Tree *keys[ROLE_KEYS];
        mafia_role_keys(book, casting->entries[role], keys);
        labels[role] = cast->role_names[role].id;
        if (keys[KEY_GROUP]) scalar_text(keys[KEY_GROUP], "group", &labels[role], book->errors);
        bool is_number = keys[KEY_GROUP] && *labels[role] >= '0' && *labels[role] <= '9';
        int model = keys[KEY_GROUP] && !is_number ? mafia_match_role(book, labels[role]) : -1;
        if (model >= 0) mafia_role_keys(book, model, keys);
        if (model >= 0)
            labels[role] = keys[KEY_GROUP] && keys[KEY_GROUP]->text ? keys[KEY_GROUP]->text
                                                                    : book->role_names[model].id;
        int first = 0, number = 0;
        while (strcmp(labels[first], labels[role]) != 0) first++;
        for (const char *digit = labels[role]; *digit && number <= NUMBERED_GROUPS; digit++)
            number =
                *digit >= '0' && *digit <= '9' ? number * 10 + *digit - '0' : NUMBERED_GROUPS + 1;
        cast->roles[role].group =
            (uint8_t)(number >= 1 && number <= NUMBERED_GROUPS ? number - 1
                                                               : NUMBERED_GROUPS + first);
    }
}

/* What the user's definition says comes first, then `rules.unique`, then the built-in data. */
static bool is_unique(const MafiaCasting *casting, int role) {
    const MafiaBook *book = casting->book;
    const MafiaRole *row = &casting->cast->roles[role];
    int entry = casting->entries[role];
    RoleSet option = book->options->unique;
    bool is_plain = !(row->does & ~(EFFECT(TEAM_KILL) | EFFECT(ATTACK))) &&
                    book->roles[entry].slot < 0 && !role_has(row, TRAIT_ACTS) &&
                    row->side != SIDE_NONE;
    if (tree_get(book->roles[entry].written, "unique"))
        return role_flag(book, entry, KEY_UNIQUE, "unique");
    if (option == (RoleSet)ALL_UNIQUE) return !is_plain;
    if (entry < RELEASED_ROLES) return bits_has(option, entry);
    return option == RELEASED_UNIQUE && role_flag(book, entry, KEY_UNIQUE, "unique");
}

/* Cautions */

static Phrase weak_spot(const MafiaRole *role, const MafiaAbility *ability) {
    const Effects helps =
        EFFECT(HEAL) | EFFECT(GUARD) | EFFECT(SHIELD) | EFFECT(VEST) | EFFECT(TRAP);
    const Effects deceives =
        EFFECT(FRAME) | EFFECT(FORGE) | EFFECT(CLEAN) | EFFECT(DISGUISE) | EFFECT(HYPNOTISE);
    if (ability->does & helps && ability->does & EFFECT(ATTACK) && ability->hits == HITS_TARGET)
        return (Phrase){"it both attacks and protects one player",
                        "ataca y protege a un mismo jugador"};
    if (ability->does & deceives && !(ability->does & ~deceives) && !role_has(role, TRAIT_LIES))
        return (Phrase){"it only deceives, and honest bots never do",
                        "solo engaña, y los bots honrados nunca lo hacen"};
    if (ability->does & EFFECT(ATTACK) && ability->aim == AIM_SELF &&
        ability->when == WHEN_CHOSEN &&
        (ability->hits == HITS_TARGET || ability->hits == HITS_BOTH))
        return (Phrase){"it attacks its own user", "ataca a quien la usa"};
    if (ability->does & EFFECT(LINK) && role->changed)
        return (Phrase){"they link players at random", "unen a los jugadores al azar"};
    return (Phrase){0};
}

static void note_cautions(MafiaCasting *casting) {
    const MafiaCast *cast = casting->cast;
    const MafiaBook *book = casting->book;
    for (const MafiaAbility *ability = cast->abilities + 1;
         ability < cast->abilities + cast->ability_count; ability++) {
        const Name *name = &cast->role_names[ability->role];
        Phrase why = bits_has(cast->reachable, ability->role)
                         ? weak_spot(&cast->roles[ability->role], ability)
                         : (Phrase){0};
        if (!why.en || casting->caution_count == MAFIA_MOST_CAUTIONS) continue;
        Phrase caution = {arena_format(book->arena,
                                       "The bots cannot play the ability '%s' of the %s well: %s. "
                                       "Its figures may understate it.",
                                       ability->name.id, name->en, why.en),
                          arena_format(book->arena,
                                       "Los bots no saben jugar bien la habilidad '%s' de %s: %s. "
                                       "Sus cifras pueden quedarse cortas.",
                                       ability->name.id, name->es, why.es)};
        casting->cautions[casting->caution_count++] = caution;
        errors_warn(book->errors, book->roles[casting->entries[ability->role]].place, "%s",
                    caution.en);
    }
}

bool mafia_cast(MafiaCasting *casting, MafiaCast *cast, MafiaBook *book, BookSet dealt,
                bool has_lovers, Place place) {
    int16_t heirs[BOOK_SIDES];
    int errors_before = book->errors->count;
    memset(heirs, -1, sizeof heirs);
    BookSet reached = reach(book, dealt, heirs);
    if (book_count(reached) > MAFIA_ROLES) refuse_too_many(book, reached, place);
    if (book->errors->count > errors_before) return false;
    *casting = (MafiaCasting){book, cast};
    *cast = (MafiaCast){.cause_count = RELEASED_FATES};
    memcpy(cast->cause_names, mafia_released_fates, sizeof mafia_released_fates);
    number_roles(casting, reached);
    read_roles(casting, place);
    if (book->errors->count > errors_before) return false;
    number_sides(casting, has_lovers, place);
    settle_sides(casting, heirs);
    number_groups(casting);
    for (int role = 0; role < cast->role_count; role++)
        cast->unique |= (RoleSet)is_unique(casting, role) << role;
    if (book->errors->count > errors_before) return false;
    mafia_give_rule_ids(casting);
    note_cautions(casting);
    return true;
}
