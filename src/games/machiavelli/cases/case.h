/* A case being played. */
#pragma once

#include "games/machiavelli/play/play.h"
#include "games/machiavelli/setup/notation.h"

enum {
    CASE_MAP,
    CASE_TURN,
    CASE_UNITS,
    CASE_DUCATS,
    CASE_HOMES,
    CASE_TOKENS,
    CASE_SIEGES,
    CASE_RELIEF,
    CASE_STRIKES,
    CASE_ELIMINATED,
    CASE_QUIET_TURNS,
    CASE_VICTORY_CITIES,
    CASE_TURN_LIMIT,
    CASE_BOARD,
    CASE_CENTRES,
    CASE_HOME_CENTRES,
    CASE_RAISED,
    CASE_KEYS
};

enum { MAX_NAMED_UNITS = 1024 };

typedef struct Stage {
    Campaign campaign;
    const Map *map;
    RngKey key;
    Turn turn; /* its board is the position, and its number is that of the last turn played */
    Powers powers;
    Names names;                  /* of the case's units, recruits included */
    int32_t ids[MAX_NAMED_UNITS]; /* by name; 0 until the unit has been on the board */
    bool refused[MAX_NAMED_UNITS];
    Tree *refused_unnamed; /* a list: such a unit goes by its type and place, as A PAR */
    Arena *arena;
} Stage;

extern const Name mach_case_keys[CASE_KEYS];

bool mach_open_case(Position *position, const Tree *whole_case, const void *rules,
                    const RngKey *key, Arena *arena, Errors *errors);
bool mach_hand_over(const Position *position, Plan *plan, Arena *arena, Errors *errors);
bool mach_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena, Errors *errors);

static inline Notation stage_notation(const Stage *stage, Errors *errors) {
    return (Notation){stage->map,         stage->arena, errors,
                      &stage->turn.board, stage->names, stage->ids};
}

/* The post of the unit with that name's index, or NO_POST if it is not on the board. */
static inline int mach_named_post(const Stage *stage, int name) {
    return mach_post_of(&stage->turn.board, stage->ids[name]);
}

/* The unit at a post as A PAR or F STP/SC. */
static inline const char *piece_at(const Map *map, const Board *board, int post, Arena *arena) {
    int coast = post_is_garrison(post) ? NO_COAST : board_coast(board, post);
    return mach_write_piece(map, board_unit_type(board, post), post_province(post), coast, arena);
}

/* A step's `orders`, `retreatList`, `retreats` and `adjustments`, any of which may be missing. */
typedef struct WrittenOrders {
    const Tree *orders, *retreat_lists, *retreats, *adjustments;
} WrittenOrders;

/* Gives the powers that handed any in. */
Powers mach_read_orders(Stage *stage, WrittenOrders written, Errors *errors);

enum { ITEM_POWER = ITEM_KINDS, ITEM_TO, ITEM_PAY, ITEM_SUCCEEDS, ITEM_AT, ITEM_NAME, ITEM_KEYS };

/* The keys of an item of spending. The first are its verbs, by ItemKind. */
extern const Name mach_item_keys[ITEM_KEYS];

/* By power and item: the index of a recruit's name, or -1. */
typedef struct RecruitNames {
    int16_t of[MAX_POWERS][MAX_ITEMS];
} RecruitNames;

void mach_read_spending(Stage *stage, const Tree *list, RecruitNames *recruits, Errors *errors);

Tree *mach_case_state(const Position *position, Arena *arena);

const char *mach_canonical(const Position *position, const char *const *path, int depth,
                           bool is_key, const char *text);
