/* The one file that names the games and hands each its bots. It is compiled once for each CPU path,
 * under that path's name. */
#include "core/game.h"

#ifndef REGISTRY
#define REGISTRY registry_portable
#endif

#define EACH_GAME(X) X(mafia) X(machiavelli) X(fresa)

/* src/games/NAME/game.c defines the tables, and bots/NAME/kit.c the bots. */
#define DECLARE(name)                                                                              \
    GAME_TABLES(name);                                                                             \
    extern const BotKit name##_bots;
#define DESCRIBE(name)                                                                             \
    {&name##_schema, &name##_play, &name##_cases, &name##_audit,                                   \
     &name##_search, &name##_view, &name##_bots},

EACH_GAME(DECLARE)

static const Game games[] = {EACH_GAME(DESCRIBE)};

const Games REGISTRY = TABLE_OF(games);
