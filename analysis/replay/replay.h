/* One game, played again from its number, with its story and every invariant on. */
#pragma once

#include "analysis/replay/film.h"
#include "analysis/replay/inspector.h"
#include "analysis/replay/story.h"
#include "run/odds.h"

typedef enum {
    ROW_NOT_ASKED,        /* the game came from an experiment, not from results */
    ROW_NOT_STORED,       /* the results keep totals alone, and this engine played them */
    ROW_NOT_STORED_OLDER, /* the same, but another engine did */
    ROW_MATCHES,
    ROW_DIFFERS,
} RowCheck;

typedef struct Replay {
    Story story; /* first, as its sink is the replay's */

    /* The caller sets these. */
    const Game *game;
    const Variant *variant;
    uint64_t seed, number;
    const char *title; /* or null */
    const Tree *drawn; /* the set-up that chaos drew; or null */
    Film *film;        /* receives a frame for each step; or null */

    const Odds *odds; /* its curve of chances; or null */

    Record record;
    Inspector inspector;
    RowCheck row;
    Tree *differences; /* from the stored row: a list of {column, seat, stored, played} */
} Replay;

void replay_play(Replay *replay);

/* Holds the game against its stored row. `variant` is its variant's index in the results. */
bool replay_verify(Replay *replay, const Results *results, int variant, Arena *arena,
                   Errors *errors);
