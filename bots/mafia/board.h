/* The board: what anyone at the table can work out from the public record, worked out once for all.
 *
 * Bodies (dawn.c) and speeches (testimony.c, deeds.c, clues.c) become evidence. The evidence
 * becomes a chance of each role for each seat (fit.c, belief.c). From that follow the table's pick
 * (pick.c) and what everyone expects of the night (forecast.c). No vote moves the pick: with no
 * evidence it falls by a shared lot, so Town can always fall back on the lottery. */
#pragma once

#include "bots/mafia/row.h"
#include "bots/mafia/survey.h"

enum { MOST_CLUES = 128, REPORT_CLUES = 12, NIGHTS_KEPT = 8 };

/* The weight of what the rules do not allow, and the most that evidence may add up to. */
enum { RULED_OUT = -1400, MOST_EVIDENCE = 5000 };

/* How the clues of one report hang together. */
typedef enum { CLUE_ALONE, CLUE_EXACTLY_ONE, CLUE_AT_LEAST_ONE, CLUE_BOTH_OR_NEITHER } ClueKind;

/* A speaker's word that a target holds one of some roles. It ties the two seats together: it counts
 * against the target as far as the speaker is believed, and for the speaker as far as it fits. */
typedef struct Clue {
    Columns roles;
    int8_t speaker, target;
    uint8_t kind, rank, size; /* it is number `rank` of `size` that stand side by side */
    bool may_be_forged;
    bool is_firm;  /* if it is true, it settles the matter, and is no mere hint */
    bool is_final; /* its weights can change no more */
    int32_t slip;  /* how likely an honest speaker was to say it if the target is none of them */
    /* How likely a liar was to say it if the target is one of them, and if not. 0: as anyone was.
     */
    int32_t lie_inside, lie_outside;
    int32_t chance;                /* that the target is one of them, leaving this clue out */
    int16_t to_target, to_speaker; /* the weights that it has put into the evidence */
} Clue;

/* What was said of one night. Who has told a deed, and of those who has seen the `sights`. */
typedef struct NightNotes {
    int night;
    Seats acted, watched, tracked, told[NOTICE_COUNT];
    Seats old_news; /* had told of a notice before this round */
    Seats rescuers; /* have told of an attack on their patient */
    Seats denied;   /* their deed has been held against another's silence */
    uint8_t abilities[MAFIA_SEATS];
    int8_t targets[MAFIA_SEATS];
    Seats sights[MAFIA_SEATS];
} NightNotes;

/* Slots left that hold the same roles. A count of 0 marks room that may not exist. */
typedef struct Kind {
    Row welcome; /* the weight with which these slots draw each seat */
    Row holders; /* the chance that each seat fills one */
    Columns roles;
    int count;
} Kind;

/* What was thought as a night began. */
typedef struct Dusk {
    Row risk, wards; /* the chance that a given killer goes to each, and a given protector */
    int night, living;
    Columns carriers; /* the roles that would carry a team's kill; none if there is to be none */
    int carrying;     /* the chance that a given one of them does */
    int stoppers;     /* how many could stop or survive it, in SURE */
} Dusk;

typedef struct Hunt {
    Row prey;  /* as a weight: how much a killer wants each seat dead */
    Row cover; /* how much of that the protectors take away */
    Row wards; /* the chance that a given protector goes there */
} Hunt;

typedef struct Board {
    const Survey *survey;
    const MafiaTable *table;
    int parts; /* of a row */
    int read_shift;
    bool is_stale, is_ranked; /* the evidence is newer than the beliefs; the scores are not older */

    /* A settled seat's role is known, and it has taken its slot out of play. */
    Seats settled, claimed, pressed;
    Seats accounted; /* have told of last night, or have been blamed for not doing so */
    bool has_seen_a_revival;
    uint8_t known[MAFIA_SEATS];  /* roles, of the settled */
    uint8_t claims[MAFIA_SEATS]; /* roles, of those who have claimed */
    int kind_count, clue_count;
    Columns with_room, with_more_room; /* a slot left can hold them, and more than one can */
    Columns taken;                     /* ruled out by the roles that are settled */
    int converts;                      /* thought to live, in SURE */
    int confusion; /* what unseen conversions and disguises add to `evidence.humility` */
    int slip;      /* the chance that an honest result is wrong */
    /* The roles whose holders would speak up in this round, and those that have had their turn. */
    Columns called, answered;
    Columns contested; /* those of the called that can accuse, and that another has claimed */
    Columns blatant; /* honest roles whose place was dead or claimed as this round of talk began */
    bool all_claim;  /* the time has come for everyone to */

    int town, hostiles; /* how many of each are thought to live */
    int lead;           /* by how many heads the hostiles are short of a win */
    int usual_doubt;    /* the odds that a living seat is hostile, knowing nothing of it */
    int spread;         /* the variance of `hostiles`, were the seats independent, in SURE */
    int pick;           /* whom the table would lynch, or NOBODY to skip */
    int verdict;
    Seats hangmen; /* the jurors who are to give a verdict of guilty; the others abstain */

    /* Evidence, as weights. */
    Row lean, impression; /* for being a liar of any kind: by deeds, and by reads */
    Row going_on;         /* for being hostile, of the hidden dead: by the game's not being over */
    Row hunches;

    Row whole; /* the sum of all the beliefs, which rounding keeps from being just SURE */
    Row suspicion, doubt; /* of being on a side other than Town: the chance, and its odds */
    Row talents[TALENTS]; /* the chance of having each */
    Row scores;           /* as weights: how good a lynch each would be */

    /* The night, as Town foresees it: the chance of being in jail. */
    Row jailed;
    Row prey; /* as a weight: how the killers rate each victim, with their fears */
    int protectors, sentries, guards,
        meddlers; /* thought to live, in SURE. The last stop kills or add to them */

    Kind kinds[MAFIA_SEATS + 1];
    Row evidence[MAFIA_ROLES], beliefs[MAFIA_ROLES]; /* by column: weights, and chances */
    Dusk dusks[NIGHTS_KEPT];
    NightNotes notes[NIGHTS_KEPT];
    Clue clues[MOST_CLUES];
} Board;

_Static_assert(sizeof(Board) <= MAFIA_SHARED_BYTES, "the board fits the shared memory");

/* board.c */
void mafia_add_evidence(Board *board, int seat, Columns roles, int weight);
void mafia_add_lean(Board *board, int seat, int weight);
/* A seat that was dealt one of `dealt` is now known to hold `role`. */
void mafia_settle(Board *board, int seat, int role, Columns dealt);
void mafia_add_slots(Board *board, Columns roles, int count);
/* Gives the narrowest slot that holds one of the old roles to the new ones. */
void mafia_replace_slot(Board *board, Columns old_roles, Columns new_roles);
void mafia_note_killer(Board *board, Columns sources, int night);
void mafia_doubt_body(Board *board, Columns shown);
/* The roles that the slots left can hold, and how many of those slots can hold one of `roles`. */
Columns mafia_roles_left(const Board *board);
int mafia_room_for(const Board *board, Columns roles);
/* The roles that a second living player cannot hold if an open seat holds `role`. */
Columns mafia_rivals_of(const Board *board, int role);
/* The honest roles among those, for all that these seats have claimed. */
Columns mafia_roles_contested(const Board *board, Seats seats);
/* Those who were alive during a night, and one whom a team killed in it, or NOBODY. */
Seats mafia_alive_on(const MafiaTable *table, int night);
int mafia_team_victim(const Board *board, int night);
/* Those whom the game has shown to be beyond this ability's help. */
Seats mafia_beyond_help(const MafiaTable *table, const MafiaAbility *ability);
/* Whether a team would win by numbers by the next dawn, were its rivals gone. */
bool mafia_team_is_close(const Board *board);

/* dawn.c */
void mafia_board_start(MafiaPublic *all);
void mafia_board_death(MafiaPublic *all, int seat);
void mafia_board_revival(MafiaPublic *all, int seat);
void mafia_board_remembered(MafiaPublic *all, int seat, int role);
void mafia_board_day(MafiaPublic *all);

/* testimony.c */
void mafia_board_claims(MafiaPublic *all, MafiaSpeech speech, const MafiaClaim *claims, int count);
/* Draws what follows from those who kept quiet in the last round of talk. */
void mafia_close_round(Board *board);

/* deeds.c */
/* Whether the deed is a block of one whom Town most wanted to protect that night. */
bool mafia_is_sabotage(const Board *board, const MafiaAbility *ability, int night, int target);
void mafia_note_deed(Board *board, const MafiaClaim *report);
void mafia_note_notice(Board *board, const MafiaClaim *claim);
/* After a round in which these have spoken. */
void mafia_close_deeds(Board *board, Seats speakers);
/* Doubts those who have claimed a role with nightly work, and have told of none. */
void mafia_note_idle_claims(Board *board);

/* lies.c */
/* Whether the table's pick is the liar itself, a partner or neither. */
typedef enum { PLIGHT_NONE, PLIGHT_PARTNER, PLIGHT_OWN, PLIGHTS } Plight;
/* Of CERTAIN: the chance that a hostile now fakes a hit, and that it contests a claim. */
int mafia_bluff_chance(const Board *board, const MafiaTemper *temper, Plight plight, bool is_alone);
int mafia_counter_chance(const Board *board, const MafiaTemper *temper, Plight plight);
/* The same as the table reckons them for a liar in this seat, of SURE. */
int mafia_expected_bluffs(const Board *board, int seat);
int mafia_expected_counters(const Board *board, int seat);
/* By column, how much a liar in this seat likes that cover. Returns their sum. */
int mafia_cover_appeals(const Board *board, const MafiaTemper *temper, int seat, int32_t *appeals);

/* clues.c. Writes what a report says of others, if it is true, and returns how many clues that is.
 */
int mafia_read_report(const Board *board, const MafiaClaim *report, Clue *clues);

/* fit.c: sets the beliefs from the evidence and the slots. */
void mafia_fit(Board *board);

/* belief.c */
void mafia_add_clues(Board *board, const Clue *clues, int count, bool in_a_will);
/* One speaker's honesty rules out that another holds one of these roles. */
void mafia_add_clash(Board *board, int speaker, int other, Columns roles, int slip);
/* How likely an honest speaker was to give the report, if this clue's target is one of its roles
 * and if not, given the `chance` of the report's other clues. */
void mafia_honest_chances(const Clue *clue, int *inside, int *outside);
void mafia_weigh(Board *board);
const int16_t *mafia_board_suspicions(const MafiaPublic *all);
/* The number of the living who hold one of these roles, in SURE. */
int mafia_headcount(const Board *board, Columns roles);

/* forecast.c */
void mafia_board_dusk(MafiaPublic *all);
/* As weights: what seats are thought to be worth to Town. */
Lanes mafia_worths(const Board *board, const MafiaTemper *temper, int part);
Lanes mafia_worths_to_a_killer(const Board *board, const MafiaTemper *temper, int part);
/* The night's hide and seek, as one with these parameters foresees it, who takes so many
 * protectors to be at large, in SURE. */
void mafia_foresee(const Board *board, const MafiaTemper *temper, int at_large, Hunt *hunt);
Lanes mafia_rate_victims(const Board *board, const MafiaTemper *temper, const Hunt *hunt, int part);

/* pick.c */
MafiaCrowd mafia_crowd(MafiaPublic *all, MafiaPhase phase);
void mafia_board_ballot(MafiaPublic *all, MafiaPhase phase);
void mafia_board_verdict(MafiaPublic *all);
/* The best lynch among these seats, with ties falling by the day's lot; NOBODY if there are none.
 */
int mafia_best_lynch(const Board *board, const RngKey *key, Seats seats);
/* Those of these roles that would now claim in order to lead. */
Columns mafia_leaders(const Board *board, const MafiaTemper *temper, Columns roles);

static inline const Board *board_of(const MafiaView *view) {
    return view->shared;
}

/* A sum over most roles is quicker taken as the whole less the rest. */
static inline bool are_most_roles(const Board *board, Columns roles) {
    return 2 * bits_count(roles) > board->survey->width;
}

/* The chance that a seat holds one of these roles. Rounding may take it a little over SURE. */
static inline int mafia_chance(const Board *board, int seat, Columns roles) {
    bool are_most = are_most_roles(board, roles);
    int sum = 0;
    FOR_EACH_BIT (column, are_most ? board->survey->all & ~roles : roles)
        sum += board->beliefs[column].at[seat];
    return are_most ? (uint16_t)board->whole.at[seat] - sum : sum;
}

static inline WrappingLanes sum_of_beliefs(const Board *board, Columns roles, int part) {
    WrappingLanes sums = {0};
    FOR_EACH_BIT (column, roles) sums += (WrappingLanes)board->beliefs[column].parts[part];
    return sums;
}

static inline Lanes as_chances(WrappingLanes sums) {
    return ((Lanes)sums | (Lanes)sums >> 15) & NEARLY_SURE;
}

/* mafia_chance() for a part of the table. */
static inline Lanes mafia_chances(const Board *board, Columns roles, int part) {
    return as_chances(sum_of_beliefs(board, roles, part));
}

/* Null if that night is forgotten, or nothing was said of it. */
static inline const NightNotes *board_notes(const Board *board, int night) {
    const NightNotes *notes = &board->notes[night % NIGHTS_KEPT];
    return notes->night == night ? notes : NULL;
}

/* Likewise. */
static inline const Dusk *board_dusk(const Board *board, int night) {
    const Dusk *dusk = &board->dusks[night % NIGHTS_KEPT];
    return dusk->night == night ? dusk : NULL;
}

/* The chance that a team had a choice of carriers that night. */
static inline int dusk_has_choice(const Dusk *dusk) {
    return odds_clamp(2 * (SURE - dusk->carrying), 0, SURE);
}

/* Whether a rival of this seat's claim has reason to speak. */
static inline bool board_believes(const Board *board, const MafiaTemper *temper, int seat) {
    return board->suspicion.at[seat] < SURE - odds_share(SURE, temper->hit);
}

static inline bool died_on(const MafiaTable *table, int seat, int night) {
    return !bits_has(table->alive, seat) && table->bodies[seat].day == night &&
           !table->bodies[seat].by_day;
}

static inline bool has_vote_today(const MafiaTable *table) {
    return table->day > 1 || table->setup->options.day1_vote;
}
