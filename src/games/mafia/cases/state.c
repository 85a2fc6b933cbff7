/* A case's state under the keys that `expect` takes. */
#include "games/mafia/cases/case.h"

#include <string.h>

#include "input/names.h"

static const Name result_names[RESULT_COUNT] = {
    [RESULT_NONE] = {"none"},
    [RESULT_SUSPICIOUS] = {"suspicious", "Suspicious", "Sospechoso"},
    [RESULT_NOT_SUSPICIOUS] = {"not_suspicious", "Not suspicious", "No sospechoso"},
    [RESULT_GROUP] = {"group"},
    [RESULT_ROLE] = {"role"},
    [RESULT_VISITORS] = {"visitors"},
    [RESULT_VISION] = {"vision"},
    [RESULT_SPIED] = {"spied"},
    [RESULT_PATIENT_ATTACKED] = {"patient_attacked"},
    [RESULT_TARGET_SURVIVED] = {"target_survived"},
    [RESULT_FAILED] = {"failed"},
};

static const Name will_names[] = {{"own"}, {"forged"}};

Tree *mafia_seat_tree(const char *const *names, int seat, Arena *arena) {
    return tree_text(arena, seat == NOBODY ? NULL : names[seat]);
}

Tree *mafia_seats_tree(const char *const *names, Seats seats, Arena *arena) {
    Tree *list = tree_list(arena);
    FOR_EACH_BIT (seat, seats) tree_append(arena, list, tree_text(arena, names[seat]));
    return list;
}

static Tree *names_tree(const Name *names, uint64_t set, Arena *arena) {
    Tree *list = tree_list(arena);
    FOR_EACH_BIT (index, set) tree_append(arena, list, tree_text(arena, names[index].id));
    return list;
}

/* What one of the maps by player holds for a seat, or null if it has no entry. */
typedef Tree *(*SeatValue)(const MafiaCase *staged, int seat, Arena *arena);

static Tree *role_of(const MafiaCase *staged, int seat, Arena *arena) {
    return tree_text(arena, mafia_role_names[mafia_role_at(&staged->game.state, seat)].id);
}

static Tree *shown_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaBody *body = &staged->bodies[seat];
    if (!bits_has(staged->died, seat)) return NULL;
    if (body->role != NO_ROLE) return tree_text(arena, mafia_role_names[body->role].id);
    return tree_text(arena, body->side == SIDE_COUNT ? NULL : mafia_side_names[body->side].id);
}

static Tree *causes_of(const MafiaCase *staged, int seat, Arena *arena) {
    if (!bits_has(staged->died, seat)) return NULL;
    return names_tree(mafia_fate_names, staged->bodies[seat].causes, arena);
}

static Tree *will_of(const MafiaCase *staged, int seat, Arena *arena) {
    if (!bits_has(staged->died, seat)) return NULL;
    if (bits_has(staged->will_hidden, seat)) return tree_null(arena);
    return tree_text(arena, will_names[bits_has(staged->will_forged, seat)].id);
}

static bool was_at_dusk(const MafiaCase *staged, int seat, RoleSet roles) {
    return bits_has(staged->at_dusk, seat) && bits_has(roles, staged->dusk_roles[seat]);
}

static Tree *finding_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaNews *news = &staged->news[seat];
    switch (news->result) {
    case RESULT_SUSPICIOUS:
    case RESULT_NOT_SUSPICIOUS: return tree_text(arena, result_names[news->result].id);
    case RESULT_GROUP: return names_tree(mafia_role_names, mafia_group_roles(news->value), arena);
    case RESULT_ROLE: return tree_text(arena, mafia_role_names[news->value].id);
    case RESULT_VISITORS:
    case RESULT_VISION: return mafia_seats_tree(staged->player_names, news->seats, arena);
    default: return tree_null(arena);
    }
}

static Tree *learned_of(const MafiaCase *staged, int seat, Arena *arena) {
    const RoleSet learners =
        (ROLES_TOWN_INVESTIGATIVE & ~ROLE_BIT(SPY)) | ROLE_BIT(CONSIGLIERE) | ROLE_BIT(JANITOR);
    return was_at_dusk(staged, seat, learners) ? finding_of(staged, seat, arena) : NULL;
}

static Tree *spied_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaNews *news = &staged->news[seat];
    if (!was_at_dusk(staged, seat, ROLE_BIT(SPY))) return NULL;
    if (!news->spied) return tree_null(arena);
    Tree *spied = tree_map(arena);
    tree_put(arena, spied, "visited",
             mafia_seats_tree(staged->player_names, news->mafia_visited, arena));
    tree_put(arena, spied, "victim",
             mafia_seat_tree(staged->player_names, news->mafia_victim, arena));
    tree_put(arena, spied, "bug", finding_of(staged, seat, arena));
    return spied;
}

static Tree *notices_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaNews *news = &staged->news[seat];
    if (!bits_has(staged->at_dusk, seat)) return NULL;
    Tree *notices = names_tree(mafia_notice_names, news->notices, arena);
    if (news->result >= RESULT_PATIENT_ATTACKED)
        tree_append(arena, notices, tree_text(arena, result_names[news->result].id));
    return notices;
}

static Tree *charges_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaSelf *self = &staged->game.state.selves[seat];
    return bits_has(ROLES_WITH_A_COUNTER, self->role) ? tree_whole(arena, self->charges) : NULL;
}

static Tree *target_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaSelf *self = &staged->game.state.selves[seat];
    if (self->role != ROLE_EXECUTIONER && self->role != ROLE_GUARDIAN_ANGEL) return NULL;
    return mafia_seat_tree(staged->player_names, self->target, arena);
}

static Tree *traps_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaSelf *self = &staged->game.state.selves[seat];
    if (self->role != ROLE_TRAPPER) return NULL;
    return mafia_seats_tree(staged->player_names, self->marked, arena);
}

static Tree *doused_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaState *state = &staged->game.state;
    if (mafia_role_at(state, seat) != ROLE_ARSONIST) return NULL;
    return mafia_seats_tree(staged->player_names, state->hidden[seat].doused, arena);
}

static const struct {
    const char *key;
    SeatValue value;
} maps[] = {
    {"roles", role_of},    {"shown", shown_of},     {"learned", learned_of},
    {"causes", causes_of}, {"wills", will_of},      {"notices", notices_of},
    {"spied", spied_of},   {"charges", charges_of}, {"targets", target_of},
    {"traps", traps_of},   {"doused", doused_of},
};

static Tree *map_by_player(const MafiaCase *staged, SeatValue value_of, Arena *arena) {
    Tree *map = tree_map(arena);
    FOR_EACH_BIT (seat, staged->game.state.table.everyone) {
        Tree *value = value_of(staged, seat, arena);
        if (value) tree_put(arena, map, staged->player_names[seat], value);
    }
    return map;
}

Tree *mafia_case_state(const Position *position, Arena *arena) {
    const MafiaCase *staged = position->data;
    const MafiaState *state = &staged->game.state;
    const char *const *names = staged->player_names;
    const char *outcome =
        state->outcome == UNDECIDED ? NULL : mafia_outcome_names[state->outcome].id;
    Tree *tree = tree_map(arena);
    tree_put(arena, tree, "dead", mafia_seats_tree(names, staged->died, arena));
    tree_put(arena, tree, "alive", mafia_seats_tree(names, state->table.alive, arena));
    for (int i = 0; i < COUNT_OF(maps); i++)
        tree_put(arena, tree, maps[i].key, map_by_player(staged, maps[i].value, arena));
    tree_put(arena, tree, "revealed", mafia_seats_tree(names, state->table.revealed, arena));
    tree_put(arena, tree, "heard", mafia_seats_tree(names, staged->heard, arena));
    tree_put(arena, tree, "accused", mafia_seat_tree(names, staged->accused, arena));
    tree_put(arena, tree, "outcome", tree_text(arena, outcome));
    tree_put(arena, tree, "winners", mafia_seats_tree(names, mafia_winners(state), arena));
    tree_put(arena, tree, "refused", mafia_seats_tree(names, staged->refused, arena));
    return tree;
}

static const char *known(Names names, const char *text) {
    int index = names_match(names, text);
    return index < 0 ? NULL : names.items[index].id;
}

static const char *known_in_either(Names first, Names second, const char *text) {
    const char *id = known(first, text);
    return id ? id : known(second, text);
}

/* A player may be called `doctor`, so the learner's role says what kind of word to look for. */
static const char *known_finding(const MafiaCase *staged, const char *learner, const char *text) {
    int seat = names_index(mafia_case_players(staged), learner);
    if (seat >= 0 && was_at_dusk(staged, seat, ROLE_BIT(LOOKOUT) | ROLE_BIT(PSYCHIC)))
        return known(mafia_case_players(staged), text);
    const char *id = known((Names){result_names + RESULT_SUSPICIOUS, 2}, text);
    return id ? id : known_in_either((Names)MAFIA_ROLE_NAMES, mafia_case_players(staged), text);
}

const char *mafia_canonical(const Position *position, const char *const *path, int depth,
                            bool is_key, const char *text) {
    const MafiaCase *staged = position->data;
    const Names roles = MAFIA_ROLE_NAMES;
    const Names actor_results = {result_names + RESULT_PATIENT_ATTACKED, 3};
    if (is_key || depth == 0) return depth == 1 ? known(mafia_case_players(staged), text) : NULL;
    if (!strcmp(path[0], "outcome")) return known((Names)TABLE_OF(mafia_outcome_names), text);
    if (!strcmp(path[0], "roles")) return known(roles, text);
    if (!strcmp(path[0], "shown"))
        return known_in_either(roles, (Names)TABLE_OF(mafia_side_names), text);
    if (!strcmp(path[0], "learned")) return depth > 1 ? known_finding(staged, path[1], text) : NULL;
    if (!strcmp(path[0], "causes")) return known((Names){mafia_fate_names, CAUSE_COUNT}, text);
    if (!strcmp(path[0], "wills")) return known((Names)TABLE_OF(will_names), text);
    if (!strcmp(path[0], "notices"))
        return known_in_either((Names)TABLE_OF(mafia_notice_names), actor_results, text);
    return strcmp(path[0], "charges") != 0 ? known(mafia_case_players(staged), text) : NULL;
}
