/* An audit written up, for people and as JSON. */
#pragma once

#include "analysis/audit/disagreement.h"
#include "analysis/audit/export.h"
#include "analysis/report/document.h"

typedef struct Account {
    const Audit *audit;
    const Export *export;     /* or null */
    const char *replay;       /* the command that replays a game, up to --variant and --game */
    const EngineTrial *trial; /* or null */
} Account;

/* The whole command that replays one game. */
const char *account_replay(const Account *account, GameId game, Arena *arena);

Document *account_document(const Account *account, Language language, Arena *arena);

/* The summary that `run` prints, with `violations` and the audit's other keys. */
void account_write_json(Text *out, const Account *account);
