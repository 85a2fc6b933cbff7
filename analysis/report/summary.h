/* The JSON summary. docs/reports.md lists its keys. */
#pragma once

#include <jansson.h>

#include "run/results.h"

/* A new reference, to which a command may add keys of its own. */
json_t *summary_json(const Results *results);

/* Adds any JSON value and a line end. Objects and lists of scalars stay on one line, and a real
 * number has the fewest digits that read back to the same double. */
void summary_write_json(Text *out, const json_t *json);
void summary_write_real(Text *out, double number);
