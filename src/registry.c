/* The one file that names the games and hands each its bots. It is compiled once for each CPU path,
 * under that path's name. */
#include "core/game.h"

#ifndef REGISTRY
#define REGISTRY registry_portable
#endif

#define EACH_GAME(X) X(mafia) X(machiavelli) X(fresa)

/* src/games/NAME defines the first six tables, and bots/NAME the last. */
#define DECLARE(name)                                                                              \
    extern const GameSchema name##_schema;                                                         \
    extern const GamePlay name##_play;                                                             \
    extern const GameCases name##_cases;                                                           \
    extern const GameAudit name##_audit;                                                           \
    extern const GameSearch name##_search;                                                         \
    extern const GameView name##_view;                                                             \
    extern const BotKit name##_bots;
#define DESCRIBE(name)                                                                             \
    {&name##_schema, &name##_play, &name##_cases, &name##_audit,                                   \
     &name##_search, &name##_view, &name##_bots},

EACH_GAME(DECLARE)

static const Game games[] = {EACH_GAME(DESCRIBE)};

const Games REGISTRY = TABLE_OF(games);
