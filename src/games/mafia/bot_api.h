/* All that a bot may see, and all that the game asks of it. A policy's public hooks get the table
 * alone and work out, once an event, what everyone can deduce. Its private hooks get one seat's
 * view. Nothing here leads to the game's state. */
#pragma once

#include "core/game.h"
#include "games/mafia/rules/claims.h"
#include "games/mafia/setup/options.h"

/* What a seat knows of itself. */
typedef struct MafiaSelf {
    uint8_t role, lives, kills;
    bool has_won;
    uint8_t uses[MAFIA_ROLE_ABILITIES]; /* left, of each of its role's abilities */
    int8_t target;                      /* whom its goal concerns */
    int8_t last;                        /* last night's choice, if it may not be repeated */
    int8_t compared;                    /* the last player that it compared */
    uint8_t unused;
    Seats marked; /* those whom it knows that it has marked */
    Seats traps;
    Seats partners; /* it dies with them */
} MafiaSelf;

/* What is known before the deal (M-SET-1). */
typedef struct MafiaSetup {
    MafiaOptions options;
    int seat_count, list_count;
    /* For each list that may be the one in play, what each slot may hold, as far as players know.
     */
    const RoleSet (*slots)[MAFIA_SEATS];
    RoleSet dealable;
    RoleSet sleeping; /* the reachable roles with TRAIT_SLEEPS */
    uint16_t weights[MAFIA_ROLES];
    MafiaSelf fresh[MAFIA_ROLES]; /* how each role starts */
    MafiaCast cast;
} MafiaSetup;

/* What a death showed. */
typedef struct MafiaBody {
    uint64_t causes; /* a bit for each */
    uint16_t day;    /* the day of death, or the number of the night */
    uint8_t role;    /* perhaps a disguise; NO_ROLE if hidden, or under `reveal: side` */
    uint8_t side;    /* NO_SIDE if hidden */
    uint32_t by_day;
} MafiaBody;

/* A read is a sum of daily signals, in these parts of a signal's standard deviation. */
enum { READ_UNIT = 256 };

typedef enum { VERDICT_ABSTAIN, VERDICT_GUILTY, VERDICT_INNOCENT } MafiaVerdict;

/* The public record. */
typedef struct MafiaTable {
    const MafiaSetup *setup;
    int day;        /* Night n follows Day n */
    int last_death; /* the last day or night on which anyone died, or 0 */
    int round;      /* of talk, from 0 */
    int trials;     /* held so far today */
    Seats everyone, alive;
    Seats revealed; /* the game has confirmed their role */
    uint8_t revealed_roles[MAFIA_SEATS];
    MafiaBody bodies[MAFIA_SEATS]; /* of the dead */
    /* The last ballot. `voters` holds only for the seats in `named`. */
    Seats named, voters[MAFIA_SEATS], passing;
    /* The trial under way, or the last one. */
    int accused;
    Seats guilty, innocent;
    /* How each seat has come across to the whole table: higher for liars. Set only if the policy
     * has a `read_shift`. */
    int16_t reads[MAFIA_SEATS];
} MafiaTable;

/* What a seat learned in one night. */
typedef struct MafiaNews {
    MafiaAction action, kill; /* as chosen: its own, and the team's kill if it carried that */
    uint16_t night;
    uint8_t notices; /* a bit for each MafiaNotice */
    uint8_t count;
    const MafiaFinding *findings;
} MafiaNews;

/* What a team shares (M-SET-6). The rest goes through its memory. */
typedef struct MafiaTeam {
    Seats members;              /* dead ones too */
    uint8_t roles[MAFIA_SEATS]; /* of members only */
    /* Tonight. The member who chooses the victim is asked before the others. */
    Seats jailed, victims;
} MafiaTeam;

/* An ability that may be used now. */
typedef struct MafiaChoice {
    uint8_t ability;
    Seats targets; /* empty if it takes none */
    Seats seconds; /* likewise. A swap or a link does not take the target again */
} MafiaChoice;

/* A seat's legal actions, beside passing. */
typedef struct MafiaChoices {
    int count;
    MafiaChoice items[MAFIA_ROLE_ABILITIES];
} MafiaChoices;

typedef enum {
    PHASE_TALK,
    PHASE_STRAW,
    PHASE_BALLOT, /* the binding one, and the only one under `vote_mode: plurality` */
    PHASE_VERDICT,
    PHASE_COUNT,
} MafiaPhase;

/* The bots' memories: 64-byte aligned, and never cleared by the game. */
enum { MAFIA_SHARED_BYTES = 40960, MAFIA_TEAM_BYTES = 512, MAFIA_MIND_BYTES = 1024 };

enum { MAFIA_SURE = 1 << 15 };

typedef struct MafiaPolicy MafiaPolicy;

/* What the public hooks get. */
typedef struct MafiaPublic {
    const MafiaTable *table;
    const MafiaPolicy *policy;
    void *shared;
    RngKey key; /* the bots' own, for rng_for() with purposes of their choosing */
    Sink *sink;
} MafiaPublic;

/* What the private hooks get. */
typedef struct MafiaView {
    const MafiaTable *table;
    const MafiaPolicy *policy;
    const void *shared;
    const RngKey *key;
    int seat;
    const MafiaSelf *self;
    const BotChoice *bot; /* that of the role held now */
    void *mind;
    const MafiaTeam *team; /* these two are null for a seat with no team */
    void *team_mind;
    const int16_t *reads; /* its own impressions, weaker than the table's and apart from them */
    Seats *attention;     /* only for mafia_attend() */
    Sink *sink;
} MafiaView;

/* The choice of every seat that is not asked. */
typedef struct MafiaCrowd {
    Seats ask;  /* asked, as are those who attend the phase, and a seat that would name itself */
    int choice; /* a seat or NOBODY in a ballot, a MafiaVerdict in a trial; talk has none */
} MafiaCrowd;

typedef enum {
    SPEECH_TALK,
    SPEECH_DEFENCE,
    SPEECH_WILL,
    SPEECH_JAIL,
    SPEECH_SEANCE,
} MafiaSpeech;

/* Why a bot acted. The text may hold {target}, {role} and {number}, and follows "Player 3 ". */
typedef struct MafiaReason {
    const char *id;
    Phrase text;
} MafiaReason;

/* Any hook but `crowd`, `vote` and `act` may be null. An illegal choice counts as a pass, or under
 * `vote_mode: plurality` without `no_lynch` as a random vote. */
struct MafiaPolicy {
    const void *data; /* the bots' own, made for this set-up */
    const MafiaReason *reasons;
    RoleSet trying; /* the roles whose bots mean to use their abilities well */
    /* How far a liar's daily signal lies from an honest player's, in READ_UNIT, for the table and
     * for each seat alone. It is all that crosses from the state to a view, and at 0 nothing does.
     */
    int read_shift, own_read_shift;

    /* Public hooks. The table already shows what they tell of. */
    void (*on_start)(MafiaPublic *all);
    /* A death, then its will if one is shown. A night's deaths are all on the table at once. */
    void (*on_death)(MafiaPublic *all, int seat);
    void (*on_claims)(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count);
    void (*on_revival)(MafiaPublic *all, int seat);
    void (*on_remembered)(MafiaPublic *all, int seat_or_nobody, int role);
    void (*on_day)(MafiaPublic *all); /* after the dawn's announcements, before any `learn` */
    void (*on_ballot)(MafiaPublic *all, MafiaPhase phase);
    void (*on_verdict)(MafiaPublic *all); /* before the accused dies */
    void (*on_dusk)(MafiaPublic *all);
    /* The key has changed. What was drawn ahead, or runs on as a stream, must be drawn again. */
    void (*on_new_key)(MafiaPublic *all);
    /* Before each round of talk, ballot and verdict. */
    MafiaCrowd (*crowd)(MafiaPublic *all, MafiaPhase phase);

    /* How likely the table now thinks each living seat to be hostile to Town, of MAFIA_SURE. */
    const int16_t *(*suspicions)(const MafiaPublic *all);

    /* Private hooks. */
    /* At the deal, with NO_ROLE, and after each change of role. `team_is_new` is true for the first
     * member ever to wake in a team, who must set up its memory. */
    void (*wake)(const MafiaView *view, int former_role, bool team_is_new);
    /* As on_new_key(), for each seat. */
    void (*take_new_key)(const MafiaView *view);
    /* After `wake`: `seat` holds one of `roles`, by `knows` or `head_start`. */
    void (*tell)(const MafiaView *view, int seat, RoleSet roles);
    /* At dawn, for each seat that acted or was told anything, those just killed included. */
    void (*learn)(const MafiaView *view, const MafiaNews *news);
    /* Writes up to MAFIA_SPEECH claims, and returns how many. A will is asked for only when it is
     * about to be shown, before the table shows the death and before that night's `learn`. In jail,
     * it is also how the prisoner knows. The blackmailed can only reveal. */
    int (*speak)(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims);
    /* A jailer hears the prisoner before acting; a séance is heard at dawn. */
    void (*hear)(const MafiaView *view, int speaker, const MafiaClaim *claims, int count);
    /* A forger writes the will of a victim, on the same terms as any will. It needs `speak`. */
    int (*forge)(const MafiaView *view, int victim, MafiaClaim *claims);
    /* A seat or NOBODY in a ballot; a MafiaVerdict in PHASE_VERDICT. */
    int (*vote)(const MafiaView *view, MafiaPhase phase);
    /* For each seat with a choice: at night, by day, or as it dies. One who jails is asked at dusk,
     * and again with the prisoner as the one target if it may execute. Of a team's carriers only
     * the one who chooses is asked, and `seconds` are those who may carry the kill. */
    MafiaAction (*act)(const MafiaView *view, const MafiaChoices *choices);
    /* The effects that its bots never choose at night. A role with no other is not asked. */
    Effects unused;
};

/* What BotKit.policy points to. */
typedef struct MafiaBots {
    /* Called once a set-up, with the bot of each role and that of Town as a whole. It may pick
     * leaner hooks for plain bots. */
    const MafiaPolicy *(*prepare)(const MafiaSetup *setup, const BotChoice *by_role,
                                  const BotChoice *town, Arena *arena);
} MafiaBots;

/* Says whether this seat wants to be asked in a phase from now on. At first none does. */
static inline void mafia_attend(const MafiaView *view, MafiaPhase phase, bool attend) {
    Seats others = view->attention[phase] & ~seat_bit(view->seat);
    view->attention[phase] = others | (Seats)attend << view->seat;
}

/* The weight of a role's vote once it has revealed. */
static inline int mafia_revealed_vote(const MafiaCast *cast, int role) {
    const MafiaAbility *reveal = role_ability(cast, role, EFFECT(REVEAL));
    return reveal && reveal->vote != UNLIMITED ? reveal->vote : cast->roles[role].vote;
}

/* As far as the table knows. */
static inline int mafia_known_weight(const MafiaTable *table, Seats voters) {
    int weight = bits_count(voters & ~table->revealed);
    FOR_EACH_BIT (seat, voters & table->revealed)
        weight += mafia_revealed_vote(&table->setup->cast, table->revealed_roles[seat]);
    return weight;
}

/* The weight that puts a player on trial (M-VOTE-1). */
static inline int mafia_trial_weight(const MafiaTable *table) {
    return bits_count(table->alive) / 2 + 1;
}

static inline MafiaAction mafia_action(int ability, int target, int second) {
    return (MafiaAction){(uint8_t)ability, (int8_t)target, (int8_t)second, 0};
}

static inline MafiaAction mafia_pass(void) {
    return mafia_action(NO_ABILITY, NOBODY, NOBODY);
}

/* The first event kind. Its second value packs the reason and its three blanks. */
enum { MAFIA_EVENT_REASON };

/* Tells a replay why this seat acted. `reason` is a row of the policy's reasons; `target` may be
 * NOBODY, `role` NO_ROLE, and `number` is 0 to 65535. */
static inline void mafia_explain(const MafiaView *view, int reason, int target, int role,
                                 int number) {
    SINK_EMIT(view->sink, MAFIA_EVENT_REASON, NO_RULE, view->seat,
              reason | (int64_t)(target + 1) << 16 | (int64_t)role << 24 | (int64_t)number << 32);
}
