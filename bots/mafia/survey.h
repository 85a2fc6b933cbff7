/* What the bots work out once for a set-up: which roles can do what, and what a position is worth.
 * They go by a role's abilities, side and goal, and never by its name.
 *
 * Only the roles that may be dealt take part in their reasoning. These are numbered apart, as
 * *columns*, so that the table of beliefs is narrow and has no gaps. */
#pragma once

#include "bots/mafia/levels.h"
#include "bots/mafia/odds.h"

typedef uint64_t Columns;

enum { NO_COLUMN = MAFIA_ROLES };

/* What makes a role useful to Town. A role may have several. */
typedef enum {
    TALENT_INFORMER,
    TALENT_PROTECTOR,
    TALENT_KILLER,
    TALENT_HOLDER,
    TALENT_OTHER,
    TALENTS
} Talent;

/* What a role is like to fake. */
typedef enum {
    COVER_PLAIN,
    COVER_INFORMER,
    COVER_PROTECTOR,
    COVER_KILLER,
    COVER_BLOCKER,
    COVER_PROVABLE,
    COVER_NEUTRAL,
    COVER_KINDS
} CoverKind;

/* Slots that hold the same roles. */
typedef struct Slots {
    Columns roles;
    int count;
} Slots;

typedef struct Survey {
    const MafiaSetup *setup;
    const MafiaCast *cast;
    const MafiaTemper *town; /* the table reasons in common, and does so as Town would */
    const MafiaTemper *tempers[MAFIA_ROLES]; /* by role. All are suited to the set-up */
    bool town_reasons; /* it follows that reasoning: its level is `novice` or above */
    bool has_crowd;    /* every role's bot does */
    bool has_claims;   /* there is more than one honest role to claim */
    bool can_skip;     /* a day may pass without a lynch */
    int width, kind_count;
    uint8_t roles[MAFIA_ROLES];       /* by column */
    uint8_t columns[MAFIA_ROLES + 1]; /* by role, or NO_COLUMN */
    int32_t draws[MAFIA_ROLES];       /* by column: how often it is drawn, beside the others */
    int16_t priors[MAFIA_ROLES];      /* the same as a weight */
    Columns groupmates[MAFIA_ROLES];  /* by role: those that an Investigator would take it for */
    Columns colleagues[MAFIA_ROLES];  /* by role: those of the other camp that do what it does */
    Columns slotmates[MAFIA_ROLES];   /* by column: the roles of the narrowest slot that holds it */
    Columns origins[MAFIA_ROLES];     /* by role: those that can turn into it */
    Slots kinds[MAFIA_SEATS];         /* the lists, laid over each other */
    /* By column: what no other seat can hold in a game with that role; and of those, the ones that
     * `kinds` would allow, since it knows neither of unique roles nor of which list is which. */
    Columns excluded[MAFIA_ROLES], clashes[MAFIA_ROLES];
    Columns sides[MAFIA_SIDES];
    Columns all, liars, hostile, townsfolk, mafia;
    Columns outnumbering; /* their side wins by matching Town's number */
    Columns suspicious;   /* to a check */
    RoleSet suspects;     /* the same as roles, with those that are never dealt */
    Columns jesters;      /* want to be lynched */
    Columns schemers;     /* they, and those who want another lynched */
    Columns visitors, carriers, killers, protectors, jailers, checkers, disguisers, converters;
    Columns workers, revivers; /* honest, and use an ability every night; or once Town has a body */
    Columns neutrals, silencers;
    Columns callers;             /* the visitors who do more than carry a team's kill */
    Columns informers, accusers; /* get a result each night; can get one that a liar can fake */
    Columns immune;              /* to anything */
    Columns actors;              /* have something to do at night that can be stopped */
    Columns tamperers;           /* can make an honest result wrong */
    Columns sentries;            /* protectors who see or strike any visitor of their ward */
    Columns guards;              /* those who see or strike its attacker */
    Columns self_protectors;     /* protectors who can look after themselves instead */
    Columns haunters, enders; /* jesters who strike a juror, and those whose lynch ends the game */
    Columns in_line[CARRIES_FIRST + 1], promotable; /* carriers by rank, and who may become one */
    Columns long_lived;                             /* have lives to spare, and no other defence */
    Columns armoured, thorny; /* survive a plain attack, and strike those who visit them */
    Columns talents[TALENTS], covers[COVER_KINDS];
    Columns sources[MAFIA_CAUSES]; /* by cause of death: who can deal it */
    uint64_t team_causes, reply_causes;
    uint64_t late_causes; /* can strike after their source has died */
    Effects possible;     /* what any role of the list can do */
    int plain; /* the share of Town with no talent, among whom the talented can hide, in SURE */
    int features[FEATURES]; /* how far each holds, in SURE */
    int allied;             /* the chance that two liars are of one team */
    /* Town's chance by its own living and the hostiles', as a day begins, if none has an ability.
     */
    int32_t stakes[MAFIA_SEATS + 2][MAFIA_SEATS / 2 + 1];
    /* Gumbel noise, by a random byte. Added to weights, it makes each the greatest with a chance in
     * proportion to its odds. */
    int16_t wobbles[UINT8_MAX + 1];
} Survey;

void mafia_survey(Survey *survey, const MafiaSetup *setup, const BotChoice *by_role,
                  const BotChoice *town, Arena *arena);
/* The columns of these roles; for one that is never dealt, of those that can turn into it. */
Columns mafia_columns(const Survey *survey, RoleSet roles);
/* The columns of the roles with one of these effects. */
Columns mafia_columns_doing(const Survey *survey, Effects effects);
/* Those whom one of these effects does nothing to. */
Columns mafia_columns_immune(const Survey *survey, Effects effects);
int mafia_talent_worth(const MafiaTemper *temper, int talent);
/* What a column's role is worth to Town, as a weight. */
int mafia_column_worth(const Survey *survey, const MafiaTemper *temper, int column);

/* lists.c: once the roles are sorted. */
void mafia_survey_lists(Survey *survey);

/* stakes.c: Town's chance as a day begins, and as a night does. */
void mafia_fill_stakes(Survey *survey);
int mafia_stakes_by_day(const Survey *survey, int town, int hostiles);
int mafia_stakes_by_night(const Survey *survey, int town, int hostiles);

static inline const Survey *survey_of(const MafiaView *view) {
    return view->policy->data;
}

static inline const MafiaTemper *temper_of(const MafiaView *view) {
    return survey_of(view)->tempers[view->self->role];
}

static inline Columns mafia_column(const Survey *survey, int role) {
    return survey->columns[role] == NO_COLUMN ? survey->origins[role] : bit(survey->columns[role]);
}

#define EFFECTS_THAT_ACCUSE (EFFECT(CHECK) | EFFECT(UNMASK) | EFFECT(WATCH) | EFFECT(TRACK))
