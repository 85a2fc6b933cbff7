/* What players do, learn and say (M-DAY-4, M-NIGHT-12). */
#pragma once

#include "games/mafia/setup/roles.h"

typedef struct MafiaAction {
    uint8_t verb;
    int8_t target, second; /* NOBODY where the verb takes none */
    uint8_t unused;        /* so that an action is copied as one word */
} MafiaAction;

typedef enum {
    NOTICE_JAILED,
    NOTICE_BLACKMAILED,
    /* A Hypnotist may fake any from here on. */
    NOTICE_BLOCKED,
    NOTICE_CONTROLLED,
    NOTICE_TRANSPORTED,
    NOTICE_HEALED,   /* attacked, but healed or shielded by another's ability */
    NOTICE_GUARDED,  /* an attack was intercepted by a Bodyguard, Crusader or trap */
    NOTICE_SURVIVED, /* attacked, but one's own defence held */
    NOTICE_COUNT,
    NOTICE_FIRST_FAKE = NOTICE_BLOCKED,
} MafiaNotice;

typedef enum {
    RESULT_NONE,
    RESULT_SUSPICIOUS,
    RESULT_NOT_SUSPICIOUS,
    RESULT_GROUP,    /* `value` is the Investigator's group */
    RESULT_ROLE,     /* `value` is the role: Consigliere, Janitor */
    RESULT_VISITORS, /* `seats` visited the target: Lookout, a Spy's bug */
    RESULT_VISION,   /* `seats` is the Psychic's three, or two */
    RESULT_SPIED,    /* in a claim: the Mafia visited `seats` and chose to kill `target` */
    RESULT_PATIENT_ATTACKED,
    RESULT_TARGET_SURVIVED,
    RESULT_FAILED,
    RESULT_COUNT,
} MafiaResult;

typedef enum {
    CLAIM_ROLE, /* value: the role */
    /* night, verb, target, second, result, value, seats. If the verb takes no `second`, that is
     * NOBODY, or the dead player whose report a Medium passes on. */
    CLAIM_REPORT,
    CLAIM_NOTICE, /* night, value: the notice */
    CLAIM_ACCUSE, /* these three take a target */
    CLAIM_VOUCH,
    CLAIM_ASK,
    CLAIM_REVEAL, /* the Mayor's. The game confirms it, and drops it from anyone else */
    CLAIM_KINDS,
} MafiaClaimKind;

/* The game checks a claim's form, never its truth, and drops one that is malformed. */
typedef struct MafiaClaim {
    uint8_t kind;
    int8_t speaker; /* set by the game */
    uint8_t verb;
    int8_t target, second;
    uint8_t result, value;
    uint16_t night;
    Seats seats;
} MafiaClaim;

/* The most claims in one turn to speak, or one will. */
enum { MAFIA_SPEECH = 16 };

/* The kinds of killer that a death shows (M-DEATH-1). */
typedef enum {
    CAUSE_LYNCH,
    CAUSE_MAFIA,
    CAUSE_AMBUSHER,
    CAUSE_SERIAL_KILLER,
    CAUSE_ARSONIST,
    CAUSE_WEREWOLF,
    CAUSE_JUGGERNAUT,
    CAUSE_VAMPIRE,
    CAUSE_MEDUSA,
    CAUSE_JAILOR,
    CAUSE_VIGILANTE,
    CAUSE_VETERAN,
    CAUSE_VAMPIRE_HUNTER,
    CAUSE_BODYGUARD,
    CAUSE_CRUSADER,
    CAUSE_TRAP,
    CAUSE_HAUNT,
    CAUSE_GUARDING, /* a Bodyguard's own death */
    CAUSE_GUILT,
    CAUSE_COUNT,
} MafiaCause;
