/* Whole games, played by the bot. */
#pragma once

#include "games/fresa/rules/rules.h"

void fresa_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink);

void fresa_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena);
