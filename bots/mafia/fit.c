/* Fits the seats to the list.
 *
 * The evidence says how well each role explains what is known of a seat. But the list has so many
 * of each slot and no more, which is what makes two claims of one slot suspect each other, and
 * clears a claim that nobody contests. So each slot welcomes a seat as far as no other seat wants
 * it, each seat chooses among the slots by that welcome, and the two take turns until they agree
 * (belief propagation on a matching).
 *
 * That method is too sure of itself when few seats are left in doubt, and leaving out its "other"
 * (Sinkhorn's method) is too timid. `evidence.sharpness` says how far to go between the two. */
#include "bots/mafia/board.h"

/* The turns end once no chance moves by more than this. */
enum { MOST_TURNS = 8, SETTLED_DOWN = SURE / 20 };
enum { LOG_OF_2 = 69 };

typedef struct Fitting {
    Board *board;
    Seats open;
    int parts;
    Columns roles[MAFIA_SEATS + 1]; /* by kind: those that it may still hold */
    Lanes sharpness, liar_sharpness;
    Row weights[MAFIA_ROLES];  /* by column: all the evidence */
    Row fits[MAFIA_SEATS + 1]; /* by kind: that of its roles together */
    Row choosiness;            /* the weight that makes each seat's choices add up to one */
} Fitting;

/* The weight of "one of these roles". A sum is held in parts of the most that it could be. */
static Lanes either_of(const Fitting *fitting, Columns roles, int part) {
    Lanes top = fitting->weights[bits_first(roles)].parts[part], sum = {0};
    if (!(roles & (roles - 1))) return top;
    int halvings = 64 - __builtin_clzll((uint64_t)bits_count(roles) - 1);
    FOR_EACH_BIT (column, roles) top = lanes_max(top, fitting->weights[column].parts[part]);
    FOR_EACH_BIT (column, roles)
        sum += row_exp(fitting->weights[column].parts[part] - top) >> halvings;
    return top + row_log(sum) + (int16_t)(6931 * halvings / 100);
}

static void gather_evidence(Fitting *fitting, int part) {
    const Board *board = fitting->board;
    Columns left = 0;
    Lanes lean = board->lean.parts[part] + board->impression.parts[part];
    for (int kind = 0; kind < board->kind_count; kind++) left |= board->kinds[kind].roles;
    FOR_EACH_BIT (column, left & ~board->survey->liars)
        fitting->weights[column].parts[part] = board->evidence[column].parts[part];
    FOR_EACH_BIT (column, left & board->survey->liars)
        fitting->weights[column].parts[part] = board->evidence[column].parts[part] + lean;
    for (int kind = 0; kind < board->kind_count; kind++)
        fitting->fits[kind].parts[part] = either_of(fitting, fitting->roles[kind], part);
}

/* The seats' turn. True if any chance moved enough to matter. */
static bool choose_slots(Fitting *fitting, int part) {
    Kind *kinds = fitting->board->kinds;
    int count = fitting->board->kind_count;
    Lanes wishes[MAFIA_SEATS + 1], top = lanes_of(INT16_MIN), high = {0}, low = {0}, moved = {0};
    for (int kind = 0; kind < count; kind++) {
        wishes[kind] = fitting->fits[kind].parts[part] + kinds[kind].welcome.parts[part];
        top = lanes_max(top, wishes[kind]);
    }
    for (int kind = 0; kind < count; kind++) {
        wishes[kind] = row_exp(wishes[kind] - top);
        high += wishes[kind] >> 6;
        low += wishes[kind] & 63;
    }
    Lanes inverse = row_inverse(high, low) & lanes_among(fitting->open, part);
    for (int kind = 0; kind < count; kind++) {
        Lanes chances = lanes_times(wishes[kind], inverse),
              change = chances - kinds[kind].holders.parts[part];
        moved = lanes_max(moved, lanes_max(change, -change));
        kinds[kind].holders.parts[part] = chances;
    }
    fitting->choosiness.parts[part] = row_log(inverse) - top;
    return lanes_any(moved > SETTLED_DOWN);
}

/* How much more a slot is wanted by, or is free for, a seat that has this chance of filling it:
 * -log(1 - p) is the sum of log(1 + q) as q goes through p, its square, the square of that and so
 * on. Each of those is about 0.97 q - 0.28 q^2. */
static Lanes leaving_out(Lanes chances, Lanes sharpness) {
    Lanes sixteenths = (chances >> 4) + (chances >> 6) + (chances >> 7);
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        chances = lanes_times(chances, chances);
        sixteenths += chances >> 4;
    }
    return lanes_times(sixteenths, sharpness);
}

/* One kind's turn. Returns the welcome that it gives a seat that does not want it. */
static int welcome_seats(const Fitting *fitting, int number) {
    const Board *board = fitting->board;
    Kind *kind = &fitting->board->kinds[number];
    Lanes sharpness =
        kind->roles & board->survey->liars ? fitting->liar_sharpness : fitting->sharpness;
    Lanes each = lanes_of(kind->count > 1 ? NEARLY_SURE / kind->count : NEARLY_SURE);
    Row demand;
    FOR_PARTS (part, fitting->parts)
        demand.parts[part] = fitting->fits[number].parts[part] + fitting->choosiness.parts[part] +
                             leaving_out(lanes_times(kind->holders.parts[part], each), sharpness);
    int level = (kind->count > 1 ? odds_ratio((uint64_t)kind->count, 1) : 0) -
                row_normalise(&demand, fitting->open, fitting->parts);
    FOR_PARTS (part, fitting->parts)
        kind->welcome.parts[part] = (int16_t)level + leaving_out(demand.parts[part], sharpness);
    return level;
}

/* The slots' turn. Only the differences between welcomes matter, so they are kept about 0. */
static void welcome_all(const Fitting *fitting) {
    Board *board = fitting->board;
    int levels = 0, count = 0;
    for (int kind = 0; kind < board->kind_count; kind++)
        if (board->kinds[kind].count) levels += welcome_seats(fitting, kind), count++;
    Lanes middle = lanes_of(count ? levels / count : 0);
    for (Kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++)
        FOR_PARTS (part, fitting->parts)
            if (kind->count)
                kind->welcome.parts[part] =
                    row_clamp(kind->welcome.parts[part] - middle, -3 * HEAVIEST, 3 * HEAVIEST);
}

/* Shares each seat's chance of a slot among the slot's roles. */
static void set_beliefs(const Fitting *fitting, int part) {
    Board *board = fitting->board;
    Lanes closed = ~lanes_among(fitting->open, part);
    WrappingLanes whole = (WrappingLanes)(board->whole.parts[part] & closed);
    for (int column = 0, width = board->survey->width; column < width; column++)
        board->beliefs[column].parts[part] &= closed;
    for (int kind = 0; kind < board->kind_count; kind++) {
        Columns roles = fitting->roles[kind];
        Lanes holders = board->kinds[kind].holders.parts[part],
              fit = fitting->fits[kind].parts[part];
        if (!(roles & (roles - 1))) {
            board->beliefs[bits_first(roles)].parts[part] += holders;
            whole += (WrappingLanes)holders;
            continue;
        }
        FOR_EACH_BIT (column, roles) {
            Lanes share = lanes_times(
                holders,
                row_exp(lanes_min(fitting->weights[column].parts[part] - fit, lanes_of(0))));
            board->beliefs[column].parts[part] += share;
            whole += (WrappingLanes)share;
        }
    }
    board->whole.parts[part] = (Lanes)whole;
}

static bool choose_all(Fitting *fitting) {
    bool moved = false;
    FOR_PARTS (part, fitting->parts) moved |= choose_slots(fitting, part);
    return moved;
}

static void open_fitting(Fitting *fitting, Board *board) {
    const MafiaTemper *town = board->survey->town;
    fitting->board = board;
    fitting->open = board->table->everyone & ~board->settled;
    fitting->sharpness = lanes_of(odds_share(16 * LOG_OF_2, town->sharpness));
    fitting->liar_sharpness = lanes_of(odds_share(16 * LOG_OF_2, town->liar_sharpness));
    for (int kind = 0; kind < board->kind_count; kind++) {
        Columns roles = board->kinds[kind].roles;
        fitting->roles[kind] = roles & ~board->taken ? roles & ~board->taken : roles;
    }
}

static void fit(Fitting *fitting, int parts) {
    int turns = 0;
    fitting->parts = parts;
    FOR_PARTS (part, parts) gather_evidence(fitting, part);
    choose_all(fitting);
    do welcome_all(fitting);
    while (choose_all(fitting) && ++turns < MOST_TURNS);
    FOR_PARTS (part, parts) set_beliefs(fitting, part);
}

/* A third of a game's time is spent here. So it is compiled once more for the tables that one
 * vector holds, which need no loops over parts. */
__attribute__((flatten)) void mafia_fit(Board *board) {
    Fitting fitting;
    open_fitting(&fitting, board);
    if (!fitting.open) return;
    if (board->parts == 1)
        fit(&fitting, 1);
    else
        fit(&fitting, board->parts);
}
