/* Totals as bytes, for a file or for another instance of the library. */
#pragma once

#include "core/text.h"
#include "core/totals.h"

void sparse_write_totals(Text *out, Totals *const *totals, int variant_count);

/* False if the bytes do not fit these layouts. */
bool sparse_add_totals(const unsigned char *bytes, size_t length, Totals **totals,
                       int variant_count);
