/* A game with bots at the table: who is asked what, and what each is shown. */
#pragma once

#include "games/mafia/rules/night.h"
#include "games/mafia/setup/plan.h"

enum { TEAM_MAFIA, TEAM_VAMPIRES, TEAM_COUNT };

typedef struct MafiaMatch {
    MafiaGame game;
    const MafiaPlan *plan;
    const MafiaPolicy *policy;
    MafiaScore score;
    MafiaPublic all;
    MafiaView views[MAFIA_SEATS]; /* each holds until its seat changes role */
    Seats attention[PHASE_COUNT];
    MafiaTeam teams[TEAM_COUNT];
    uint8_t held[MAFIA_SEATS]; /* each seat's role when its bot last woke */
    MafiaWill wills[MAFIA_SEATS];
    _Alignas(64) char shared[MAFIA_SHARED_BYTES];
    _Alignas(64) char team_minds[TEAM_COUNT][MAFIA_TEAM_BYTES];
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

/* Asks for the will of a seat about to die, from `forger` unless that is NOBODY. */
void mafia_take_will(MafiaMatch *match, int seat, int forger, int known);
/* Tells the bots of a death and its will. */
void mafia_announce_death(MafiaMatch *match, int seat);
/* Wakes the bots whose roles have changed. */
void mafia_wake_recast(MafiaMatch *match);

void mafia_play_day(MafiaMatch *match);
void mafia_play_night(MafiaMatch *match);
