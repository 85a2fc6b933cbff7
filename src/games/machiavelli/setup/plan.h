/* A set-up made ready to play. */
#pragma once

#include "core/game.h"

int mach_substitutes(const Plan *plan, Arena *arena, const Substitute **out);

bool mach_prepare(Plan *plan, const Tree *setup, const void *rules, Arena *arena, Errors *errors);
