/* A game with bots at the table: who is asked what, and what each is shown. */
#pragma once

#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"

typedef struct MafiaMatch {
    MafiaGame game;
    const MafiaPlan *plan;
    const MafiaPolicy *policy;
    MafiaScore score;
    MafiaAsker asker;
    MafiaPublic all;
    MafiaView views[MAFIA_SEATS]; /* each holds until its seat changes role */
    Seats attention[PHASE_COUNT];
    bool is_seated; /* the bots have woken */
    bool has_reads;
    Seats passive;                /* their roles have only effects that the policy never chooses */
    Seats announced;              /* the living, as the bots were last told */
    MafiaTeam teams[MAFIA_SIDES]; /* by side, for those that are teams */
    uint8_t held[MAFIA_SEATS];    /* each seat's role when its bot last woke */
    MafiaWill wills[MAFIA_SEATS];
    int16_t own_reads[MAFIA_SEATS][MAFIA_SEATS];
    _Alignas(64) char shared[MAFIA_SHARED_BYTES];
    _Alignas(64) char team_minds[MAFIA_SIDES][MAFIA_TEAM_BYTES];
    _Alignas(64) char minds[MAFIA_SEATS][MAFIA_MIND_BYTES];
} MafiaMatch;

static inline const MafiaView *mafia_view_of(const MafiaMatch *match, int seat) {
    return &match->views[seat];
}

/* Asks a seat for claims, and keeps the well-formed ones. */
static inline int mafia_listen(MafiaMatch *match, int seat, MafiaSpeech speech, int known,
                               MafiaClaim *claims) {
    int count = match->policy->speak(mafia_view_of(match, seat), speech, claims);
    return count > 0
               ? mafia_vet_claims(&match->game.state.table, seat, speech, known, claims, count)
               : 0;
}

/* Asks a seat to choose. False if it passes, or chooses what it may not. */
static inline bool mafia_ask(MafiaMatch *match, int seat, const MafiaChoices *choices,
                             MafiaAction *action) {
    if (!choices->count) return false;
    *action = match->policy->act(mafia_view_of(match, seat), choices);
    if (action->ability == NO_ABILITY || !mafia_is_legal(match->game.cast, choices, *action))
        return false;
    const MafiaAbility *ability = &match->game.cast->abilities[action->ability];
    if (ability->aim >= AIM_SELF) action->target = NOBODY;
    if (!(ability->does & EFFECTS_WITH_A_SECOND)) action->second = NOBODY;
    return true;
}

/* Asks for the will of a seat about to die, from `forger` unless that is NOBODY. */
void mafia_take_will(MafiaMatch *match, int seat, int forger, int known);
/* Tells the bots of those among `seats` who have died since they were last told, with the wills. */
void mafia_announce_deaths(MafiaMatch *match, Seats seats);
/* Wakes the bots whose roles have changed. */
void mafia_wake_recast(MafiaMatch *match);

/* reads.c: adds a day's signals, if the bots read each other. */
void mafia_give_reads(MafiaMatch *match);

void mafia_play_day(MafiaMatch *match);
void mafia_play_night(MafiaMatch *match);
