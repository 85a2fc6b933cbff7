/* One seat's private memory, and its own opinion of the others. A seat reads the board, its own
 * mind and its team's notes, and nothing else. */
#pragma once

#include "bots/mafia/clue.h"
#include "bots/mafia/reasons.h"

/* For the branches of a hook, which if inlined would each pay for the registers and stack of the
 * largest. One that most seats take every day is also compiled in one piece. */
#define OUT_OF_LINE __attribute__((noinline))
#define IN_ONE_PIECE __attribute__((noinline, flatten))

/* Actions worth telling of though they bring no result: others can confirm them or learn by them.
 */
#define VERBS_WORTH_TELLING                                                                        \
    (UINT64_C(1) << ACT_JAIL | UINT64_C(1) << ACT_EXECUTE | UINT64_C(1) << ACT_BLOCK |             \
     UINT64_C(1) << ACT_TRANSPORT | UINT64_C(1) << ACT_SHOOT | UINT64_C(1) << ACT_HUNT |           \
     UINT64_C(1) << ACT_REVIVE)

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

/* The claims that a seat has private cause to doubt. */
typedef struct Doubts {
    Seats disproved; /* by its own role, or by a result that it has not told */
    Seats crowding;  /* they fill its own place on the list, so one of them is likely false */
} Doubts;

/* What follows from a seat's role and bot, worked out when it wakes. */
typedef struct Traits {
    Seats dear;       /* itself, and its ward */
    Seats may_crowd;  /* those whose claim could take its place on the list */
    Seats may_double; /* those whose claim of its role would be false */
    Slots wider;      /* where it may sit if its home is full */
    uint8_t home;     /* its role's class */
    uint8_t reach;    /* of its noise */
} Traits;

enum { MOST_UNTOLD = 12 };

typedef struct Mind {
    Notes notes; /* unused in a team */
    Rng rng;
    MafiaClaim untold[MOST_UNTOLD]; /* what it has learned and not yet said */
    MafiaAction last_action;
    Seats hits;     /* those whom the untold accuses */
    Seats clashes;  /* those whose claim the untold disproves */
    Seats untested; /* those whose role the untold tells of, until they claim */
    Doubts doubts;
    Traits traits;
    int tested_roll; /* the state of the board's roll that the doubts are for */
    uint16_t rng_day, acted_night, silenced_day, notice_night;
    uint16_t faked_through; /* the last night that a liar's story covers */
    uint8_t untold_count, cover;
    int8_t straw;    /* its last straw vote */
    uint8_t notices; /* those of `notice_night`, until they are told */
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
    return view->team ? view->team->members : mind_of(view)->traits.dear;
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
    return mind_of(view)->traits.reach;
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

void mafia_mind_test_claims(const MafiaView *view);

static inline Doubts mind_doubts(const MafiaView *view) {
    Mind *mind = mind_of(view);
    if (mind->tested_roll != board_of(view)->roll) mafia_mind_test_claims(view);
    return mind->doubts;
}

enum { WEIGHT_DISPROVED = NATS(40), WEIGHT_CROWDING = NATS(6) };

/* How much more or less than the board it makes of hearsay, out of ROW_WHOLE. */
static inline int mind_extra_trust(const MafiaView *view) {
    return (temper_of(view)->trust - CERTAIN) * ROW_WHOLE / CERTAIN;
}

/* The log-odds that each seat is a liar, with all that this one knows. */
static inline Row mind_opinion(const MafiaView *view) {
    Doubts doubts = mind_doubts(view);
    const Reading *reading = reading_of(view);
    Row opinion = row_sum(reading->suspicion, notes_of(view)->hunch);
    if (temper_of(view)->trust != CERTAIN)
        opinion = row_sum(opinion, row_scaled(reading->hearsay, mind_extra_trust(view)));
    if (!(doubts.disproved | doubts.crowding)) return opinion;
    opinion = row_plus(opinion, doubts.disproved, WEIGHT_DISPROVED);
    return row_plus(opinion, doubts.crowding, WEIGHT_CROWDING);
}

/* The same for one seat. */
static inline int mind_opinion_of(const MafiaView *view, Doubts doubts, int seat) {
    const Reading *reading = reading_of(view);
    int opinion = row_at(&reading->suspicion, seat) + row_at(&notes_of(view)->hunch, seat);
    if (temper_of(view)->trust != CERTAIN)
        opinion += row_at(&reading->hearsay, seat) * mind_extra_trust(view) >> 6;
    return opinion + bits_has(doubts.disproved, seat) * WEIGHT_DISPROVED +
           bits_has(doubts.crowding, seat) * WEIGHT_CROWDING;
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
