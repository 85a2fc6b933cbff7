/* The `targets` key. */
#pragma once

#include "experiment/experiment.h"

/* Sets the experiment's targets. A name must be known to one of its variants. */
void targets_read(Experiment *experiment, const Tree *map, Arena *arena, Errors *errors);

/* The figure that a key such as `town` or `metrics.length` names in one layout. */
bool targets_read_measure(const Layout *layout, const char *key, Place place, Measure *measure,
                          Errors *errors);

Tree *targets_write(const Experiment *experiment, Arena *arena);
