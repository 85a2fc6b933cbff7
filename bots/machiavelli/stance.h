/* Diplomacy without words: a power reads friends and foes from the standings and from deeds. */
#pragma once

#include "bots/machiavelli/council.h"

void machbot_take_stance(Council *council);

/* How much of a foreign city's worth the power sees in taking it. */
static inline int stance_share(const Stance *stance, int city) {
    return stance->base_share + stance->envy_share * provinces_has(stance->envied, city) +
           GRUDGE_SHARE * provinces_has(stance->resented, city) -
           stance->spare_share * provinces_has(stance->spared, city);
}
