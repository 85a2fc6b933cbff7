/* What the first release named. */
#pragma once

#include "games/mafia/rules/rule_ids.h"
#include "games/mafia/setup/roles.h"

enum { RELEASED_ROLES = 43, RELEASED_SIDES = SIDE_NONE + 1, RELEASED_FATES = FATE_SURVIVED + 1 };

/* The released roles that `rules.unique` holds by default, and the two with no ability of their
 * own. */
#define RELEASED_UNIQUE                                                                            \
    (1ULL << 10 | 1ULL << 12 | 1ULL << 14 | 1ULL << 16 | 1ULL << 19 | 1ULL << 20 | 1ULL << 21 |    \
     1ULL << 36 | 1ULL << 37 | 1ULL << 42)
enum { PLAIN_TOWN = 18, PLAIN_MAFIA = 30 };

extern const Name mafia_released_roles[RELEASED_ROLES];
extern const Name mafia_released_sides[RELEASED_SIDES];
/* The causes of death and then `survived`; and each cause as a replay words it. */
extern const Name mafia_released_fates[RELEASED_FATES];
extern const Phrase mafia_released_blows[FATE_SURVIVED];

#define ON_DEFENCE " defence"
#define ON_CHECK " check"
#define ON_CHANGE " change"

/* The rule that a released role fires when the named ability has its effect, or at one of the three
 * moments above; or NO_RULE. */
int mafia_released_rule(const char *role, const char *moment);
/* What to add to a message about several of a role whose name means another in other games. */
const char *mafia_released_hint(int role);
