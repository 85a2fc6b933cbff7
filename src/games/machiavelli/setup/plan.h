/* A set-up made ready to play, and the changes to it that studies try. */
#pragma once

#include "games/machiavelli/play/play.h"

bool mach_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);

/* Gives the plan a group of bots for each power. */
void mach_group_powers(Plan *plan, const Campaign *campaign, Arena *arena);

/* Warns of what the rules allow but a designer is unlikely to have meant. */
void mach_warn_of_slips(const Campaign *campaign, Place place, Errors *errors);

int mach_substitutes(const Plan *plan, Arena *arena, const Substitute **out);
int mach_province_changes(const Plan *plan, Arena *arena, const Substitute **out);
