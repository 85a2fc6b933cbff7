/* How well the claims fit the role list, before any other evidence. */
#pragma once

#include "bots/mafia/board.h"

/* Sets of claimants of whom not all can be honest. */
typedef struct Contests {
    int count;
    Seats rivals[MAFIA_SEATS];
} Contests;

/* The suspicion that the claims alone give. Adds to `contests`. */
Row mafia_fit_claims(const Board *board, Contests *contests);

/* The log-odds that a claim of this role is false, with `more` such claims than the board has. */
int mafia_fit_of_role(const Board *board, int role, int more);
