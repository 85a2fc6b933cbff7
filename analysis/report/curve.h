/* One game's curve of chances, as both a report of odds and a replay show it. */
#pragma once

#include "analysis/report/chart.h"
#include "run/odds.h"

const Chart *curve_chart(const Odds *odds, Wording words);

/* "Night 2, step 4: the Sheriff is killed. The chance of Town falls from 62% to 31%." */
const char *curve_turn_words(const Odds *odds, int turn, Wording words);

/* How the curve was found. */
const char *curve_note(const Odds *odds, Wording words);
