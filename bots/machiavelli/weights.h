/* What the planning bots think things are worth.
 *
 * A city's `worth` is CITY plus the income it has yet to pay. A `share` or `chance` is in parts of
 * WHOLE. Worth times a share is a value in `points`, so a bare city is CITY * WHOLE points. */
#pragma once

enum { CITY = 64, MOST_WORTH = 160, WHOLE = 32, WHOLE_BITS = 5 };

enum {
    /* Money */
    YEARS_TO_BUY_A_CITY = 5, /* a city is worth this many years of a mean city's income */
    INCOME_SHARE = 47,       /* of future income that counts towards worth */
    MONEY_SHARE = 26,        /* of its worth that a purchase must return, at middling thrift */
    IDLE_MONEY_SHARE = 9,    /* the same, for money that will never add up to a bribe */
    BROKEN_BRIBE_SHARE = 56, /* and for money that the last bribe of the game would miss */
    HOPED_INCOME_SHARE = 12, /* of a mean city, for each unit and turn left before Spring */

    /* How hard a city pulls units from afar, out of 8 */
    PULL_NEUTRAL = 8,
    PULL_CLAIMED = 5, /* neutral, but somebody can walk in this turn */
    PULL_OPEN = 7,
    PULL_WALLED = 1,
    PULL_BESIEGED = 3, /* on its owner's units */
    PULL_AT_ONE_STEP = 112,
    PULL_KEPT_A_STEP = 11, /* the share left after each further step */

    /* Shares of a city's worth, for being there at the end of the turn */
    TAKE_OPEN = 36, /* its owner may yet raise a garrison */
    START_SIEGE = 16,
    PRESS_SIEGE = 46,
    FINISH_SIEGE = 47,
    LIFT_SIEGE = 47,
    GUARD_OPEN = 19,
    GUARD_WALLED = 7,
    DISLODGE_POINTS = 147,

    /* Chances of entering a province */
    ENTER_DISPUTED = 23,
    ENTER_DISPUTED_CITY = 21,
    ENTER_OCCUPIED = 7,
    ENTER_HELD = 0, /* the unit there has a city to besiege or to guard */
    ENTER_SUPPORTED = 32,
    TEAM_BONUS = 14, /* a second unit is at hand to support */
    LEAVE_TO_FRIEND = 4,
    SECOND_SUPPORT_SHARE = 10,
    FOLLOW_RISK_POINTS = 150,
    LINE_GUARD_SHARE = 8,
    CAMPED_IDLE = 1,
    STANDOFF_MALUS = 10, /* somebody bounced there last turn */
    SHORE_UP_SHARE = 17, /* of a holder's stake that a support saves from two attackers */
    CONVERSION_POINTS = 29,
    THREATENED_CONVOY_SHARE = 20,

    /* Recruiting */
    WALL_EMPTY_CITY = 18, /* share of a threatened city's worth that a garrison saves */
    WALL_HELD_CITY = 10,
    TROOP_POINTS_A_TURN = 277,
    TROOP_PULL_SHARE = 36,
    TROOP_CROWDING_POINTS = 117, /* less for each unit that the power already has */
    TROOP_DELAY_SHARE = 31,      /* what is left of a unit's value if it comes a turn later */

    /* Shares of a city's worth, for bribing the unit that holds it */
    BRIBE_SAFE = 18,
    BRIBE_THREATENED = 11,
    BRIBE_BESIEGED = 11,
    BRIBE_FIELD_SHARE = 13, /* of those, since a field unit can be dislodged or walled out */
    BRIBE_EARLY_SHARE = 3,  /* of those, when neither income nor victory is counted next */
    BRIBE_TROOP_POINTS_A_TURN = 104,
    BRIBE_NOISE = 10, /* two bribes for one unit both fail, so bribers must not think alike */

    /* Shares added to a rival's cities */
    GRUDGE_SHARE = 3,
    ENVY_SHARE = 10,  /* at full envy; doubled when the leader is close to winning */
    SPARE_SHARE = 24, /* taken off an ally's, at full loyalty */

    /* What `expert` reckons with, once it has imagined the replies */
    TAKE_LIKELY_OPEN = 32,
    TAKE_LIKELY_WALLED = 16,
    LOSE_OPEN = 36,
    LOSE_WALLED = 12,
    LOSE_NEUTRAL = 8,
    DISLODGED_POINTS = 150,
    WALL_UNLIKELY = 8,  /* share of a garrison's usual value, if no reply enters the city */
    WALL_LIKELY = 48,   /* and if all do */
    ASSUMED_NOISE = 35, /* percent */
    SEARCH_NOISE_POINTS = 40,

    /* Noise */
    NOISE_POINTS = 3, /* either way, for each 128th by which offers are blurred */
};
