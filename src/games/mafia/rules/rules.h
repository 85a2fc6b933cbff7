/* A game in progress, as the rules see it: the state, chance, and whoever looks on. Play, cases
 * and audits all go through the functions declared here and in night.h. */
#pragma once

#include "games/mafia/rules/events.h"
#include "games/mafia/rules/rule_ids.h"
#include "games/mafia/rules/state.h"

/* Every random choice of the rules picks a seat. */
typedef enum {
    /* These are drawn for a player. */
    DRAW_WITCH,     /* for a victim: whose control succeeds */
    DRAW_CRUSADER,  /* for one on a crusade: the visitor attacked */
    DRAW_TRAP,      /* for a ward: whose trap springs */
    DRAW_TRAPPED,   /* for a ward: the attacker caught */
    DRAW_BODYGUARD, /* for a ward: the guard who acts */
    DRAW_COUNTERED, /* for a ward: the attacker fought */
    DRAW_AMBUSHER,  /* for an attacker: the one visitor attacked */
    DRAW_VISION,    /* for a vision: the players seen */
    DRAW_FORGER,    /* for a victim: whose forgery is shown */
    DRAW_TARGET,    /* for a role that is given a target */
    DRAW_VOTE,      /* for a voter who may not pass */
    /* These are drawn for nobody. */
    DRAW_SWAPS,       /* the order of the swaps */
    DRAW_REVIVALS,    /* the order of the revivals */
    DRAW_REMEMBERING, /* the order of those who remember */
    DRAW_CARRIER,
    DRAW_BITER,
    DRAW_GODFATHER,
    DRAW_MAFIOSO,
    DRAW_TIE,
    /* The first release's draws end here, and their numbers name their streams. */
    DRAW_CONVERTER, /* for a victim: whose conversion succeeds */
    DRAW_ANSWERED,  /* for a player who answers a visit: the visitor examined */
    DRAW_PARTING,   /* for a dying player: its pick, which is chosen and not drawn */
    DRAW_LUCK,      /* for a player: itself if its chance comes off, and else NOBODY */
    DRAW_LOVERS,
    DRAW_HEAD_START,
    DRAW_COUNT,
} MafiaDrawKind;

static inline bool mafia_draw_has_owner(int kind) {
    return kind < DRAW_SWAPS || (kind >= DRAW_CONVERTER && kind <= DRAW_LUCK);
}

/* A game's streams: these, and one for each kind of draw. */
enum { PURPOSE_BOTS = 1, PURPOSE_ROLES, PURPOSE_SEATING, PURPOSE_FIRST_DRAW, PURPOSE_READS = 255 };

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

/* What the rules must ask of the players in the middle of a step. Without them, the picks are the
 * stated ones and there are no wills. */
typedef struct MafiaAsker {
    /* One of the choice's targets, or NOBODY. */
    int (*pick)(void *context, int seat, MafiaChoice choice);
    /* For a death that the step's other deaths bring about. */
    void (*take_will)(void *context, int seat);
    /* An onlooker has given the game a new key (core/sink.h). */
    void (*take_new_key)(void *context);
    void *context;
} MafiaAsker;

typedef struct MafiaGame {
    MafiaState state;
    const MafiaOptions *options;
    const MafiaCast *cast;
    const MafiaAsker *asker; /* or null */
    const RngKey *key;
    const MafiaDraws *stated; /* how chance is to fall, or null */
    const MafiaWill *wills;   /* by seat, of those about to die; or null. Only told of */
    Sink *sink;
    RuleBits fired;
    Seats recast;                    /* changed role since their bots were last told */
    Seats changed;                   /* no longer hold the role dealt */
    Seats mattered;                  /* the ability of the role dealt has changed something */
    uint8_t luck_drawn[MAFIA_SEATS]; /* how many of its stated chances each seat has had */
    /* Kept only for a sink that wants steps. */
    RuleBits fired_before;
    MafiaDraws draws;
    MafiaState before;
} MafiaGame;

typedef enum {
    STEP_DEAL,
    STEP_TALK,
    STEP_BALLOT,
    STEP_TRIAL,
    STEP_NIGHT,
    STEP_DAY_ATTACKS
} MafiaStepKind;

/* What a sink's `step` gets. The votes of a ballot or trial stand on the table of `before`. */
typedef struct MafiaStep {
    MafiaStepKind kind;
    const MafiaState *before, *after;
    const MafiaDraws *draws;
    const struct MafiaMoves *moves; /* of a night, or of attacks by day */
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

/* Whether an ability that has a `chance` works for this seat now. */
bool mafia_draw_luck(MafiaGame *game, int seat, const MafiaAbility *ability);
void mafia_note_draw(MafiaGame *game, MafiaDrawKind kind, int owner, int pick);
/* What the case says of a draw, or NOBODY. */
int mafia_stated_pick(const MafiaGame *game, MafiaDrawKind kind, int owner, Seats candidates);

static inline void mafia_fire(MafiaGame *game, int rule) {
    rule_fire(&game->fired, rule);
}

static inline void mafia_fire_if(MafiaGame *game, int rule, bool condition) {
    game->fired.words[rule / 64] |= bit(rule % 64) * condition;
}

/* For a rule that a role or an ability may lack. */
static inline void mafia_fire_any(MafiaGame *game, int rule) {
    if (rule != NO_RULE) mafia_fire(game, rule);
}

static inline void mafia_fire_use(MafiaGame *game, const MafiaAbility *ability) {
    mafia_fire(game, game->cast->roles[ability->role].rule);
    mafia_fire_any(game, ability->rule);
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
/* These voters named nobody. Under `plurality` without `no_lynch`, each names a random other. */
void mafia_pass_votes(MafiaGame *game, Seats voters);
void mafia_tell_ballot(const MafiaGame *game, MafiaPhase phase);
/* Sets and returns the accused, or NOBODY. Under `plurality`, an accused is to be lynched. */
int mafia_count_ballot(MafiaGame *game);
bool mafia_convicts(const MafiaState *state);
void mafia_close_trial(MafiaGame *game);
void mafia_lynch(MafiaGame *game);

/* deaths.c */

typedef enum { CONCEAL_NOTHING, CONCEAL_ROLE, CONCEAL_ALL } MafiaConcealment;

void mafia_bury(MafiaGame *game, int seat, uint64_t causes, MafiaConcealment concealment,
                bool forged);
/* Plays out what follows from these burials: lovers die, and the dying strike. Returns all the
 * dead. */
Seats mafia_settle_deaths(MafiaGame *game, Seats buried);
/* The attacks that players make by day, as one step's work. `actions` is by seat. */
void mafia_attack_by_day(MafiaGame *game, Seats attackers, const MafiaAction *actions);
/* A defence, a vest or an alert as `immunity` leaves it. Each is lowered before the best is taken.
 */
static inline int mafia_lowered(const MafiaOptions *options, int level) {
    return level == 3 && options->immunity == IMMUNITY_BASIC ? 1 : level;
}
/* The better of a role's own defence and what it wears, which is lowered already. */
int mafia_own_defence(const MafiaState *state, int seat, int worn);
void mafia_count_kills(MafiaGame *game, int seat, Seats victims);

/* changes.c */

void mafia_recast(MafiaGame *game, int seat, int role, int rule);
/* Draws a target for each of these seats whose role is given one. */
void mafia_draw_goals(MafiaGame *game, Seats seats);
void mafia_link(MafiaGame *game, int first, int second);
void mafia_keep_killers(MafiaGame *game);
/* M-ROLE-1, after the deaths of `just_died`. */
void mafia_change_roles(MafiaGame *game, Seats just_died, bool after_night);

/* choices.c */

/* Whether an ability has a use left, and this is its night and its moment. */
bool mafia_is_ready(const MafiaState *state, int seat, const MafiaAbility *ability);
/* What a seat may choose among its own abilities of that moment. */
void mafia_list_choices(const MafiaState *state, int seat, MafiaWhen when, MafiaChoices *choices);
bool mafia_is_legal(const MafiaCast *cast, const MafiaChoices *choices, MafiaAction action);
/* The kill that this seat would carry for its team tonight, or null. */
const MafiaAbility *mafia_kill_of(const MafiaState *state, int seat);
/* Those who may carry a team's kill tonight, once `busy` are carrying another. */
Seats mafia_carriers(const MafiaState *state, int side, Seats busy);
int mafia_kills_tonight(const MafiaState *state, int side);

/* win.c */

/* The outcome by M-WIN-1 to M-WIN-4, with its rule; or UNDECIDED. */
int mafia_judge(const MafiaState *state, int *rule);
void mafia_check_win(MafiaGame *game, bool at_dawn);
Seats mafia_winners(const MafiaState *state);
