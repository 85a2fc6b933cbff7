/* A night with bots: their choices, their wills, and what the dawn tells them. */
#include "games/mafia/play/match.h"

static MafiaAction ask(MafiaMatch *match, int seat, const MafiaChoices *choices) {
    return match->policy->act(mafia_view_of(match, seat), choices);
}

static void ask_alone(MafiaMatch *match, int seat, MafiaMoves *moves) {
    MafiaChoices choices;
    mafia_list_choices(&match->game.state, seat, &choices);
    if ((choices.aimed | choices.unaimed) == ACT_PASS) return;
    MafiaAction action = ask(match, seat, &choices);
    if (!mafia_is_legal(&choices, action)) return;
    if (action.verb == choices.unaimed) action.target = NOBODY;
    if (!choices.seconds && action.verb != ACT_HYPNOTISE) action.second = NOBODY;
    mafia_submit(moves, seat, action);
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

/* Returns the prisoners. */
static Seats hold_prisoners(MafiaMatch *match, Seats jailors, MafiaMoves *moves) {
    Seats prisoners = 0;
    FOR_EACH_BIT (jailor, jailors) ask_alone(match, jailor, moves);
    FOR_EACH_BIT (jailor, jailors & moves->acting) {
        MafiaAction *action = &moves->actions[jailor];
        MafiaChoices verdict = {seat_bit(action->target), 0, ACT_EXECUTE, ACT_PASS};
        prisoners |= verdict.targets;
        confide(match, action->target, SPEECH_JAIL, jailor);
        if (mafia_may_execute(&match->game.state, jailor) &&
            mafia_is_legal(&verdict, ask(match, jailor, &verdict)))
            action->verb = ACT_EXECUTE;
    }
    return prisoners;
}

/* One member chooses for the team: the first of `leaders`, or failing them of the carriers. They
 * all hold one role and one memory, so which of them is asked favours nobody. */
static inline void ask_team(MafiaMatch *match, MafiaTeam *team, Seats leaders, int verb,
                            MafiaMoves *moves) {
    MafiaDrawKind draw = verb == ACT_KILL ? DRAW_CARRIER : DRAW_BITER;
    MafiaChoices choices;
    mafia_list_team_choices(&match->game.state, verb, team->carriers, &choices);
    if (choices.aimed == ACT_PASS) return;
    MafiaAction action = ask(match, bits_first(leaders ? leaders : team->carriers), &choices);
    if (action.verb != ACT_PASS && action.second == NOBODY)
        action.second = (int8_t)mafia_draw(&match->game, draw, NOBODY, team->carriers);
    if (!mafia_is_legal(&choices, action)) return;
    team->victim = (uint8_t)action.target;
    mafia_submit(moves, action.second, action);
}

static void brief_team(MafiaTeam *team, Seats carriers, Seats prisoners) {
    team->jailed = prisoners & team->members;
    team->carriers = carriers;
    team->victim = NOBODY;
}

static void collect_moves(MafiaMatch *match, MafiaMoves *moves) {
    const MafiaState *state = &match->game.state;
    MafiaTeam *mafia = &match->teams[TEAM_MAFIA], *vampires = &match->teams[TEAM_VAMPIRES];
    Seats jailors = mafia_living(state, ROLE_JAILOR);
    moves->acting = 0;
    Seats prisoners = jailors ? hold_prisoners(match, jailors, moves) : 0;
    brief_team(mafia, mafia_carriers(state), prisoners);
    ask_team(match, mafia, mafia_living(state, ROLE_GODFATHER), ACT_KILL, moves);
    if (vampires->members) {
        brief_team(vampires, mafia_biters(state), prisoners);
        ask_team(match, vampires, 0, ACT_BITE, moves);
    }
    FOR_EACH_BIT (seat, state->soloists & state->table.alive) ask_alone(match, seat, moves);
    if (state->haunter != NOBODY) ask_alone(match, state->haunter, moves);
}

static void take_wills(MafiaMatch *match, const MafiaNight *night) {
    Seats of_guilt = match->game.options->guilt == GUILT_DAWN ? night->is.remorseful : 0;
    FOR_EACH_BIT (seat, night->is.dying | of_guilt) {
        int forger = bits_has(night->is.forged, seat) ? night->forger[seat] : NOBODY;
        mafia_take_will(match, seat, forger, match->game.state.table.day - 1);
    }
}

/* Without their names, remembered roles are told in the order of roles, which gives no seat away.
 */
static void announce_remembering(MafiaMatch *match, const MafiaNight *night) {
    bool named = match->game.options->amnesiac_reveal == AMNESIAC_NAME;
    for (int role = 0; role < ROLE_COUNT; role++) {
        FOR_EACH_BIT (seat, night->is.remembered) {
            if (night->remembered[seat] == role)
                match->policy->on_remembered(&match->all, named ? seat : NOBODY, role);
        }
    }
}

/* M-DAY-2 */
static void announce_dawn(MafiaMatch *match, const MafiaNight *night) {
    const MafiaPolicy *policy = match->policy;
    FOR_EACH_BIT (seat, night->is.dying) mafia_announce_death(match, seat);
    FOR_EACH_BIT (seat, policy->on_revival ? night->is.revived : 0)
        policy->on_revival(&match->all, seat);
    if (night->is.remembered && policy->on_remembered) announce_remembering(match, night);
    FOR_EACH_BIT (seat, night->is.dead_of_guilt) mafia_announce_death(match, seat);
    if (policy->on_day) policy->on_day(&match->all);
}

static void deliver_news(MafiaMatch *match, const MafiaMoves *moves, const MafiaNight *night) {
    const MafiaPolicy *policy = match->policy;
    int number = match->game.state.table.day - 1;
    FOR_EACH_BIT (seat, policy->learn ? mafia_news_readers(moves, night, policy->unheeded) : 0) {
        MafiaNews news;
        mafia_write_news(moves, night, seat, number, &news);
        policy->learn(mafia_view_of(match, seat), &news);
    }
    FOR_EACH_BIT (medium, mafia_doing(night, ACT_SEANCE)) {
        confide(match, mafia_target(night, medium), SPEECH_SEANCE, medium);
    }
}

void mafia_play_night(MafiaMatch *match) {
    MafiaGame *game = &match->game;
    MafiaMoves moves;
    MafiaNight night;
    if (sink_wants_events(game->sink)) mafia_tell_dusk(game);
    if (match->policy->on_dusk) match->policy->on_dusk(&match->all);
    collect_moves(match, &moves);
    mafia_begin_step(game);
    mafia_resolve_night(game, &moves, &night);
    if (game->wills) take_wills(match, &night);
    mafia_break_dawn(game, &moves, &night);
    MAFIA_END_STEP(game, .kind = STEP_NIGHT, .moves = &moves, .night = &night);
    if (game->state.table.day == 2)
        match->score.first_night_deaths = bits_count(night.is.dying | night.is.dead_of_guilt);
    if (game->state.outcome != UNDECIDED) return;
    announce_dawn(match, &night);
    mafia_wake_recast(match);
    deliver_news(match, &moves, &night);
}
