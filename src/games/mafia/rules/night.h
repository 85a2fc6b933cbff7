/* The night (M-NIGHT-1 to M-NIGHT-12). Each step works on sets and reads only what earlier steps
 * left, so no order of seats or of submission can matter. Each effect happens at its own step, so
 * an ability needs no priority (M-DEF-1).
 *
 * A player may both use an ability and carry the team's kill. So actions are held by *hand*: a
 * seat's own hand has the seat's number, and the hand that carries a kill is MAFIA_SEATS higher. */
#pragma once

#include "games/mafia/rules/rules.h"

typedef uint64_t Hands;

enum { MAFIA_HANDS = 2 * MAFIA_SEATS };

/* Tonight's legal choices. */
typedef struct MafiaMoves {
    Hands acting;
    MafiaAction actions[MAFIA_HANDS]; /* of those acting */
} MafiaMoves;

typedef struct MafiaAttack {
    Seats victims, lethal; /* the second is those whom it kills */
    int8_t attacker;       /* NOBODY for a guard's own wound, and for guilt */
    uint8_t ability;       /* NO_ABILITY likewise */
    uint8_t level, cause;
} MafiaAttack;

/* Each hand makes at most six: two of its own, and four at its ward. The rest are replies, delayed
 * attacks and guilt. */
enum {
    MAFIA_MOST_ATTACKS =
        6 * MAFIA_HANDS + MAFIA_ROLE_ABILITIES * MAFIA_SEATS + MAFIA_MOST_DELAYED + 1
};

/* What every night starts empty. */
typedef struct MafiaNightSets {
    Effects in_play;
    Hands enlisted, active; /* have an action, and have one that stands so far */
    Hands standby;          /* leaders ready to carry the kill under `godfather_backup` */
    Hands moved;            /* their target was changed by a swap or by control */
    Hands counted;          /* the ability chosen has a use to spend at step 6 */
    Hands failed, spent, visiting;
    Hands striking;   /* their attack on the target stands so far */
    Hands foiled;     /* it was intercepted */
    Hands converting; /* their conversion has taken */
    Seats jailed, blocked, healed, shielded, vested, framed, blackmailed;
    Seats attacked, wounded, dying, converted, turned, cleaned, stoned, forged;
    Seats sprung;     /* a trap on them has sprung */
    Seats replied;    /* have a row in `replies` */
    Seats remorseful; /* will die of guilt */
    Seats informed;   /* have findings */
    Seats mafia_victims, compared_suspicious;
    Seats told[NOTICE_COUNT], noticed;        /* by notice, and any */
    Seats revived, remembered, dead_of_guilt; /* these three at dawn */
    int attack_count, delayed_count;
} MafiaNightSets;

/* What a seat did in answer to others. */
typedef struct MafiaReplies {
    Seats marked;
    uint8_t used; /* a bit for each of its abilities */
} MafiaReplies;

typedef struct MafiaNight {
    MafiaNightSets is;
    Hands doing[EFFECT_COUNT];   /* by effect, stopped or not */
    Seats visitors[MAFIA_SEATS]; /* by host */
    /* Of the enlisted, as they stand. A borrowed ability has taken the place of the one chosen. */
    MafiaAction actions[MAFIA_HANDS];
    const MafiaAbility *abilities[MAFIA_HANDS];
    uint8_t chosen[MAFIA_HANDS]; /* the ability that pays */
    /* Each of these holds only for the seats in the set of that name. */
    uint8_t healed[MAFIA_SEATS], shielded[MAFIA_SEATS], vested[MAFIA_SEATS]; /* levels */
    uint64_t causes[MAFIA_SEATS];                                            /* of the dying */
    int8_t forger[MAFIA_SEATS];                                              /* of the forged */
    int8_t trapper[MAFIA_SEATS];     /* whose trap has sprung on this seat */
    uint8_t remembered[MAFIA_SEATS]; /* the role, as announced */
    MafiaReplies replies[MAFIA_SEATS];
    uint8_t finding_counts[MAFIA_SEATS];
    MafiaFinding findings[MAFIA_SEATS][MAFIA_FINDINGS];
    MafiaAttack attacks[MAFIA_MOST_ATTACKS];
    MafiaDelayed delayed[MAFIA_MOST_DELAYED]; /* made tonight */
} MafiaNight;

static inline int hand_seat(int64_t hand) {
    return (int)(hand & (MAFIA_SEATS - 1));
}

static inline Seats hands_seats(Hands hands) {
    return (Seats)(hands | hands >> MAFIA_SEATS);
}

static inline Hands seats_hands(Seats seats) {
    return seats | (Hands)seats << MAFIA_SEATS;
}

/* Those whose action with this effect still stands. */
static inline Hands mafia_doing(const MafiaNight *night, MafiaEffect effect) {
    return night->doing[effect] & night->is.active;
}

static inline int mafia_target(const MafiaNight *night, int64_t hand) {
    return night->actions[hand].target;
}

static inline Seats mafia_targets(const MafiaNight *night, Hands hands) {
    Seats targets = 0;
    FOR_EACH_BIT (hand, hands) targets |= seat_bit(mafia_target(night, hand));
    return targets;
}

/* Those of `hands` whose target is one of `targets`. */
static inline Hands mafia_aiming_at(const MafiaNight *night, Hands hands, Seats targets) {
    Hands aiming = 0;
    FOR_EACH_BIT (hand, hands)
        aiming |= (Hands)bits_has(targets, mafia_target(night, hand)) << hand;
    return aiming;
}

/* One of the hands, by a draw among their seats. */
static inline int mafia_draw_hand(MafiaGame *game, MafiaDrawKind kind, int owner, Hands hands) {
    return bits_first(hands &
                      seats_hands(seat_bit(mafia_draw(game, kind, owner, hands_seats(hands)))));
}

static inline void mafia_submit(MafiaMoves *moves, int hand, MafiaAction action) {
    moves->actions[hand] = action;
    moves->acting |= bit(hand);
}

static inline void mafia_find(MafiaNight *night, int seat, MafiaFinding finding) {
    if (!bits_has(night->is.informed, seat)) night->finding_counts[seat] = 0;
    night->is.informed |= seat_bit(seat);
    if (night->finding_counts[seat] < MAFIA_FINDINGS)
        night->findings[seat][night->finding_counts[seat]++] = finding;
}

/* night.c */

void mafia_tell_dusk(const MafiaGame *game);
/* Steps 2 to 10. They leave the state as it was at dusk, so that wills can still be written. */
void mafia_resolve_night(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night);

/* dawn.c: step 11, and the dawn up to its win check. */
void mafia_break_dawn(MafiaGame *game, const MafiaMoves *moves, MafiaNight *night);

/* redirect.c: steps 2 to 5, after giving a hand its action. */
void mafia_enlist(MafiaGame *game, MafiaNight *night, int hand, MafiaAction action);
void mafia_redirect(MafiaGame *game, MafiaNight *night);

/* attacks.c: step 7 */
void mafia_attack(MafiaGame *game, MafiaNight *night);
/* Whom an action falls on, by its `hits`. */
Seats mafia_hit(MafiaGame *game, const MafiaNight *night, int hand);
/* Lists an attack, or puts it off if the ability has a delay. */
void mafia_add_attack(const MafiaGame *game, MafiaNight *night, int attacker,
                      const MafiaAbility *ability, Seats victims);
void mafia_add_wound(MafiaNight *night, Seats victims, int level, int cause);
void mafia_strike_targets(const MafiaGame *game, MafiaNight *night);

/* replies.c: abilities that answer a visit or jail, and then those that answer an attack. */
void mafia_answer_visits(MafiaGame *game, MafiaNight *night);
void mafia_answer_attacks(MafiaGame *game, MafiaNight *night);

void mafia_intercept(MafiaGame *game, MafiaNight *night); /* intercept.c: step 8 */
void mafia_wound(MafiaGame *game, MafiaNight *night);     /* defence.c: step 9 */

/* inform.c: step 10 */
void mafia_inform(MafiaGame *game, MafiaNight *night);
/* Gives a seat what an ability's check, group and unmask learn of `subject`. */
void mafia_examine(MafiaGame *game, MafiaNight *night, int seat, const MafiaAbility *ability,
                   Effects effects, int subject);
/* Everyone who acted or was told anything, and what one of them learned. */
Seats mafia_news_readers(const MafiaMoves *moves, const MafiaNight *night);
void mafia_write_news(const MafiaMoves *moves, const MafiaNight *night, int seat, int number,
                      MafiaNews *news);
