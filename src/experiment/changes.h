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

/* The same from the game's default rules, and from its default level of bots at every seat. */
Changes variant_departures(const Game *game, const Variant *variant, Arena *arena);

/* Adds the leaves at which two trees differ, under the key `top`. */
void changes_add(Changes *changes, const char *top, const Tree *from, const Tree *to, Arena *arena);
