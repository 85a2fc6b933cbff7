/* What `audit`, `find` and `replay` share: naming one game of an experiment. */
#pragma once

#include "analysis/audit/chaos.h"
#include "cli/cli.h"

/* The index of the variant that --variant names, by name or else by number. -1 after an error. */
int call_variant(const Call *call, const Experiment *experiment);

/* Null without --chaos. Its draws keep whatever --set says of `setup`, `rules` and `bots`. */
const Chaos *call_chaos(const Call *call, const Experiment *experiment);

/* Every use of a repeatable flag, as a list of scalars placed at the flag. */
const Tree *call_scalars(const Call *call, Flag flag);
