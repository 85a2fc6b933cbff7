/* The `bots` key: a level and parameters for each of a plan's groups. */
#pragma once

#include "core/game.h"
#include "input/tree.h"

extern const Name bots_default_key, bots_level_key;

typedef struct Bots {
    BotChoice fallback; /* of `default` */
    BotChoice *choices; /* one for each group, as GamePlay.seat_bots takes them */
} Bots;

/* Reads a level's name, or a map from `default` and the groups to a level's name or to a map of
 * `level` and parameters. The most specific group wins, key by key, and parameters go over the
 * level's preset. A missing node gives the default level. Mistakes are reported and passed over. */
Bots bots_read(const BotKit *kit, const Plan *plan, const Tree *node, Arena *arena, Errors *errors);

/* `default`, and each group that differs from the one it falls back to, with every parameter. */
Tree *bots_write(const BotKit *kit, const Plan *plan, const Bots *bots, Arena *arena);

/* `default`, then the groups. */
Names bots_keys(const Plan *plan, Arena *arena);

/* Whether a group is that side, or falls back to it. Every group is within NO_GROUP. */
bool bots_is_within(const Plan *plan, int group, int side);
