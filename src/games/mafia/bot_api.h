/* All that a bot may see, and all that the game asks of it. A policy's public hooks get the table
 * alone and work out, once an event, what everyone can deduce. Its private hooks get one seat's
 * view. Nothing here leads to the game's state. */
#pragma once

#include "core/game.h"
#include "games/mafia/rules/claims.h"
#include "games/mafia/setup/options.h"

/* What a seat knows of itself. */
typedef struct MafiaSelf {
    uint8_t role;
    uint8_t charges; /* the role's one counter; a Juggernaut's counts his kills */
    int8_t target;   /* an Executioner's target, a Guardian Angel's ward, a Doctor's last choice */
    bool has_won;    /* a Jester or Executioner */
    Seats marked;    /* a Trapper's traps; those whom an Arsonist chose to douse since his fire */
} MafiaSelf;

/* What is known before the deal (M-SET-1). */
typedef struct MafiaSetup {
    MafiaOptions options;
    int seat_count;
    RoleSet slots[MAFIA_SEATS];  /* what each slot may be dealt, in the order of filling */
    uint8_t fixed[ROLE_COUNT];   /* the slots that can be this role alone */
    RoleSet dealable;            /* the roles that may be dealt */
    RoleSet possible;            /* those, and the roles that a player may turn into */
    MafiaSelf fresh[ROLE_COUNT]; /* how each role starts */
} MafiaSetup;

/* What a death showed. */
typedef struct MafiaBody {
    uint32_t causes; /* a bit for each MafiaCause */
    uint16_t day;    /* the day of the lynch, or the number of the night */
    uint8_t role;    /* perhaps a disguise; NO_ROLE if hidden, or under `reveal: side` */
    uint8_t side;    /* SIDE_COUNT if hidden */
} MafiaBody;

typedef enum { VERDICT_ABSTAIN, VERDICT_GUILTY, VERDICT_INNOCENT } MafiaVerdict;

/* The public record. */
typedef struct MafiaTable {
    const MafiaSetup *setup;
    int day;        /* Night n follows Day n */
    int last_death; /* the last day or night on which anyone died, or 0 */
    int round;      /* of talk, from 0 */
    int trials;     /* held so far today */
    Seats everyone, alive;
    Seats revealed;                /* Mayors whose vote weighs `mayor_weight` */
    MafiaBody bodies[MAFIA_SEATS]; /* of the dead */
    /* The last ballot. `voters` holds only for the seats in `named`. */
    Seats named, voters[MAFIA_SEATS];
    /* The trial under way, or the last one. */
    int accused;
    Seats guilty, innocent;
} MafiaTable;

/* What a seat learned in one night. */
typedef struct MafiaNews {
    MafiaAction action; /* as chosen; a carrier's is the team's kill */
    uint16_t night;
    uint8_t notices;       /* a bit for each MafiaNotice */
    uint8_t result, value; /* see MafiaResult */
    bool spied;            /* a Spy's next two fields hold */
    int8_t mafia_victim;   /* or NOBODY */
    Seats mafia_visited;
    Seats seats;
} MafiaNews;

/* What the Mafia, or the Vampires, share (M-SET-6). The rest goes through their team's memory. */
typedef struct MafiaTeam {
    Seats members;              /* dead ones too */
    uint8_t roles[MAFIA_SEATS]; /* of members only */
    /* Tonight. The member who chooses the victim is asked before the others. */
    Seats jailed;
    Seats carriers; /* those who may carry the kill or the bite */
    int victim;     /* or NOBODY */
} MafiaTeam;

/* A seat's legal night actions, beside passing. */
typedef struct MafiaChoices {
    Seats targets; /* for `aimed`; empty if it cannot be used tonight */
    Seats seconds; /* for a Transporter (not the target again), a Witch, or the team's attack */
    int aimed, unaimed; /* ACT_PASS if it cannot be used tonight */
} MafiaChoices;

typedef enum {
    PHASE_TALK,
    PHASE_STRAW,
    PHASE_BALLOT, /* the binding one, and the only one under `vote_mode: plurality` */
    PHASE_VERDICT,
    PHASE_COUNT,
} MafiaPhase;

/* The bots' memories: 64-byte aligned, and never cleared by the game. */
enum { MAFIA_SHARED_BYTES = 8192, MAFIA_TEAM_BYTES = 1024, MAFIA_MIND_BYTES = 512 };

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
    Seats *attention; /* only for mafia_attend() */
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
 * `vote_mode: plurality` as a random vote. */
struct MafiaPolicy {
    const void *data; /* the bots' own, made for this set-up */
    const MafiaReason *reasons;
    int reason_count;
    /* A bit for each verb after which `learn` may be skipped, if the seat was told nothing. */
    uint64_t unheeded;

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
    /* Before each round of talk, ballot and verdict. */
    MafiaCrowd (*crowd)(MafiaPublic *all, MafiaPhase phase);

    /* Private hooks. */
    /* At the deal, with NO_ROLE, and after each change of role. `team_is_new` is true for the first
     * member ever to wake in a team, who must set up its memory. */
    void (*wake)(const MafiaView *view, int former_role, bool team_is_new);
    /* At dawn, for each seat that acted or was told anything, those just killed included. */
    void (*learn)(const MafiaView *view, const MafiaNews *news);
    /* Writes up to MAFIA_SPEECH claims, and returns how many. A will is asked for only when it is
     * about to be shown, before the table shows the death and before that night's `learn`. In jail,
     * it is also how the prisoner knows. The blackmailed can only reveal. */
    int (*speak)(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims);
    /* A Jailor hears his prisoner before he acts; a Medium hears the dead at dawn. */
    void (*hear)(const MafiaView *view, int speaker, const MafiaClaim *claims, int count);
    /* The Forger writes the will of a victim, on the same terms as any will. It needs `speak`. */
    int (*forge)(const MafiaView *view, int victim, MafiaClaim *claims);
    /* A seat or NOBODY in a ballot; a MafiaVerdict in PHASE_VERDICT. */
    int (*vote)(const MafiaView *view, MafiaPhase phase);
    /* For each seat with a choice, a haunting Jester included. A Jailor is asked at dusk with
     * ACT_JAIL and, if he may execute, again with ACT_EXECUTE and the prisoner as the one target.
     * Of a team's attackers only the one who chooses is asked. */
    MafiaAction (*act)(const MafiaView *view, const MafiaChoices *choices);
};

/* What BotKit.policy points to. */
typedef struct MafiaBots {
    /* Called once a set-up, with the bot of each role. It may pick leaner hooks for plain bots. */
    const MafiaPolicy *(*prepare)(const MafiaSetup *setup, const BotChoice *by_role, Arena *arena);
} MafiaBots;

/* Says whether this seat wants to be asked in a phase from now on. At first none does. */
static inline void mafia_attend(const MafiaView *view, MafiaPhase phase, bool attend) {
    Seats others = view->attention[phase] & ~seat_bit(view->seat);
    view->attention[phase] = others | (Seats)attend << view->seat;
}

static inline int mafia_vote_weight(const MafiaTable *table, Seats voters) {
    int extra = table->setup->options.mayor_weight - 1;
    return bits_count(voters) + extra * bits_count(voters & table->revealed);
}

/* The weight that puts a player on trial (M-VOTE-1). */
static inline int mafia_trial_weight(const MafiaTable *table) {
    return bits_count(table->alive) / 2 + 1;
}

static inline MafiaAction mafia_action(int verb, int target, int second) {
    return (MafiaAction){(uint8_t)verb, (int8_t)target, (int8_t)second, 0};
}

static inline MafiaAction mafia_pass(void) {
    return mafia_action(ACT_PASS, NOBODY, NOBODY);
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
