/* What the planning bots think things are worth.
 *
 * A city's `worth` is CITY plus the income it has yet to pay. A `share` or `chance` is in parts of
 * WHOLE. Worth times a share is a value in `points`, so a bare city is CITY * WHOLE points. */
#pragma once

enum { CITY = 64, MOST_WORTH = 160, WHOLE = 32, WHOLE_BITS = 5 };

/* Noise blurs an offer by up to MOST_BLUR 128ths of itself. */
enum { MOST_BLUR = 96, BLUR_BITS = 7 };

/* The share of a foreign city's worth that a power sees, at no aggression and at full. */
enum { LEAST_AGGRESSION = 12, MOST_AGGRESSION = 52 };

enum {
    /* Money */
    YEARS_TO_BUY_A_CITY = 5, /* a city is worth this many years of a mean city's income */
    INCOME_SHARE = 70,       /* of future income that counts towards worth */
    MONEY_SHARE = 18,        /* of its worth that a purchase must return, at middling thrift */
    IDLE_MONEY_SHARE = 11,   /* the same, for money that will never add up to a bribe */
    BROKEN_BRIBE_SHARE = 50, /* and for money that the last bribe of the game would miss */
    HOPED_INCOME_SHARE = 12, /* of a mean city, for each unit and turn left before Spring */

    /* How hard a city pulls units from afar, out of 8 */
    PULL_NEUTRAL = 8,
    PULL_CLAIMED = 0, /* neutral, but somebody can walk in this turn */
    PULL_OPEN = 8,
    PULL_WALLED = 1,
    PULL_BESIEGED = 6, /* on its owner's units */
    PULL_AT_ONE_STEP = 134,
    PULL_KEPT_A_STEP = 4, /* the share left after each further step */

    /* Shares of a city's worth, for being there at the end of the turn */
    TAKE_OPEN = 36, /* its owner may yet raise a garrison */
    START_SIEGE = 17,
    PRESS_SIEGE = 56,
    FINISH_SIEGE = 67,
    LIFT_SIEGE = 61,
    GUARD_OPEN = 22,
    GUARD_WALLED = 5,
    DISLODGE_POINTS = 38,

    /* Chances of entering a province */
    ENTER_DISPUTED = 26,
    ENTER_DISPUTED_CITY = 14,
    ENTER_OCCUPIED = 6,
    ENTER_HELD = 1, /* the unit there has a city to besiege or to guard */
    ENTER_SUPPORTED = 24,
    TEAM_BONUS = 16, /* a second unit is at hand to support */
    SECOND_SUPPORT_SHARE = 12,
    FOLLOW_RISK_POINTS = 190,
    LINE_GUARD_SHARE = 12,
    STANDOFF_MALUS = 6,  /* somebody bounced there last turn */
    SHORE_UP_SHARE = 19, /* of a holder's stake that a support saves from two attackers */
    CONVERSION_POINTS = 15,
    THREATENED_CONVOY_SHARE = 27,

    /* Recruiting */
    WALL_EMPTY_CITY = 6, /* share of a threatened city's worth that a garrison saves */
    WALL_HELD_CITY = 11,
    TROOP_POINTS_A_TURN = 256,
    TROOP_PULL_SHARE = 37,
    TROOP_CROWDING_POINTS = 92, /* less for each unit that the power already has */
    TROOP_DELAY_SHARE = 32,     /* what is left of a unit's value if it comes a turn later */

    /* Shares of a city's worth, for bribing the unit that holds it */
    BRIBE_SAFE = 15,
    BRIBE_THREATENED = 9,
    BRIBE_BESIEGED = 10,
    BRIBE_FIELD_SHARE = 15, /* of those, since a field unit can be dislodged or walled out */
    BRIBE_EARLY_SHARE = 4,  /* of those, when neither income nor victory is counted next */
    BRIBE_TROOP_POINTS_A_TURN = 85,
    BRIBE_NOISE = 10, /* two bribes for one unit both fail, so bribers must not think alike */

    /* Shares added to a rival's cities */
    GRUDGE_SHARE = 3,
    ENVY_SHARE = 10,  /* at full envy; doubled when the leader is close to winning */
    SPARE_SHARE = 24, /* taken off an ally's, at full loyalty */

    /* What `expert` reckons with, once it has imagined the replies */
    TRIED_PULL = 9,
    TRIED_NEUTRAL = 28,
    TRIED_START = 8,
    TRIED_SIEGE = 33,
    TRIED_LIFT = 26,
    TRIED_DISLODGE_POINTS = 72,
    TAKE_LIKELY_OPEN = 36,
    TAKE_LIKELY_WALLED = 35,
    LOSE_OPEN = 44,
    LOSE_WALLED = 21,
    LOSE_NEUTRAL = 8,
    DISLODGED_POINTS = 197,
    WALL_UNLIKELY = 13, /* share of a garrison's usual value, if no reply enters the city */
    WALL_LIKELY = 51,   /* and if all do */
    ASSUMED_NOISE = 54, /* percent */
    ASSUMED_NOVICE_NOISE = 70,
    SKILLED_AT_FIRST = 12, /* of the samples, for a rival that has given no support yet */
    SKILLED_DOUBTED = 3,   /* fewer with each turn */
    SEARCH_NOISE_POINTS = 18,

    /* Noise */
    NOISE_POINTS = 3, /* either way, for each 128th by which offers are blurred */
};
