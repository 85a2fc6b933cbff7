/* What players do, learn and say (M-DAY-4, M-NIGHT-12). */
#pragma once

#include "games/mafia/setup/roles.h"

typedef struct MafiaAction {
    uint8_t ability;
    /* NOBODY where the ability takes none. `second` is the other player of a swap, a link or a
     * borrowing, a control's new target, the carrier of a team's kill, or a false notice. */
    int8_t target, second;
    uint8_t unused; /* so that an action is copied as one word */
} MafiaAction;

typedef enum {
    NOTICE_JAILED,
    NOTICE_BLACKMAILED,
    /* Hypnosis may fake any from here on. */
    NOTICE_BLOCKED,
    NOTICE_CONTROLLED,
    NOTICE_TRANSPORTED,
    NOTICE_HEALED,   /* attacked, but healed or shielded by another's ability */
    NOTICE_GUARDED,  /* an attack was intercepted */
    NOTICE_SURVIVED, /* attacked, but one's own defence or a spare life held */
    NOTICE_COUNT,
    NOTICE_FIRST_FAKE = NOTICE_BLOCKED,
} MafiaNotice;

typedef enum {
    RESULT_NONE,
    RESULT_SUSPICIOUS,
    RESULT_NOT_SUSPICIOUS,
    RESULT_GROUP,    /* `value` is the group */
    RESULT_ROLE,     /* `value` is the role */
    RESULT_VISITORS, /* `seats` visited the target */
    RESULT_VISION,   /* `seats` were seen */
    RESULT_VISITED,  /* the target visited `seats` */
    RESULT_SAME,     /* the target checks as the last one did, who is in `seats` */
    RESULT_DIFFERENT,
    RESULT_SPIED, /* the Mafia visited `seats` and chose to kill `target` */
    RESULT_PATIENT_ATTACKED,
    RESULT_TARGET_SURVIVED,
    RESULT_FAILED,
    RESULT_COUNT,
} MafiaResult;

/* One thing learned in a night. */
typedef struct MafiaFinding {
    uint8_t ability, result, value;
    int8_t target; /* for an ability that was not chosen: whom it concerns. Otherwise NOBODY */
    Seats seats;
} MafiaFinding;

enum { MAFIA_FINDINGS = 12 }; /* the most for one player in a night; any more are lost */

typedef enum {
    CLAIM_ROLE, /* value: the role */
    /* night, ability, target, second, result, value, seats. If the ability takes no `second`, that
     * is NOBODY, or the dead player whose report is being passed on. */
    CLAIM_REPORT,
    CLAIM_NOTICE, /* night, value: the notice */
    CLAIM_ACCUSE, /* these three take a target */
    CLAIM_VOUCH,
    CLAIM_ASK,
    CLAIM_REVEAL, /* the game confirms it, and drops it from a role that cannot reveal */
    CLAIM_KINDS,
} MafiaClaimKind;

/* The game checks a claim's form, never its truth, and drops one that is malformed. */
typedef struct MafiaClaim {
    uint8_t kind;
    int8_t speaker; /* set by the game */
    uint8_t ability;
    int8_t target, second;
    uint8_t result, value;
    uint16_t night;
    Seats seats;
} MafiaClaim;

/* The most claims in one turn to speak, or one will. */
enum { MAFIA_SPEECH = 16 };

static inline bool mafia_is_hearsay(const MafiaCast *cast, const MafiaClaim *claim) {
    return claim->second != NOBODY &&
           !(cast->abilities[claim->ability].does & EFFECTS_WITH_A_SECOND);
}
