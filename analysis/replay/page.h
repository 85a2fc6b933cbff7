/* A replay as one HTML file to step through. It needs no network. */
#pragma once

#include "analysis/replay/replay.h"

/* The replay must have been played with a film, in the same language. */
void page_write(Text *out, const Replay *replay, Language language);
