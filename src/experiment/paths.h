/* An experiment's short forms written out, so that two ways of saying one thing can be merged. */
#pragma once

#include "input/tree.h"

/* A part of an experiment, as far as it matters to what a key means there. */
typedef enum {
    ZONE_ROOT,
    ZONE_SETUP,
    ZONE_ROLES,   /* setup.roles */
    ZONE_OPTIONS, /* rules, or a bot's nested parameters */
    ZONE_BOTS,
    ZONE_BOT,
    ZONE_SEARCH, /* tune and train */
    ZONE_PATHS,  /* targets, sweep, tune.vary and train.reward, whose keys keep their dots */
    ZONE_OTHER,
} Zone;

/* The zone of the value under `key`. */
Zone paths_zone(Zone zone, const char *key);

/* For a key of `setup` such as `roles.sheriff`, the part after the dot; otherwise null. */
const char *paths_counted_slot(const char *key);

/* The experiment or patch with its dotted keys nested, but for `roles.SLOT` in `setup`, and with
 * `bots: LEVEL` and `GROUP: LEVEL` as maps. Shares what it does not change. */
const Tree *paths_expand(const Tree *tree, Arena *arena);
