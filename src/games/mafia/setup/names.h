/* How the game's things are named, in files and in print. Roles are in roles.h. */
#pragma once

#include "games/mafia/rules/state.h"

extern const Name mafia_side_names[SIDE_COUNT];
extern const Name mafia_outcome_names[OUTCOME_COUNT];
extern const Name mafia_notice_names[NOTICE_COUNT];

/* The causes of death, then one for a player who is alive at the end. */
enum { FATE_SURVIVED = CAUSE_COUNT, FATE_COUNT };
extern const Name mafia_fate_names[FATE_COUNT];

#define MAFIA_ROLE_NAMES                                                                           \
    { mafia_role_names, ROLE_COUNT }
