/* What anybody can read off the board, worked out once a turn for all the powers. */
#pragma once

#include "bots/machiavelli/chart.h"

/* Where a set of field units can step. */
typedef struct Reach {
    Provinces once;
    Provinces twice; /* with two units of one power, so with support */
} Reach;

/* The pull of each owner's cities, with the neutral ones under NO_POWER, and of them all. They last
 * from turn to turn and change only where a city has. */
typedef struct Pulls {
    Pull of[MAX_POWERS + 1], of_all;
    uint8_t owner[MAX_PROVINCES], strength[MAX_PROVINCES]; /* as each city is now counted */
    Provinces seen_owned[MAX_POWERS], seen_walled, seen_claimed;
    int income[MAX_POWERS + 1];
} Pulls;

/* What each province is worth, before a power's own stance and reach are counted in. */
typedef struct Appraisal {
    Row owner;
    Row taking;   /* to anybody but its owner; times a share, it gives points */
    Row lifting;  /* points to its owner, for driving out a besieger */
    Row guarding; /* points to its owner, if a rival can step in */
    Row chance;   /* that a lone unit gets in from next door */
    Row company;  /* added to that chance if a second unit can step there too */
    Row harrying; /* as `taking`, for dislodging the unit there */
} Appraisal;

/* Bit `8 * actor + other` says that the actor did something to the other. */
typedef uint64_t Deeds;

typedef struct Reputations {
    Deeds wrongs, old_wrongs, favours;
    Powers marched, teamed; /* have ever ordered an advance; a support or a convoy */
} Reputations;

typedef struct Survey {
    Pulls pulls;
    Reputations reputations;
    Appraisal appraisal;
    Row lot; /* breaks this turn's ties between provinces; no two are equal */

    Reach reach[MAX_POWERS], threat[MAX_POWERS]; /* a power's own, and all its rivals' */
    Provinces reached, disputed;                 /* by any power; by two or more */
    Provinces camps;         /* cities with another power's field unit in them */
    Provinces camps_in_time; /* those that can fall before the game ends */
    const Row *worth;
    Season season;
    int turns_left, springs_left; /* after this turn */
    bool is_reckoning;            /* cities are counted for victory at the end of this turn */
    bool sieges_pay;              /* a unit that enters a walled city now has time to take it */

    int cities[MAX_POWERS];
    int leader, runner_up; /* NO_POWER if there is none */
} Survey;

/* On a zeroed survey, gives the pulls that every game of a plan starts from. */
void machbot_survey_start(Survey *survey, const Chart *chart, const View *view);

void machbot_survey(Survey *survey, const Chart *chart, const View *view, uint64_t draw);

/* Its later steps. `changed` are cities to count again even if they look the same. */
void machbot_update_pulls(Survey *survey, const Chart *chart, const View *view, Provinces changed);
void machbot_appraise(Survey *survey, const Chart *chart, const View *view);

/* The powers that did one of these deeds to `power`. */
static inline Powers deeds_done_to(Deeds deeds, int power) {
    return (Powers)((deeds >> power & UINT64_C(0x0101010101010101)) *
                        UINT64_C(0x0102040810204080) >>
                    56);
}
