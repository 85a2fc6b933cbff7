/* Whether a run's rows will fit on the disk. */
#pragma once

#include "store/stock.h"

/* If they will not, says so, with the `log` level that would fit. */
bool disk_has_room(const Output *output, const Stock *stock, int threads, Errors *errors);
