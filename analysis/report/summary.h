/* The JSON summary. docs/reports.md lists its keys. */
#pragma once

#include <jansson.h>

#include "analysis/report/assessment.h"

/* A new reference, to which a command may add keys of its own. */
json_t *summary_json(const Results *results);

/* The summary with an empty list of variants, and one entry of that list. Thousands of variants
 * take a gigabyte as one value, so they are best used one at a time. */
json_t *summary_frame_json(const Assessment *assessment);
json_t *summary_variant_json(const Assessment *assessment, int index);

/* Adds the summary as text, holding one variant at a time. */
void summary_write(Text *out, const Results *results);

/* Adds any JSON value and a line end. Objects and lists of scalars stay on one line. */
void summary_write_json(Text *out, const json_t *json);

/* With the fewest digits that read back to the same double. */
void summary_write_real(Text *out, double number);
