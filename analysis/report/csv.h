/* The summary as one tidy table: a row for each variant and figure. */
#pragma once

#include "run/results.h"

void csv_write(Text *out, const Results *results);
