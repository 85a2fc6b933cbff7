/* What anybody can read off the board, worked out once a turn for all the powers. */
#pragma once

#include "bots/machiavelli/chart.h"

/* Where a set of field units can step. */
typedef struct Reach {
    Provinces once;
    Provinces twice; /* with two units of one power, so with support */
} Reach;

/* Bit `8 * actor + other` says that the actor did something to the other. */
typedef uint64_t Deeds;

typedef struct Survey {
    /* The pull of each owner's cities, with the neutral ones under NO_POWER, and of them all. They
     * last from turn to turn and change only where a city has. */
    Pull pull_of[MAX_POWERS + 1], pull_of_all;
    uint8_t credited_owner[MAX_PROVINCES], credited_strength[MAX_PROVINCES];
    Provinces seen_owned[MAX_POWERS], seen_walled, seen_claimed;

    Reach reach[MAX_POWERS], threat[MAX_POWERS]; /* a power's own, and all its rivals' */
    const Row *worth;
    int turns_left, springs_left; /* after this turn */
    bool is_reckoning;            /* cities are counted for victory at the end of this turn */
    bool sieges_pay;              /* a unit that enters a walled city now has time to take it */

    int cities[MAX_POWERS], income[MAX_POWERS + 1];
    int leader, runner_up; /* NO_POWER if there is none */
    Deeds wrongs, old_wrongs, favours;
    Powers marched, teamed; /* have ever ordered an advance; a support or a convoy */
} Survey;

/* On a zeroed survey, gives the one that every game of a plan starts from. */
void machbot_survey_start(Survey *survey, const Chart *chart, const View *view);

void machbot_survey(Survey *survey, const Chart *chart, const View *view);

/* The powers that did one of these deeds to `power`. */
static inline Powers deeds_done_to(Deeds deeds, int power) {
    return (Powers)((deeds >> power & UINT64_C(0x0101010101010101)) *
                        UINT64_C(0x0102040810204080) >>
                    56);
}
