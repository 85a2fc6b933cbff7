/* Measures a game as it goes, and writes its record. Nothing here changes play. */
#include "games/fresa/rules/rules.h"

static int ball_doing(const FresaGame *game) {
    const FresaState *state = &game->state;
    int holder = state->ball.holder;
    if (holder == FRESA_NOBODY) return state->ball.flies ? FRESA_BALL_FLYING : FRESA_BALL_GONE;
    bool has_target = (state->in[FRESA_WALK] & ~bit(holder)) || fresa_may_aim_at_player(game);
    return bits_has(state->healthy, holder) && has_target ? FRESA_BALL_HELD : FRESA_BALL_STALLED;
}

/* Counts the ticks before `end` that the ball has spent as it is. */
static void count_ball_ticks(FresaGame *game, int end) {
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
        count_ball_ticks(game, state->tick);
        state->ball_doing = doing;
        state->ball_doing_since = state->tick;
    }
    if (doing == FRESA_BALL_STALLED && state->tick == state->ball_doing_since + FRESA_LONG_STALL)
        TELL(game, FRESA_EVENT_STALL, F_SMELL_STALLED_BALL, state->tick, state->ball.holder);
    if (game->duel_began == ABSENT && is_duel(game))
        game->duel_began = game->posts.count == 1 ? 0 : state->tick;
}

static void tally(FresaGame *game, int which, int word) {
    if (game->tallies) game->tallies[game->plan->tally_starts[which] + (size_t)word]++;
}

static int tile_at(const FresaTerrain *terrain, int x, int y) {
    return fresa_row_at(y) * terrain->columns + fresa_column_at(terrain, x);
}

/* Adds to a column of the flying ball's lane, if it is a pass. */
void fresa_count_pass(FresaGame *game, int column) {
    const FresaBall *ball = &game->state.ball;
    const uint8_t *manned_by = game->plan->manned_by;
    if (ball->thrower >= FRESA_MOST || ball->target >= FRESA_MOST) return;
    int lane = fresa_lane(manned_by[ball->thrower], manned_by[ball->target]);
    tally(game, FRESA_LANE_TALLY, lane * FRESA_LANE_COLUMNS + column);
}

/* The ball is always inside the room. */
void fresa_count_flight(FresaGame *game) {
    const FresaBall *ball = &game->state.ball;
    unsigned row = (unsigned)ball->y / FRESA_CELL, column = (unsigned)ball->x / FRESA_CELL;
    if (ball->target < FRESA_MOST)
        tally(game, FRESA_FLIGHT_TALLY, (int)row * game->plan->level.columns + (int)column);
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
        player->platform == level->home)
        fresa_fire(game, F_SMELL_HIT_AT_RESTART);
    tally(game, FRESA_TILE_TALLY,
          tile_at(&level->terrain, player->x, player->y - FRESA_HALF_HEIGHT));
    tally(game, FRESA_CAUSE_TALLY, cause);
    if (cause != FRESA_BY_BODY) fresa_count_pass(game, FRESA_LANE_LIVES);
}

FRESA_RARE void fresa_count_verdict(FresaGame *game, int verdict) {
    game->cells[FRESA_HITS_JUDGED + verdict]++;
    tally(game, FRESA_VERDICT_TALLY, game->state.hit.cause * FRESA_VERDICT_COUNT + verdict);
    TELL(game, FRESA_EVENT_AVOIDABLE + verdict,
         verdict == FRESA_UNAVOIDABLE ? F_SMELL_UNAVOIDABLE_HIT : NO_RULE, game->state.tick, 0);
}

void fresa_collect_rules(FresaGame *game) {
    if (game->walkers) fresa_fire(game, F_MOVE_1);
    if (game->turns) fresa_fire(game, F_MOVE_1_TURN);
    FOR_EACH_BIT (turn, game->turns) {
        int platform = game->posts.platform[turn % FRESA_MOST];
        if (game->plan->level.terrain.platforms[platform].ends[turn / FRESA_MOST] ==
            FRESA_END_BLOCK)
            fresa_fire(game, F_BLOCK_2);
    }
    FOR_EACH_BIT (why, game->whys & ~bit(FRESA_WHY_NOTHING))
        fresa_fire_case(game, F_BOT_1, F_BOT_1 + why);
    game->walkers = game->whys = game->turns = 0;
}

void fresa_write_record(FresaGame *game, Record *record) {
    const FresaState *state = &game->state;
    int32_t *cells = game->cells;
    bool cleared = state->outcome == FRESA_CLEAR, duelled = game->duel_began != ABSENT;
    count_ball_ticks(game, state->tick + 1);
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
