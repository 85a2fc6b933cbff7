/* A case being played. */
#pragma once

#include "games/machiavelli/play/play.h"
#include "games/machiavelli/setup/names.h"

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
} Stage;

extern const Name mach_case_keys[CASE_KEYS];

bool mach_open_case(Position *position, const Tree *whole_case, const void *rules,
                    const RngKey *key, Arena *arena, Errors *errors);
bool mach_step_case(Position *position, const Tree *step, Sink *sink, Arena *arena, Errors *errors);

/* The post of the unit with that name's index, or NO_POST if it is not on the board. */
int mach_named_post(const Stage *stage, int name);

/* A unit's name or its province. Where both could be meant, a province names its field unit. Gives
 * false for a text that is neither; `post` is NO_POST if there is no such unit now. */
bool mach_match_unit(const Stage *stage, const char *text, int *post);

/* The same, but reports an unknown name and gives NO_POST. */
int mach_find_unit(const Stage *stage, const char *text, Place place, Errors *errors);

/* Reads an order for the unit at `post`, which may be NO_POST. */
bool mach_read_order(const Stage *stage, const Tree *node, int post, Order *order, Arena *arena,
                     Errors *errors);

/* An order as text that reads back. A unit that it names is named by its province. */
const char *mach_write_order(const Map *map, Order order, int province, Arena *arena);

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
