/* The checks that what a file holds must pass before anything is indexed by it or worked out. */
#pragma once

#include "core/totals.h"

/* Whether it keeps the limits that all code relies on. */
bool layout_is_sound(const Layout *layout);

/* Whether real games could have given them. */
bool totals_are_sound(const Totals *totals);
