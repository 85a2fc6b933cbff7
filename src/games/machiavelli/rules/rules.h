/* One turn: the position, the moves, and what came of them. It is also the `step` that a sink
 * receives. Games, cases and audits all go through mach_play_turn. */
#pragma once

#include "games/machiavelli/rules/events.h"
#include "games/machiavelli/rules/moves.h"
#include "games/machiavelli/rules/rule_ids.h"

enum { STRIKES_TO_INACTIVE = 3, MAX_TURNS = 10000 };

/* Under `funds_check: each`, transfers can multiply a treasury every turn. They stop here. */
enum { MAX_TREASURY = 1000000000 };

/* An assassination item's `type`. The rules replace DIE_UNROLLED with how the die fell. */
enum { DIE_UNROLLED, DIE_FAILS, DIE_SUCCEEDS };

/* All that the powers and chance put into a turn. */
typedef struct Moves {
    Provinces famine; /* drawn */
    int plague;       /* the province struck, or NO_PROVINCE */
    int disband_count;
    Post disbands[MAX_POSTS]; /* the units that their powers would give up first, in order */
    Powers idle;              /* handed in nothing */
    Orders orders;
    Provinces misordered_garrisons; /* given an order that no garrison can follow */
    Spending spending[MAX_POWERS];
    Provinces with_retreats; /* the units whose entry in `retreats` is set */
    RetreatList retreats[MAX_PROVINCES];
    Adjustments adjustments;
} Moves;

typedef struct Purchase {
    uint8_t power, kind;
    int16_t target;
} Purchase;

typedef struct Turn Turn;

/* Fills in a turn's moves as the rules come to need them. */
typedef struct Players {
    void (*choose_disband)(struct Players *players, Turn *turn, int power);
    void (*hand_in)(struct Players *players, Turn *turn);
    void (*list_retreats)(struct Players *players, Turn *turn, int province);
    void (*adjust)(struct Players *players, Turn *turn);
} Players;

struct Turn {
    const Map *map;
    const Options *options;
    const RngKey *key;
    Sink *sink;
    Players *players; /* null if the moves are all written beforehand */
    Board before;     /* kept only for a sink that wants steps */
    Board opened;     /* after step B */
    Board board;      /* now. Its `turn` rises only when the next begins */
    Moves moves;
    bool has_orders; /* false for the set-up, and where step B ends the game */
    Orders orders;   /* as step 2 left them */
    OrderSets ordered;
    Provinces illegal, illegal_garrisons;
    int32_t set_aside[MAX_POWERS]; /* ducats, for the garrisons that are to convert */
    /* For each item: 0 if it was refused, a recruit's id, or else 1. */
    int32_t receipts[MAX_POWERS][MAX_ITEMS];
    int purchase_count;
    Purchase purchases[MAX_POWERS * MAX_ITEMS]; /* the accepted items, as they ran */
    Powers slain;
    uint8_t commanders[MAX_PROVINCES]; /* each field unit's power as step 2 left it */
    Movement movement;
    Provinces retreated; /* where retreats ended */
    Provinces taken;     /* in steps 5 to 7 */
    Board unadjusted;    /* before K-CEN-2; kept only for a sink that wants steps */
    bool is_over;
    Powers winners;
    RuleBits fired; /* special cases have yet to fire their rules */
};

static inline void turn_fire(Turn *turn, MachRule rule) {
    rule_fire(&turn->fired, rule);
}

static inline void turn_fire_if(Turn *turn, bool condition, MachRule rule) {
    turn->fired.words[rule / 64] |= (uint64_t)condition << rule % 64;
}

/* The coast on which a legal Advance would end, before any unit has moved. */
static inline int turn_landing(const Turn *turn, int unit) {
    Order order = turn->orders.field[unit];
    if (board_field_type(&turn->board, unit) == ARMY) return NO_COAST;
    return map_landing(turn->map, unit, board_coast(&turn->board, unit), order.target, order.coast);
}

/* Counts an army or a fleet that was had for `price` by some other way than recruiting it. */
static inline void turn_count_bargain(Turn *turn, UnitType type, int price) {
    turn->board.had_cheaper[type] += price < turn->options->price[type];
}

/* A province and a coast, as one field of an event. */
static inline int place_field(int province, int coast) {
    return coast << 8 | province;
}

/* The three fields by which an event names the unit at a post: power, type and province. */
#define UNIT_FIELDS(board, post)                                                                   \
    board_unit_power(board, post), board_unit_type(board, post), post_province(post)

/* A game's outcome is a power, or one of these past the map's last power. */
enum { OUTCOME_SHARED, OUTCOME_DRAW, OTHER_OUTCOMES };

static inline int turn_outcome(const Turn *turn) {
    if (bits_count(turn->winners) == 1) return bits_first(turn->winners);
    return turn->map->power_count + (turn->winners ? OUTCOME_SHARED : OUTCOME_DRAW);
}

/* No famine, no plague, every order Hold and nothing spent. */
void mach_clear_moves(Moves *moves);

/* Plays the turn that `board` is about to begin (K-CAL-2). */
void mach_play_turn(Turn *turn);

/* Its steps, in order. */
void mach_open_season(Turn *turn);
void mach_spend(Turn *turn);
void mach_note_movement(Turn *turn);
void mach_move_and_retreat(Turn *turn);
void mach_press_sieges(Turn *turn);
void mach_convert(Turn *turn);
void mach_take_control(Turn *turn);
void mach_count_strikes(Turn *turn);
void mach_adjust(Turn *turn);
void mach_garrison_captures(Turn *turn);
void mach_judge_victory(Turn *turn);

/* Takes a unit out of the game. */
void mach_destroy(Turn *turn, int post);

/* Eliminates the powers that have no city, by the rule that says when. */
void mach_eliminate_the_cityless(Turn *turn, MachRule rule);

void mach_tell_standings(const Turn *turn);

/* The post of the unit among these with the lowest id above `after`, or NO_POST. */
int mach_next_by_id(const Board *board, Provinces field, Provinces garrisons, int32_t after);
