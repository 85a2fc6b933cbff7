/* Play from a deal that the caller chooses. */
#pragma once

#include "core/game.h"

extern const GamePlay mafia_play;

/* As mafia_play.play, with `roles` by seat in place of the deal. They must be roles that the plan
 * can deal. False, with nothing played, if M-SET-5 would have dealt again. */
bool mafia_play_deal(const Plan *plan, const uint8_t *roles, const RngKey *key, Record *record,
                     uint64_t *tallies, Sink *sink);
