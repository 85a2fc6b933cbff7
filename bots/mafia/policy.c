#include "bots/mafia/policy.h"

#include "bots/mafia/lottery.h"
#include "bots/mafia/random.h"

static bool plays_lottery(const MafiaView *view) {
    return view->bot->level == LEVEL_LOTTERY;
}

static MafiaCrowd ask_everyone(MafiaPublic *all, MafiaPhase phase) {
    (void)phase;
    return (MafiaCrowd){all->table->alive, NOBODY};
}

static void wake(const MafiaView *view, int former_role, bool team_is_new) {
    (void)team_is_new;
    if (former_role == NO_ROLE) *(Rng *)view->mind = rng_for(view->key, STREAM_SEAT, 0, view->seat);
}

static int speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    (void)speech;
    return plays_lottery(view) ? 0 : mafia_random_speak(view, view->mind, claims);
}

static int vote(const MafiaView *view, MafiaPhase phase) {
    if (plays_lottery(view)) return mafia_lottery_vote(view, phase);
    return mafia_random_vote(view, view->mind, phase);
}

static MafiaAction act(const MafiaView *view, const MafiaChoices *choices) {
    if (plays_lottery(view)) return mafia_lottery_act(view, choices);
    return mafia_random_act(view, view->mind, choices);
}

static const MafiaPolicy mixed_policy = {
    .crowd = ask_everyone, .wake = wake, .speak = speak, .vote = vote, .act = act};

const MafiaPolicy *mafia_bots_prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                      Arena *arena) {
    (void)arena;
    FOR_EACH_BIT (role, setup->possible) {
        if (by_role[role].level != LEVEL_LOTTERY) return &mixed_policy;
    }
    return &mafia_lottery_policy;
}
