/* Orders and units as players write them, in English and Spanish. */
#pragma once

#include "games/machiavelli/rules/moves.h"
#include "games/machiavelli/setup/names.h"

/* What a text may name, and where its mistakes go. */
typedef struct Notation {
    const Map *map;
    Arena *arena;
    Errors *errors;
    const Board *board; /* or null: a unit is then taken to be wherever the text puts one */
    Names names;        /* that a case has given to units */
    const int32_t *ids; /* by name; 0 for a unit that has yet to be on the board */
} Notation;

/* The post of the unit with an id, or NO_POST. */
int mach_post_of(const Board *board, int32_t id);

/* A unit by its name or its place: `Army 1`, `NAP`, `A Nap`, `G VEN`. A place alone means its field
 * unit, if it has one. Gives NO_POST if there is no such unit now, and reports an unknown name. */
int mach_find_unit(const Notation *notation, const char *text, Place place);

/* Each of the readers below reports its mistakes, and then gives false. */

/* A type and a place: `F STP/SC`. */
bool mach_read_piece(const Notation *notation, const Tree *node, int *type, Site *site);

/* An order that names its unit: `A Nap - Cap`. */
bool mach_read_whole_order(const Notation *notation, const Tree *node, int *post, Order *order);

/* An order for the unit at `post`, which may be NO_POST: `Advance to Capua`, or a whole order. */
bool mach_read_order(const Notation *notation, const Tree *node, int post, Order *order);

/* `A BUR R GAS`; or `A BUR D`, which gives a province of -1. */
bool mach_read_retreat(const Notation *notation, const Tree *node, int *post, Site *to);

/* Adds `F BRE B`, `A PAR D`, `Build F BRE` or `Remove PAR` to the list. `Waive` adds nothing. */
bool mach_read_adjustment(const Notation *notation, const Tree *node, int power, Adjustments *list);

/* Texts that read back. The order names a unit by its province, and leaves out its own. */
const char *mach_write_order(const Map *map, Order order, int province, Arena *arena);
const char *mach_write_piece(const Map *map, UnitType type, int province, int coast, Arena *arena);
