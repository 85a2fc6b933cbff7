/* What a report would mean if it were true. A seat reads its own results in the same way. */
#pragma once

#include "bots/mafia/board.h"

/* From this weight up, evidence is an accusation. */
enum { HIT = NATS(15) };

/* Evidence that each of the seats is a liar, or if negative that it is honest. */
typedef struct Clue {
    Seats seats;
    int weight;
} Clue;

Clue mafia_clue(const Board *board, const MafiaClaim *report);

/* What the report says of its target's role, or NO_SIGN. */
static inline int mafia_sign(const MafiaClaim *report) {
    if (report->target == NOBODY) return NO_SIGN;
    switch (report->result) {
    case RESULT_SUSPICIOUS: return SIGN_SUSPICIOUS;
    case RESULT_NOT_SUSPICIOUS: return SIGN_NOT_SUSPICIOUS;
    case RESULT_GROUP: return SIGN_GROUP + report->value;
    case RESULT_ROLE: return report->value;
    default: return NO_SIGN;
    }
}

/* Whether someone with this sign may now hold this role. */
static inline bool mafia_sign_fits(const Lore *lore, int sign, int role) {
    return lore->signs[sign] & lore->origins[role];
}

/* Whether the target of a watch was killed that night by someone who had to visit. */
bool mafia_saw_the_killer(const Board *board, const MafiaClaim *report);

Riddle mafia_riddle(const Board *board, const MafiaClaim *vision);

/* Adds to `evidence` a `share` (of ROW_WHOLE) of what the riddle says, given the suspicion so far.
 */
void mafia_solve_riddle(const Board *board, Riddle riddle, const Row *suspicion, Row *evidence,
                        int share);
