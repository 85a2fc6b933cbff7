/* Choosing an action. An ability's effects say what it is for: its *purpose* (night.c). Each
 * purpose rates every target as a weight (targets.c), and the best is taken after adding noise, so
 * that a target twice as good is taken twice as often and nobody can be sure of another's move. */
#pragma once

#include "bots/mafia/mind.h"

/* In order of precedence: of several abilities that are worth using, the earliest purpose is taken.
 */
typedef enum {
    FOR_USING_MARKS,
    FOR_SHOOTING,
    FOR_KILLING,
    FOR_SELF,
    FOR_RAISING,
    FOR_HOLDING,
    FOR_PROBING,
    FOR_PROTECTING,
    FOR_SWAPPING,
    FOR_MARKING,
    FOR_LURKING,
    FOR_THE_VICTIM,
    FOR_HAMPERING,
    FOR_FRAMING,
    FOR_BLENDING_IN,
    FOR_ANYONE, /* one target is as good as another */
    FOR_NOTHING,
} Purpose;

typedef struct Night {
    const MafiaView *view;
    const Board *board;
    const Survey *survey;
    const MafiaTemper *temper;
    const MafiaAbility *ability; /* the one being considered */
    Mind *mind;
    Secrets *secrets;
    const Row *doubts; /* its own, or a liar's idea of the table's */
    const Row *hunches;
    Seats friends, victims; /* the second: whom its team attacks tonight */
    bool is_foe;            /* of Town */
} Night;

/* NOBODY if no target is worth the action. */
int mafia_best_target(const Night *night, Purpose purpose, Seats targets);
/* By seat: the chance of living through this ability's attack, and of striking its user. */
void mafia_armour_chances(const Night *night, Row *chances);
void mafia_thorn_chances(const Night *night, Row *chances);
