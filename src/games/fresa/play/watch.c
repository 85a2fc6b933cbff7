/* Tells a sink of each step, and of why the bot acts. */
#include <string.h>

#include "games/fresa/rules/rules.h"

void fresa_open_step(FresaGame *game) {
    FresaStep *step = game->step;
    if (!step) return;
    memcpy(&step->before, &game->state, offsetof(FresaState, shots));
    for (int i = 0; i < game->state.shot_count; i++) step->before.shots[i] = game->state.shots[i];
    step->after = &game->state;
    step->posts = &game->posts;
    step->input = (FresaInput){0};
    step->chance = FRESA_NO_CHANCE;
    step->marked = 0;
    step->change_count = 0;
}

void fresa_close_step(FresaGame *game) {
    if (!game->step) return;
    fresa_collect_rules(game);
    if (sink_wants_steps(game->sink)) game->sink->step(game->sink, game->step, &game->fired);
    rule_bits_add(&game->fired_earlier, &game->fired);
    game->fired = (RuleBits){0};
}

/* Following a Fresa at the edge of its range, the script steps and stands in turn. */
static bool is_keeping_in_range(const FresaGame *game, const FresaInput *input) {
    return input->why == FRESA_WHY_CHASE && game->last_told.why == FRESA_WHY_SHOOT &&
           input->about == game->last_told.about &&
           game->posts.platform[input->about] == game->state.player.platform;
}

/* Only a change of mind is told, in the tick that is about to be played. */
static void tell_why(FresaGame *game, const FresaInput *input) {
    bool same = input->why == game->last_told.why && input->about == game->last_told.about;
    if (input->why == FRESA_WHY_NOTHING || same || is_keeping_in_range(game, input)) return;
    game->last_told = *input;
    SINK_EMIT(game->sink, FRESA_EVENT_WHY_JUMP + (input->why - FRESA_WHY_JUMP_CLEAR),
              F_BOT_1 + input->why, game->state.tick + 1, input->about);
}

FRESA_RARE __attribute__((flatten)) void fresa_watched_tick(FresaGame *game,
                                                            const FresaInput *input) {
    if (sink_wants_events(game->sink)) tell_why(game, input);
    fresa_open_step(game);
    if (game->step) game->step->input = *input;
    fresa_tick(game, input);
    fresa_close_step(game);
}

FRESA_RARE void fresa_note_missed_dodge(FresaGame *game, int threat) {
    fresa_fire_case(game, F_BOT_1, F_BOT_1_MISSED_DODGE);
    SINK_EMIT(game->sink, FRESA_EVENT_MISSED_DODGE, F_BOT_1_MISSED_DODGE, game->state.tick + 1,
              threat);
}
