/* A planning bot's lists for when things go badly: where to retreat, and what to disband. */
#pragma once

#include "bots/machiavelli/survey.h"

void machbot_list_retreats(const View *view, const Survey *survey, int power, int unit,
                           RetreatList *list);
int machbot_choose_disband(const View *view, int power);
