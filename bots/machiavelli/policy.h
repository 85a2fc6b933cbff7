/* Answers the game's calls, each with the bot that sits at that power. */
#pragma once

#include "bots/machiavelli/parameters.h"

extern const Policy machbot_policy;
