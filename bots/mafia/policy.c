#include "bots/mafia/policy.h"

#include "bots/mafia/cover.h"
#include "bots/mafia/day.h"
#include "bots/mafia/lottery.h"
#include "bots/mafia/night.h"
#include "bots/mafia/random.h"

static void on_start(MafiaPublic *all) {
    mafia_board_start(all->shared, all->table, all->policy->data, &all->key);
}

static void on_death(MafiaPublic *all, int seat) {
    mafia_board_death(all->shared, seat);
}

static void on_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count) {
    mafia_board_hear(all->shared, speech, claims, count);
}

static void on_revival(MafiaPublic *all, int seat) {
    mafia_board_revival(all->shared, seat);
}

static void on_remembered(MafiaPublic *all, int seat, int role) {
    mafia_board_remembered(all->shared, seat, role);
}

static void on_day(MafiaPublic *all) {
    mafia_board_day(all->shared);
}

static void on_ballot(MafiaPublic *all, MafiaPhase phase) {
    if (phase == PHASE_STRAW || all->table->setup->options.vote_mode == VOTE_PLURALITY)
        mafia_board_straw(all->shared);
}

static void on_verdict(MafiaPublic *all) {
    mafia_board_verdict(all->shared);
}

static void on_dusk(MafiaPublic *all) {
    mafia_board_weigh(all->shared);
}

/* After the first round, a skilled bot speaks only to claim, and only in answer to something. */
static Seats open_round(Board *board) {
    const MafiaTable *table = board->table;
    bool stirred = board->stirred;
    board->stirred = false;
    board->summoned = board->pressed;
    board->fresh = 0;
    if (table->round == 0) return table->day > 1 ? table->alive : 0;
    return stirred ? table->alive & ~board->claimed : 0;
}

static MafiaCrowd crowd(MafiaPublic *all, MafiaPhase phase) {
    Board *board = all->shared;
    const MafiaTable *table = all->table;
    if (phase == PHASE_TALK) return (MafiaCrowd){open_round(board), NOBODY};
    if (phase == PHASE_VERDICT) {
        mafia_board_open_trial(board);
    } else if (phase == PHASE_STRAW || table->setup->options.vote_mode == VOTE_PLURALITY) {
        if (!board->tried) mafia_board_close_talk(board);
        mafia_board_weigh(board);
    } else if (board->leader != NOBODY) {
        /* Whoever named the leader in the straw ballot names him again. */
        return (MafiaCrowd){table->alive & ~table->voters[board->leader], board->leader};
    }
    return (MafiaCrowd){table->alive, NOBODY};
}

static bool is_skilled(const MafiaView *view) {
    return view->bot->level >= LEVEL_NOVICE;
}

static bool is_random(const MafiaView *view) {
    return view->bot->level == LEVEL_RANDOM;
}

static void wake(const MafiaView *view, int former_role, bool team_is_new) {
    bool opens = view->self->role == ROLE_SURVIVOR || temper_of(view)->claiming == CERTAIN;
    mafia_mind_wake(view, former_role, team_is_new);
    mafia_attend(view, PHASE_TALK, is_random(view) || opens);
    mafia_attend(view, PHASE_BALLOT, !is_skilled(view));
}

static void learn(const MafiaView *view, const MafiaNews *news) {
    if (is_skilled(view)) mafia_mind_learn(view, news);
}

static int speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims) {
    if (is_skilled(view)) return mafia_skilled_speak(view, speech, claims);
    return is_random(view) ? mafia_random_speak(view, dice_of(view), claims) : 0;
}

static void hear(const MafiaView *view, int speaker, const MafiaClaim *claims, int count) {
    if (is_skilled(view)) mafia_mind_hear(view, speaker, claims, count);
}

static int forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    if (is_skilled(view)) return mafia_cover_forge(view, victim, claims);
    return speak(view, SPEECH_WILL, claims);
}

static int vote(const MafiaView *view, MafiaPhase phase) {
    if (is_skilled(view)) return mafia_skilled_vote(view, phase);
    if (is_random(view)) return mafia_random_vote(view, dice_of(view), phase);
    return mafia_lottery_vote(view, phase);
}

static MafiaAction act_skilfully(const MafiaView *view, const MafiaChoices *choices) {
    int role = view->self->role;
    NightPlan *plan = (role_in(ROLES_TOWN, role) ? mafia_town_plans : mafia_outsider_plans)[role];
    Mind *mind = mind_of(view);
    MafiaAction action = temper_of(view)->idle ? mafia_pass() : plan(view, choices);
    /* A Jailor who spares his prisoner has still jailed him. */
    if (action.verb != ACT_PASS || choices->aimed != ACT_EXECUTE) mind->last_action = action;
    mind->acted_night = view->table->day;
    return action;
}

static MafiaAction act(const MafiaView *view, const MafiaChoices *choices) {
    if (is_skilled(view)) return act_skilfully(view, choices);
    if (is_random(view)) return mafia_random_act(view, dice_of(view), choices);
    return mafia_lottery_act(view, choices);
}

static const MafiaPolicy full_policy = {
    .reasons = mafia_reasons,
    .reason_count = WHY_COUNT,
    .unheeded = ~VERBS_WORTH_TELLING,
    .on_start = on_start,
    .on_death = on_death,
    .on_claims = on_claims,
    .on_revival = on_revival,
    .on_remembered = on_remembered,
    .on_day = on_day,
    .on_ballot = on_ballot,
    .on_verdict = on_verdict,
    .on_dusk = on_dusk,
    .crowd = crowd,
    .wake = wake,
    .learn = learn,
    .speak = speak,
    .hear = hear,
    .forge = forge,
    .vote = vote,
    .act = act,
};

/* With no plain bot at the table, no hook need ask for the level. */
static void assume_skill(MafiaPolicy *policy) {
    policy->learn = mafia_mind_learn;
    policy->speak = mafia_skilled_speak;
    policy->vote = mafia_skilled_vote;
    policy->act = act_skilfully;
}

const MafiaPolicy *mafia_bots_prepare(const MafiaSetup *setup, const BotChoice *by_role,
                                      Arena *arena) {
    unsigned levels = 0;
    FOR_EACH_BIT (role, setup->possible) levels |= 1U << by_role[role].level;
    if (levels == 1U << LEVEL_LOTTERY) return &mafia_lottery_policy;
    Lore *lore = ARENA_NEW(arena, Lore, 1);
    mafia_lore_prepare(lore, setup);
    lore->levels = levels;
    MafiaPolicy *policy = ARENA_NEW(arena, MafiaPolicy, 1);
    *policy = full_policy;
    policy->data = lore;
    if (bits_first(levels) >= LEVEL_NOVICE) assume_skill(policy);
    return policy;
}
