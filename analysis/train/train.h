/* `train`: a search of the bots' parameters for each side's best reply. */
#pragma once

#include "analysis/search/search.h"

SearchReader train_read;
