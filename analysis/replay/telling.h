/* A replay in words and as data. */
#pragma once

#include "analysis/replay/replay.h"

/* The sentences around the story. Those that do not apply are null. */
typedef struct Telling {
    const char *heading;   /* which game this is */
    const char *drawn;     /* what chaos drew */
    const char *violation; /* the invariant that broke */
    const char *result;
    const char *row; /* how it stands against the stored row */
    bool row_is_doubtful;
} Telling;

Telling telling_of(const Replay *replay, Language language, Arena *arena);

void telling_write_text(Text *out, const Replay *replay, Language language);
void telling_write_json(Text *out, const Replay *replay, Language language);
