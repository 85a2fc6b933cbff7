/* Diplomacy without words: a power reads friends and foes from the standings and from deeds. */
#pragma once

#include "bots/machiavelli/council.h"

void machbot_take_stance(Council *council);

/* How much of a foreign city's worth the power sees in taking it. */
static inline int stance_share(const Council *council, int city) {
    return table_entry(council->stance.shares, council->board->owner[city]);
}
