/* Measures a game as it goes, and writes its record. Nothing here changes play. */
#include <string.h>

#include "games/fresa/rules/rules.h"

static int ball_doing(const FresaGame *game) {
    const FresaState *state = &game->state;
    int holder = state->ball.holder;
    if (holder == FRESA_NOBODY) return state->ball.flies ? FRESA_BALL_FLYING : FRESA_BALL_GONE;
    bool has_target = (state->in[FRESA_WALK] & ~bit(holder)) || fresa_may_aim_at_player(game);
    return bits_has(state->healthy, holder) && has_target ? FRESA_BALL_HELD : FRESA_BALL_STALLED;
}

/* Counts the ticks before `end` that the ball has spent as it is. */
static void close_ball_spell(FresaGame *game, int end) {
    FresaState *state = &game->state;
    int ticks = end - state->ball_doing_since;
    if (state->ball_doing != FRESA_BALL_GONE)
        game->cells[FRESA_TICKS_OF + state->ball_doing] += ticks;
    if (state->ball_doing == FRESA_BALL_STALLED && ticks > game->cells[FRESA_LONGEST_STALL])
        game->cells[FRESA_LONGEST_STALL] = ticks;
}

static bool is_duel(const FresaGame *game) {
    const FresaState *state = &game->state;
    return game->plan->has_player && bits_count(state->living) == 1 && !state->in[FRESA_SLIDING];
}

void fresa_count_progress(FresaGame *game) {
    FresaState *state = &game->state;
    int doing = ball_doing(game);
    if (doing != state->ball_doing) {
        close_ball_spell(game, state->tick);
        state->ball_doing = doing;
        state->ball_doing_since = state->tick;
    }
    if (doing == FRESA_BALL_STALLED && state->tick == state->ball_doing_since + FRESA_LONG_STALL) {
        fresa_fire(game, F_SMELL_STALLED_BALL);
        TELL(game, FRESA_EVENT_STALL, F_SMELL_STALLED_BALL, game->state.tick, state->ball.holder);
    }
    if (game->duel_began == ABSENT && is_duel(game))
        game->duel_began = game->posts.count == 1 ? 0 : state->tick;
}

static int tile_of(const FresaPlayer *player) {
    int row = fresa_clamp((player->y - FRESA_HALF_HEIGHT) / FRESA_CELL, 0, FRESA_ROWS - 1);
    return row * FRESA_COLUMNS + fresa_clamp(player->x / FRESA_CELL, 0, FRESA_COLUMNS - 1);
}

/* Called while the player is still where it was hit. */
void fresa_count_life_lost(FresaGame *game, int cause) {
    const FresaState *state = &game->state;
    const FresaPlayer *player = &state->player;
    const FresaLevel *level = &game->plan->level;
    game->cells[FRESA_LIVES_LOST]++;
    game->cells[FRESA_LOST_TO + cause]++;
    game->cells[FRESA_DUEL_LIVES_LOST] += game->duel_began != ABSENT || game->posts.count == 1;
    if (cause != FRESA_BY_BODY && state->tick - state->ball.released <= game->plan->reaction) {
        game->cells[FRESA_UNFAIR_HITS]++;
        fresa_fire(game, F_SMELL_UNFAIR_HIT);
    }
    if (state->tick == player->shield_ends && player->x == level->start_x &&
        player->platform == level->start_platform)
        fresa_fire(game, F_SMELL_HIT_AT_RESTART);
    if (!game->tallies) return;
    game->tallies[FRESA_TILE_TALLY + tile_of(player)]++;
    game->tallies[FRESA_CAUSE_TALLY + cause]++;
}

void fresa_collect_rules(FresaGame *game) {
    if (game->walkers) fresa_fire(game, F_MOVE_1);
    FOR_EACH_BIT (why, game->whys & ~bit(FRESA_WHY_NOTHING))
        fresa_fire_case(game, F_BOT_1, F_BOT_1 + why);
    game->walkers = game->whys = 0;
}

void fresa_write_record(FresaGame *game, Record *record) {
    const FresaState *state = &game->state;
    int32_t *cells = game->cells;
    bool cleared = state->outcome == FRESA_CLEAR, duelled = game->duel_began != ABSENT;
    close_ball_spell(game, state->tick + 1);
    cells[COLUMN_OUTCOME] = state->outcome;
    cells[COLUMN_LENGTH] = state->tick;
    cells[FRESA_CLEAR_TIME] = cleared ? state->tick : ABSENT;
    cells[FRESA_NO_HIT] = game->plan->has_player ? !cells[FRESA_LIVES_LOST] : ABSENT;
    cells[FRESA_DUEL_LENGTH] = duelled ? state->tick - game->duel_began : ABSENT;
    if (!duelled) cells[FRESA_DUEL_LIVES_LOST] = ABSENT;
    memcpy(record->cells, cells, sizeof game->cells);
    record->cells[FRESA_COLUMN_COUNT + SEAT_ROLE] = 0;
    record->cells[FRESA_COLUMN_COUNT + SEAT_WON] = cleared;
    fresa_collect_rules(game);
    record->fired = game->fired;
    rule_bits_add(&record->fired, &game->fired_earlier);
}
