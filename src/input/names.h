/* Names as people type them: any case, accents or none, spaces or hyphens, English or Spanish. */
#pragma once

#include "core/phrase.h"
#include "input/fold.h"
#include "input/tree.h"

/* The index of the name that has `text` among its spellings, exact matches first; or -1. */
int names_match(Names names, const char *text);

/* The same, but reports an unknown name, as a `what`, with the nearest valid one. */
int names_find(Names names, const char *text, const char *what, Place place, Errors *errors);
int names_read(Names names, const Tree *node, const char *what, Errors *errors);

/* Whether `text` is one of the names, or within a slip of the hand of one. */
bool names_near(Names names, const char *text);

/* Reports `text` as an unknown `what`, with the nearest of `names`. */
void names_report_unknown(Names names, const char *text, const char *what, Place place,
                          Errors *errors);
void names_report_unknown_key(Names keys, const TreeEntry *entry, const char *what, Errors *errors);

/* Sets found[i] to the value of the key that names keys.items[i], or to null if there is none.
 * Reports a node that is no map, unknown keys and two spellings of one key. A null or missing
 * `map` counts as empty. `what` names the map: "a unit". Whatever it returns, `found` is filled. */
bool names_read_keys(Names keys, const Tree *map, const char *what, const Tree **found,
                     Errors *errors);
