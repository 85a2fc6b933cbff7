/* What the planning bots think things are worth.
 *
 * A city's `worth` is CITY plus the income it has yet to pay. A `share` or `chance` is in parts of
 * WHOLE. Worth times a share is a value in `points`, so a bare city is CITY * WHOLE points. A share
 * may pass WHOLE: a city won from a rival is also a city that the rival has lost.
 *
 * The numbers are what won most in self-play on Italy, not measured odds. */
#pragma once

enum { CITY = 64, MOST_WORTH = 160, WHOLE = 32, WHOLE_BITS = 5 };

/* No offer is above this before noise, so none outgrows an int16 after it. */
enum { MOST_POINTS = 18000 };

/* Noise blurs an offer by up to MOST_BLUR 128ths of itself. */
enum { MOST_BLUR = 96, BLUR_BITS = 7 };

/* The share of a foreign city's worth that a power sees, at no aggression and at full. */
enum { LEAST_AGGRESSION = 12, MOST_AGGRESSION = 52 };

enum {
    /* Money */
    YEARS_TO_BUY_A_CITY = 5, /* a city is worth this many years of a mean city's income */
    INCOME_SHARE = 58,       /* of future income that counts towards worth */
    MONEY_SHARE = 18,        /* of its worth that a purchase must return, at middling thrift */
    IDLE_MONEY_SHARE = 14,   /* the same, for money that will never add up to a bribe */
    BROKEN_BRIBE_SHARE = 53, /* and for money that the last bribe of the game would miss */
    HOPED_INCOME_SHARE = 14, /* of a mean city, for each unit and turn left before Spring */

    /* How hard a city pulls units from afar, out of 8 */
    PULL_NEUTRAL = 8,
    PULL_CLAIMED = 1, /* neutral, but somebody can walk in this turn */
    PULL_OPEN = 8,
    PULL_WALLED = 1,
    PULL_BESIEGED = 5, /* on its owner's units */
    PULL_AT_ONE_STEP = 200,
    PULL_KEPT_A_STEP = 4, /* the share left after each further step */

    /* Shares of a city's worth, for being there at the end of the turn */
    TAKE_OPEN = 47,
    START_SIEGE = 21,
    PRESS_SIEGE = 54,
    FINISH_SIEGE = 67,
    LIFT_SIEGE = 78,
    GUARD_OPEN = 22,
    GUARD_WALLED = 6,
    DISLODGE_POINTS = 36,

    /* Chances of entering a province */
    ENTER_DISPUTED = 32,
    ENTER_DISPUTED_CITY = 14,
    ENTER_OCCUPIED = 12,
    ENTER_HELD = 0, /* the unit there has a city to besiege or to guard */
    ENTER_SUPPORTED = 18,
    TEAM_BONUS = 10,           /* a second unit is at hand to support */
    SECOND_SUPPORT_SHARE = 11, /* of the first support's value */
    FOLLOW_RISK_POINTS = 210,  /* for following a friend that is sure to bounce */
    LINE_GUARD_SHARE = 11,     /* of a unit's guard duty that puts it forward in the line */
    STANDOFF_MALUS = 4,        /* in 16ths, if somebody bounced there last turn */
    SHORE_UP_SHARE = 9,        /* of a holder's stake that a support saves from two attackers */
    CONVERSION_POINTS = 15,    /* the pull that a conversion must gain */
    THREATENED_CONVOY_SHARE = 26,

    /* Recruiting */
    WALL_EMPTY_CITY = 6, /* share of a threatened city's worth that a garrison saves */
    WALL_HELD_CITY = 14,
    TROOP_POINTS_A_TURN = 127,
    TROOP_PULL_SHARE = 45,
    TROOP_CROWDING_POINTS = 48, /* less for each unit that the power already has */
    TROOP_DELAY_SHARE = 31,     /* what is left of a unit's value if it comes a turn later */

    /* Shares of a city's worth, for bribing the unit that holds it */
    BRIBE_SAFE = 18,
    BRIBE_THREATENED = 11,
    BRIBE_BESIEGED = 12,
    BRIBE_FIELD_SHARE = 14, /* of those, since a field unit can be dislodged or walled out */
    BRIBE_EARLY_SHARE = 5,  /* of those, when neither income nor victory is counted next */
    BRIBE_TROOP_POINTS_A_TURN = 118,
    BRIBE_NOISE = 10, /* two bribes for one unit both fail, so bribers must not think alike */

    /* Shares added to a rival's cities */
    GRUDGE_SHARE = 3,
    ENVY_SHARE = 10,  /* at full envy; doubled when the leader is close to winning */
    SPARE_SHARE = 24, /* taken off an ally's, at full loyalty */

    /* What `expert` reckons with, once it has imagined the replies */
    TRIED_PULL = 8, /* shares, as above, of the pull and of each kind of prize */
    TRIED_NEUTRAL = 10,
    TRIED_START = 4,
    TRIED_SIEGE = 27,
    TRIED_LIFT = 34,
    TRIED_DISLODGE_POINTS = 46,
    TAKE_LIKELY_OPEN = 28,
    TAKE_LIKELY_WALLED = 21,
    LOSE_OPEN = 53, /* shares of a city's worth, if a rival gets in */
    LOSE_WALLED = 45,
    LOSE_NEUTRAL = 11,
    DISLODGED_POINTS = 199,
    WALL_UNLIKELY = 12, /* share of a garrison's usual value, if no reply enters the city */
    WALL_LIKELY = 50,   /* and if all do */
    DRAFT_POINTS = 300, /* that a change must gain: the draft looks further ahead than a trial */
    ASSUMED_NOISE = 23, /* percent */
    ASSUMED_NOVICE_NOISE = 98,
    SKILLED_AT_FIRST = 10, /* of the samples, for a rival that has given no support yet */
    SKILLED_DOUBTED = 3,   /* fewer with each turn */
    SEARCH_NOISE_POINTS = 21,

    /* Noise */
    NOISE_POINTS = 1, /* either way, for each 128th by which offers are blurred */
};

enum {
    MOST_PRIZE = MOST_WORTH * TAKE_OPEN / WHOLE * (MOST_AGGRESSION + 2 * ENVY_SHARE + GRUDGE_SHARE)
};
_Static_assert((int)MOST_PRIZE <= MOST_POINTS &&
                   MOST_WORTH * (LIFT_SIEGE + GUARD_OPEN) <= MOST_POINTS &&
                   ENTER_DISPUTED_CITY + TEAM_BONUS <= WHOLE &&
                   ENTER_OCCUPIED + TEAM_BONUS <= WHOLE,
               "an offer could overflow its row");
