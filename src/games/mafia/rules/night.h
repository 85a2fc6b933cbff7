/* The night (M-NIGHT-1 to M-NIGHT-12). Each step works on sets of seats and reads only what earlier
 * steps left, so no order of seats or of submission can matter. */
#pragma once

#include "games/mafia/rules/rules.h"

/* Tonight's legal choices. A team's attack stands on its carrier. */
typedef struct MafiaMoves {
    Seats acting;
    MafiaAction actions[MAFIA_SEATS]; /* of those acting */
} MafiaMoves;

typedef struct MafiaAttack {
    Seats victims;
    int8_t attacker; /* NOBODY for a Bodyguard's own wound, and for guilt */
    uint8_t level, cause;
} MafiaAttack;

/* A seat makes at most two attacks of its own, and its ward may add a trap and two wounds. */
enum { MAFIA_MOST_ATTACKS = 8 * MAFIA_SEATS };

typedef struct MafiaFinding {
    uint8_t result, value;
    Seats seats;
} MafiaFinding;

/* The sets that every night starts empty. */
typedef struct MafiaNightSets {
    uint64_t verbs; /* a bit for each verb in play */
    Seats active;   /* their action stands so far */
    Seats standby;  /* Godfathers ready to carry the kill under `godfather_backup` */
    Seats moved;    /* their target was changed by a swap or a Witch */
    Seats jailed, blocked, failed;
    Seats spent; /* lose a charge */
    Seats visiting;
    Seats striking; /* their direct attack stands so far */
    Seats healed, shielded, vested, framed;
    Seats attacked, dying, converted, cleaned, stoned, forged;
    Seats foiled;     /* their direct attack was intercepted */
    Seats sprung;     /* a trap on them has sprung */
    Seats remorseful; /* Vigilantes credited with a Town kill */
    Seats informed;   /* have a finding */
    Seats spies;      /* learn what the Mafia did */
    Seats mafia_visited;
    Seats told[NOTICE_COUNT], noticed;        /* by notice, and any */
    Seats revived, remembered, dead_of_guilt; /* these three at dawn */
    int attack_count;
} MafiaNightSets;

typedef struct MafiaNight {
    MafiaNightSets is;
    Seats doing[ACT_COUNT];           /* by verb, stopped or not */
    MafiaAction actions[MAFIA_SEATS]; /* as they stand */
    Seats visitors[MAFIA_SEATS];      /* by host */
    uint32_t causes[MAFIA_SEATS];     /* of the dying */
    int8_t forger[MAFIA_SEATS];       /* of the forged */
    int8_t trapper[MAFIA_SEATS];      /* whose trap has sprung on this seat */
    uint8_t remembered[MAFIA_SEATS];  /* the role, as announced */
    MafiaFinding findings[MAFIA_SEATS];
    int mafia_victim;                 /* as chosen, or NOBODY */
    Seats lethal[MAFIA_MOST_ATTACKS]; /* the victims whom each attack kills */
    MafiaAttack attacks[MAFIA_MOST_ATTACKS];
} MafiaNight;

#define VERB(name) (UINT64_C(1) << ACT_##name)

/* Those whose action of this kind still stands. */
static inline Seats mafia_doing(const MafiaNight *night, int verb) {
    return night->doing[verb] & night->is.active;
}

static inline int mafia_target(const MafiaNight *night, int actor) {
    return night->actions[actor].target;
}

static inline Seats mafia_targets(const MafiaNight *night, Seats actors) {
    Seats targets = 0;
    FOR_EACH_BIT (actor, actors) targets |= seat_bit(mafia_target(night, actor));
    return targets;
}

/* Those of `actors` whose target is one of `targets`. */
static inline Seats mafia_aiming_at(const MafiaNight *night, Seats actors, Seats targets) {
    Seats aiming = 0;
    FOR_EACH_BIT (actor, actors) {
        aiming |= (Seats)bits_has(targets, mafia_target(night, actor)) << actor;
    }
    return aiming;
}

static inline void mafia_add_attack(MafiaNight *night, int attacker, Seats victims, int level,
                                    MafiaCause cause) {
    night->attacks[night->is.attack_count] =
        (MafiaAttack){victims, (int8_t)attacker, (uint8_t)level, (uint8_t)cause};
    night->is.attack_count += victims != 0;
}

static inline void mafia_submit(MafiaMoves *moves, int seat, MafiaAction action) {
    moves->actions[seat] = action;
    moves->acting |= seat_bit(seat);
}

/* choices.c */

/* Those who may carry the Mafia's kill, or the Vampires' bite, tonight. */
Seats mafia_carriers(const MafiaState *state);
Seats mafia_biters(const MafiaState *state);
/* The choices of the team whose attack is `verb`, with these carriers. */
void mafia_list_team_choices(const MafiaState *state, int verb, Seats carriers,
                             MafiaChoices *choices);
/* A team's attacker gets the team's choices, whether or not he may carry it. */
void mafia_list_choices(const MafiaState *state, int seat, MafiaChoices *choices);
bool mafia_may_execute(const MafiaState *state, int jailor);
bool mafia_is_legal(const MafiaChoices *choices, MafiaAction action);

void mafia_tell_dusk(const MafiaGame *game);
/* Steps 2 to 10. They leave the state as it was at dusk, so that wills can still be written. */
void mafia_resolve_night(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night);
/* Step 11, and the dawn up to its win check. */
void mafia_break_dawn(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night);

/* Everyone who was told anything or took an action not among `unheeded`, and what one of them
 * learned. */
Seats mafia_news_readers(const MafiaMoves *moves, const MafiaNight *night, uint64_t unheeded);
void mafia_write_news(const MafiaMoves *moves, const MafiaNight *night, int seat, int number,
                      MafiaNews *news);

/* The parts of mafia_resolve_night(). */
void mafia_redirect(MafiaGame *game, MafiaNight *night);  /* redirect.c: steps 2 to 5 */
void mafia_attack(MafiaGame *game, MafiaNight *night);    /* attacks.c: step 7 */
void mafia_intercept(MafiaGame *game, MafiaNight *night); /* intercept.c: step 8 */
void mafia_wound(MafiaGame *game, MafiaNight *night);     /* wounds.c: step 9 */
void mafia_inform(MafiaGame *game, MafiaNight *night);    /* inform.c: step 10 */
void mafia_enlist(MafiaNight *night, int seat, MafiaAction action);
