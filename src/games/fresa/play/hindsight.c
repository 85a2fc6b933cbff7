/* Judges each hit by playing its moment again, under the real rules and with the same dice.
 *
 * The player does as it did up to some tick, and from then on holds one of nine moves: left, right
 * or neither, with a jump, a drop or neither. It also shoots at what is level with it. If one of
 * those loses no life until well after the hit, there was a way out in that tick. What matters is
 * when the last way out closed: after this player could have seen the threat, before, or before
 * anyone could. Nothing here changes the game, and no bot takes part, so the verdict does not rest
 * on one. */
#include "games/fresa/play/play.h"

enum {
    AFTERMATH = 12, /* ticks past the hit that a way out must last, or it only put the hit off */
    LAST_MOMENT = 8,
};

static void keep_save(FresaPast *past, const FresaGame *game) {
    FresaSave *slot = &past->saves[(unsigned)game->state.tick / FRESA_HINDSIGHT % FRESA_SAVES];
    fresa_copy_state(&slot->state, &game->state);
    slot->dice = game->dice;
}

void fresa_forget(FresaPast *past, const FresaGame *game) {
    past->last_hit = game->state.tick;
    keep_save(past, game);
}

FresaInput *fresa_remember(FresaPast *past, const FresaGame *game) {
    unsigned tick = (unsigned)game->state.tick;
    if (FRESA_SELDOM(tick % FRESA_HINDSIGHT == 0)) keep_save(past, game);
    return memset(&past->inputs[(tick + 1) % COUNT_OF(past->inputs)], 0, sizeof(FresaInput));
}

typedef struct Trial {
    FresaGame game; /* a copy that nobody watches or counts */
    const FresaPast *past;
    FresaHit hit;
} Trial;

static void restore(Trial *trial, const FresaSave *save) {
    fresa_copy_state(&trial->game.state, &save->state);
    trial->game.dice = save->dice;
    fresa_resume(&trial->game);
}

__attribute__((flatten, noinline)) static void play_tick(Trial *trial, const FresaInput *input) {
    fresa_tick(&trial->game, input);
}

static void play_as_it_did(Trial *trial) {
    const FresaPast *past = trial->past;
    play_tick(trial, &past->inputs[(trial->game.state.tick + 1) % COUNT_OF(past->inputs)]);
}

/* The way to the nearest healthy Fresa that is level with the player, or 0. */
static int way_to_shoot(const FresaGame *game) {
    const FresaState *state = &game->state;
    int nearest = INT32_MAX, way = 0;
    FOR_EACH_BIT (fresa, state->healthy & state->player.level_with) {
        int across = fresa_x(state, fresa) - state->player.x;
        int down = game->posts.y[fresa] - (state->player.y - FRESA_HALF_HEIGHT);
        if (abs(across) >= nearest || abs(down) > FRESA_HALF_HEIGHT) continue;
        nearest = abs(across);
        way = across < 0 ? FRESA_LEFT : FRESA_RIGHT;
    }
    return way;
}

static bool survives(Trial *trial, FresaInput move) {
    const FresaState *state = &trial->game.state;
    int lives = state->player.lives;
    while (state->tick < trial->hit.tick + AFTERMATH && state->outcome == FRESA_GOES_ON &&
           state->player.lives == lives) {
        move.shoot = way_to_shoot(&trial->game);
        play_tick(trial, &move);
    }
    return state->player.lives == lives;
}

/* Tries each move from the tick about to be played. If none serves, the trial is left as it was. */
static bool has_way_out(Trial *trial) {
    static const int ways[] = {FRESA_LEFT, FRESA_RIGHT, 0};
    FresaSave now = {.dice = trial->game.dice};
    fresa_copy_state(&now.state, &trial->game.state);
    for (int move = 0; move < 9; move++) {
        int walk = ways[move % 3] * trial->game.plan->rules.player_speed;
        if (survives(trial, (FresaInput){walk, .jump = move / 3 == 1, .drop = move / 3 == 2}))
            return true;
        restore(trial, &now);
    }
    return false;
}

/* Whether a way out starts in some tick from `first` to `last`. */
static bool has_way_out_between(Trial *trial, int first, int last) {
    if (first > last) return false;
    restore(trial, &trial->past->saves[(first - 1) / FRESA_HINDSIGHT % FRESA_SAVES]);
    while (trial->game.state.tick + 1 < first) play_as_it_did(trial);
    for (; trial->game.state.tick < last; play_as_it_did(trial))
        if (has_way_out(trial)) return true;
    return false;
}

/* The first tick in which the threat could be answered. A pass shows at its release, and a throw at
 * the player at its wind-up. A Fresa has always been in sight. */
static int first_chance(const FresaGame *game) {
    const FresaBall *ball = &game->state.ball;
    if (game->state.hit.cause == FRESA_BY_BODY) return -FRESA_SLOWEST_REACTION;
    return ball->released + 1 - (ball->target == FRESA_PLAYER ? game->plan->rules.windup : 0);
}

/* The last moments are tried first, because they are the shortest to play. */
FRESA_RARE int fresa_judge_hit(FresaPast *past, const FresaGame *game) {
    Trial trial = {*game, past, game->state.hit};
    trial.game.sink = NULL;
    trial.game.step = NULL;
    trial.game.tallies = NULL;
    int hit = trial.hit.tick, earliest = fresa_max(past->last_hit + 1, hit - FRESA_HINDSIGHT);
    int anyone = fresa_max(earliest, first_chance(game));
    int this_player = fresa_max(earliest, first_chance(game) + game->plan->reaction);
    int late = fresa_max(this_player, hit - LAST_MOMENT);
    past->last_hit = hit;
    if (has_way_out_between(&trial, late, hit) ||
        has_way_out_between(&trial, this_player, late - 1))
        return FRESA_AVOIDABLE;
    return has_way_out_between(&trial, anyone, fresa_min(this_player - 1, hit)) ? FRESA_TOO_FAST
                                                                                : FRESA_UNAVOIDABLE;
}
