/* One whole game, from the deal to its row. */
#include "games/mafia/play/play.h"

#include "games/mafia/play/match.h"

static void open_match(MafiaMatch *match, const MafiaPlan *plan, const RngKey *key, Sink *sink) {
    const MafiaTable *table = &match->game.state.table;
    mafia_game_open(&match->game, &plan->setup, key, sink);
    match->game.wills = plan->policy->speak ? match->wills : NULL;
    match->plan = plan;
    match->policy = plan->policy;
    match->score = (MafiaScore){.first_night_deaths = ABSENT};
    match->all =
        (MafiaPublic){table, plan->policy, match->shared, rng_fold(key, PURPOSE_BOTS), sink};
    for (int phase = 0; phase < PHASE_COUNT; phase++) match->attention[phase] = 0;
    for (int team = 0; team < TEAM_COUNT; team++)
        match->teams[team] = (MafiaTeam){.victim = NOBODY};
}

/* Brings a team's roll up to date. Returns its first member if it had none before. */
static Seats muster(MafiaTeam *team, const MafiaState *state, int side) {
    Seats members = state->sides[side], founder = team->members ? 0 : members & -members;
    team->members = members;
    FOR_EACH_BIT (seat, members) team->roles[seat] = (uint8_t)mafia_role_at(state, seat);
    return founder;
}

/* Each view starts as a seat's with no team. */
static void open_views(MafiaMatch *match, Seats seats) {
    const MafiaPublic *all = &match->all;
    const MafiaSelf *selves = match->game.state.selves;
    const BotChoice *bots = match->plan->bots;
    const MafiaView common = {
        all->table,       all->policy, match->shared, &all->key, .attention = match->attention,
        .sink = all->sink};
    FOR_EACH_BIT (seat, seats) {
        MafiaView *view = &match->views[seat];
        *view = common;
        view->seat = (int)seat;
        view->self = &selves[seat];
        view->bot = &bots[selves[seat].role];
        view->mind = match->minds[seat];
    }
}

static void show_team(MafiaMatch *match, int team, Seats seats) {
    FOR_EACH_BIT (seat, seats & match->teams[team].members) {
        match->views[seat].team = &match->teams[team];
        match->views[seat].team_mind = match->team_minds[team];
    }
}

static void wake(MafiaMatch *match, Seats seats, bool at_the_deal) {
    const MafiaState *state = &match->game.state;
    Seats founders = muster(&match->teams[TEAM_MAFIA], state, SIDE_MAFIA);
    founders |= muster(&match->teams[TEAM_VAMPIRES], state, SIDE_VAMPIRES);
    open_views(match, seats);
    for (int team = 0; team < TEAM_COUNT; team++) show_team(match, team, seats);
    if (!match->policy->wake) return;
    FOR_EACH_BIT (seat, seats) {
        int former = at_the_deal ? NO_ROLE : match->held[seat];
        match->held[seat] = (uint8_t)mafia_role_at(state, seat);
        match->policy->wake(mafia_view_of(match, seat), former, bits_has(founders, seat));
    }
}

void mafia_wake_recast(MafiaMatch *match) {
    if (!match->game.recast) return;
    wake(match, match->game.recast, false);
    match->game.recast = 0;
}

void mafia_take_will(MafiaMatch *match, int seat, int forger, int known) {
    const MafiaPolicy *policy = match->policy;
    MafiaWill *will = &match->wills[seat];
    will->count = 0;
    if (forger == NOBODY && match->game.options->wills)
        will->count = mafia_listen(match, seat, SPEECH_WILL, known, will->claims);
    if (forger != NOBODY && policy->forge) {
        int count = policy->forge(mafia_view_of(match, forger), seat, will->claims);
        will->count = mafia_vet_claims(&match->game.state.table, seat, SPEECH_WILL, known,
                                       will->claims, count);
    }
}

void mafia_announce_death(MafiaMatch *match, int seat) {
    const MafiaPolicy *policy = match->policy;
    const MafiaWill *will = &match->wills[seat];
    if (policy->on_death) policy->on_death(&match->all, seat);
    if (match->game.wills && policy->on_claims && will->count &&
        !bits_has(match->game.state.will_hidden, seat))
        policy->on_claims(&match->all, SPEECH_WILL, will->claims, will->count);
}

/* M-DAY-1. Flattened, as calls between the rules' many small steps cost a fifth of a simple game.
 */
static __attribute__((flatten, noinline)) void play_out(MafiaMatch *match, const uint8_t *dealt,
                                                        Record *record, uint64_t *tallies) {
    MafiaGame *game = &match->game;
    mafia_open_deal(game);
    if (match->policy->on_start) match->policy->on_start(&match->all);
    wake(match, game->state.table.everyone, true);
    SINK_EMIT(game->sink, EVENT_DAY, NO_RULE, 1);
    while (game->state.outcome == UNDECIDED) {
        mafia_play_day(match);
        if (game->state.outcome == UNDECIDED) mafia_play_night(match);
    }
    mafia_measure(match->plan, game, dealt, &match->score, record, tallies);
}

/* The plan has seen a playable deal, so the attempts come to an end. */
void mafia_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink) {
    MafiaMatch match;
    uint8_t dealt[MAFIA_SEATS];
    open_match(&match, plan->data, key, sink);
    for (int attempt = 0; mafia_try_deal(plan->data, &match.game, attempt, dealt); attempt++)
        mafia_fire(&match.game, M_SET_5);
    play_out(&match, dealt, record, tallies);
}

bool mafia_play_deal(const Plan *plan, const uint8_t *roles, const RngKey *key, Record *record,
                     uint64_t *tallies, Sink *sink) {
    MafiaMatch match;
    open_match(&match, plan->data, key, sink);
    if (mafia_take_deal(plan->data, &match.game, roles) != DEAL_PLAYABLE) return false;
    play_out(&match, roles, record, tallies);
    return true;
}
