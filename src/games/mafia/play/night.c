/* A night with bots: their choices, their wills, and what the dawn tells them. */
#include "games/mafia/play/match.h"

static void ask_alone(MafiaMatch *match, int seat, MafiaWhen when, MafiaMoves *moves) {
    MafiaChoices choices;
    mafia_list_choices(&match->game.state, seat, when, &choices);
    moves->acting |= (Hands)mafia_ask(match, seat, &choices, &moves->actions[seat]) << seat;
}

/* A private talk: jail or séance. */
static void confide(MafiaMatch *match, int speaker, MafiaSpeech speech, int listener) {
    MafiaClaim claims[MAFIA_SPEECH];
    if (!match->policy->speak) return;
    int count = mafia_listen(match, speaker, speech, match->game.state.table.day - 1, claims);
    if (sink_wants_events(match->game.sink)) mafia_tell_claims(&match->game, speech, claims, count);
    if (match->policy->hear)
        match->policy->hear(mafia_view_of(match, listener), speaker, claims, count);
}

/* Parts a jailer's choices into those made at dusk, and the executions, which wait until the
 * prisoner has been heard. A role that cannot jail without executing decides at dusk. */
static void part_executions(const MafiaMatch *match, int seat, MafiaChoices *at_dusk,
                            MafiaChoices *executions) {
    const Effects execution = EFFECT(JAIL) | EFFECT(ATTACK);
    MafiaChoices all;
    bool can_hold = false;
    mafia_list_choices(&match->game.state, seat, WHEN_CHOSEN, &all);
    at_dusk->count = executions->count = 0;
    for (int i = 0; i < all.count; i++)
        can_hold |=
            (match->game.cast->abilities[all.items[i].ability].does & execution) == EFFECT(JAIL);
    for (int i = 0; i < all.count; i++) {
        bool waits = can_hold && (match->game.cast->abilities[all.items[i].ability].does &
                                  execution) == execution;
        MafiaChoices *into = waits ? executions : at_dusk;
        into->items[into->count++] = all.items[i];
    }
}

/* Returns the prisoners. */
static __attribute__((noinline)) Seats hold_prisoners(MafiaMatch *match, Seats jailers,
                                                      MafiaMoves *moves) {
    MafiaChoices at_dusk, executions[MAFIA_SEATS];
    Seats prisoners = 0;
    FOR_EACH_BIT (seat, jailers) {
        part_executions(match, (int)seat, &at_dusk, &executions[seat]);
        moves->acting |= (Hands)mafia_ask(match, (int)seat, &at_dusk, &moves->actions[seat])
                         << seat;
    }
    FOR_EACH_BIT (seat, jailers & moves->acting) {
        MafiaAction *action = &moves->actions[seat], verdict;
        MafiaChoices *choices = &executions[seat];
        if (!(match->game.cast->abilities[action->ability].does & EFFECT(JAIL)) ||
            mafia_immunities(&match->game.state, action->target) & EFFECT(JAIL))
            continue;
        prisoners |= seat_bit(action->target);
        confide(match, action->target, SPEECH_JAIL, (int)seat);
        while (choices->count &&
               !bits_has(choices->items[choices->count - 1].targets, action->target))
            choices->count--;
        if (choices->count)
            *choices = (MafiaChoices){
                1, {{choices->items[choices->count - 1].ability, seat_bit(action->target)}}};
        if (mafia_ask(match, (int)seat, choices, &verdict)) *action = verdict;
    }
    return prisoners;
}

/* One member chooses for the team: its first leader, or else its first carrier. They share one
 * memory, so which of them is asked favours nobody. Returns the carrier sent, as a set. */
static Seats ask_team(MafiaMatch *match, int side, Seats carriers, MafiaMoves *moves) {
    MafiaGame *game = &match->game;
    const MafiaState *state = &game->state;
    MafiaTeam *team = &match->teams[side];
    Seats leaders = mafia_living(state, TRAIT_LEADS) & team->members,
          targets = state->table.alive & ~team->members;
    if (!carriers || !targets) return 0;
    int offered = ability_number(game->cast, mafia_kill_of(state, bits_first(carriers)));
    MafiaChoices choices;
    choices.count = 1;
    choices.items[0] = (MafiaChoice){(uint8_t)offered, targets, carriers};
    MafiaAction action = match->policy->act(
        mafia_view_of(match, bits_first(leaders ? leaders : carriers)), &choices);
    if (action.ability != NO_ABILITY && action.second == NOBODY)
        action.second = (int8_t)mafia_draw(game, side == SIDE_VAMPIRES ? DRAW_BITER : DRAW_CARRIER,
                                           NOBODY, carriers);
    if (!mafia_is_legal(game->cast, &choices, action)) return 0;
    const MafiaAbility *kill = mafia_kill_of(state, action.second);
    if (!kill->repeats && state->selves[action.second].last == action.target) return 0;
    action.ability = (uint8_t)ability_number(game->cast, kill);
    team->victims |= seat_bit(action.target);
    mafia_submit(moves, MAFIA_SEATS + action.second, action);
    return seat_bit(action.second);
}

static void collect_moves(MafiaMatch *match, MafiaMoves *moves) {
    const MafiaState *state = &match->game.state;
    Seats jailers = mafia_living(state, TRAIT_JAILS) & ~match->passive;
    bool has_two_hands = match->game.options->carrier == CARRIER_ANYONE;
    moves->acting = 0;
    Seats prisoners = jailers ? hold_prisoners(match, jailers, moves) : 0;
    Seats busy = has_two_hands ? 0 : hands_seats(moves->acting);
    FOR_EACH_BIT (side, match->game.cast->teams) {
        match->teams[side].jailed = prisoners & match->teams[side].members;
        match->teams[side].victims = 0;
        for (int kills = mafia_kills_tonight(state, (int)side); kills; kills--)
            busy |= ask_team(match, (int)side, mafia_carriers(state, (int)side, busy), moves);
    }
    FOR_EACH_BIT (seat, mafia_living(state, TRAIT_ACTS) & ~match->passive & ~jailers &
                            ~(has_two_hands ? 0 : busy))
        ask_alone(match, (int)seat, WHEN_CHOSEN, moves);
    if (state->haunter != NOBODY) ask_alone(match, state->haunter, WHEN_NIGHT_AFTER_LYNCH, moves);
}

static void take_wills(MafiaMatch *match, const MafiaNight *night) {
    Seats of_guilt = match->game.options->guilt == GUILT_DAWN ? night->is.remorseful : 0;
    FOR_EACH_BIT (seat, night->is.dying | of_guilt) {
        int forger = bits_has(night->is.forged, (int)seat) ? night->forger[seat] : NOBODY;
        mafia_take_will(match, (int)seat, forger, match->game.state.table.day - 1);
    }
}

/* Without their names, remembered roles are told in the order of roles, which gives no seat away.
 */
static void announce_remembering(MafiaMatch *match, const MafiaNight *night) {
    bool named = match->game.options->amnesiac_reveal == AMNESIAC_NAME;
    for (int role = 0; role < MAFIA_ROLES; role++)
        FOR_EACH_BIT (seat, night->is.remembered)
            if (night->remembered[seat] == role)
                match->policy->on_remembered(&match->all, named ? (int)seat : NOBODY, role);
}

/* M-DAY-2 */
static void announce_dawn(MafiaMatch *match, const MafiaNight *night) {
    const MafiaPolicy *policy = match->policy;
    mafia_announce_deaths(match, ~night->is.dead_of_guilt);
    match->announced |= night->is.revived;
    FOR_EACH_BIT (seat, policy->on_revival ? night->is.revived : 0)
        policy->on_revival(&match->all, (int)seat);
    if (night->is.remembered && policy->on_remembered) announce_remembering(match, night);
    mafia_announce_deaths(match, night->is.dead_of_guilt);
    mafia_give_reads(match);
    if (policy->on_day) policy->on_day(&match->all);
}

static void deliver_news(MafiaMatch *match, const MafiaMoves *moves, const MafiaNight *night) {
    const MafiaPolicy *policy = match->policy;
    int number = match->game.state.table.day - 1;
    FOR_EACH_BIT (seat, policy->learn ? mafia_news_readers(moves, night) : 0) {
        MafiaNews news;
        mafia_write_news(moves, night, (int)seat, number, &news);
        policy->learn(mafia_view_of(match, (int)seat), &news);
    }
    FOR_EACH_BIT (hand, mafia_doing(night, DOES_SEANCE))
        confide(match, mafia_target(night, hand), SPEECH_SEANCE, hand_seat(hand));
}

void mafia_play_night(MafiaMatch *match) {
    MafiaGame *game = &match->game;
    MafiaMoves moves;
    MafiaNight night;
    if (sink_wants_events(game->sink)) mafia_tell_dusk(game);
    if (match->policy->on_dusk) match->policy->on_dusk(&match->all);
    collect_moves(match, &moves);
    mafia_begin_step(game);
    Seats at_dusk = game->state.table.alive;
    mafia_resolve_night(game, &moves, &night);
    if (game->wills) take_wills(match, &night);
    mafia_break_dawn(game, &moves, &night);
    MAFIA_END_STEP(game, .kind = STEP_NIGHT, .moves = &moves, .night = &night);
    if (game->state.table.day == 2)
        match->score.first_night_deaths = bits_count(at_dusk & ~game->state.table.alive);
    if (game->state.outcome != UNDECIDED) return;
    announce_dawn(match, &night);
    mafia_wake_recast(match);
    deliver_news(match, &moves, &night);
}
