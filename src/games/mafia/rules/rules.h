/* A game in progress, as the rules see it: the state, chance, and whoever looks on. Play, cases
 * and audits all go through the functions declared here and in night.h. */
#pragma once

#include "games/mafia/rules/events.h"
#include "games/mafia/rules/rule_ids.h"
#include "games/mafia/rules/state.h"

/* Every random choice of the rules picks a seat. */
typedef enum {
    /* These are drawn for a player. */
    DRAW_WITCH,     /* for a victim: the Witch who succeeds */
    DRAW_CRUSADER,  /* for a Crusader: the visitor attacked */
    DRAW_TRAP,      /* for a ward: the Trapper whose trap springs */
    DRAW_TRAPPED,   /* for a ward: the attacker caught */
    DRAW_BODYGUARD, /* for a ward: the Bodyguard who acts */
    DRAW_COUNTERED, /* for a ward: the attacker fought */
    DRAW_AMBUSHER,  /* for an Ambusher: the one visitor attacked */
    DRAW_VISION,    /* for a Psychic: the players seen */
    DRAW_FORGER,    /* for a victim: the Forger whose will is shown */
    DRAW_TARGET,    /* for an Executioner or Guardian Angel */
    DRAW_VOTE,      /* for a voter who may not pass */
    /* These are drawn for nobody. */
    DRAW_SWAPS,       /* the order of the Transporters */
    DRAW_REVIVALS,    /* the order of the Retributionists */
    DRAW_REMEMBERING, /* the order of the Amnesiacs */
    DRAW_CARRIER,
    DRAW_BITER,
    DRAW_GODFATHER,
    DRAW_MAFIOSO,
    DRAW_TIE,
    DRAW_COUNT,
    DRAW_FIRST_UNOWNED = DRAW_SWAPS,
} MafiaDrawKind;

/* A game's streams: these three, then one for each kind of draw. */
enum { PURPOSE_BOTS = 1, PURPOSE_ROLES, PURPOSE_SEATING, PURPOSE_FIRST_DRAW };

typedef struct MafiaDraw {
    uint8_t kind;
    int8_t owner, pick;
} MafiaDraw;

enum { MAFIA_MOST_DRAWS = 8 * MAFIA_SEATS };

typedef struct MafiaDraws {
    int count;
    MafiaDraw items[MAFIA_MOST_DRAWS];
} MafiaDraws;

typedef struct MafiaWill {
    int count;
    MafiaClaim claims[MAFIA_SPEECH];
} MafiaWill;

typedef struct MafiaGame {
    MafiaState state;
    const MafiaOptions *options;
    const RngKey *key;
    const MafiaDraws *stated; /* how chance is to fall, or null */
    const MafiaWill *wills;   /* by seat, of those about to die; or null. Only told of */
    Sink *sink;
    RuleBits fired;
    Seats recast;   /* changed role since their bots were last told */
    Seats changed;  /* no longer hold the role dealt */
    Seats mattered; /* the ability of the role dealt has changed something */
    /* Kept only for a sink that wants steps. */
    RuleBits fired_before;
    MafiaDraws draws;
    MafiaState before;
} MafiaGame;

typedef enum { STEP_DEAL, STEP_TALK, STEP_BALLOT, STEP_TRIAL, STEP_NIGHT } MafiaStepKind;

/* What a sink's `step` gets. The votes of a ballot or trial stand on the table of `before`. */
typedef struct MafiaStep {
    MafiaStepKind kind;
    const MafiaState *before, *after;
    const MafiaDraws *draws;
    const struct MafiaMoves *moves; /* these two for a night */
    const struct MafiaNight *night;
    Seats speakers, revealers, heard; /* for talk: who tried to claim or reveal, who was heard */
} MafiaStep;

/* Keeps what only a sink needs out of the way of plain runs. */
#define MAFIA_FOR_ONLOOKERS __attribute__((noinline))

/* Readies everything but the state. */
void mafia_game_open(MafiaGame *game, const MafiaSetup *setup, const RngKey *key, Sink *sink);

void mafia_record_before(MafiaGame *game);
void mafia_record_after(MafiaGame *game, MafiaStep step);

static inline void mafia_begin_step(MafiaGame *game) {
    if (sink_wants_steps(game->sink)) mafia_record_before(game);
}

#define MAFIA_END_STEP(game, ...)                                                                  \
    do {                                                                                           \
        if (sink_wants_steps((game)->sink)) mafia_record_after((game), (MafiaStep){__VA_ARGS__});  \
    } while (0)

int mafia_draw_among(MafiaGame *game, MafiaDrawKind kind, int owner, Seats candidates);

/* A random one of `candidates`, which is not empty. Each draw has a stream of its own, so none
 * depends on which came before it. */
static inline int mafia_draw(MafiaGame *game, MafiaDrawKind kind, int owner, Seats candidates) {
    if (!mafia_several(candidates)) return bits_first(candidates);
    return mafia_draw_among(game, kind, owner, candidates);
}

static inline void mafia_fire(MafiaGame *game, int rule) {
    rule_fire(&game->fired, rule);
}

static inline void mafia_fire_if(MafiaGame *game, int rule, bool condition) {
    game->fired.words[rule / 64] |= bit(rule % 64) * condition;
}

static inline void mafia_mattered(MafiaGame *game, Seats seats) {
    game->mattered |= seats & ~game->changed;
}

/* A seat with its true role, as an event's value. */
static inline int64_t mafia_who(const MafiaGame *game, int seat) {
    return seat | (mafia_role_at(&game->state, seat) + 1) << 8;
}

/* talk.c */

/* Keeps the well-formed claims, signs them, and returns how many. `known` is the last night whose
 * results they may hold. */
int mafia_vet_claims(const MafiaTable *table, int speaker, MafiaSpeech speech, int known,
                     MafiaClaim *claims, int count);
/* Publishes vetted claims as one step, keeps those that were heard, and returns how many. */
int mafia_publish(MafiaGame *game, MafiaSpeech speech, MafiaClaim *claims, int count);
void mafia_tell_claims(const MafiaGame *game, MafiaSpeech speech, const MafiaClaim *claims,
                       int count);

/* vote.c. The votes stand on the table. */

static inline void mafia_add_votes(MafiaTable *table, int seat, Seats voters) {
    Seats earlier = bits_has(table->named, seat) ? table->voters[seat] : 0;
    table->voters[seat] = earlier | voters;
    table->named |= seat_bit(seat);
}

bool mafia_may_vote(const MafiaState *state);
/* Under `plurality` nobody may pass, so each of these names a random other. */
void mafia_vote_at_random(MafiaGame *game, Seats voters);
void mafia_tell_ballot(const MafiaGame *game, MafiaPhase phase);
/* Sets and returns the accused, or NOBODY. Under `plurality`, mafia_lynch() must follow. */
int mafia_count_ballot(MafiaGame *game);
bool mafia_convicts(const MafiaTable *table);
void mafia_close_trial(MafiaGame *game);
void mafia_lynch(MafiaGame *game);

/* changes.c */

typedef enum { CONCEAL_NOTHING, CONCEAL_ROLE, CONCEAL_ALL } MafiaConcealment;

void mafia_bury(MafiaGame *game, int seat, uint32_t causes, MafiaConcealment concealment,
                bool forged);
void mafia_recast(MafiaGame *game, int seat, int role, int rule);
/* Draws the target of each of these Executioners and Guardian Angels. False if one has none. */
bool mafia_draw_goals(MafiaGame *game, Seats seats);
void mafia_keep_a_killer(MafiaGame *game);
/* M-ROLE-1, after the deaths of `just_died`. */
void mafia_change_roles(MafiaGame *game, Seats just_died);

/* win.c */

/* The outcome by M-WIN-1 to M-WIN-4, with its rule; or UNDECIDED. */
int mafia_judge(const MafiaState *state, int *rule);
void mafia_check_win(MafiaGame *game, bool at_dawn);
Seats mafia_winners(const MafiaState *state);
