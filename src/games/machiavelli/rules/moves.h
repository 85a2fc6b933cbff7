/* What a power hands in, and the rules that can be asked of any orders, real or imagined. */
#pragma once

#include "core/lanes.h"
#include "games/machiavelli/rules/state.h"

typedef enum { HOLD, ADVANCE, SUPPORT, CONVOY, BESIEGE, CONVERT, ORDER_KINDS } OrderKind;

/* A zeroed Order is Hold. */
typedef struct Order {
    uint8_t kind;
    /* Advance: the destination. Support, Convoy: the named unit's province. Besiege: the city's.
     * Convert: a UnitType. Always below MAX_PROVINCES. */
    uint8_t target;
    union {
        uint8_t expected; /* Support, Convoy: the stated destination, or NO_PROVINCE (K-ORD-8) */
        uint8_t coast;    /* Advance, Convert: the coast that it names, or NO_COAST */
    };
    uint8_t via_convoy; /* Advance: 1 or 0 */
} Order;

typedef struct Orders {
    Order field[MAX_PROVINCES]; /* by the unit's province; ignored where there is none */
    Provinces mustering;        /* the garrisons that are to convert into armies */
} Orders;

static inline Order order_advance(int to, int coast) {
    return (Order){ADVANCE, (uint8_t)to, .coast = (uint8_t)coast};
}

static inline Order order_sail(int to) {
    return (Order){ADVANCE, (uint8_t)to, .via_convoy = 1};
}

static inline Order order_support(int unit_at, int expected) {
    return (Order){SUPPORT, (uint8_t)unit_at, .expected = (uint8_t)expected};
}

static inline Order order_convoy(int army_at, int expected) {
    return (Order){CONVOY, (uint8_t)army_at, .expected = (uint8_t)expected};
}

static inline Order order_besiege(int city) {
    return (Order){BESIEGE, (uint8_t)city};
}

static inline Order order_convert(UnitType into, int coast) {
    return (Order){CONVERT, (uint8_t)into, .coast = (uint8_t)coast};
}

/* The field units, sorted by the kind of their order. */
typedef struct OrderSets {
    Provinces of[ORDER_KINDS];
} OrderSets;

#ifdef __AVX2__

/* The `kind` bytes of 32 orders, in order. */
static inline __m256i order_kinds_at(const Order *orders) {
    const __m256i *rows = (const __m256i *)orders;
    __m256i kinds[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        kinds[i] = _mm256_and_si256(_mm256_loadu_si256(rows + i), _mm256_set1_epi32(0xff));
    __m256i bytes = _mm256_packus_epi16(_mm256_packus_epi32(kinds[0], kinds[1]),
                                        _mm256_packus_epi32(kinds[2], kinds[3]));
    return _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

static inline uint64_t order_kinds_equal(__m256i low, __m256i high, int kind) {
    __m256i wanted = _mm256_set1_epi8((char)kind);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, wanted)) |
           (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, wanted)) << 32;
}

static inline OrderSets order_sets(const Orders *orders, Provinces units) {
    __m256i kinds[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) kinds[i] = order_kinds_at(orders->field + 32 * i);
    OrderSets sets;
#pragma GCC unroll 6
    for (int kind = 0; kind < ORDER_KINDS; kind++)
        sets.of[kind] = units & ((Provinces)order_kinds_equal(kinds[2], kinds[3], kind) << 64 |
                                 order_kinds_equal(kinds[0], kinds[1], kind));
    return sets;
}

#else

static inline OrderSets order_sets(const Orders *orders, Provinces units) {
    OrderSets sets = {0};
    FOR_EACH_PROVINCE (unit, units)
        if (orders->field[unit].kind < ORDER_KINDS)
            sets.of[orders->field[unit].kind] |= province_bit(unit);
    return sets;
}

#endif

/* The field units whose orders are illegal (K-ORD-7). */
Provinces mach_illegal_orders(const Map *map, const Options *options, const Board *board,
                              const Orders *orders);

/* Best first. */
typedef struct RetreatList {
    int count;
    uint8_t provinces[MAX_PROVINCES], coasts[MAX_PROVINCES];
} RetreatList;

/* An entry past MAX_PROVINCES is left out. */
static inline void retreats_add(RetreatList *list, int province, int coast) {
    if (list->count == MAX_PROVINCES) return;
    list->provinces[list->count] = (uint8_t)province;
    list->coasts[list->count++] = (uint8_t)coast;
}

/* In the order that they run (K-PAY-2). */
typedef enum { TRANSFER, ASSASSINATION, BRIBE, RELIEF, RECRUITMENT, ITEM_KINDS } ItemKind;

typedef struct Item {
    uint8_t kind;
    int16_t target; /* Transfer, assassination: a power. Bribe: a Post. The others: a province */
    uint8_t type;   /* Recruitment: a UnitType */
    uint8_t coast;  /* Recruitment: the one that it names, or NO_COAST */
    int32_t amount; /* Transfer, assassination: the ducats */
} Item;

enum { MAX_ITEMS = 128, DIE_FACES = 6, MOST_FACES = 3 /* that an assassin can be paid for */ };

typedef struct Spending {
    int count;
    Item items[MAX_ITEMS];
} Spending;

/* An item past MAX_ITEMS is left out. */
static inline void spending_add(Spending *spending, Item item) {
    if (spending->count < MAX_ITEMS) spending->items[spending->count++] = item;
}

/* K-CEN-2: a unit to build, or with `builds` false, to remove. */
typedef struct Adjustment {
    bool builds;
    uint8_t power; /* that asks, or NO_POWER for the one that has the centre or the unit */
    uint8_t type, province, coast;
} Adjustment;

typedef struct Adjustments {
    int count;
    Adjustment items[MAX_POSTS];
} Adjustments;

static inline void adjustments_add(Adjustments *list, Adjustment adjustment) {
    if (list->count < MAX_POSTS) list->items[list->count++] = adjustment;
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

/* The ports that a chain of `fleets` could convoy an army to from a port. */
Provinces mach_ports_linked(const Map *map, int port, Provinces fleets);

/* Step 3, on orders that are all legal. */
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

static inline int mach_city_income(const Map *map, const Options *options, int city) {
    return options->city_income == INCOME_OF_MAP ? map->income[city] : options->city_income;
}

/* What a power would collect in Spring on this board (K-INC-1). */
static inline int mach_income(const Map *map, const Options *options, const Board *board,
                              int power) {
    Provinces paying = options->income_needs_garrison ? board->garrisons : map->cities;
    int income = 0;
    FOR_EACH_PROVINCE (city, paying & board->owned_by[power] & ~board->famine)
        income += mach_city_income(map, options, city);
    return income;
}

/* What it would owe (K-UPK-1). */
static inline int mach_upkeep(const Options *options, const Board *board, int power) {
    int garrisons = provinces_count(board_garrisons_of(board, power)),
        group = options->garrisons_per_upkeep;
    return options->upkeep[ARMY] * provinces_count(board->field_of[power] & ~board->fleets) +
           options->upkeep[FLEET] * provinces_count(board->field_of[power] & board->fleets) +
           options->upkeep[GARRISON] * (group == 1 ? garrisons : (garrisons + group - 1) / group);
}

/* K-CEN-2: the units that a power may build, or if below 0, must remove. */
static inline int mach_spare_centres(const Map *map, const Board *board, int power) {
    return provinces_count(board->owned_by[power] & map->cities) -
           provinces_count(board->field_of[power]);
}

static inline Provinces mach_building_places(const Options *options, const Board *board,
                                             int power) {
    return options->home_centres[power] & board->owned_by[power] & ~board->field;
}
