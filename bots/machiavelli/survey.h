/* What anybody can read off the board, worked out once a turn for all the powers; and what that is
 * worth, worked out once for all the powers that have the same weights. */
#pragma once

#include "bots/machiavelli/geography.h"

/* Where a set of field units can step. */
typedef struct Reach {
    Provinces once;
    Provinces twice; /* with two units of one power, so with support */
} Reach;

typedef struct Survey {
    Row lot; /* breaks this turn's ties between provinces; no two are equal */
    Reach reach[MAX_POWERS];
    Provinces reached, disputed;     /* by any power; by two or more */
    Provinces near[MAX_POWERS];      /* within two steps of its units */
    Provinces unwatched[MAX_POWERS]; /* open cities with no other power's unit within two steps */
    Provinces backed;                /* units that a friend could support where they stand */
    Provinces camps;         /* cities with a field unit in them that is not their owner's */
    Provinces camps_in_time; /* those that can fall before the game ends */
    Season season;
    int turns_left, springs_left; /* after this turn */
    bool is_reckoning;            /* cities are counted for victory at the end of this turn */
    bool control_passes;          /* at the end of this turn */
    bool sieges_pay;              /* a unit that enters a walled city now has time to take it */
    int cities[MAX_POWERS + 1];
    int per_city;          /* one city over the mean of the living powers, times 2 * WHOLE * 256 */
    int leader, runner_up; /* the nearest to winning; NO_POWER if there is none */
} Survey;

void machbot_survey(Survey *survey, const View *view, uint64_t draw);

/* The pull of each owner's cities, with the neutral ones under NO_POWER. They last from turn to
 * turn and change only where a city has. */
typedef struct Pulls {
    Pull of[MAX_POWERS + 1];
    uint8_t owner[MAX_PROVINCES], strength[MAX_PROVINCES]; /* as each city is now counted */
    Provinces seen_owned[MAX_POWERS], seen_walled, seen_claimed;
    int income[MAX_POWERS + 1];
} Pulls;

/* What each province is worth, before a power's own stance and reach are counted in. */
typedef struct Appraisal {
    Pulls pulls;
    const Row *worth;
    Row owner;
    Row taking;   /* to anybody but its owner; times a share, it gives points */
    Row lifting;  /* points to its owner, for driving out a rival */
    Row guarding; /* points to its owner, if a rival can step in */
    Row chance;   /* that a lone unit gets in from next door */
    Row teamed;   /* the same, if a second unit can step there too */
    Row harrying; /* times a chance, the points for dislodging the unit there */
} Appraisal;

/* Gives zeroed pulls the values that every game of a plan starts from. */
void machbot_start_pulls(Pulls *pulls, const Geography *geography, const View *view);

void machbot_appraise(Appraisal *appraisal, const Geography *geography, const Survey *survey,
                      const View *view);
