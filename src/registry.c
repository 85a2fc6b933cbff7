/* The one file that names the games and hands each its bots. It is compiled once for each CPU path,
 * under that path's name. */
#include "core/game.h"

#ifndef REGISTRY
#define REGISTRY registry_portable
#endif

#define EACH_GAME(X) X(mafia) X(fresa) X(machiavelli)

/* src/games/NAME defines the first six tables, and bots/NAME the last. */
#define DECLARE(name)                                                                              \
    extern __attribute__((weak)) const GameSchema name##_schema;                                   \
    extern __attribute__((weak)) const GamePlay name##_play;                                       \
    extern __attribute__((weak)) const GameCases name##_cases;                                     \
    extern __attribute__((weak)) const GameAudit name##_audit;                                     \
    extern __attribute__((weak)) const GameSearch name##_search;                                   \
    extern __attribute__((weak)) const GameView name##_view;                                       \
    extern __attribute__((weak)) const BotKit name##_bots;
#define DESCRIBE(name)                                                                             \
    {&name##_schema, &name##_play, &name##_cases, &name##_audit,                                   \
     &name##_search, &name##_view, &name##_bots},

EACH_GAME(DECLARE)

static const Game games[] = {EACH_GAME(DESCRIBE){0}};

const Games REGISTRY = {games, COUNT_OF(games) - 1};
