/* What the contenders so far say of candidates that were never played. */
#pragma once

#include "analysis/tune/contenders.h"
#include "analysis/tune/regression.h"

typedef struct Model Model;

Model *model_new(const Field *field);
void model_free(Model *model);

/* Takes in all that the field's contenders have played. Call it before any of them retires. */
void model_learn(Model *model);

/* Fills in a mean for each aim, by one of regression.h's guesses. Gives the chance that the
 * candidate is of no use: that it is refused, or never measures a target. */
double model_guess(const Model *model, const Candidate *candidate, int guess, Belief *beliefs);
