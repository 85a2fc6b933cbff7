/* The `lottery` bot, whose odds can be worked out exactly. */
#pragma once

#include "bots/mafia/levels.h"

/* For a table where every seat plays so. */
extern const MafiaPolicy mafia_lottery_policy;

int mafia_lottery_vote(const MafiaView *view, MafiaPhase phase);
MafiaAction mafia_lottery_act(const MafiaView *view, const MafiaChoices *choices);
/* The day's lot among these seats. Among all the living, it is the one that this level lynches. */
int mafia_lottery_pick(const RngKey *key, int day, Seats seats);
