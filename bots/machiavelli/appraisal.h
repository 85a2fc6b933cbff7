/* What the board is worth, worked out once a turn for all the powers that have the same weights. */
#pragma once

#include "bots/machiavelli/survey.h"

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
    Row watching; /* the same, if only a partner can */
    Row chance;   /* that a lone unit gets in from next door */
    Row teamed;   /* the same, if a second unit can step there too */
    Row harrying; /* times a chance, the points for dislodging the unit there */
} Appraisal;

/* Gives zeroed pulls the values that every game of a plan starts from. */
void machbot_start_pulls(Pulls *pulls, const Geography *geography, const View *view);

void machbot_appraise(Appraisal *appraisal, const Geography *geography, const Survey *survey,
                      const View *view);
