/* One whole game, from the deal to its row: the bots are seated, woken and told what they may know,
 * and days and nights follow until the rules give an outcome. */
#include "games/mafia/play/play.h"

#include "games/mafia/play/match.h"

static int pick_in_parting(void *context, int seat, MafiaChoice choice) {
    MafiaAction action;
    return mafia_ask(context, seat, &(MafiaChoices){1, {choice}}, &action) ? action.target : NOBODY;
}

static void take_late_will(void *context, int seat) {
    MafiaMatch *match = context;
    const MafiaState *state = &match->game.state;
    if (match->game.wills)
        mafia_take_will(match, seat, NOBODY, state->table.day - (state->is_night ? 1 : 2));
}

static void take_new_key(void *context) {
    MafiaMatch *match = context;
    const MafiaPolicy *policy = match->policy;
    match->all.key = rng_fold(match->game.key, PURPOSE_BOTS);
    if (!match->is_seated) return;
    if (policy->on_new_key) policy->on_new_key(&match->all);
    FOR_EACH_BIT (seat, policy->take_new_key ? match->game.state.table.everyone : 0)
        policy->take_new_key(mafia_view_of(match, (int)seat));
}

static void open_match(MafiaMatch *match, const MafiaPlan *plan, const RngKey *key, Sink *sink) {
    const MafiaTable *table = &match->game.state.table;
    mafia_game_open(&match->game, &plan->setup, key, sink);
    match->asker = (MafiaAsker){pick_in_parting, take_late_will, take_new_key, match};
    match->is_seated = match->has_reads = false;
    match->game.asker = &match->asker;
    match->game.wills = plan->policy->speak ? match->wills : NULL;
    match->passive = 0;
    match->plan = plan;
    match->policy = plan->policy;
    match->score =
        (MafiaScore){.first_night_deaths = ABSENT, .first_lynch = NOBODY, .first_death = NOBODY};
    match->all =
        (MafiaPublic){table, plan->policy, match->shared, rng_fold(key, PURPOSE_BOTS), sink};
    match->announced = (Seats)bits_below(plan->setup.seat_count);
    for (int phase = 0; phase < PHASE_COUNT; phase++) match->attention[phase] = 0;
    FOR_EACH_BIT (side, plan->setup.cast.teams) match->teams[side] = (MafiaTeam){0};
}

/* Brings a team's roll up to date. Returns its first member if it had none before. */
static Seats muster(MafiaTeam *team, const MafiaState *state, int side) {
    Seats members = state->sides[side] & ~state->having[TRAIT_STRANGER],
          founder = team->members ? 0 : members & -members;
    team->members = members;
    FOR_EACH_BIT (seat, members) team->roles[seat] = (uint8_t)mafia_role_at(state, (int)seat);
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
        view->reads = match->own_reads[seat];
    }
}

static void tell(MafiaMatch *match, int seat, int other, RoleSet roles) {
    MafiaGame *game = &match->game;
    SINK_EMIT(game->sink, EVENT_KNOWS, NO_RULE, mafia_who(game, seat), mafia_who(game, other));
    if (match->policy->tell) match->policy->tell(mafia_view_of(match, seat), other, roles);
}

/* `knows`, and `head_start`. */
static void tell_at_the_deal(MafiaMatch *match, int seat) {
    MafiaGame *game = &match->game;
    const MafiaState *state = &game->state;
    const MafiaRole *role = mafia_role(state, seat);
    RoleSet known = role->knows_roles | role->knows_sides;
    FOR_EACH_BIT (
        other, known ? mafia_holding(state, state->table.everyone & ~seat_bit(seat), known) : 0) {
        int held = mafia_role_at(state, (int)other);
        tell(match, seat, (int)other,
             bits_has(role->knows_roles, held)
                 ? bit(held)
                 : game->cast->sides[mafia_role(state, (int)other)->side].roles);
    }
    Seats town = state->sides[SIDE_TOWN] & ~seat_bit(seat);
    if (game->options->head_start && role->does & EFFECT(CHECK) && town)
        tell(match, seat, mafia_draw(game, DRAW_HEAD_START, seat, town),
             game->cast->sides[SIDE_TOWN].roles);
}

static void wake(MafiaMatch *match, Seats seats, bool at_the_deal) {
    const MafiaState *state = &match->game.state;
    Seats founders = 0;
    open_views(match, seats);
    FOR_EACH_BIT (side, match->game.cast->teams) {
        founders |= muster(&match->teams[side], state, (int)side);
        FOR_EACH_BIT (seat, seats & match->teams[side].members) {
            match->views[seat].team = &match->teams[side];
            match->views[seat].team_mind = match->team_minds[side];
        }
    }
    match->passive &= ~seats;
    FOR_EACH_BIT (seat, match->policy->unused ? seats : 0)
        match->passive |= (Seats) !(mafia_role(state, (int)seat)->does & ~match->policy->unused)
                          << seat;
    if (!match->policy->wake) return;
    FOR_EACH_BIT (seat, seats) {
        int former = at_the_deal ? NO_ROLE : match->held[seat];
        match->held[seat] = (uint8_t)mafia_role_at(state, (int)seat);
        match->policy->wake(mafia_view_of(match, (int)seat), former, bits_has(founders, (int)seat));
    }
    FOR_EACH_BIT (seat, at_the_deal ? seats : 0) tell_at_the_deal(match, (int)seat);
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

void mafia_announce_deaths(MafiaMatch *match, Seats seats) {
    const MafiaPolicy *policy = match->policy;
    const MafiaState *state = &match->game.state;
    FOR_EACH_BIT (seat, seats & match->announced & ~state->table.alive) {
        const MafiaWill *will = &match->wills[seat];
        match->announced &= ~seat_bit((int)seat);
        if (policy->on_death) policy->on_death(&match->all, (int)seat);
        if (match->game.wills && policy->on_claims && will->count &&
            !bits_has(state->will_hidden, (int)seat))
            policy->on_claims(&match->all, SPEECH_WILL, will->claims, will->count);
    }
}

/* Of several who die together, the first by seat, which the shuffle has made a random one. */
static void note_first_death(MafiaMatch *match) {
    const MafiaTable *table = &match->game.state.table;
    if (match->score.first_death == NOBODY && table->alive != table->everyone)
        match->score.first_death = bits_first(table->everyone & ~table->alive);
}

/* A game that starts from a case shows its bots the dead and the revealed. */
static __attribute__((noinline)) void show_the_position(MafiaMatch *match) {
    const MafiaTable *table = &match->game.state.table;
    const MafiaPolicy *policy = match->policy;
    FOR_EACH_BIT (seat, table->everyone) match->wills[seat].count = 0;
    mafia_announce_deaths(match, table->everyone);
    FOR_EACH_BIT (seat, policy->on_claims ? table->revealed & table->alive : 0)
        policy->on_claims(&match->all, SPEECH_TALK, &(MafiaClaim){CLAIM_REVEAL, (int8_t)seat}, 1);
    if (policy->on_day) policy->on_day(&match->all);
}

static void seat_the_bots(MafiaMatch *match) {
    mafia_give_reads(match);
    if (match->policy->on_start) match->policy->on_start(&match->all);
    wake(match, match->game.state.table.everyone, true);
    match->is_seated = true;
    if (match->plan->start) show_the_position(match);
}

/* M-DAY-1. Flattened, as calls between the rules' many small steps cost a fifth of a simple game.
 */
static __attribute__((flatten, noinline)) void play_out(MafiaMatch *match, const uint8_t *dealt,
                                                        Record *record, uint64_t *tallies) {
    MafiaGame *game = &match->game;
    if (!match->plan->start) mafia_open_deal(game);
    if (game->state.outcome == UNDECIDED) seat_the_bots(match);
    SINK_EMIT(game->sink, EVENT_DAY, NO_RULE, game->state.table.day);
    while (game->state.outcome == UNDECIDED) {
        if (!game->state.day_over) mafia_play_day(match);
        note_first_death(match);
        if (game->state.outcome == UNDECIDED) mafia_play_night(match);
        note_first_death(match);
    }
    mafia_measure(match->plan, game, dealt, &match->score, record, tallies);
}

/* The plan has seen a playable deal of each list, so the attempts come to an end. */
void mafia_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                     Sink *sink) {
    MafiaMatch match;
    uint8_t dealt[MAFIA_SEATS];
    open_match(&match, plan->data, key, sink);
    const MafiaSlots *list = mafia_draw_list(plan->data, &match.game);
    if (match.plan->start) {
        match.game.state = *match.plan->start;
        memcpy(dealt, list->fixed_roles, sizeof dealt);
    }
    for (int attempt = 0;
         !match.plan->start && mafia_try_deal(plan->data, list, &match.game, attempt, dealt);
         attempt++)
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
