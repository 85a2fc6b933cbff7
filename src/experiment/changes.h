/* What tells one variant from another: the paths at which their set-ups, rules and bots differ. */
#pragma once

#include "experiment/experiment.h"

typedef struct Change {
    const char *path; /* rules.bullets */
    const char *keys[MAX_INPUT_DEPTH];
    int depth;
    const Tree *from, *to; /* null where that side has no such key */
} Change;

typedef struct Changes {
    Change *items;
    int count, capacity;
} Changes;

/* A bot's level counts as one change: the parameters that merely follow it are left out. */
Changes variant_changes(const Game *game, const Variant *from, const Variant *to, Arena *arena);

/* For people: a key of the set-up that changes in many places, or in its name, counts as one. */
Changes changes_summed_up(Changes changes, const Variant *from, const Variant *to, Arena *arena);

/* A variant's rules as the preset that is nearest to them, and what differs from that. */
typedef struct Departures {
    int preset;
    Changes changes;
} Departures;

Departures rules_departures(const Game *game, const Variant *variant, Arena *arena);

/* How its bots differ from its default level at every seat. */
Changes bots_departures(const Game *game, const Variant *variant, Arena *arena);

/* Adds the leaves at which two trees differ, under the key `top`. */
void changes_add(Changes *changes, const char *top, const Tree *from, const Tree *to, Arena *arena);
