/* The variants of a sweep, each named after its values. */
#pragma once

#include "experiment/choices.h"
#include "experiment/variant.h"

/* The list must have room for every combination. */
void sweep_add_variants(VariantList *list, Dimensions dimensions);
