/* A step met in play, written as a case. Only what differs from a case's defaults is written. */
#include "games/mafia/cases/case.h"

typedef struct Capture {
    const MafiaStep *step;
    const MafiaState *state; /* before the step */
    const char *names[MAFIA_SEATS];
    Arena *arena;
} Capture;

static void put_seat(const Capture *capture, Tree *map, const char *key, int seat) {
    tree_put(capture->arena, map, key, mafia_seat_tree(capture->names, seat, capture->arena));
}

static void put_seats(const Capture *capture, Tree *map, const char *key, Seats seats) {
    if (seats)
        tree_put(capture->arena, map, key, mafia_seats_tree(capture->names, seats, capture->arena));
}

static void put_flag(const Capture *capture, Tree *map, const char *key, bool flag) {
    if (flag) tree_put(capture->arena, map, key, tree_flag(capture->arena, true));
}

static void put_number(const Capture *capture, Tree *map, const char *key, int number, int usual) {
    if (number != usual) tree_put(capture->arena, map, key, tree_whole(capture->arena, number));
}

static void put_role(const Capture *capture, Tree *map, const char *key, int role) {
    if (role != NO_ROLE)
        tree_put(capture->arena, map, key,
                 tree_text(capture->arena, mafia_cast_of(capture->state)->role_names[role].id));
}

static void put_role_state(const Capture *capture, Tree *player, int seat) {
    const MafiaState *state = capture->state;
    const MafiaSelf *self = &state->selves[seat];
    const MafiaSelf *fresh = &state->table.setup->fresh[self->role];
    const MafiaAbility *kill = role_ability(mafia_cast_of(state), self->role, EFFECT(TEAM_KILL));
    if (memcmp(self->uses, fresh->uses, sizeof self->uses) != 0 ||
        bits_has(state->remorseful, seat)) {
        Tree *charges = mafia_charges_tree(state, seat, capture->arena);
        if (charges) tree_put(capture->arena, player, "charges", charges);
    }
    put_number(capture, player, "kills", self->kills, 0);
    put_number(capture, player, "lives", self->lives, fresh->lives);
    if (bits_has(state->having[TRAIT_SEEKS], seat))
        put_seat(capture, player, "target", self->target);
    if (self->last != NOBODY) put_seat(capture, player, "last_healed", self->last);
    if (self->compared != NOBODY) put_seat(capture, player, "compared", self->compared);
    put_flag(capture, player, "compared_suspicious", bits_has(state->compared_suspicious, seat));
    put_seats(capture, player, "traps", self->traps);
    put_seats(capture, player, "lovers", self->partners);
    if (kill && kill->carries == CARRIES_NEWEST)
        put_number(capture, player, "since", state->hidden[seat].since, 0);
    if (state->haunter == seat) put_seats(capture, player, "haunts", state->table.guilty);
    put_role(capture, player, "disguise", state->hidden[seat].disguise);
    put_flag(capture, player, "won", self->has_won);
}

static Tree *capture_player(const Capture *capture, int seat) {
    const MafiaState *state = capture->state;
    bool alive = bits_has(state->table.alive, seat);
    Tree *player = tree_map(capture->arena);
    Seats markers = 0;
    FOR_EACH_BIT (other, state->having[TRAIT_MARKS]) {
        markers |= (Seats)bits_has(state->hidden[other].marked, seat) << other;
    }
    put_role(capture, player, "role", mafia_role_at(state, seat));
    if (!alive) tree_put(capture->arena, player, "alive", tree_flag(capture->arena, false));
    put_flag(capture, player, "hidden", !alive && state->table.bodies[seat].side == NO_SIDE);
    put_role_state(capture, player, seat);
    put_flag(capture, player, "revealed", bits_has(state->table.revealed, seat));
    put_flag(capture, player, "blackmailed", bits_has(state->blackmailed, seat));
    put_flag(capture, player, "guilt", bits_has(state->remorseful, seat));
    put_seats(capture, player, "doused_by", markers);
    return player->count > 1 ? player : player->entries[0].value;
}

static Tree *entry_of(Tree *map, const char *key, Tree *(*make)(Arena *), Arena *arena) {
    Tree *entry = tree_get(map, key);
    return entry ? entry : tree_put(arena, map, key, make(arena));
}

static void capture_action(const Capture *capture, Tree *moves, MafiaAction action) {
    Arena *arena = capture->arena;
    const MafiaAbility *ability = &mafia_cast_of(capture->state)->abilities[action.ability];
    Tree *target = ability->aim >= AIM_SELF ? tree_flag(arena, true)
                                            : mafia_seat_tree(capture->names, action.target, arena);
    if (ability->does & EFFECTS_ON_TWO) {
        Tree *pair = tree_list(arena);
        tree_append(arena, pair, target);
        tree_append(arena, pair, mafia_seat_tree(capture->names, action.second, arena));
        target = pair;
    }
    tree_put(arena, moves, ability->name.id, target);
    if (ability->does & EFFECT(HYPNOTISE))
        tree_put(arena, moves, "notice", tree_text(arena, mafia_notice_names[action.second].id));
}

/* A released role's action is a bare target wherever the first release wrote one. */
static bool is_written_bare(const MafiaCast *cast, const MafiaAbility *ability) {
    const MafiaRole *role = &cast->roles[ability->role];
    return role->released && !role->changed && !ability->implied && ability->when == WHEN_CHOSEN &&
           !(ability->does & (EFFECT(JAIL) | EFFECT(HYPNOTISE))) &&
           (ability->aim < AIM_SELF || ability->does & EFFECT(HEAL));
}

static void capture_moves(const Capture *capture, Tree *step) {
    const MafiaMoves *moves = capture->step->moves;
    const MafiaCast *cast = mafia_cast_of(capture->state);
    FOR_EACH_BIT (seat, hands_seats(moves->acting)) {
        Hands hands = moves->acting & seats_hands(seat_bit((int)seat));
        const MafiaAbility *ability = &cast->abilities[moves->actions[bits_first(hands)].ability];
        Tree *actions = tree_map(capture->arena);
        FOR_EACH_BIT (hand, hands) capture_action(capture, actions, moves->actions[hand]);
        if (bits_count(hands) == 1 && is_written_bare(cast, ability))
            actions = ability->aim == AIM_SELF ? tree_text(capture->arena, capture->names[seat])
                                               : actions->entries[0].value;
        tree_put(capture->arena, step, capture->names[seat], actions);
    }
}

static void capture_trial(const Capture *capture, Tree *trial) {
    put_seat(capture, trial, "accused", capture->state->table.accused);
    put_seats(capture, trial, "guilty", capture->state->table.guilty);
    put_seats(capture, trial, "innocent", capture->state->table.innocent);
}

static void capture_ballot(const Capture *capture, Tree *ballot) {
    const MafiaTable *table = &capture->state->table;
    FOR_EACH_BIT (named, table->named) {
        FOR_EACH_BIT (voter, table->voters[named])
            put_seat(capture, ballot, capture->names[voter], named);
    }
}

/* The rules heed only who speaks and who reveals, so each speech stands as a claim of one's role.
 */
static void capture_talk(const Capture *capture, Tree *talk) {
    const MafiaStep *step = capture->step;
    FOR_EACH_BIT (seat, step->speakers)
        put_role(capture, talk, capture->names[seat], mafia_role_at(capture->state, seat));
    FOR_EACH_BIT (seat, step->revealers) {
        if (!(mafia_role(capture->state, (int)seat)->does & EFFECT(REVEAL))) continue;
        tree_put(capture->arena, talk, capture->names[seat], tree_text(capture->arena, "reveal"));
    }
}

static void capture_chance(const Capture *capture, Tree *step) {
    const MafiaDraws *draws = capture->step->draws;
    Arena *arena = capture->arena;
    for (const MafiaDraw *draw = draws->items; draw < draws->items + draws->count; draw++) {
        Tree *parent = entry_of(step, "chance", tree_map, arena);
        const char *key = mafia_draw_names[draw->kind].id;
        if (draw->owner != NOBODY) {
            parent = entry_of(parent, key, tree_map, arena);
            key = capture->names[draw->owner];
        }
        tree_append(arena, entry_of(parent, key, tree_list, arena),
                    draw->kind == DRAW_LUCK ? tree_flag(arena, draw->pick != NOBODY)
                                            : mafia_seat_tree(capture->names, draw->pick, arena));
    }
}

/* Null for the deal, which no case can hold. */
static Tree *capture_step(const Capture *capture) {
    static const struct {
        const char *key;
        void (*fill)(const Capture *capture, Tree *moves);
    } kinds[] = {
        [STEP_TALK] = {"talk", capture_talk},        [STEP_BALLOT] = {"ballot", capture_ballot},
        [STEP_TRIAL] = {"lynch", capture_trial},     [STEP_NIGHT] = {"night", capture_moves},
        [STEP_DAY_ATTACKS] = {"day", capture_moves},
    };
    Tree *step = tree_map(capture->arena);
    MafiaStepKind kind = capture->step->kind;
    if (!kinds[kind].fill) return NULL;
    kinds[kind].fill(capture,
                     tree_put(capture->arena, step, kinds[kind].key, tree_map(capture->arena)));
    capture_chance(capture, step);
    return step;
}

static void capture_pending(const Capture *capture, Tree *whole) {
    const MafiaState *state = capture->state;
    const MafiaCast *cast = mafia_cast_of(state);
    Arena *arena = capture->arena;
    put_flag(capture, whole, "vampires_sated", state->sated == 1U << SIDE_VAMPIRES);
    FOR_EACH_BIT (side, state->sated == 1U << SIDE_VAMPIRES ? 0 : state->sated)
        tree_append(arena, entry_of(whole, "vampires_sated", tree_list, arena),
                    tree_text(arena, cast->side_names[side].id));
    for (const MafiaDelayed *due = state->delayed; due < state->delayed + state->delayed_count;
         due++) {
        Tree *attack =
            tree_append(arena, entry_of(whole, "delayed", tree_list, arena), tree_map(arena));
        put_seat(capture, attack, "by", due->attacker);
        put_role(capture, attack, "role", cast->abilities[due->ability].role);
        tree_put(arena, attack, "ability", tree_text(arena, cast->abilities[due->ability].name.id));
        put_seats(capture, attack, "on", due->victims);
        put_number(capture, attack, "night", due->night, state->table.day);
    }
}

Tree *mafia_capture(const Plan *plan, const void *step, Arena *arena) {
    const MafiaPlan *mafia = plan->data;
    Capture capture = {step, ((const MafiaStep *)step)->before, .arena = arena};
    const MafiaTable *table = &capture.state->table;

    Tree *whole = tree_map(arena), *players = tree_map(arena), *steps = tree_list(arena);
    FOR_EACH_BIT (seat, table->everyone) {
        capture.names[seat] = mafia->player_names ? mafia->player_names[seat]
                                                  : arena_format(arena, "p%d", (int)seat + 1);
    }
    FOR_EACH_BIT (seat, table->everyone)
        tree_put(arena, players, capture.names[seat], capture_player(&capture, seat));
    Tree *moves = capture_step(&capture);
    if (!moves) return NULL;
    tree_append(arena, steps, moves);
    put_number(&capture, whole, "first_night", table->day, 2);
    put_number(&capture, whole, "last_death", table->last_death, table->day - 1);
    put_number(&capture, whole, "trials_held", table->trials, 0);
    capture_pending(&capture, whole);
    if (mafia->list.book->define)
        tree_put(arena, whole, "define", tree_copy(arena, mafia->list.book->define));
    tree_put(arena, whole, "players", players);
    tree_put(arena, whole, "steps", steps);
    return whole;
}
