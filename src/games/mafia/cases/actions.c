/* A case's actions: {ABILITY: target}, or a bare target for the first ability that fits it. */
#include "games/mafia/cases/case.h"

#include "input/names.h"
#include "input/scalar.h"

/* A player's own action and the team's kill. An action that reads well and that the role can never
 * make has the ability IMPOSSIBLE. */
typedef struct Written {
    MafiaAction own, kill;
} Written;

enum { IMPOSSIBLE = UINT8_MAX };

typedef struct Reading {
    const MafiaCase *staged;
    const MafiaCast *cast;
    int seat;
    MafiaWhen when;
    Errors *errors;
} Reading;

static int role_read(const Reading *reading) {
    return mafia_role_at(&reading->staged->game.state, reading->seat);
}

static MafiaAction read_targets(const Reading *reading, const Tree *node) {
    bool is_pair = node->kind == TREE_LIST;
    if (is_pair && node->count != 2) {
        errors_at(reading->errors, node->place,
                  "a list of targets needs exactly two players, not %d", node->count);
        return mafia_pass();
    }
    int target =
        mafia_case_seat(reading->staged, is_pair ? node->entries[0].value : node, reading->errors);
    return mafia_action(
        IMPOSSIBLE, target,
        is_pair ? mafia_case_seat(reading->staged, node->entries[1].value, reading->errors)
                : NOBODY);
}

/* Whether the players named are what the ability takes. */
static bool fits(const Reading *reading, const MafiaAbility *ability, MafiaAction named) {
    int implied = ability->aim == AIM_WARD
                      ? reading->staged->game.state.selves[reading->seat].target
                      : reading->seat;
    if (ability->aim >= AIM_SELF) return named.second == NOBODY && named.target == implied;
    return (named.second != NOBODY) == ((ability->does & EFFECTS_ON_TWO) != 0);
}

static MafiaAction use(const Reading *reading, const MafiaAbility *ability, MafiaAction named) {
    int second = ability->does & EFFECT(TEAM_KILL)   ? reading->seat
                 : ability->does & EFFECT(HYPNOTISE) ? NOTICE_FIRST_FAKE
                                                     : named.second;
    return mafia_action(ability_number(reading->cast, ability),
                        ability->aim >= AIM_SELF ? NOBODY : named.target, second);
}

/* Of the released roles, only a healer may name itself in place of its ability. */
static MafiaAction read_bare(const Reading *reading, const Tree *node) {
    const MafiaRole *role = &reading->cast->roles[role_read(reading)];
    MafiaAction named = read_targets(reading, node);
    const MafiaAbility *best = NULL;
    FOR_EACH_ABILITY (ability, reading->cast, role_read(reading)) {
        bool is_in_time = ability->when == reading->when ||
                          (ability->when == WHEN_NIGHT_AFTER_LYNCH && reading->when == WHEN_CHOSEN);
        bool is_unaimed = ability->aim >= AIM_SELF;
        if (!is_in_time || !fits(reading, ability, named) ||
            (is_unaimed && role->released && !role->changed && !(ability->does & EFFECT(HEAL))))
            continue;
        if (!best || (is_unaimed && best->aim != AIM_ANY && best->aim < AIM_SELF)) best = ability;
    }
    return best && named.ability == IMPOSSIBLE ? use(reading, best, named) : named;
}

/* The role's own ability of that name; failing that another role's, which it can never use. */
static const MafiaAbility *find_ability(const Reading *reading, const TreeEntry *entry) {
    const MafiaCast *cast = reading->cast;
    const char *key = name_same(entry->key, "hypnotize") ? "hypnotise" : entry->key;
    Name names[MAFIA_ABILITIES];
    FOR_EACH_ABILITY (ability, cast, role_read(reading))
        if (name_same(ability->name.id, key)) return ability;
    for (int i = 1; i < cast->ability_count; i++) {
        names[i - 1] = (Name){cast->abilities[i].name.id};
        if (name_same(names[i - 1].id, key)) return &cast->abilities[i];
    }
    names_report_unknown_key((Names){names, cast->ability_count - 1}, entry, "a night action",
                             reading->errors);
    return NULL;
}

static MafiaAction read_named(const Reading *reading, const MafiaAbility *ability,
                              const Tree *value) {
    bool is_flag = value->kind != TREE_SCALAR ||
                   names_match(mafia_case_players(reading->staged), value->text) < 0,
         used = true;
    MafiaAction named = mafia_action(IMPOSSIBLE, NOBODY, NOBODY);
    if (ability->aim < AIM_SELF || !is_flag)
        named = read_targets(reading, value);
    else if (!tree_is_null(value))
        scalar_flag(value, ability->name.id, &used, reading->errors);
    if (!used || named.ability != IMPOSSIBLE) return mafia_pass();
    bool is_sound = ability->role == role_read(reading) &&
                    ((ability->aim >= AIM_SELF && is_flag) || fits(reading, ability, named));
    return is_sound ? use(reading, ability, named) : named;
}

static Effects effects_of(const Reading *reading, MafiaAction action) {
    return action.ability == IMPOSSIBLE ? 0 : reading->cast->abilities[action.ability].does;
}

/* A jailing written beside the execution of that prisoner is one action. */
static void add_action(const Reading *reading, Written *written, MafiaAction action, Place place) {
    MafiaAction *slot =
        effects_of(reading, action) & EFFECT(TEAM_KILL) ? &written->kill : &written->own;
    bool both_jail = effects_of(reading, action) & effects_of(reading, *slot) & EFFECT(JAIL) &&
                     action.target == slot->target;
    if (action.ability == NO_ABILITY ||
        (both_jail && !(effects_of(reading, action) & EFFECT(ATTACK))))
        return;
    bool both_impossible = action.ability == IMPOSSIBLE && slot->ability == IMPOSSIBLE &&
                           action.target == slot->target && action.target != NOBODY;
    if (slot->ability != NO_ABILITY && !both_jail && !both_impossible)
        errors_at(reading->errors, place, "a player takes one action a night");
    *slot = action;
}

static Written read_player(const Reading *reading, const Tree *node) {
    Written written = {mafia_pass(), mafia_pass()};
    const Tree *notice = tree_get(node, "notice");
    bool hypnotises = false;
    if (node->kind != TREE_MAP)
        add_action(reading, &written, read_bare(reading, node), node->place);
    for (int i = 0; node->kind == TREE_MAP && i < node->count; i++) {
        const TreeEntry *entry = &node->entries[i];
        const MafiaAbility *ability = entry->value == notice ? NULL : find_ability(reading, entry);
        if (!ability) continue;
        hypnotises |= bits_has(ability->does, DOES_HYPNOTISE);
        add_action(reading, &written, read_named(reading, ability, entry->value),
                   entry->value->place);
    }
    if (notice && !hypnotises)
        errors_at(reading->errors, node->place, "'notice' goes with 'hypnotise'");
    if (notice)
        written.own.second = (int8_t)names_read((Names)TABLE_OF(mafia_notice_names), notice,
                                                "notice", reading->errors);
    return written;
}

static bool may_act(const MafiaState *state, int seat, MafiaWhen when, MafiaAction action) {
    MafiaChoices choices;
    bool haunts = when == WHEN_CHOSEN && state->haunter == seat;
    mafia_list_choices(state, seat, haunts ? WHEN_NIGHT_AFTER_LYNCH : when, &choices);
    return (haunts || bits_has(state->table.alive, seat)) &&
           mafia_is_legal(mafia_cast_of(state), &choices, action);
}

/* Takes the kills that a team may make, by rank and then by seat, and returns their carriers. */
static Seats take_kills(const MafiaState *state, int side, Seats offering, Seats busy,
                        Written *written, MafiaMoves *moves) {
    Seats taken = 0;
    for (int kills = mafia_kills_tonight(state, side); kills; kills--)
        FOR_EACH_BIT (seat, offering & mafia_carriers(state, side, taken | busy)) {
            MafiaAction action = written[seat].kill;
            const MafiaAbility *kill = mafia_kill_of(state, (int)seat);
            bool repeats = !kill->repeats && state->selves[seat].last == action.target;
            if (repeats || !mafia_is_among(state->table.alive & ~mafia_circle(state, (int)seat),
                                           action.target))
                continue;
            action.ability = (uint8_t)ability_number(mafia_cast_of(state), kill);
            mafia_submit(moves, MAFIA_SEATS + (int)seat, action);
            taken |= seat_bit((int)seat);
            break;
        }
    return taken;
}

void mafia_case_read_moves(MafiaCase *staged, const Tree *node, MafiaWhen when, MafiaMoves *moves,
                           Errors *errors) {
    const MafiaState *state = &staged->game.state;
    const Tree *nodes[MAFIA_SEATS];
    Written written[MAFIA_SEATS];
    Seats offering = 0, carrying = 0;
    moves->acting = 0;
    mafia_case_by_player(staged, node, when == WHEN_DAY ? "day" : "night", nodes, errors);
    FOR_EACH_BIT (seat, state->table.everyone) {
        if (tree_is_null(nodes[seat])) continue;
        written[seat] = read_player(&(Reading){staged, staged->game.cast, (int)seat, when, errors},
                                    nodes[seat]);
        offering |= (Seats)(written[seat].kill.ability != NO_ABILITY) << seat;
        if (written[seat].own.ability == NO_ABILITY) continue;
        if (may_act(state, (int)seat, when, written[seat].own))
            mafia_submit(moves, (int)seat, written[seat].own);
        else
            staged->refused |= seat_bit((int)seat);
    }
    Seats busy = 0, acting = hands_seats(moves->acting);
    if (staged->game.options->carrier != CARRIER_ANYONE) busy = acting & state->having[TRAIT_JAILS];
    FOR_EACH_BIT (side, when == WHEN_DAY ? 0 : staged->game.cast->teams)
        carrying |=
            take_kills(state, (int)side,
                       offering & ~(staged->game.options->carrier == CARRIER_ANYONE ? 0 : acting),
                       busy, written, moves);
    staged->refused |= offering & ~carrying;
}
