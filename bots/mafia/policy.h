/* The hooks that the game calls, each handed on to the seat's own level. */
#pragma once

#include "bots/mafia/levels.h"

const MafiaPolicy *mafia_bots_prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                      Arena *arena);
