/* A turn of `novice`, `standard` or `expert`, step by step. */
#pragma once

#include "bots/machiavelli/council.h"

/* Opens a council on a view, with its stance taken and its purse counted. */
void machbot_convene(Council *council, const View *view, const Chart *chart, const Survey *survey,
                     const Parameters *parameters, int power, uint64_t draw,
                     Submission *submission);

void machbot_plan_turn(Council *council);
