/* How much Town would miss each role: whom to protect, revive and remember, and whom to kill. */
#pragma once

#include "games/mafia/setup/roles.h"

/* In the units of suspicion. The last entry is for a player who has claimed nothing. */
extern const int8_t mafia_worth[ROLE_COUNT + 1];
