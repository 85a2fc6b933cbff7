/* The player's moves (F-PLAY-1) and lives (F-PLAY-2). motion.h moves the body. */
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
    bool stands = level->terrain.platforms[level->home].y == level->start_y;
    player->x = level->start_x;
    player->y = level->start_y;
    player->platform = stands ? level->home : FRESA_IN_AIR;
    player->fall = 0;
    player->facing = FRESA_RIGHT;
    if (!stands && game->plan->has_player) fresa_fire_case(game, F_ARENA_2, F_ARENA_2_FALL);
    fresa_level_player(game);
}

FRESA_RARE static void note_motion(FresaGame *game, int happened) {
    const FresaPlayer *player = &game->state.player;
    if (happened & FRESA_JUMPED) fresa_fire_case(game, F_PLAY_1, F_PLAY_1_JUMP);
    if (happened & FRESA_DROPPED) fresa_fire_case(game, F_PLAY_1, F_PLAY_1_DROP);
    if (happened & FRESA_WALKED_OFF) fresa_fire_case(game, F_PLAY_1, F_PLAY_1_FALL);
    if (happened & FRESA_MET_SIDE) fresa_fire_case(game, F_BLOCK_1, F_BLOCK_1_SIDE);
    if (happened & FRESA_MET_UNDERSIDE) fresa_fire_case(game, F_BLOCK_1, F_BLOCK_1_HEAD);
    if (happened & FRESA_MET_TOP) fresa_fire_case(game, F_BLOCK_1, F_BLOCK_1_STAND);
    if (happened & FRESA_LANDED)
        TELL(game, FRESA_EVENT_LAND, F_PLAY_1, game->state.tick, player->x / FRESA_PX,
             player->y / FRESA_PX);
}

/* F-BLOCK-3. Where a shot starts, or false if a block above or below the player takes it. One that
 * would only graze that block skims it, so that aim is worth the same on blocks as on platforms. */
static bool find_shot_height(const FresaTerrain *terrain, const FresaPlayer *player, int *y) {
    int centre = player->y - FRESA_HALF_HEIGHT, way = fresa_way(centre, *y, 0);
    if (!terrain->has_blocks || !way) return true;
    uint64_t columns = fresa_columns_of(terrain, player->x, FRESA_HALF_SHOT);
    int last = fresa_row_at(way > 0 ? *y + FRESA_HALF_SHOT - 1 : *y - FRESA_HALF_SHOT);
    for (int row = fresa_row_at(centre); row != last;) {
        row += way;
        if (!(terrain->blocks[row] & columns)) continue;
        int face = (row + (way < 0)) * FRESA_CELL, depth = (*y - face) * way;
        *y = face - way * FRESA_HALF_SHOT;
        return depth < FRESA_HALF_SHOT;
    }
    return true;
}

FRESA_RARE static void shoot(FresaGame *game, int way, int aim) {
    const FresaRules *rules = &game->plan->rules;
    FresaState *state = &game->state;
    FresaPlayer *player = &state->player;
    if (state->shot_count == FRESA_MOST_SHOTS) return; /* only a case can have written so many */
    player->facing = way;
    player->reload_ends = state->tick + rules->reload;
    game->cells[FRESA_SHOTS]++;
    TELL(game, FRESA_EVENT_SHOT, F_PLAY_1, state->tick, way, abs(aim) / FRESA_PX);
    FresaShot shot = {player->x, player->y - FRESA_HALF_HEIGHT + aim, way * rules->shot_range};
    if (find_shot_height(&game->plan->level.terrain, player, &shot.y))
        state->shots[state->shot_count++] = shot;
    else
        fresa_end_shot(game, F_BLOCK_3);
}

void fresa_move_player(FresaGame *game, const FresaInput *input) {
    const FresaPlan *plan = game->plan;
    FresaPlayer *player = &game->state.player;
    int y = player->y,
        happened = fresa_move_body(&plan->level.terrain, &plan->rules, player, input);
    if (input->walk) fresa_fire(game, F_PLAY_1);
    if (FRESA_SELDOM(happened)) note_motion(game, happened);
    if (player->y != y) fresa_level_player(game);
    if (FRESA_SELDOM(input->shoot && game->state.tick >= player->reload_ends))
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
    fresa_fire(game, F_PLAY_2);
    if (cause != FRESA_BY_BODY) fresa_fire(game, F_RACE_7);
    if (!state->living) fresa_fire_case(game, F_RACE_9, F_RACE_9_HIT);
    player->lives--;
    state->hit = (FresaHit){state->tick, player->x, player->y, player->facing, cause};
    TELL(game, FRESA_EVENT_LIFE_LOST, rule_of[cause], state->tick, cause, player->x / FRESA_PX,
         player->y / FRESA_PX, player->lives);
    fresa_count_life_lost(game, cause);
    fresa_restart_player(game);
    player->shield_ends = state->tick + game->plan->rules.shield;
    game->unsettled = true;
}
