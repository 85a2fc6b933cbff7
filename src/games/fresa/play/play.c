/* A whole game: the deal, then ticks at the bot's call, with the bot kept `reaction` ticks behind.
 */
#include "games/fresa/play/play.h"
#include "games/fresa/rules/rules.h"

static void look(FresaGame *game) {
    const FresaState *state = &game->state;
    FresaSight *sight = &game->sights[(unsigned)state->tick % FRESA_SIGHTS];
    for (int v = 0; v < FRESA_VECTORS; v++) {
        sight->x.vectors[v] = state->x.vectors[v];
        sight->step.vectors[v] = state->stride.vectors[v] & state->walking.vectors[v];
    }
    sight->ball_x = state->ball.x;
    sight->ball_y = state->ball.y;
    sight->ball_dx = state->ball.dx;
    sight->ball_dy = state->ball.dy;
    sight->ball_flies = state->ball.flies;
    sight->healthy = state->healthy;
    sight->targets = state->living & ~state->in[FRESA_SLIDING];
    sight->frozen = state->in[FRESA_FROZEN];
}

FresaView fresa_view_of(const FresaGame *game) {
    const FresaPlan *plan = game->plan;
    const FresaState *state = &game->state;
    const FresaSight *seen = &game->sights[(unsigned)(state->tick - plan->reaction) % FRESA_SIGHTS];
    return (FresaView){&plan->rules,   &plan->level.terrain, &plan->routes,
                       &game->posts,   &state->player,       seen,
                       state->tick + 1};
}

static bool advance(FresaGame *game, const FresaInput *input) {
    if (__builtin_expect(game->sink != NULL, 0))
        fresa_watched_tick(game, input);
    else
        fresa_tick(game, input);
    return game->state.outcome == FRESA_GOES_ON;
}

bool fresa_act(FresaGame *game, const FresaInput *input) {
    bool goes_on = advance(game, input);
    look(game);
    return goes_on;
}

static void play_with_bot(FresaGame *game, const RngKey *key, FresaSight *sights) {
    const FresaPlan *plan = game->plan;
    game->sights = sights;
    look(game);
    /* Until it has seen anything later, the bot sees the set-up. */
    for (int late = 1; late <= plan->reaction; late++) sights[FRESA_SIGHTS - late] = sights[0];
    plan->policy->play(&plan->bot, rng_for(key, FRESA_STREAM_PLAYER, 0, 0), game);
}

__attribute__((flatten)) static void play_drill(FresaGame *game) {
    while (advance(game, &(FresaInput){0})) continue;
}

void fresa_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink) {
    FresaGame game;
    FresaStep step;
    FresaSight sights[FRESA_SIGHTS];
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

void fresa_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    (void)arena;
    FresaPlan *own = plan->data;
    own->policy = kit->policy;
    own->bot = choices[0];
    own->reaction = own->policy->reaction(&own->bot);
}
