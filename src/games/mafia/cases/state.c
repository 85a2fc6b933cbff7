/* A case's state under the keys that `expect` takes. */
#include "games/mafia/cases/case.h"

#include <string.h>

#include "input/names.h"

static const Name verdict_names[] = {{"suspicious", "Suspicious", "Sospechoso"},
                                     {"not_suspicious", "Not suspicious", "No sospechoso"},
                                     {"same"},
                                     {"different"}};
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
    return tree_text(arena,
                     staged->game.cast->role_names[mafia_role_at(&staged->game.state, seat)].id);
}

static Tree *shown_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaBody *body = &staged->bodies[seat];
    if (!bits_has(staged->died, seat)) return NULL;
    if (body->role != NO_ROLE)
        return tree_text(arena, staged->game.cast->role_names[body->role].id);
    return tree_text(arena,
                     body->side == NO_SIDE ? NULL : staged->game.cast->side_names[body->side].id);
}

static Tree *causes_of(const MafiaCase *staged, int seat, Arena *arena) {
    if (!bits_has(staged->died, seat)) return NULL;
    return names_tree(staged->game.cast->cause_names, staged->bodies[seat].causes, arena);
}

static Tree *will_of(const MafiaCase *staged, int seat, Arena *arena) {
    if (!bits_has(staged->died, seat)) return NULL;
    if (bits_has(staged->will_hidden, seat)) return tree_null(arena);
    return tree_text(arena, will_names[bits_has(staged->will_forged, seat)].id);
}

/* The effects of the role that a player held at the last dusk, if alive then. */
static Effects effects_at_dusk(const MafiaCase *staged, int seat) {
    return bits_has(staged->at_dusk, seat) ? staged->game.cast->roles[staged->dusk_roles[seat]].does
                                           : 0;
}

static Tree *finding_tree(const MafiaCase *staged, MafiaFinding finding, Arena *arena) {
    const MafiaCast *cast = staged->game.cast;
    if (finding.result == RESULT_GROUP)
        return names_tree(cast->role_names, cast_group(cast, finding.value), arena);
    if (finding.result == RESULT_ROLE) return tree_text(arena, cast->role_names[finding.value].id);
    if (finding.result >= RESULT_VISITORS && finding.result <= RESULT_VISITED)
        return mafia_seats_tree(staged->player_names, finding.seats, arena);
    return tree_text(arena, mafia_result_names[finding.result].id);
}

/* Null without a result; of several, a map by their kinds. */
static Tree *results_of(const MafiaCase *staged, int seat, Arena *arena) {
    Tree *results = tree_map(arena);
    for (int i = 0; i < staged->finding_counts[seat]; i++) {
        MafiaFinding finding = staged->findings[seat][i];
        const char *key = finding.result <= RESULT_NOT_SUSPICIOUS ? "check"
                          : finding.result >= RESULT_SAME         ? "compare"
                                                          : mafia_result_names[finding.result].id;
        if (finding.result < RESULT_SPIED)
            tree_put(arena, results, key, finding_tree(staged, finding, arena));
    }
    return results->count > 1 ? results
           : results->count   ? results->entries[0].value
                              : tree_null(arena);
}

/* What a role that spies learns stands under `spied`. */
static Tree *learned_of(const MafiaCase *staged, int seat, Arena *arena) {
    Effects does = effects_at_dusk(staged, seat);
    bool is_spied =
        does & EFFECT(SPY) && staged->game.cast->roles[staged->dusk_roles[seat]].released;
    return does & (EFFECTS_THAT_LEARN | EFFECT(CLEAN) | EFFECT(BORROW)) && !is_spied
               ? results_of(staged, seat, arena)
               : NULL;
}

static Tree *spied_of(const MafiaCase *staged, int seat, Arena *arena) {
    if (!(effects_at_dusk(staged, seat) & EFFECT(SPY))) return NULL;
    for (int i = 0; i < staged->finding_counts[seat]; i++) {
        MafiaFinding finding = staged->findings[seat][i];
        if (finding.result != RESULT_SPIED) continue;
        Tree *spied = tree_map(arena);
        tree_put(arena, spied, "visited",
                 mafia_seats_tree(staged->player_names, finding.seats, arena));
        tree_put(arena, spied, "victim",
                 mafia_seat_tree(staged->player_names, finding.target, arena));
        tree_put(arena, spied, "bug", results_of(staged, seat, arena));
        return spied;
    }
    return tree_null(arena);
}

static Tree *notices_of(const MafiaCase *staged, int seat, Arena *arena) {
    uint64_t results = 0;
    if (!bits_has(staged->at_dusk, seat)) return NULL;
    Tree *notices = names_tree(mafia_notice_names, staged->notices[seat], arena);
    for (int i = 0; i < staged->finding_counts[seat]; i++)
        results |= bit(staged->findings[seat][i].result);
    FOR_EACH_BIT (result, results & ~bits_below(RESULT_PATIENT_ATTACKED))
        tree_append(arena, notices, tree_text(arena, mafia_result_names[result].id));
    return notices;
}

Tree *mafia_charges_tree(const MafiaState *state, int seat, Arena *arena) {
    const MafiaSelf *self = &state->selves[seat];
    Tree *charges = tree_map(arena);
    FOR_EACH_ABILITY (ability, mafia_cast_of(state), self->role)
        if (ability->uses != UNLIMITED)
            tree_put(arena, charges, ability->name.id,
                     tree_whole(arena, self->uses[ability->index]));
    return charges->count > 1 ? charges : charges->count ? charges->entries[0].value : NULL;
}

static Tree *charges_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaState *state = &staged->game.state;
    Tree *charges = mafia_charges_tree(state, seat, arena);
    return !charges && bits_has(state->having[TRAIT_COUNTS], seat)
               ? tree_whole(arena, state->selves[seat].kills)
               : charges;
}

static Tree *target_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaState *state = &staged->game.state;
    return bits_has(state->having[TRAIT_SEEKS], seat)
               ? mafia_seat_tree(staged->player_names, state->selves[seat].target, arena)
               : NULL;
}

static Tree *traps_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaState *state = &staged->game.state;
    return bits_has(state->having[TRAIT_TRAPS], seat)
               ? mafia_seats_tree(staged->player_names, state->selves[seat].traps, arena)
               : NULL;
}

static Tree *doused_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaState *state = &staged->game.state;
    return bits_has(state->having[TRAIT_MARKS], seat)
               ? mafia_seats_tree(staged->player_names, state->hidden[seat].marked, arena)
               : NULL;
}

static Tree *lives_of(const MafiaCase *staged, int seat, Arena *arena) {
    const MafiaState *state = &staged->game.state;
    return mafia_role(state, seat)->lives > 1
               ? tree_whole(arena,
                            bits_has(state->table.alive, seat) ? state->selves[seat].lives : 0)
               : NULL;
}

static Tree *lovers_of(const MafiaCase *staged, int seat, Arena *arena) {
    Seats partners = staged->game.state.selves[seat].partners;
    return partners ? mafia_seats_tree(staged->player_names, partners, arena) : NULL;
}

static const struct {
    const char *key;
    SeatValue value;
} maps[] = {
    {"roles", role_of},    {"shown", shown_of},     {"learned", learned_of},
    {"causes", causes_of}, {"wills", will_of},      {"notices", notices_of},
    {"spied", spied_of},   {"charges", charges_of}, {"targets", target_of},
    {"traps", traps_of},   {"doused", doused_of},   {"lives", lives_of},
    {"lovers", lovers_of},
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
    const char *outcome = state->outcome == UNDECIDED
                              ? NULL
                              : position->plan.layout.outcomes.items[state->outcome].id;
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
    const MafiaCast *cast = staged->game.cast;
    Effects does = seat < 0 ? 0 : effects_at_dusk(staged, seat);
    const char *player = does & (EFFECT(WATCH) | EFFECT(TRACK) | EFFECT(VISION))
                             ? known(mafia_case_players(staged), text)
                             : NULL;
    const char *id = player ? player : known((Names)TABLE_OF(verdict_names), text);
    return id ? id
              : known_in_either((Names){cast->role_names, cast->role_count},
                                mafia_case_players(staged), text);
}

const char *mafia_canonical(const Position *position, const char *const *path, int depth,
                            bool is_key, const char *text) {
    const MafiaCase *staged = position->data;
    const Layout *layout = &position->plan.layout;
    const Names roles = layout->roles;
    const Names actor_results = {mafia_result_names + RESULT_PATIENT_ATTACKED, 3};
    if (is_key || depth == 0) return depth == 1 ? known(mafia_case_players(staged), text) : NULL;
    if (!strcmp(path[0], "outcome")) return known(layout->outcomes, text);
    if (!strcmp(path[0], "roles")) return known(roles, text);
    if (!strcmp(path[0], "shown")) return known_in_either(roles, layout->teams, text);
    if (!strcmp(path[0], "learned")) return depth > 1 ? known_finding(staged, path[1], text) : NULL;
    if (!strcmp(path[0], "causes"))
        return known(layout->seat_columns[SEAT_DEATH_CAUSE].values, text);
    if (!strcmp(path[0], "wills")) return known((Names)TABLE_OF(will_names), text);
    if (!strcmp(path[0], "notices"))
        return known_in_either((Names)TABLE_OF(mafia_notice_names), actor_results, text);
    return strcmp(path[0], "charges") != 0 ? known(mafia_case_players(staged), text) : NULL;
}
