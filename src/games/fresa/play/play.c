/* A whole game: the deal, then a tick at each of the bot's calls. Around the rules' own tick, this
 * file keeps the bot's sight late, has each hit judged, and tells a sink of each step. */
#include "games/fresa/play/play.h"

/* At most one sight is made in a tick, so these outlast the slowest reaction. */
enum { SIGHTS = 2 * (FRESA_SLOWEST_REACTION + 1) };

struct FresaMatch {
    FresaGame game;
    FresaView view;
    const RngKey *key;
    Rng bot_dice;
    unsigned sights_made, sights_shown;
    int next_shown; /* the tick at whose end another sight is old enough to be seen */
    FresaInput last_told;
    FresaPast past;
    FresaSight sights[SIGHTS]; /* a ring */
};

static void open_step(FresaGame *game, const FresaInput *input) {
    FresaStep *step = game->step;
    if (!step) return;
    fresa_copy_state(&step->before, &game->state);
    step->after = &game->state;
    step->posts = &game->posts;
    step->input = *input;
    step->chance = FRESA_NO_CHANCE;
    step->marked = 0;
    step->change_count = 0;
}

static void close_step(FresaGame *game) {
    if (!game->step) return;
    fresa_collect_rules(game);
    if (sink_wants_steps(game->sink)) game->sink->step(game->sink, game->step, &game->fired);
    rule_bits_add(&game->fired_earlier, &game->fired);
    game->fired = (RuleBits){0};
}

FRESA_RARE __attribute__((flatten)) void fresa_watched_tick(FresaGame *game,
                                                            const FresaInput *input) {
    open_step(game, input);
    fresa_tick(game, input);
    close_step(game);
}

/* Following a Fresa that walks away, the script steps and stands in turn. */
static bool is_keeping_in_range(const FresaMatch *match, const FresaInput *input) {
    return input->why == FRESA_WHY_CHASE && match->last_told.why == FRESA_WHY_SHOOT &&
           input->about == match->last_told.about &&
           match->game.posts.platform[input->about] == match->game.state.player.platform;
}

/* Only a change of mind is told, in the tick that is about to be played. */
static void tell_why(FresaMatch *match, const FresaInput *input) {
    bool same = input->why == match->last_told.why && input->about == match->last_told.about;
    if (input->why == FRESA_WHY_NOTHING || same || is_keeping_in_range(match, input)) return;
    match->last_told = *input;
    TELL(&match->game, FRESA_EVENT_WHY_JUMP + (input->why - FRESA_WHY_JUMP_CLEAR),
         F_BOT_1 + input->why, match->game.state.tick + 1, input->about);
}

FRESA_RARE void fresa_note_missed_dodge(FresaMatch *match, int threat) {
    fresa_fire(&match->game, F_BOT_1);
    TELL(&match->game, FRESA_EVENT_MISSED_DODGE, F_BOT_1_MISSED_DODGE, match->game.state.tick + 1,
         threat);
}

static void take_dice(FresaMatch *match) {
    match->game.dice = rng_for(match->key, FRESA_STREAM_FRESAS, 0, 0);
    match->bot_dice = rng_for(match->key, FRESA_STREAM_PLAYER, 0, 0);
}

/* Follows each step that a sink has heard of. Once it wants no more, ticks go at full speed. */
static void heed_sink(FresaMatch *match) {
    FresaGame *game = &match->game;
    if (sink_take_new_key(game->sink)) {
        take_dice(match);
        fresa_forget(&match->past, game);
    }
    if (sink_wants_steps(game->sink) || sink_wants_events(game->sink)) return;
    game->sink = NULL;
    game->step = NULL;
}

static void play_tick(FresaMatch *match, const FresaInput *input) {
    FresaGame *game = &match->game;
    fresa_tick(game, input);
    if (!FRESA_SELDOM(game->state.hit.tick == game->state.tick)) return;
    fresa_count_verdict(game, fresa_judge_hit(&match->past, game));
    match->view.news++;
}

FRESA_RARE __attribute__((flatten)) static void play_watched_tick(FresaMatch *match,
                                                                  const FresaInput *input) {
    if (sink_wants_events(match->game.sink)) tell_why(match, input);
    open_step(&match->game, input);
    play_tick(match, input);
    close_step(&match->game);
    heed_sink(match);
}

static void find_next_shown(FresaMatch *match) {
    match->next_shown =
        match->sights_shown == match->sights_made
            ? INT32_MAX
            : match->sights[match->sights_shown % SIGHTS].tick + match->game.plan->reaction;
}

FRESA_RARE static void make_sight(FresaMatch *match) {
    const FresaState *state = &match->game.state;
    FresaSight *sight = &match->sights[match->sights_made++ % SIGHTS];
    sight->x = state->x;
    sight->stride = state->stride;
    memcpy(sight->mode_ends, state->mode_ends, sizeof sight->mode_ends);
    memcpy(sight->mode, state->mode, sizeof sight->mode);
    memcpy(sight->thaws, state->thaws, sizeof sight->thaws);
    sight->ball = state->ball;
    sight->targets = state->living & ~state->in[FRESA_SLIDING];
    sight->frozen = state->in[FRESA_FROZEN];
    sight->walking = state->in[FRESA_WALK];
    int holder = state->ball.holder;
    bool aims_at_player =
        bits_has(state->in[FRESA_WINDUP], holder) && state->target[holder] == FRESA_PLAYER;
    sight->throw_at_player = aims_at_player ? state->mode_ends[holder] : 0;
    sight->tick = state->tick;
    match->game.has_news = false;
    find_next_shown(match);
}

static void show_sight(FresaMatch *match) {
    match->view.seen = &match->sights[match->sights_shown++ % SIGHTS];
    match->view.news++;
    find_next_shown(match);
}

bool fresa_act(FresaMatch *match) {
    FresaGame *game = &match->game;
    const FresaInput *input = match->view.input;
    if (FRESA_SELDOM(game->sink != NULL))
        play_watched_tick(match, input);
    else
        play_tick(match, input);
    if (FRESA_SELDOM(game->has_news)) make_sight(match);
    if (FRESA_SELDOM(game->state.tick >= match->next_shown)) show_sight(match);
    match->view.tick++;
    match->view.input = fresa_remember(&match->past, game);
    return game->state.outcome == FRESA_GOES_ON;
}

/* The set-up is seen at once. */
static void play_with_bot(FresaMatch *match) {
    FresaGame *game = &match->game;
    const FresaPlan *plan = game->plan;
    match->view = (FresaView){&plan->rules,
                              &plan->level.terrain,
                              &plan->routes,
                              &game->posts,
                              &game->state.player,
                              .tick = game->state.tick + 1,
                              .input = fresa_remember(&match->past, game),
                              .home = plan->level.home};
    match->sights_made = match->sights_shown = 0;
    match->last_told = (FresaInput){0};
    fresa_forget(&match->past, game);
    make_sight(match);
    show_sight(match);
    plan->policy->play(&plan->bot, &match->bot_dice, match, &match->view);
}

__attribute__((flatten)) static void play_drill(FresaMatch *match) {
    FresaGame *game = &match->game;
    const FresaInput none = {0};
    while (game->state.outcome == FRESA_GOES_ON && game->sink) {
        fresa_watched_tick(game, &none);
        heed_sink(match);
    }
    while (game->state.outcome == FRESA_GOES_ON) fresa_tick(game, &none);
}

void fresa_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink) {
    FresaMatch match;
    FresaStep step;
    FresaGame *game = &match.game;
    const FresaPlan *own = plan->data;
    if (own->start)
        *game = *own->start;
    else
        fresa_begin(game, own, key);
    match.key = key;
    take_dice(&match);
    game->tallies = tallies;
    game->sink = sink;
    game->step = sink_wants_steps(sink) ? &step : NULL;
    open_step(game, &(FresaInput){0});
    if (!own->start) fresa_deal(game, key);
    close_step(game);
    heed_sink(&match);
    if (own->has_player && game->state.outcome == FRESA_GOES_ON)
        play_with_bot(&match);
    else
        play_drill(&match);
    fresa_write_record(game, record);
}

void fresa_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    (void)arena;
    FresaPlan *own = plan->data;
    own->policy = kit->policy;
    own->bot = choices[0];
    own->reaction = own->policy->reaction(&own->bot);
}
