/* Who is allied with whom. */
#pragma once

#include "bots/machiavelli/survey.h"

/* A bot as a plan seats it. */
typedef struct Seat {
    Level level;
    Temper temper;
    const Geography *geography; /* null below `novice`; shared by all with the same weights */
    int school;                 /* which of the plan's sets of weights that is */
} Seat;

/* All is public but who betrays whom this turn. The arrays are by power. */
typedef struct Relations {
    Powers partners[MAX_POWERS]; /* that it has pacts with */
    Powers targets[MAX_POWERS];  /* that those pacts are aimed at */
    uint8_t prey[MAX_POWERS];    /* its weakest neighbour that is no ally, or NO_POWER */
    Powers neighbours[MAX_POWERS];
    uint8_t frontier[MAX_POWERS][MAX_POWERS]; /* how much two powers have to fight over */

    Powers wronged_by[MAX_POWERS], once_wronged_by[MAX_POWERS]; /* this year; last year */
    Powers favoured_by[MAX_POWERS];
    Powers allies[MAX_POWERS]; /* as it believes: its partners, its sworn allies and its league */
    Powers league, asked; /* those that have joined against the leader; have been asked this year */
    uint8_t menace;       /* the leader that the league is against, or NO_POWER */
    Powers faithless;     /* broke a pact since last Spring */
    Powers giants;        /* as of this Spring */
    uint8_t betrayals[MAX_POWERS];  /* the pacts that each has ever broken */
    Powers betraying[MAX_POWERS];   /* the partners that it turns on this turn, unannounced */
    Powers betrayed_by[MAX_POWERS]; /* the same, by the victim */
    Powers marched, teamed;         /* have ever ordered an advance; a support or a convoy */
} Relations;

void machbot_start_relations(Relations *relations);

/* The talk before a turn's orders: pacts are made, ended and secretly betrayed. */
void machbot_negotiate(Relations *relations, const Seat *seats, const Survey *survey,
                       const View *view, uint64_t draw);
