/* The tables that game.c defines. */
#pragma once

#include "core/game.h"

GAME_TABLES(mafia);
