/* Tick 0: the Fresas take their places, and one of them the ball. */
#include "games/fresa/rules/rules.h"

void fresa_begin(FresaGame *game, const FresaPlan *plan, const RngKey *key) {
    *game = (FresaGame){
        .state = {.outcome = FRESA_GOES_ON,
                  .ball_doing = FRESA_BALL_GONE,
                  .ball_doing_since = 1,
                  .ball = {.holder = FRESA_NOBODY, .thrower = FRESA_NOBODY, .target = FRESA_NOBODY},
                  .player = {.lives = plan->lives}},
        .plan = plan,
        .dice = rng_for(key, FRESA_STREAM_FRESAS, 0, 0),
        .fixed = FRESA_NO_CHANCE,
        .duel_began = ABSENT,
    };
    fresa_restart_player(game);
}

/* Adds a walking Fresa, and gives its index. */
int fresa_place(FresaGame *game, int x, int platform, int facing) {
    FresaState *state = &game->state;
    FresaPosts *posts = &game->posts;
    const FresaPlatform *ground = &game->plan->level.terrain.platforms[platform];
    int fresa = posts->count++;
    posts->vectors = fresa / WIDE_LANES + 1;
    posts->left.of[fresa] = ground->left + FRESA_HALF_WIDTH;
    posts->right.of[fresa] = ground->right - FRESA_HALF_WIDTH;
    posts->y[fresa] = ground->y - FRESA_HALF_HEIGHT;
    posts->platform[fresa] = platform;
    posts->in_row[ground->y / FRESA_CELL - 1] |= bit(fresa);
    state->x.of[fresa] = x;
    state->stride.of[fresa] = facing * game->plan->rules.walk;
    state->walking.of[fresa] = -1;
    state->in[FRESA_WALK] |= bit(fresa);
    state->healthy |= bit(fresa);
    state->living |= bit(fresa);
    TELL(game, FRESA_EVENT_SPAWN, F_ARENA_2, game->state.tick, fresa, x / FRESA_PX,
         ground->y / FRESA_PX);
    return fresa;
}

/* F-BALL-2. */
void fresa_offer_ball(FresaGame *game, int fresa) {
    const FresaBall *ball = &game->state.ball;
    if (ball->flies || ball->holder != FRESA_NOBODY) {
        fresa_fire_case(game, F_BALL_2, F_BALL_2_DECLINED);
        return;
    }
    fresa_hold_ball(game, fresa);
    TELL(game, FRESA_EVENT_TAKE_BALL, F_BALL_2, game->state.tick, fresa);
}

/* At set-up, those marked with the ball come first. */
void fresa_hand_out_ball(FresaGame *game, uint32_t marked) {
    fresa_fire(game, F_ARENA_2);
    if (bits_count(marked) > 1) fresa_fire(game, F_RACE_10);
    if (game->step) game->step->marked = marked;
    FOR_EACH_BIT (fresa, marked) fresa_offer_ball(game, fresa);
    FOR_EACH_BIT (fresa, game->state.living & ~marked) fresa_offer_ball(game, fresa);
}

static int random_facing(Rng *rng) {
    return rng_below(rng, 2) ? FRESA_RIGHT : FRESA_LEFT;
}

static void deal_to_platforms(FresaGame *game, const RngKey *key) {
    const FresaPlan *plan = game->plan;
    Rng rng = rng_for(key, FRESA_STREAM_SPAWNS, 0, 0);
    for (int i = 0; i < plan->dealt; i++) {
        int platform = plan->manned[plan->manned_by[i]];
        const FresaPlatform *ground = &plan->level.terrain.platforms[platform];
        int room = ground->right - ground->left - 2 * FRESA_HALF_WIDTH;
        int x = ground->left + FRESA_HALF_WIDTH + rng_below(&rng, room + 1);
        fresa_place(game, x, platform, random_facing(&rng));
    }
    fresa_hand_out_ball(game, 0);
}

/* Each cell has its own stream, so rubbing one Fresa out leaves the others facing as before. */
static void place_drawn(FresaGame *game, const RngKey *key) {
    const FresaLevel *level = &game->plan->level;
    uint32_t marked = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        const FresaSpawn *spawn = &level->spawns[i];
        Rng rng = rng_for(key, FRESA_STREAM_SPAWNS, spawn->row + 1, spawn->column);
        if (level->terrain.platforms[spawn->platform].y != (spawn->row + 1) * FRESA_CELL)
            fresa_fire(game, F_ARENA_2_FALL);
        fresa_place(game, spawn->x, spawn->platform, random_facing(&rng));
        if (spawn->has_ball) marked |= bit(i);
    }
    fresa_hand_out_ball(game, marked);
}

/* F-ARENA-2. */
void fresa_deal(FresaGame *game, const RngKey *key) {
    if (game->plan->dealt)
        deal_to_platforms(game, key);
    else
        place_drawn(game, key);
    fresa_resume(game);
}
