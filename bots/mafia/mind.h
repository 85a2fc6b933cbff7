/* One seat's private memory, and its own opinion of the others. A seat reads the board, its own
 * mind and its team's notes, and nothing else. */
#pragma once

#include "bots/mafia/clue.h"
#include "bots/mafia/reasons.h"

/* What a seat, or a whole team (M-SET-6), has found out. */
typedef struct Notes {
    Row hunch;                  /* private evidence that a seat is a liar */
    Row appeal;                 /* as a victim, beyond what the table can see */
    uint8_t roles[MAFIA_SEATS]; /* of the `unmasked`: seen by a Consigliere, or told to a Jailor */
    RoleSet covers;             /* those that the team has taken */
    Seats unmasked;
    Seats visited; /* already checked, consulted or tried in vain */
    Seats immune;  /* lived through an attack */
    Seats rivals;  /* believed to be killers of another side */
    Seats busy;    /* where the team goes on `busy_night` */
    uint16_t busy_night, framed_day;
} Notes;

enum { MOST_UNTOLD = 12 };

typedef struct Mind {
    Notes notes; /* unused in a team */
    Rng rng;
    MafiaClaim untold[MOST_UNTOLD]; /* what it has learned and not yet said */
    MafiaAction last_action;
    Seats hits;    /* those whom the untold accuses */
    Seats clashes; /* those whose claim the untold disproves */
    Seats tested;  /* the claims already held against the untold */
    uint16_t rng_day, acted_night, silenced_day;
    uint16_t faked_through; /* the last night that a liar's story covers */
    uint8_t untold_count, cover;
    int8_t straw;    /* its last straw vote */
    uint8_t notices; /* last night's, until they are told */
    bool has_framed;
} Mind;

_Static_assert(sizeof(Mind) <= MAFIA_MIND_BYTES, "a mind must fit its memory");
_Static_assert(sizeof(Notes) <= MAFIA_TEAM_BYTES, "a team's notes must fit its memory");

static inline const Board *board_of(const MafiaView *view) {
    return view->shared;
}

static inline Mind *mind_of(const MafiaView *view) {
    return view->mind;
}

static inline Notes *notes_of(const MafiaView *view) {
    return view->team ? view->team_mind : &mind_of(view)->notes;
}

static inline const Reading *reading_of(const MafiaView *view) {
    return &board_of(view)->readings[view->bot->level - LEVEL_NOVICE];
}

static inline bool is_novice(const MafiaView *view) {
    return view->bot->level == LEVEL_NOVICE;
}

static inline bool is_expert(const MafiaView *view) {
    return view->bot->level == LEVEL_EXPERT;
}

static inline bool is_liar(const MafiaView *view) {
    return role_in(ROLES_LYING, view->self->role);
}

static inline bool has_claimed(const MafiaView *view) {
    return bits_has(board_of(view)->claimed, view->seat);
}

static inline Seats others_alive(const MafiaView *view) {
    return view->table->alive & ~seat_bit(view->seat);
}

/* Those whom it wants to keep alive: itself, its team, or its ward. */
static inline Seats allies_of(const MafiaView *view) {
    if (view->team) return view->team->members;
    bool wards = view->self->role == ROLE_GUARDIAN_ANGEL && view->self->target != NOBODY;
    return seat_bit(view->seat) | (wards ? seat_bit(view->self->target) : 0);
}

/* `preferred`, unless none of it is left. */
static inline Seats rather(Seats seats, Seats preferred) {
    return seats & preferred ? seats & preferred : seats;
}

/* A fresh stream each day keeps variants paired. */
static inline Rng *dice_of(const MafiaView *view) {
    Mind *mind = mind_of(view);
    if (mind->rng_day != view->table->day) {
        mind->rng_day = view->table->day;
        mind->rng = rng_for(view->key, STREAM_SEAT, mind->rng_day, view->seat);
    }
    return &mind->rng;
}

static inline int noise_reach(const MafiaView *view) {
    return (int)((unsigned)temper_of(view)->noise * 6 * DOUBLING / CERTAIN);
}

/* The best seat as this bot sees it, through its noise and `unrest` more. */
static inline int mind_choose(const MafiaView *view, Row row, int unrest, Seats among) {
    int seat_count = view->table->setup->seat_count;
    row = row_blurred(row, dice_of(view), seat_count, noise_reach(view) + unrest);
    return row_best(row, &board_of(view)->order, among);
}

/* Tells a replay why, with the chance that `odds` stand for. */
static inline void mind_explain(const MafiaView *view, Why why, int target, int odds) {
    if (sink_wants_events(view->sink))
        mafia_explain(view, why, target, NO_ROLE, odds_chance(odds) * 100 / CHANCE_ONE);
}

/* Those who claim this seat's own place on the list. `certain` says whether one must be lying. */
static inline Seats mind_rivals(const MafiaView *view, bool *certain) {
    const Board *board = board_of(view);
    int role = view->self->role;
    const SlotClass *home = board_home(board, role);
    Seats others = ~seat_bit(view->seat),
          rivals = board->claimants[board->lore->home[role]] & others;
    *certain = true;
    if (!rivals || is_liar(view) || bits_has(board->placed, view->seat)) return 0;
    if (role_in(board->lore->unique, role) && board->claimants_of[role] & others)
        return board->claimants_of[role] & others;
    int slots = bits_count(home->slots & board->free_slots);
    *certain = slots <= 1 && !(home->wider & board->free_slots);
    return bits_count(rivals) >= slots ? rivals : 0;
}

void mafia_mind_test_claims(const MafiaView *view);

/* Those whose claim this seat knows to be false, by a result that it has not told. */
static inline Seats mind_clashes(const MafiaView *view) {
    Mind *mind = mind_of(view);
    if (mind->untold_count && mind->tested != board_of(view)->claimed) mafia_mind_test_claims(view);
    return mind->clashes;
}

Row mafia_mind_retrusted(const MafiaView *view, Row suspicion);

/* The log-odds that each seat is a liar, with all that this one knows. */
static inline Row mind_opinion(const MafiaView *view) {
    Row opinion = row_sum(reading_of(view)->suspicion, notes_of(view)->hunch);
    if (temper_of(view)->trust != CERTAIN) opinion = mafia_mind_retrusted(view, opinion);
    bool certain;
    Seats rivals = mind_rivals(view, &certain);
    opinion = row_plus(opinion, rivals, certain ? NATS(50) : NATS(6));
    return row_plus(opinion, mind_clashes(view), NATS(30));
}

/* mind.c */
void mafia_mind_wake(const MafiaView *view, int former_role, bool team_is_new);
void mafia_mind_learn(const MafiaView *view, const MafiaNews *news);
void mafia_mind_hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count);

static inline MafiaClaim claim_about(MafiaClaimKind kind, int target) {
    return (MafiaClaim){.kind = kind, .target = target, .second = NOBODY};
}

static inline MafiaClaim claim_of_role(int role) {
    return (MafiaClaim){.kind = CLAIM_ROLE, .target = NOBODY, .second = NOBODY, .value = role};
}

static inline MafiaClaim claim_of_action(int night, MafiaAction action) {
    return (MafiaClaim){.kind = CLAIM_REPORT,
                        .verb = action.verb,
                        .target = action.target,
                        .second = action.second,
                        .night = night};
}

static inline MafiaClaim claim_of_result(int night, int verb, int target, int result, int value) {
    return (MafiaClaim){.kind = CLAIM_REPORT,
                        .verb = verb,
                        .target = target,
                        .second = NOBODY,
                        .result = result,
                        .value = value,
                        .night = night};
}

static inline MafiaClaim claim_of_notice(int night, int notice) {
    return (MafiaClaim){
        .kind = CLAIM_NOTICE, .target = NOBODY, .second = NOBODY, .value = notice, .night = night};
}
