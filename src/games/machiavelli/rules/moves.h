/* What a power hands in, and the rules that can be asked of any orders, real or imagined. */
#pragma once

#include "games/machiavelli/rules/state.h"

typedef enum { HOLD, ADVANCE, SUPPORT, CONVOY, BESIEGE, CONVERT, ORDER_KINDS } OrderKind;

/* A zeroed Order is Hold. */
typedef struct Order {
    uint8_t kind;
    /* Advance: the destination. Support, Convoy: the named unit's province. Besiege: the city's.
     * Convert: a UnitType. Always below MAX_PROVINCES. */
    uint8_t target;
    uint8_t expected;   /* Support, Convoy: the stated destination, or NO_PROVINCE (K-ORD-8) */
    uint8_t via_convoy; /* Advance: 1 or 0 */
} Order;

typedef struct Orders {
    Order field[MAX_PROVINCES]; /* by the unit's province; ignored where there is none */
    Provinces mustering;        /* the garrisons that are to convert into armies */
} Orders;

static inline Order order_advance(int to, bool via_convoy) {
    return (Order){ADVANCE, (uint8_t)to, NO_PROVINCE, via_convoy};
}

static inline Order order_support(int unit_at, int expected) {
    return (Order){SUPPORT, (uint8_t)unit_at, (uint8_t)expected, 0};
}

static inline Order order_convoy(int army_at, int expected) {
    return (Order){CONVOY, (uint8_t)army_at, (uint8_t)expected, 0};
}

static inline Order order_besiege(int city) {
    return (Order){BESIEGE, (uint8_t)city, NO_PROVINCE, 0};
}

static inline Order order_convert(UnitType into) {
    return (Order){CONVERT, (uint8_t)into, NO_PROVINCE, 0};
}

/* Best first, without repeats. */
typedef struct RetreatList {
    int count;
    uint8_t provinces[MAX_PROVINCES];
} RetreatList;

/* In the order that they run (K-PAY-2). */
typedef enum { TRANSFER, ASSASSINATION, BRIBE, RELIEF, RECRUITMENT, ITEM_KINDS } ItemKind;

typedef struct Item {
    uint8_t kind;
    int16_t target; /* Transfer, assassination: a power. Bribe: a Post. The others: a province */
    uint8_t type;   /* Recruitment: a UnitType */
    int32_t amount; /* Transfer, assassination: the ducats */
} Item;

enum { MAX_ITEMS = 128, DUCATS_PER_PIP = 6, MOST_PIPS = 3 /* K-KILL-1 */ };

typedef struct Spending {
    int count;
    Item items[MAX_ITEMS];
} Spending;

/* An item past MAX_ITEMS is left out. */
static inline void spending_add(Spending *spending, Item item) {
    if (spending->count < MAX_ITEMS) spending->items[spending->count++] = item;
}

/* What step 3 decided. Units are named by the province they began in. */
typedef struct Movement {
    Provinces advancing; /* ordered to Advance, once convoys are settled */
    Provinces moved;     /* each to its order's target */
    Provinces convoyed;  /* sailed, whether or not they landed */
    Provinces stranded;  /* were to sail, and had no route */
    Provinces dislodged;
    Provinces entered;                   /* the destinations of `moved` */
    Provinces contested;                 /* the destinations of several of `advancing` */
    Provinces standoffs;                 /* where an Advance with rivalry above 0 failed */
    Provinces supporting;                /* supporters whose support counted */
    Provinces cut;                       /* supporters whose support was cut */
    Provinces dropped;                   /* fleets that dropped out of a convoy */
    Provinces ring;                      /* moved only by the last step of K-MOVE-6 */
    Provinces paradox;                   /* stranded by the Szykman rule (K-DIP-1) */
    uint8_t entered_from[MAX_PROVINCES]; /* set only for `entered` */
    /* The `advancing` by destination, as lists that end in NO_PROVINCE. */
    uint8_t first_attacker[MAX_PROVINCES], next_attacker[MAX_PROVINCES];
} Movement;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH_ATTACKER(attacker, movement, province)                                            \
    for (int attacker = (movement)->first_attacker[province]; attacker != NO_PROVINCE;             \
         attacker = (movement)->next_attacker[attacker])
// NOLINTEND(bugprone-macro-parentheses)

/* K-ORD-1 to K-ORD-6, for the field unit in a province. */
bool mach_order_is_legal(const Map *map, const Board *board, int province, Order order);

/* The ports that a chain of `seas` links to a port, itself left out. With the board's `fleets` as
 * the seas, these are an army's legal convoy destinations. */
Provinces mach_ports_linked(const Map *map, int port, Provinces seas);

/* Step 3, on orders that are all legal. It reads only `field`, `fleets`, `field_of` and
 * `field_power`, and only units in `field` take part, so a bot may try out one front alone. */
void mach_adjudicate(const Map *map, const Options *options, const Board *board,
                     const Orders *orders, Movement *movement);

static inline int mach_item_price(const Options *options, Item item) {
    if (item.kind == RECRUITMENT) return options->price[item.type];
    if (item.kind == BRIBE) return options->bribe_price;
    return item.kind == RELIEF ? options->relief_price : item.amount;
}

/* Where a power could recruit a unit of this type now (K-REC-1, K-REC-2). */
static inline Provinces mach_recruiting_places(const Map *map, const Board *board, int power,
                                               UnitType type) {
    Provinces cities = board->owned_by[power] & map->cities & ~board->famine;
    if (type == GARRISON) return cities & ~board->garrisons;
    return cities & board->garrisons & ~board->field & (type == FLEET ? map->ports : map->ground);
}

/* What a power would collect in Spring on this board (K-INC-1). */
static inline int mach_income(const Map *map, const Options *options, const Board *board,
                              int power) {
    Provinces paying = options->income_needs_garrison ? board->garrisons : map->cities;
    int income = 0;
    FOR_EACH_PROVINCE (city, paying & board->owned_by[power] & ~board->famine)
        income += map->income[city];
    return income;
}

/* What it would owe (K-UPK-1). */
static inline int mach_upkeep(const Options *options, const Board *board, int power) {
    return options->upkeep[ARMY] * provinces_count(board->field_of[power] & ~board->fleets) +
           options->upkeep[FLEET] * provinces_count(board->field_of[power] & board->fleets) +
           options->upkeep[GARRISON] * provinces_count(board_garrisons_of(board, power));
}
