/* The studies: variants made from the game's descriptor. */
#pragma once

#include "experiment/variant.h"

/* Adds the variants of the experiment's study. Its base must be ready. `place` is the `study` key.
 */
void study_add_variants(VariantList *list, Place place);
