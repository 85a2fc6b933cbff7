/* How the player's body moves in a tick (F-PLAY-1, F-BLOCK-1): across first, then up or down; and
 * which way a throw goes.
 *
 * The rules play it, the routes are found by trying it, and the bot rehearses with it, so all three
 * agree to the hundredth of a pixel. It touches nothing but what moves. */
#pragma once

#include "games/fresa/rules/state.h"

/* What happened on the way. A move gives a set of these. */
enum {
    FRESA_JUMPED = 1,
    FRESA_DROPPED = 2,
    FRESA_WALKED_OFF = 4,
    FRESA_LANDED = 8,
    FRESA_MET_SIDE = 16, /* of a block */
    FRESA_MET_UNDERSIDE = 32,
    FRESA_MET_TOP = 64,
};

/* A step is at most a cell long, so the body's leading edge enters one new column at most. */
static inline int fresa_step_across(const FresaTerrain *terrain, FresaPlayer *body, int step) {
    body->facing = step < 0 ? FRESA_LEFT : FRESA_RIGHT;
    body->x = fresa_clamp(body->x + step, FRESA_HALF_WIDTH, terrain->width - FRESA_HALF_WIDTH);
    if (!terrain->has_blocks) return 0;
    int edge = step < 0 ? body->x - FRESA_HALF_WIDTH : body->x + FRESA_HALF_WIDTH - 1;
    int column = (int)((unsigned)edge / FRESA_CELL);
    if (!bits_has(fresa_blocks_level_with(terrain, body->y - FRESA_HALF_HEIGHT, FRESA_HALF_HEIGHT),
                  column))
        return 0;
    body->x = step < 0 ? (column + 1) * FRESA_CELL + FRESA_HALF_WIDTH
                       : column * FRESA_CELL - FRESA_HALF_WIDTH;
    return FRESA_MET_SIDE;
}

/* Whether a block is under any of a body whose feet are on the edge of a row. */
static inline bool fresa_is_on_block(const FresaTerrain *terrain, const FresaPlayer *body) {
    return fresa_in_block(terrain, body->x, body->y + 1, FRESA_HALF_WIDTH, 1);
}

/* A drop starts just under the platform, which holds only from above. */
static inline int fresa_leave_ground(const FresaTerrain *terrain, const FresaRules *rules,
                                     FresaPlayer *body, const FresaInput *input) {
    const FresaPlatform *ground = &terrain->platforms[body->platform];
    int how;
    if (FRESA_SELDOM(input->jump)) {
        how = FRESA_JUMPED;
        body->fall = -rules->jump;
    } else if (FRESA_SELDOM(input->drop) && body->y < terrain->height &&
               !fresa_is_on_block(terrain, body)) {
        how = FRESA_DROPPED;
        body->y++;
    } else if (FRESA_SELDOM(body->x + FRESA_HALF_WIDTH <= ground->left ||
                            body->x - FRESA_HALF_WIDTH >= ground->right)) {
        how = FRESA_WALKED_OFF;
    } else {
        return 0;
    }
    body->platform = FRESA_IN_AIR;
    return how;
}

/* The body has risen from `from`. The first block that its head met puts it back, at rest. */
static inline int fresa_stop_rise(const FresaTerrain *terrain, FresaPlayer *body, int from) {
    if (!terrain->has_blocks) return 0;
    int last = fresa_row_at(body->y - 2 * FRESA_HALF_HEIGHT);
    for (int row = fresa_row_at(from - 2 * FRESA_HALF_HEIGHT) - 1; row >= last; row--) {
        if (!(terrain->blocks[row] & fresa_columns_of(terrain, body->x, FRESA_HALF_WIDTH)))
            continue;
        body->y = (row + 1) * FRESA_CELL + 2 * FRESA_HALF_HEIGHT;
        body->fall = 0;
        return FRESA_MET_UNDERSIDE;
    }
    return 0;
}

/* The body has fallen from `from`. It stands on the first platform that its feet met. */
static inline __attribute__((always_inline)) int fresa_stop_fall(const FresaTerrain *terrain,
                                                                 FresaPlayer *body, int from) {
    for (int row = fresa_row_from(from); row * FRESA_CELL <= body->y; row++) {
        body->platform = fresa_platform_under(terrain, body->x, row);
        if (body->platform == FRESA_IN_AIR) continue;
        body->y = row * FRESA_CELL;
        body->fall = 0;
        return FRESA_LANDED | (fresa_is_on_block(terrain, body) ? FRESA_MET_TOP : 0);
    }
    return 0;
}

/* True of most ticks in the air: there are no blocks, and the feet pass no edge of a row that has
 * footing. It is one test, where the full ones branch on rising and on each row. */
static inline bool fresa_flies_clear(const FresaTerrain *terrain, int from, int to) {
    int row = fresa_row_from(from);
    if (terrain->has_blocks || to >= (row + 1) * FRESA_CELL) return false;
    return !(terrain->footing[row] & -(uint64_t)(to >= row * FRESA_CELL));
}

static inline __attribute__((always_inline)) int fresa_move_body(const FresaTerrain *terrain,
                                                                 const FresaRules *rules,
                                                                 FresaPlayer *body,
                                                                 const FresaInput *input) {
    int happened = input->walk ? fresa_step_across(terrain, body, input->walk) : 0;
    if (body->platform != FRESA_IN_AIR) happened |= fresa_leave_ground(terrain, rules, body, input);
    if (body->platform != FRESA_IN_AIR) return happened;
    int from = body->y;
    body->y += body->fall;
    body->fall = fresa_min(body->fall + rules->gravity, rules->fall_max);
    if (fresa_flies_clear(terrain, from, body->y)) return happened;
    return happened | (body->y < from ? fresa_stop_rise(terrain, body, from)
                                      : fresa_stop_fall(terrain, body, from));
}

/* Rounded down, by Newton's method from a power of two above the root. */
static inline int64_t fresa_square_root(int64_t square) {
    int64_t root = (int64_t)bit((65 - __builtin_clzll((uint64_t)square)) / 2);
    for (int64_t next; (next = (root + square / root) / 2) < root;) root = next;
    return root;
}

/* F-FLY-1. Sets the ball going towards a point so far across and down, and gives the distance. */
static inline int fresa_aim_ball(FresaBall *ball, int64_t across, int64_t down, int speed) {
    int64_t length = fresa_square_root(across * across + down * down);
    ball->dx = (int32_t)(across * speed / length);
    ball->dy = (int32_t)(down * speed / length);
    return (int)length;
}
