/* A case's night actions. */
#include "games/mafia/cases/case.h"

#include "input/names.h"
#include "input/scalar.h"

static const Name keys[] = {
    {"jail"},    {"execute"}, {"haunt"},  {"hypnotise", .aliases = "hypnotize"},
    {"alert"},   {"vest"},    {"ignite"}, {"gaze"},
    {"protect"}, {"notice"}};
static const uint8_t verbs[] = {ACT_JAIL, ACT_EXECUTE, ACT_HAUNT, ACT_HYPNOTISE, ACT_ALERT,
                                ACT_VEST, ACT_IGNITE,  ACT_GAZE,  ACT_PROTECT};
enum { KEY_NOTICE = COUNT_OF(verbs) };

/* Stands for a move that reads well and that this role can never make. */
enum { ACT_IMPOSSIBLE = ACT_VISION };

const char *mafia_case_verb_key(int verb) {
    for (int i = 0; i < COUNT_OF(verbs); i++)
        if (verbs[i] == verb) return keys[i].id;
    return NULL;
}

static MafiaAction read_verb_value(const MafiaCase *staged, int verb, const Tree *value,
                                   Errors *errors) {
    bool used = false;
    if (verb < ACT_HEAL_SELF)
        return mafia_action(verb, mafia_case_seat(staged, value, errors),
                            verb == ACT_HYPNOTISE ? NOTICE_FIRST_FAKE : NOBODY);
    scalar_flag(value, mafia_case_verb_key(verb), &used, errors);
    return mafia_action(used ? verb : ACT_PASS, NOBODY, NOBODY);
}

static MafiaAction read_verb(const MafiaCase *staged, const Tree *map, Errors *errors) {
    const Tree *found[COUNT_OF(keys)];
    MafiaAction action = mafia_pass();
    names_read_keys((Names)TABLE_OF(keys), map, "a night action", found, errors);
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        if (!found[i]) continue;
        MafiaAction next = read_verb_value(staged, verbs[i], found[i], errors);
        bool executes_prisoner =
            action.verb == ACT_JAIL && next.verb == ACT_EXECUTE && action.target == next.target;
        if (action.verb != ACT_PASS && next.verb != ACT_PASS && !executes_prisoner)
            errors_at(errors, found[i]->place, "a player takes one action a night");
        if (next.verb != ACT_PASS) action = next;
    }
    if (!found[KEY_NOTICE]) return action;
    if (action.verb != ACT_HYPNOTISE)
        errors_at(errors, map->place, "'notice' goes with 'hypnotise'");
    action.second = (int8_t)names_read((Names)TABLE_OF(mafia_notice_names), found[KEY_NOTICE],
                                       "notice", errors);
    return action;
}

static MafiaAction read_targets(const MafiaCase *staged, int seat, const Tree *node,
                                Errors *errors) {
    int verb = mafia_roles[mafia_role_at(&staged->game.state, seat)].aimed;
    bool is_pair = node->kind == TREE_LIST;
    if (is_pair && node->count != 2) {
        errors_at(errors, node->place, "a list of targets needs exactly two players, not %d",
                  node->count);
        return mafia_pass();
    }
    int target = mafia_case_seat(staged, is_pair ? node->entries[0].value : node, errors);
    int second = is_pair ? mafia_case_seat(staged, node->entries[1].value, errors) : NOBODY;
    if (verb == ACT_PASS || is_pair != (verb == ACT_TRANSPORT || verb == ACT_CONTROL))
        return mafia_action(ACT_IMPOSSIBLE, target, second);
    if (verb == ACT_HEAL && target == seat) return mafia_action(ACT_HEAL_SELF, NOBODY, NOBODY);
    if (verb == ACT_KILL || verb == ACT_BITE) second = seat;
    return mafia_action(verb, target, verb == ACT_HYPNOTISE ? NOTICE_FIRST_FAKE : second);
}

static bool is_allowed(const MafiaState *state, int seat, MafiaAction action) {
    if (!bits_has(state->table.alive, seat) && action.verb != ACT_HAUNT) return false;
    MafiaChoices choices;
    mafia_list_choices(state, seat, &choices);
    if (action.verb == ACT_EXECUTE && mafia_may_execute(state, seat)) action.verb = ACT_JAIL;
    return mafia_is_legal(&choices, action);
}

void mafia_case_read_night(MafiaCase *staged, const Tree *night, MafiaMoves *moves,
                           Errors *errors) {
    const Tree *nodes[MAFIA_SEATS];
    uint64_t teams_out = 0;
    moves->acting = 0;
    mafia_case_by_player(staged, night, "night", nodes, errors);
    FOR_EACH_BIT (seat, staged->game.state.table.everyone) {
        if (tree_is_null(nodes[seat])) continue;
        MafiaAction action = nodes[seat]->kind == TREE_MAP
                                 ? read_verb(staged, nodes[seat], errors)
                                 : read_targets(staged, seat, nodes[seat], errors);
        if (action.verb == ACT_PASS) continue;
        if (bits_has(teams_out, action.verb) || !is_allowed(&staged->game.state, seat, action)) {
            staged->refused |= seat_bit(seat);
            continue;
        }
        teams_out |= bit(action.verb) & (VERB(KILL) | VERB(BITE));
        mafia_submit(moves, seat, action);
    }
}
