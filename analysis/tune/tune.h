/* `tune`: a search for set-ups that meet an experiment's targets. */
#pragma once

#include "analysis/search/search.h"

SearchReader tune_read;
