/* Option tables from trees and back. */
#pragma once

#include "core/option.h"
#include "core/rng.h"
#include "input/tree.h"

/* The table's struct: defaults, then the `preset` that the map names, then its other keys. A null
 * or missing map gives the defaults. Values that are wrong are reported and keep their default. */
void *options_read(const OptionTable *table, const Tree *map, const char *what, Arena *arena,
                   Errors *errors);

/* The table's struct with the defaults and, over them, the preset at that index. */
void *options_preset(const OptionTable *table, int preset, Arena *arena, Errors *errors);

/* Sets in `values` what the map names. `selector` is the key that picks a preset: it is skipped. */
void options_apply(const OptionTable *table, void *values, const Tree *map, const Name *selector,
                   const char *what, Errors *errors);

/* The presets' names, by index. */
Names options_preset_names(const OptionTable *table, Arena *arena);

/* An option's field in the table's struct. */
int64_t option_load(const Option *option, const void *values);
void option_store(const Option *option, void *values, int64_t value);

/* Every option, canonical. It reads back to the same struct. */
Tree *options_write(const OptionTable *table, const void *values, Arena *arena);

/* Only the options that differ from their defaults. */
Tree *options_write_changes(const OptionTable *table, const void *values, Arena *arena);

/* Only those that differ from another struct's; all of them if that is null. */
Tree *options_write_against(const OptionTable *table, const void *values, const void *others,
                            Arena *arena);

/* Adds an option that the map lacks, nested as its name says. */
void option_put(Tree *map, const Option *option, int64_t value, Arena *arena);

/* One value, as its field holds it, in the form that a user writes. */
Tree *option_value(const Option *option, int64_t value, Arena *arena);

/* A random value for every flag and choice, for chaos audits. Games draw their own numbers. */
Tree *options_draw(const OptionTable *table, Rng *rng, Arena *arena);
