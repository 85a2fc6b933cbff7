/* What a skilled bot says, and how it votes. */
#pragma once

#include "bots/mafia/mind.h"

int mafia_skilled_speak(const MafiaView *view, MafiaSpeech speech, MafiaClaim *claims);
int mafia_skilled_vote(const MafiaView *view, MafiaPhase phase);
