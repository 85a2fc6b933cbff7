/* What the bots work out once for a set-up: which roles can do what, and what a position is worth.
 * They go by a role's abilities, side and goal, and never by its name.
 *
 * Only the roles that may be dealt take part in their reasoning. These are numbered apart, as
 * *columns*, so that a row of beliefs is short and has no gaps. */
#pragma once

#include "bots/mafia/levels.h"
#include "bots/mafia/odds.h"

typedef uint64_t Columns;

enum { NO_COLUMN = MAFIA_ROLES };

typedef struct Survey {
    const MafiaSetup *setup;
    const MafiaCast *cast;
    const MafiaTemper *town; /* the table reasons in common, and does so as Town would */
    bool town_reasons;       /* it follows that reasoning: its level is `novice` or above */
    bool has_crowd;          /* every role's bot does */
    bool has_claims;         /* there is more than one honest role to claim */
    bool can_skip;           /* a day may pass without a lynch */
    int width;
    uint8_t roles[MAFIA_ROLES];       /* by column */
    uint8_t columns[MAFIA_ROLES + 1]; /* by role, or NO_COLUMN */
    Columns origins[MAFIA_ROLES];     /* by role: those that can turn into it */
    Columns slots[MAFIA_SEATS];       /* the lists, laid over each other */
    Columns all, unique, liars, hostile, townsfolk, suspicious;
    Columns jesters; /* want to be lynched */
    Columns visitors, carriers, killers, protectors, holders, checkers, disguisers, converters;
    Columns armoured, thorny;      /* survive a plain attack, and strike those who visit them */
    Columns sources[MAFIA_CAUSES]; /* by cause of death: who can deal it */
    uint64_t team_causes, reply_causes;
    Effects possible;           /* what any role of the list can do */
    int16_t worth[MAFIA_ROLES]; /* by column: to Town, as a weight */
    int8_t cover_kind[MAFIA_ROLES];
    int slip; /* the chance that an honest result is wrong */
    /* Town's chance by its own living and the hostiles', as a day begins, if all have no ability.
     */
    int32_t stakes[MAFIA_SEATS + 1][MAFIA_SEATS / 2 + 1];
} Survey;

typedef enum {
    COVER_PLAIN,
    COVER_INFORMER,
    COVER_PROTECTOR,
    COVER_KILLER,
    COVER_PROVABLE,
    COVER_NEUTRAL,
    COVER_NONE
} CoverKind;

void mafia_survey(Survey *survey, const MafiaSetup *setup, const BotChoice *town);
/* The columns of these roles; for one that is never dealt, of those that can turn into it. */
Columns mafia_columns(const Survey *survey, RoleSet roles);
int mafia_role_worth(const MafiaCast *cast, const MafiaTemper *temper, int role);

/* Town's chance as a day begins, and as a night does. */
int mafia_stakes_by_day(const Survey *survey, int town, int hostiles);
int mafia_stakes_by_night(const Survey *survey, int town, int hostiles);

static inline const Survey *survey_of(const MafiaView *view) {
    return view->policy->data;
}
