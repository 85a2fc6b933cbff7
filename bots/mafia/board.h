/* The board: what anyone at the table can deduce, worked out once an event. It is built from the
 * public record alone, and the seats only read it. */
#pragma once

#include "bots/mafia/lore.h"
#include "bots/mafia/odds.h"
#include "bots/mafia/row.h"

enum { MOST_FINDINGS = 7, MOST_RIDDLES = 16, SKILLED_LEVELS = LEVEL_COUNT - LEVEL_NOVICE };

/* A report of someone's role, kept to be held against their claim and their body. */
typedef struct Finding {
    uint8_t speaker, sign;
} Finding;

/* What has been said and done about one seat. */
typedef struct Dossier {
    Seats accusers, vouchers;
    Seats pushers, sparers; /* those who named it in a straw ballot, and who voted innocent */
    uint8_t finding_count;
    Finding findings[MOST_FINDINGS];
} Dossier;

typedef enum { RIDDLE_ONE_OUTSIDER, RIDDLE_SOME_OUTSIDER, RIDDLE_SOME_TOWN } RiddleKind;

/* A vision, which tells more as its members are cleared or caught. */
typedef struct Riddle {
    Seats seats;
    uint8_t speaker, kind;
} Riddle;

/* The board as one level reads it. */
typedef struct Reading {
    Row suspicion;  /* the log-odds that a seat is a liar */
    Row hearsay;    /* the part of it that rests on what others said */
    Row prominence; /* how much Town would miss a seat */
    int bar;        /* the suspicion from which the accused is better lynched than spared */
} Reading;

/* The deeds of one night that their targets can bear out. */
typedef enum { DEED_JAIL, DEED_BLOCK, DEED_TRANSPORT, DEED_RESCUE, DEED_KINDS } Deed;

typedef struct Board {
    Reading readings[SKILLED_LEVELS];
    Row facts; /* evidence from conduct, and from reports that a body proved or disproved */
    Row worth; /* of each seat's claimed role */
    Row words[MAFIA_SEATS]; /* each witness's evidence on the others, if it is honest */
    SeatOrder order;
    const MafiaTable *table;
    const Lore *lore;
    uint8_t roles[MAFIA_SEATS]; /* as claimed or shown; NO_ROLE if neither */
    Riddle riddles[MOST_RIDDLES];
    Seats touched[MAFIA_SEATS]; /* of the `doers`: whom each says it acted on last night */

    /* All from here on starts as zero, the dossiers up to the last seat. */
    Slots free_slots;      /* those not yet accounted for by a body or a proof */
    RoleSet live_roles;    /* what the free slots can hold */
    RoleSet placed_roles;  /* shown by a body or a proof */
    RoleSet claimed_roles; /* by anyone not placed, now or earlier */
    RoleSet doubled_roles; /* unique, and claimed twice or after being shown */
    int liars;             /* expected in the free slots, in HEADs */
    int lead;              /* living Town less living hostiles, in HEADs */
    int converts;          /* expected to have been bitten and to live, in HEADs */
    int spare_slots;       /* roles remembered by an unnamed Amnesiac */
    uint32_t claimed_classes;
    uint64_t mafia_nights; /* bit n % 64: the Mafia killed on night n */
    Seats placed;          /* the seats whose slot is accounted for */
    Seats honest, lying;   /* of those, the ones known to be so */
    Seats claimed;
    Seats fresh;      /* claims that nobody has yet had a turn to contest */
    Seats latecomers; /* claimed a role whose every copy had been claimed before */
    Seats witnesses;  /* those with a row in `words` */
    Seats accused;    /* those with accusers */
    Seats pressed;    /* asked or accused today */
    Seats summoned;   /* pressed in time to answer */
    Seats stubborn;   /* were pressed, and did not claim */
    Seats harmless;   /* reported to want the rope, or at least to be no threat */
    Seats attacked;   /* said to have lived through an attack */
    Seats tried;      /* today */
    Seats borne_out;  /* a deed of theirs was confirmed */
    Seats doers[DEED_KINDS], felt[DEED_KINDS];
    Seats claimants[CLASS_COUNT], claimants_of[ROLE_COUNT];
    int riddle_count;
    uint8_t room[CLASS_COUNT]; /* the free slots of each class */

    int roll;     /* counts the changes to who holds or claims what */
    int leader;   /* of the last straw ballot, or NOBODY */
    bool stirred; /* something was said in the last round of talk */
    bool stale;   /* the readings lag behind the record */
    Dossier dossiers[MAFIA_SEATS];
} Board;

_Static_assert(sizeof(Board) <= MAFIA_SHARED_BYTES, "the board must fit the shared memory");

/* Whether one more claim of this role could be true along with all those made. */
static inline bool board_has_room(const Board *board, int role) {
    int claims = bits_count(board->claimants[board->lore->home[role]]);
    bool taken = role_in(board->lore->unique & (board->placed_roles | board->claimed_roles), role);
    return !taken && claims < board->room[board->lore->home[role]];
}

/* Whether the table has come to the point where everyone claims. */
static inline bool board_in_mass_claim(const Board *board) {
    Seats alive = board->table->alive;
    return 5 * bits_count(board->claimed & alive) >= 3 * bits_count(alive);
}

static inline bool board_mafia_killed(const Board *board, int night) {
    return bits_has(board->mafia_nights, night % 64);
}

/* board.c: the roll of roles. */
void mafia_board_start(Board *board, const MafiaTable *table, const Lore *lore, const RngKey *key);
void mafia_board_day(Board *board);
void mafia_board_death(Board *board, int seat);
void mafia_board_revival(Board *board, int seat);
void mafia_board_remembered(Board *board, int seat_or_nobody, int role);
void mafia_board_claim(Board *board, int seat, int role);
void mafia_board_prove(Board *board, int seat, int role);

/* testimony.c: what is said. */
void mafia_board_hear(Board *board, MafiaSpeech speech, const MafiaClaim *claims, int count);
void mafia_board_test_claim(Board *board, int seat);
void mafia_board_test_proof(Board *board, int seat, int role, bool lying);
void mafia_board_close_talk(Board *board);

/* ballots.c: how people vote. */
void mafia_board_straw(Board *board);
void mafia_board_open_trial(Board *board);
void mafia_board_verdict(Board *board);

/* weigh.c: brings the readings up to date. */
void mafia_board_weigh(Board *board);

/* worlds.c: turns the standard suspicion into the expert's. */
void mafia_board_weigh_worlds(const Board *board, Row *suspicion);
