/* Garrisons, armies and fleets, and the famine relief that protects them. */
#pragma once

#include "bots/machiavelli/outlook.h"

static inline bool garrisons_count(const Options *options) {
    return options->city_needs_garrison || options->income_needs_garrison;
}

void machbot_recruit(Council *council, UnitType type, int city);

/* Before the orders, since a new garrison frees a unit from guard duty. */
void machbot_wall_cities(Council *council);

/* After the orders, since a garrison can take the field only where no unit ends the turn. */
void machbot_raise_troops(Council *council, const Outlook *outlook);

void machbot_store_grain(Council *council, const Outlook *outlook);
