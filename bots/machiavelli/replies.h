/* Turns that `expert` imagines: what each power would order if it were the player it seems. They
 * come from the public board and their own random stream, never from anybody's real orders. */
#pragma once

#include "bots/machiavelli/strength.h"
#include "bots/machiavelli/survey.h"

/* What the field unit in one province does in each sample. */
typedef struct Conduct {
    uint8_t destination[SAMPLES]; /* NO_PROVINCE unless it advances */
    Strength strength;            /* of its advance, or of its stand */
    Strength resistance;          /* to a unit that enters, unless the two meet head to head */
} Conduct;

typedef struct Replies {
    Conduct conduct[MAX_PROVINCES];
    Strength attack[MAX_PROVINCES][MAX_POWERS]; /* of each power's advance into a province */
    Provinces walled;                           /* with the garrisons that would be recruited */
} Replies;

/* The strongest advance into a province by anybody but one power, and the next strongest. */
typedef struct Pressure {
    Strength first, second;
} Pressure;

void machbot_imagine_replies(Replies *replies, const View *view, const Chart *chart,
                             const Survey *survey);

static inline Pressure replies_pressure(const Replies *replies, int power, int place) {
    Pressure pressure = {0, 0};
    for (int other = 0; other < MAX_POWERS; other++) {
        Strength attack = other == power ? 0 : replies->attack[place][other];
        pressure.second |= pressure.first & attack;
        pressure.first |= attack;
    }
    return pressure;
}
