/* Option tables from trees and back. */
#pragma once

#include "core/option.h"
#include "core/rng.h"
#include "input/tree.h"

/* The table's struct: defaults, then the `preset` that the map names, then its other keys. A null
 * or missing map gives the defaults. Values that are wrong are reported and keep their default. */
void *options_read(const OptionTable *table, const Tree *map, const char *what, Arena *arena,
                   Errors *errors);

/* Every option, canonical. It reads back to the same struct. */
Tree *options_write(const OptionTable *table, const void *values, Arena *arena);

/* Only the options that differ from their defaults. */
Tree *options_write_changes(const OptionTable *table, const void *values, Arena *arena);

/* One value, as its field holds it, in the form that a user writes. */
Tree *option_value(const Option *option, int64_t value, Arena *arena);

/* A random value for every flag and choice, for chaos audits. Games draw their own numbers. */
Tree *options_draw(const OptionTable *table, Rng *rng, Arena *arena);
