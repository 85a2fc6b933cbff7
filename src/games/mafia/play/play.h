/* Whole games, played by bots. */
#pragma once

#include "core/game.h"

/* As mafia_play_game(), with `roles` by seat in place of the deal. They must be roles that the plan
 * can deal. False, with nothing played, if M-SET-5 would have dealt again. */
bool mafia_play_deal(const Plan *plan, const uint8_t *roles, const RngKey *key, Record *record,
                     uint64_t *tallies, Sink *sink);

void mafia_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink);
