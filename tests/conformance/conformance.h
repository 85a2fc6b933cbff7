/* What the conformance tests share. Each of them runs on every registered game, and names none. */
#pragma once

#include "analysis/audit/chaos.h"
#include "tests/support/harness.h"

/* Fails with a message, unless the condition holds. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) conformance_fail(arena_format(test_arena(), __VA_ARGS__));               \
    } while (0)

_Noreturn void conformance_fail(const char *message);

/* Runs the tests once for each game. Their state is the Game. Returns the exit code. */
int conformance_run(const struct CMUnitTest *tests, int count);

/* The game's default experiment, with `keys` written after `game`. */
const Experiment *conformance_experiment(const Game *game, const char *keys);

/* Set-up 0 is the default; the others are drawn by chaos. They last until the program ends. */
const Variant *conformance_setup(const Game *game, int index);

/* Both languages are there, with the same blanks. */
void require_phrase(Phrase phrase, const char *owner);

/* Each has an id of its own. */
void require_names(Names names, const char *what);
