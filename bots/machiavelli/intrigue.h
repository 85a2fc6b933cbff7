/* Spending against rivals. */
#pragma once

#include "bots/machiavelli/council.h"

void machbot_bribe(Council *council);
void machbot_plot(Council *council);
