/* The values that `sweep` or `tune.vary` gives a path: a list of choices, or a range. */
#pragma once

#include "input/tree.h"

typedef struct Choices {
    int64_t count;
    const Tree *written;
    bool is_range;
    int64_t first, step; /* of a range, in units of 10^-decimals */
    int decimals;
    bool percent;
} Choices;

/* Reads a list, one value, or {min, max, step} of whole numbers, decimals or percentages. A range
 * is not expanded, so its count may be huge. The step is 1, or 1%, unless given. */
bool choices_read(const Tree *node, const char *what, Choices *choices, Errors *errors);

const Tree *choices_at(const Choices *choices, int64_t index, Arena *arena);

/* A path and its values. */
typedef struct Dimension {
    const char *path; /* dotted, as written */
    Place place;
    Choices choices;
} Dimension;

typedef struct Dimensions {
    Dimension *items;
    int count;
} Dimensions;

/* Reads a map from paths, dotted or nested, to choices. Wrong ones are reported and left out. */
Dimensions choices_read_all(const Tree *map, const char *what, Arena *arena, Errors *errors);

/* How many combinations there are, or INT64_MAX if that is more. 0 if there are no dimensions. */
int64_t choices_combinations(Dimensions dimensions);

/* The patch for a combination: each path with its value. The last dimension turns fastest. */
Tree *choices_patch(Dimensions dimensions, int64_t combination, Arena *arena);
