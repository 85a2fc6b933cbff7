/* The role lists that a search may try: counts of slots, within limits. */
#pragma once

#include "experiment/choices.h"
#include "experiment/experiment.h"

enum { MOST_POOL_SLOTS = 128, MOST_SHARES = 7 };

typedef struct List {
    uint8_t counts[MOST_POOL_SLOTS];
} List;

typedef struct Bounds {
    int min, max;
} Bounds;

/* What `tune.roles` allows. */
typedef struct ListRules {
    SlotSpace space;
    Bounds slots[MOST_POOL_SLOTS]; /* a slot outside the pool has a `max` of 0 */
    bool keeps_shares;
    List own;       /* the experiment's */
    uint64_t sizes; /* the player counts to search */
    Place place;
} ListRules;

bool lists_read(ListRules *rules, const Experiment *experiment, const Tree *node, Arena *arena,
                Errors *errors);

/* The lists of one size. Slots are grouped by share, and those with none come last. */
typedef struct Lists {
    const ListRules *rules;
    int players;
    Bounds groups[MOST_SHARES + 1];
} Lists;

/* False, with the cause, if there is no such list. */
bool lists_of_size(Lists *lists, const ListRules *rules, int players, Errors *errors);

/* Writes them all to `all` and counts them, but gives up at `most` + 1. */
int lists_enumerate(const Lists *lists, List *all, int most);

List lists_draw(const Lists *lists, Rng *rng);

/* The list with a seat or two dealt again. */
List lists_vary(const Lists *lists, List list, Rng *rng);

/* A list that keeps as many of these seats as the limits allow. */
List lists_nearest(const Lists *lists, const List *wanted, Rng *rng);

/* How many seats must be dealt again to turn one into the other. */
double lists_seats_apart(const Lists *lists, const List *a, const List *b);

/* The seats of each group in a list. */
void lists_count_groups(const Lists *lists, const List *list, int seats[MOST_SHARES + 1]);

/* As `setup.roles` takes it. */
Tree *lists_tree(const Lists *lists, const List *list, Arena *arena);
