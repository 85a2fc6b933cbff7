/* The `random` bot: any legal order and any spending, with no aim. */
#pragma once

#include "bots/machiavelli/parameters.h"

/* `slips` is the chance that an order or an item is written with no regard to the rules. */
void machbot_random_turn(const View *view, int power, int slips, Submission *submission);
void machbot_random_adjustments(const View *view, int power, int slips, Adjustments *list);
void machbot_random_retreats(const View *view, int province, RetreatList *list);
int machbot_random_disband(const View *view, int power);
