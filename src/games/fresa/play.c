/* A whole game: the deal, then ticks at the bot's call, with the bot kept `reaction` ticks behind.
 */
#include "games/fresa/engine.h"

static void look(FresaGame *game) {
    const FresaState *state = &game->state;
    FresaSight *sight = &game->sights[(unsigned)state->tick & game->sight_mask];
    sight->x.half[0] = state->x.half[0];
    sight->step.half[0] = state->stride.half[0] & state->walking.half[0];
    if (game->posts.count > FRESA_LANES) {
        sight->x.half[1] = state->x.half[1];
        sight->step.half[1] = state->stride.half[1] & state->walking.half[1];
    }
    sight->ball_x = state->ball.x;
    sight->ball_y = state->ball.y;
    sight->ball_dx = state->ball.dx;
    sight->ball_dy = state->ball.dy;
    sight->ball_flies = state->ball.flies;
    sight->healthy = state->healthy;
    sight->stunned = state->in[FRESA_STUNNED];
    sight->frozen = state->in[FRESA_FROZEN];
    int late = state->tick - game->plan->reaction;
    game->view.seen = &game->sights[(unsigned)(late > 0 ? late : 0) & game->sight_mask];
    game->view.tick = state->tick + 1;
}

static bool advance(FresaGame *game, FresaInput input) {
    if (__builtin_expect(game->sink != NULL, 0))
        fresa_watched_tick(game, input);
    else
        fresa_tick(game, input);
    return game->state.outcome == FRESA_GOES_ON;
}

bool fresa_act(FresaGame *game, FresaInput input) {
    bool goes_on = advance(game, input);
    look(game);
    return goes_on;
}

static void play_with_bot(FresaGame *game, const RngKey *key, FresaSight *sights) {
    const FresaPlan *plan = game->plan;
    game->sights = sights;
    while (game->sight_mask < (unsigned)plan->reaction) game->sight_mask = 2 * game->sight_mask + 1;
    game->view = (FresaView){&plan->rules, &plan->level.terrain, &plan->routes, &game->posts,
                             &game->state.player};
    look(game);
    plan->policy->play(&plan->bot, &game->view, rng_for(key, FRESA_STREAM_PLAYER, 0, 0), game);
}

__attribute__((flatten)) static void play_drill(FresaGame *game) {
    while (advance(game, (FresaInput){0})) continue;
}

static void play(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                 Sink *sink) {
    FresaGame game;
    FresaStep step;
    FresaSight sights[FRESA_SLOWEST_REACTION + 1];
    fresa_begin(&game, plan->data, key);
    game.tallies = tallies;
    game.sink = sink;
    game.step = sink_wants_steps(sink) ? &step : NULL;
    fresa_open_step(&game);
    fresa_deal(&game, key);
    fresa_close_step(&game);
    if (game.plan->has_player)
        play_with_bot(&game, key, sights);
    else
        play_drill(&game);
    fresa_write_record(&game, record);
}

static void seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    (void)arena;
    FresaPlan *own = plan->data;
    own->policy = kit->policy;
    own->bot = choices[0];
    own->reaction = own->policy->reaction(&own->bot);
}

const GamePlay fresa_play = {fresa_prepare, seat_bots, play};
