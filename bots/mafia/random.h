/* The `random` bot: any legal move, and any well-formed claim. */
#pragma once

#include "bots/mafia/levels.h"

int mafia_random_speak(const MafiaView *view, Rng *rng, MafiaClaim *claims);
int mafia_random_vote(const MafiaView *view, Rng *rng, MafiaPhase phase);
MafiaAction mafia_random_act(const MafiaView *view, Rng *rng, const MafiaChoices *choices);
