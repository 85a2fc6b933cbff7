/* The words for what a game of Fresa holds, as users write them and as reports print them. */
#pragma once

#include "core/phrase.h"
#include "games/fresa/rules/state.h"

/* What playing a hit again shows: that there was time to answer it, that only a quicker player had
 * time, or that nobody had. */
enum { FRESA_AVOIDABLE, FRESA_TOO_FAST, FRESA_UNAVOIDABLE, FRESA_VERDICT_COUNT };

/* What pictures colour by. */
enum { FRESA_TEAM_PLAYER, FRESA_TEAM_FRESAS, FRESA_TEAM_ICE, FRESA_TEAM_BALL, FRESA_TEAM_COUNT };

extern const Name fresa_mode_names[FRESA_MODE_COUNT];
extern const Name fresa_way_names[2]; /* left, right */
extern const Name fresa_outcome_names[FRESA_OUTCOME_COUNT];
extern const Name fresa_cause_names[FRESA_CAUSE_COUNT];
extern const Name fresa_verdict_names[FRESA_VERDICT_COUNT];
extern const Name fresa_team_names[FRESA_TEAM_COUNT];

/* What a Fresa is called where nobody has named it: f1 to f16. */
const char *fresa_id(int fresa);
