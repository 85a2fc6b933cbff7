/* A case's `fresas`, and its `spawn` steps. */
#include <string.h>

#include "games/fresa/cases/case.h"
#include "input/names.h"
#include "input/scalar.h"

enum { AT, FACING, BALL, THAWS, STATE, TIMER, TARGET, SLIDE, COOLDOWN, STALLED, KEY_COUNT };
static const Name keys[KEY_COUNT] = {{"at"},    {"facing"}, {"ball"},  {"thaws"},    {"state"},
                                     {"timer"}, {"target"}, {"slide"}, {"cooldown"}, {"stalled"}};

typedef struct Written {
    const Tree *map, *found[KEY_COUNT];
} Written;

static bool has_room_for(FresaCase *own, const TreeEntry *entry) {
    if (own->game.posts.count == FRESA_MOST)
        errors_at(own->errors, entry->key_place, "too many Fresas: the limit is %d", FRESA_MOST);
    else if (names_index(fresa_case_names(own), entry->key) >= 0)
        errors_at(own->errors, entry->key_place, "there is a Fresa called %s already", entry->key);
    else
        return true;
    return false;
}

/* Its index, or -1 after an error. A spawn takes only the keys before `state`. */
static int place(FresaCase *own, const TreeEntry *entry, int key_count, Written *written) {
    const Tree **found = written->found;
    FresaFooting at;
    written->map = entry->value;
    if (!names_read_keys((Names){keys, key_count}, entry->value, "a Fresa", found, own->errors) ||
        !has_room_for(own, entry) || !fresa_require(own, found[AT], entry->value, "at") ||
        !fresa_read_footing(own, found[AT], false, &at))
        return -1;
    if (at.platform == FRESA_IN_AIR) {
        errors_at(own->errors, found[AT]->place, "%s is not on a platform or the floor",
                  entry->key);
        return -1;
    }
    int fresa = own->game.posts.count,
        facing = fresa_read_way(own, found[FACING], "facing", FRESA_RIGHT);
    int thaws = fresa_read_whole(own, found[THAWS], "thaws", 0, FRESA_MOST_THAWS, 0);
    own->names[fresa].id = own->plan.names[fresa] =
        arena_copy_text(own->arena, entry->key, strlen(entry->key));
    fresa_place(&own->game, at.x, at.platform, facing);
    own->game.state.thaws[fresa] = thaws;
    own->game.state.stride.of[fresa] = facing * fresa_pace(&own->plan.rules, thaws);
    return fresa;
}

void fresa_spawn(FresaCase *own, const Tree *fresas) {
    if (!tree_expect(fresas, TREE_MAP, "spawn", own->errors)) return;
    for (int i = 0; i < fresas->count; i++) {
        Written written = {0};
        int fresa = place(own, &fresas->entries[i], STATE, &written);
        if (fresa < 0) return;
        fresa_read_flag(own, written.found[BALL], "ball", false);
        fresa_offer_ball(&own->game, fresa);
    }
}

static int full_timer(const FresaRules *rules, FresaMode mode) {
    const int ticks[FRESA_MODE_COUNT] = {[FRESA_WINDUP] = rules->windup,
                                         [FRESA_THROW] = rules->recover,
                                         [FRESA_WAIT] = rules->wait,
                                         [FRESA_STUNNED] = rules->stun,
                                         [FRESA_FROZEN] = rules->freeze};
    return ticks[mode];
}

static void refuse_unless(FresaCase *own, bool applies, const Written *written, int key,
                          const char *needs) {
    if (written->found[key] && !applies)
        errors_at(own->errors, written->found[key]->place, "`%s` is only for %s", keys[key].id,
                  needs);
}

static void read_target(FresaCase *own, int fresa, const Written *written) {
    const Tree *node = written->found[TARGET];
    int target = fresa_require(own, node, written->map, "target")
                     ? fresa_read_who(own, node, own->plan.has_player)
                     : -1;
    if (target == fresa) errors_at(own->errors, node->place, "a Fresa cannot aim at itself");
    if (target >= 0) own->game.state.target[fresa] = target;
}

static void read_mode(FresaCase *own, int fresa, const Written *written) {
    const Tree *const *found = written->found;
    int mode = found[STATE] ? names_read((Names)TABLE_OF(fresa_mode_names), found[STATE], "state",
                                         own->errors)
                            : FRESA_WALK;
    if (mode < 0) return;
    int full = full_timer(&own->plan.rules, mode);
    bool aims = mode == FRESA_WINDUP || mode == FRESA_THROW;
    refuse_unless(own, full > 0, written, TIMER, "a state that ends by itself");
    refuse_unless(own, aims, written, TARGET, "the states windup and throw");
    refuse_unless(own, mode == FRESA_SLIDING, written, SLIDE, "the state sliding");
    fresa_set_mode(&own->game, fresa, mode,
                   fresa_read_whole(own, found[TIMER], "timer", 1, FRESA_MOST_TICKS, full));
    if (aims) read_target(own, fresa, written);
    if (mode != FRESA_SLIDING) return;
    FresaState *state = &own->game.state;
    state->slide[fresa] =
        fresa_read_pixels(own, found[SLIDE], "slide", -100 * FRESA_PX, 100 * FRESA_PX,
                          fresa_facing(state, fresa) * own->plan.rules.kick_speed);
}

static void read_hands(FresaCase *own, int fresa, const Written *written) {
    FresaState *state = &own->game.state;
    bool holds = state->ball.holder == fresa, winds_up = state->mode[fresa] == FRESA_WINDUP;
    refuse_unless(own, holds && !winds_up, written, COOLDOWN, "the holder, before its wind-up");
    refuse_unless(own, holds, written, STALLED, "the holder");
    if (winds_up && !holds)
        errors_at(own->errors, written->map->place, "only the holder can wind up");
    if (!holds) return;
    state->cooldown_ends =
        state->tick + fresa_read_whole(own, written->found[COOLDOWN], "cooldown", 0,
                                       FRESA_MOST_TICKS, winds_up ? 0 : own->plan.rules.cooldown);
    int stalled = fresa_read_whole(own, written->found[STALLED], "stalled", 1, FRESA_MOST_TICKS, 0);
    if (!stalled) return;
    state->ball_doing = FRESA_BALL_STALLED;
    state->ball_doing_since = state->tick + 1 - stalled;
}

static bool is_marked(FresaCase *own, int fresa, const Written *written, bool hands_out) {
    if (!fresa_read_flag(own, written->found[BALL], "ball", false)) return false;
    if (!hands_out || !bits_has(own->game.state.living, fresa))
        errors_at(own->errors, written->found[BALL]->place,
                  hands_out ? "the dead hold nothing"
                            : "there is one ball, and the case's `ball` says where it is");
    return true;
}

/* Rules fire in a set-up, but not for a position taken from the middle of a game. */
void fresa_read_fresas(FresaCase *own, const Tree *fresas, bool is_setup, bool hands_out) {
    FresaGame *game = &own->game;
    Written written[FRESA_MOST + 1] = {{0}};
    int before = own->errors->count;
    uint32_t marked = 0;
    if (tree_is_null(fresas) || !tree_expect(fresas, TREE_MAP, "fresas", own->errors)) return;
    for (int i = 0; i < fresas->count; i++)
        place(own, &fresas->entries[i], KEY_COUNT, &written[game->posts.count]);
    if (own->errors->count > before) return;
    for (int i = 0; i < game->posts.count; i++) read_mode(own, i, &written[i]);
    for (int i = 0; i < game->posts.count; i++)
        marked |= is_marked(own, i, &written[i], hands_out) ? bit(i) : 0;
    game->fired = (RuleBits){0};
    if (hands_out) fresa_hand_out_ball(game, marked);
    if (!is_setup) game->fired = (RuleBits){0};
    for (int i = 0; i < game->posts.count; i++) read_hands(own, i, &written[i]);
}
