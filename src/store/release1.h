/* An unfinished run keeps its layouts in its manifest, except one that release 1.0 began. */
#pragma once

#include "experiment/experiment.h"

/* The layouts, by variant, that release 1.0 gave this experiment. */
const Layout *release1_layouts(const Experiment *experiment, Arena *arena);
