/* The player's moves (F-PLAY-1) and lives (F-PLAY-2). */
#include "games/fresa/rules/rules.h"

/* Follows every change of the player's height. With no player, no Fresa is ever level with it. */
void fresa_level_player(FresaGame *game) {
    FresaPlayer *player = &game->state.player;
    if (game->plan->has_player)
        player->level_with =
            fresa_level_with(&game->posts, player->y - FRESA_HALF_HEIGHT, FRESA_HALF_HEIGHT);
}

void fresa_restart_player(FresaGame *game) {
    const FresaLevel *level = &game->plan->level;
    FresaPlayer *player = &game->state.player;
    player->x = level->start_x;
    player->y = level->terrain.platforms[level->start_platform].y;
    player->platform = level->start_platform;
    player->fall = 0;
    player->facing = FRESA_RIGHT;
    fresa_level_player(game);
}

static void walk(FresaGame *game, int way) {
    FresaPlayer *player = &game->state.player;
    player->facing = way;
    player->x = fresa_clamp(player->x + way * game->plan->rules.player_speed, FRESA_HALF_WIDTH,
                            FRESA_WIDTH - FRESA_HALF_WIDTH);
    fresa_fire(game, F_PLAY_1);
}

/* A drop starts just under the platform, which holds only from above. */
static void stand(FresaGame *game, const FresaInput *input) {
    FresaPlayer *player = &game->state.player;
    const FresaPlatform *ground = &game->plan->level.terrain.platforms[player->platform];
    if (input->jump) {
        fresa_fire_case(game, F_PLAY_1, F_PLAY_1_JUMP);
        player->fall = -game->plan->rules.jump;
    } else if (input->drop && player->platform != FRESA_FLOOR) {
        fresa_fire_case(game, F_PLAY_1, F_PLAY_1_DROP);
        player->y++;
    } else if (input->walk && (player->x + FRESA_HALF_WIDTH <= ground->left ||
                               player->x - FRESA_HALF_WIDTH >= ground->right)) {
        fresa_fire_case(game, F_PLAY_1, F_PLAY_1_FALL);
    } else {
        return;
    }
    player->platform = FRESA_IN_AIR;
}

static bool land(FresaGame *game, int row) {
    FresaPlayer *player = &game->state.player;
    int platform = fresa_platform_under(&game->plan->level.terrain, player->x, row);
    if (platform == FRESA_IN_AIR) return false;
    player->platform = platform;
    player->y = row * FRESA_CELL;
    player->fall = 0;
    TELL(game, FRESA_EVENT_LAND, F_PLAY_1, game->state.tick, player->x / FRESA_PX,
         player->y / FRESA_PX);
    return true;
}

static void fly(FresaGame *game) {
    const FresaRules *rules = &game->plan->rules;
    FresaPlayer *player = &game->state.player;
    int from = player->y, to = from + player->fall;
    int faster = player->fall + rules->gravity;
    player->y = to;
    player->fall = faster < rules->fall_max ? faster : rules->fall_max;
    if (to < from) return;
    int row = fresa_row_from(from);
    while (row * FRESA_CELL <= to && !land(game, row)) row++;
}

FRESA_RARE static void shoot(FresaGame *game, int way, int aim) {
    const FresaRules *rules = &game->plan->rules;
    FresaState *state = &game->state;
    FresaPlayer *player = &state->player;
    if (state->shot_count == FRESA_MOST_SHOTS) return; /* only a case can have written so many */
    player->facing = way;
    player->reload_ends = state->tick + rules->reload;
    state->shots[state->shot_count++] =
        (FresaShot){player->x, player->y - FRESA_HALF_HEIGHT + aim, way * rules->shot_range};
    game->cells[FRESA_SHOTS]++;
    fresa_fire(game, F_PLAY_1);
    TELL(game, FRESA_EVENT_SHOT, F_PLAY_1, game->state.tick, way, abs(aim) / FRESA_PX);
}

void fresa_move_player(FresaGame *game, const FresaInput *input) {
    FresaPlayer *player = &game->state.player;
    if (input->walk) walk(game, input->walk);
    if (player->platform != FRESA_IN_AIR) stand(game, input);
    if (player->platform == FRESA_IN_AIR) {
        fly(game);
        fresa_level_player(game);
    }
    if (input->shoot && game->state.tick >= player->reload_ends)
        shoot(game, input->shoot, input->aim);
}

FRESA_RARE void fresa_touch_player(FresaGame *game, int cause) {
    static const FresaRule rule_of[FRESA_CAUSE_COUNT] = {F_PLAY_2_BODY, F_RACE_7_PASS,
                                                         F_RACE_7_AIMED, F_RACE_7_BOUNCED};
    FresaState *state = &game->state;
    FresaPlayer *player = &state->player;
    if (state->tick < player->shield_ends) {
        fresa_fire(game, F_PLAY_2_SHIELD);
        return;
    }
    fresa_fire_case(game, F_PLAY_2, rule_of[cause]);
    if (cause != FRESA_BY_BODY) fresa_fire(game, F_RACE_7);
    if (!state->living) fresa_fire_case(game, F_RACE_9, F_RACE_9_HIT);
    player->lives--;
    TELL(game, FRESA_EVENT_LIFE_LOST, rule_of[cause], game->state.tick, cause, player->x / FRESA_PX,
         player->y / FRESA_PX, player->lives);
    fresa_count_life_lost(game, cause);
    fresa_restart_player(game);
    player->shield_ends = state->tick + game->plan->rules.shield;
    game->unsettled = true;
}
