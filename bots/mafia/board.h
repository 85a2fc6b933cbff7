/* The board: what anyone at the table can work out from the public record, worked out once for all.
 *
 * board.c turns events into evidence, and clues.c does so for reports. belief.c turns the evidence
 * into a chance of each role for each seat. votes.c picks whom the table lynches. No vote moves
 * that pick: with no evidence it falls by a shared lot, so Town can always fall back on the
 * lottery. */
#pragma once

#include "bots/mafia/survey.h"

enum { MOST_CLUES = 128, REPORT_CLUES = 12, NIGHTS_KEPT = 8 };

/* How the clues of one report hang together. */
typedef enum { CLUE_ALONE, CLUE_EXACTLY_ONE, CLUE_AT_LEAST_ONE, CLUE_BOTH_OR_NEITHER } ClueKind;

/* A speaker's word that a target holds one of some roles. It ties the two seats together: it counts
 * against the target as far as the speaker is believed, and for the speaker as far as it fits. */
typedef struct Clue {
    Columns roles;
    int8_t speaker, target;
    uint8_t kind, rank, size; /* it is number `rank` of `size` that stand side by side */
    bool in_a_will;
    int32_t slip; /* how likely an honest speaker was to say it if the target is none of them */
    /* How likely a liar was to say it if the target is one of them, and if not. 0: as anyone was.
     */
    int32_t lie_inside, lie_outside;
    /* From the last weighing. */
    int32_t chance; /* that the target is one of them, leaving this clue out */
    int16_t to_target, to_speaker;
} Clue;

/* What was said of one night. */
typedef struct NightNotes {
    int night;
    Seats acted, told[NOTICE_COUNT];
    uint8_t abilities[MAFIA_SEATS]; /* of those who acted */
    int8_t targets[MAFIA_SEATS];
} NightNotes;

typedef struct Board {
    const Survey *survey;
    const MafiaTable *table;
    bool is_stale; /* the evidence has changed since the beliefs were worked out */
    int read_shift;

    /* Evidence. A settled seat's role is known, and it has taken its slot out of play. */
    Seats settled, claimed, pressed;
    uint8_t known[MAFIA_SEATS];  /* roles, of the settled */
    uint8_t claims[MAFIA_SEATS]; /* roles, of those who have claimed */
    int16_t lean[MAFIA_SEATS];   /* the weight for being a liar of any kind */
    int slot_count, clue_count, converts_found;
    Columns slots[MAFIA_SEATS], taken; /* those left; and the unique roles that are accounted for */
    Columns drawn;                     /* the roles that more than one slot could give */
    uint32_t slot_scales[MAFIA_SEATS], unique_scales[MAFIA_ROLES];
    int16_t evidence[MAFIA_SEATS][MAFIA_ROLES + 1]; /* weights, by seat and column */
    NightNotes notes[NIGHTS_KEPT];
    Clue clues[MOST_CLUES];

    /* Beliefs, of the seats that are not settled. */
    int32_t beliefs[MAFIA_SEATS][MAFIA_ROLES + 1];
    /* Of the living: the chance of being on a side other than Town. */
    int32_t suspicion[MAFIA_SEATS];
    int town, hostiles; /* how many of each are thought to live */

    /* The day. */
    int16_t scores[MAFIA_SEATS]; /* as weights: how good a lynch each would be */
    int16_t hunches[MAFIA_SEATS];

    int pick;      /* whom the table would lynch, or NOBODY to skip */
    int runner_up; /* whom the pick itself votes for */
    int verdict;
    bool all_claim; /* the time has come for everyone to */

    /* The night, as everyone can foresee it. */
    int16_t prey[MAFIA_SEATS]; /* as a weight: how much a killer wants each dead */
    int32_t risk[MAFIA_SEATS]; /* the chance of being a given killer's victim */
    int32_t thorns[MAFIA_SEATS];
    int most_suspected;
    int protectors; /* how many are thought to live, in SURE */
} Board;

_Static_assert(sizeof(Board) <= MAFIA_SHARED_BYTES, "the board fits the shared memory");

/* board.c: the public hooks. */
void mafia_board_start(MafiaPublic *all);
void mafia_board_death(MafiaPublic *all, int seat);
void mafia_board_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count);
void mafia_board_revival(MafiaPublic *all, int seat);
void mafia_board_remembered(MafiaPublic *all, int seat, int role);
void mafia_board_day(MafiaPublic *all);
void mafia_board_dusk(MafiaPublic *all);
void mafia_add_evidence(Board *board, int seat, Columns roles, int weight);
/* What a seat is thought to be worth to Town, as a weight. */
int mafia_worth_of(const Board *board, int seat);
/* By column, the chance that a liar in this seat takes that cover. */
void mafia_cover_chances(const Board *board, const MafiaTemper *temper, int seat, int32_t *chances);

/* clues.c. Writes what a report says of others, if it is true, and returns how many clues that is.
 */
int mafia_read_report(const Board *board, const MafiaClaim *report, Clue *clues);
/* Those who were alive during a night. */
Seats mafia_alive_on(const MafiaTable *table, int night);

/* belief.c */
void mafia_weigh(Board *board);
/* The chance that a seat holds one of these roles, and the number of the living who do, in SURE. */
int mafia_chance(const Board *board, int seat, Columns roles);
int mafia_headcount(const Board *board, Columns roles);

/* votes.c */
MafiaCrowd mafia_crowd(MafiaPublic *all, MafiaPhase phase);
void mafia_board_ballot(MafiaPublic *all, MafiaPhase phase);
void mafia_board_verdict(MafiaPublic *all);
/* Ranks the living, and sets the pick. */
void mafia_rank(Board *board, const RngKey *key);

static inline const Board *board_of(const MafiaView *view) {
    return view->shared;
}

/* Null if that night is forgotten, or nothing was said of it. */
static inline const NightNotes *board_notes(const Board *board, int night) {
    const NightNotes *notes = &board->notes[night % NIGHTS_KEPT];
    return notes->night == night ? notes : NULL;
}

static inline bool died_on(const MafiaTable *table, int seat, int night) {
    return !bits_has(table->alive, seat) && table->bodies[seat].day == night &&
           !table->bodies[seat].by_day;
}
