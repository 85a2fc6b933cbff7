/* The words that a role's definition chooses from, with what each means to a designer. */
#pragma once

#include "core/game.h"
#include "games/mafia/setup/roles.h"

/* Each is in the order of its enum in roles.h; the goals start at GOAL_LYNCHED. */
extern const Name mafia_effect_names[EFFECT_COUNT];
extern const Names mafia_aims, mafia_hits, mafia_whens, mafia_nights, mafia_goals, mafia_looks;

/* All of them, by the key that takes them. */
extern const WordList mafia_word_lists[];
