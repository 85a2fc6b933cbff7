/* Garrisons, armies and fleets, and the famine relief that protects them. */
#pragma once

#include "bots/machiavelli/outlook.h"

/* Before the orders, since a new garrison frees a unit from guard duty. */
void machbot_wall_cities(Council *council);

/* After the orders, since a garrison can take the field only where no unit ends the turn. */
void machbot_raise_troops(Council *council, const Outlook *outlook);

void machbot_store_grain(Council *council);
