/* What the Mafia tests share. */
#pragma once

#include "analysis/cases/case.h"
#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"
#include "tests/games/mafia/released_numbers.h"
#include "tests/support/harness.h"

/* Plays one game of the experiment's base, adding to `tallies` unless that is null. */
Record mafia_test_game(const Experiment *experiment, uint64_t number, uint64_t *tallies,
                       Sink *sink);

int mafia_test_seat_cell(const Experiment *experiment, const Record *record, int column, int seat);

/* Fails unless `hits` of `trials` is within four standard errors of `chance`. */
void assert_near_chance(uint64_t hits, uint64_t trials, double chance);

/* Plays a case, given without its `game`. Returns its error messages, or null if it played. */
const char *mafia_test_case(Case *staged, const char *yaml, uint64_t seed, Sink *sink);
