/* How pacts, grudges and envy bear on what each power wants. */
#pragma once

#include "bots/machiavelli/pacts.h"

enum { MOST_SHARE = 80 }; /* keeps a prize within 16 bits */

/* Where a set of field units can step. */
typedef struct Reach {
    Provinces once;
    Provinces twice; /* with two units of one power, so with support */
} Reach;

/* Whom a power leans on and whom it spares, this turn. */
typedef struct Stance {
    int rival;      /* the strongest other power, or NO_POWER */
    bool is_menace; /* the rival is ahead, and will win unless it is stopped */
    Powers allies;
    Provinces hostile; /* the field units of its foes, which are all others but its allies */
    Provinces spared;  /* its allies' units and cities */
    Reach threat;      /* of its foes */
    ByteTable shares;  /* by a city's owner: how much of its worth the power sees in taking it */
} Stance;

/* It treats the partners in `betrayed` as any other power. */
void machbot_take_stance(Stance *stance, const Relations *relations, const Seat *seat,
                         const Survey *survey, const View *view, int power, Powers betrayed);
