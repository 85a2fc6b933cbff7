/* Keeping a search's answers different from each other. */
#pragma once

#include "analysis/tune/race.h"

/* Reorders a sorted field whose contenders have all played the same games. Up to `most` good
 * answers that differ from all better ones go to the front, and those that only repeat a better
 * one's games to the back. The best stays first. */
void variety_first(Field *field, const Space *space, int most);
